"""AMDGPU assembly beside llvm-mc and ld.lld: a compiler's large file, one kernel, macros, and plain data."""

import subprocess
from pathlib import Path

from harness import EXTRACT, LINKER, LLC, OCML, ROOT, Bench, Command, compare, is_missing, size_of

TRIPLE = "amdgcn-amd-amdhsa"
CPU = "gfx942"
ASSEMBLER = "llvm-mc-22"
KERNEL = ROOT / "tests/bench/gemm.s"
UNROLLED_STEPS = 2000
DATA_LINES = 1_000_000


def compare_on(bench: Bench, title: str, source: Path, *, link: bool = False, steps: int = 0) -> None:
    peer_object, output = bench.scratch / "peer.o", bench.scratch / "output"
    symbols = ["--defsym", f"STEPS={steps}"] if steps else []
    shared: Command = [f"-mcpu={CPU}", *symbols, source, "-o"]
    peers: list[Command] = [[ASSEMBLER, f"-triple={TRIPLE}", "-filetype=obj", *shared, peer_object]]
    if link:
        peers.append([LINKER, "-shared", peer_object, "-o", bench.scratch / "peer.hsaco"])
    ours: Command = [bench.mclower, f"--triple={TRIPLE}", f"--emit={'hsaco' if link else 'obj'}", *shared, output]
    compare(f"{title} ({size_of(source)}) to {'a code object' if link else 'an object'}", ours, *peers)


def compiled_ocml(bench: Bench) -> Path:
    assembly = bench.scratch / "ocml.s"
    command: Command = [LLC, f"-mtriple={TRIPLE}", f"-mcpu={CPU}", bench.most_of_ocml(), "-o", assembly]
    subprocess.run(command, check=True, stderr=subprocess.DEVNULL)
    return assembly


def run(bench: Bench) -> None:
    if is_missing("AMDGPU assembly", ASSEMBLER, LINKER):
        return
    compare_on(bench, "One kernel", KERNEL, link=True)
    compare_on(bench, f"Its macros unrolled {UNROLLED_STEPS:,} times", KERNEL, steps=UNROLLED_STEPS)

    data = bench.scratch / "data.s"
    data.write_text("".join(f".long {line * 0x9E3779B1 % 2**32:#010x}\n" for line in range(DATA_LINES)))
    compare_on(bench, f"{DATA_LINES:,} lines of .long", data)
    if not is_missing("ROCm's ocml as assembly", LLC, EXTRACT, OCML):
        compare_on(bench, "ROCm's ocml from llc", compiled_ocml(bench))
