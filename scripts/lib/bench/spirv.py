"""SPIR-V in both directions beside SPIRV-Tools, on a large module made of copies of the golden kernels."""

import re
import subprocess
from pathlib import Path

from harness import ROOT, Bench, compare, is_missing, size_of

KERNELS = ROOT / "tests/spirv/golden/kernels.mir"
COPIES = 2000


def write_large_module(path: Path) -> None:
    """The golden module, and copies of its function definitions in which each id that they define has a new name."""
    text = KERNELS.read_text()
    definitions = "".join(f"---\n{part}" for part in text.split("---\n") if part.startswith("body:") and "bb." in part)
    own = set(re.findall(r"^ *(?:%|bb\.)(\d+)(?: =|:)", definitions, re.MULTILINE))
    template = re.sub(r"(?:(?<=%)|(?<=bb\.))\d+", lambda id_: f"v@.{id_[0]}" if id_[0] in own else id_[0], definitions)
    path.write_text(text + "".join(template.replace("@", str(copy)) for copy in range(COPIES)))


def run(bench: Bench) -> None:
    if is_missing("SPIR-V", "spirv-dis", "spirv-as"):
        return
    source, binary, mir, text, out = (bench.scratch / name for name in ("in.mir", "a.spv", "a.mir", "a.spvasm", "out"))
    write_large_module(source)
    for given, form, made in (source, "obj", binary), (binary, "mir", mir), (binary, "asm", text):
        subprocess.run([bench.mclower, given, f"--emit={form}", "-o", made], check=True)

    for form, title in ("asm", "assembly"), ("mir", "MIR"):
        compare(
            f"A SPIR-V binary of {size_of(binary)} to {title}",
            [bench.mclower, binary, f"--emit={form}", "-o", out],
            ["spirv-dis", "--raw-id", binary, "-o", out],
        )
    compare(
        "Its MIR, or for spirv-as its assembly, back to a binary",
        [bench.mclower, mir, "--emit=obj", "-o", out],
        ["spirv-as", text, "-o", out],
    )
