"""A library of kernels, one to a file, built into one code object beside clang and ld.lld on the same cores."""

import os
from pathlib import Path

from harness import LINKER, ROOT, Bench, Command, is_missing, mebibytes, seconds

CLANG = "clang-22"
TARGET = ["-target", "amdgcn-amd-amdhsa", "-mcpu=gfx942"]
KERNEL = ROOT / "tests/bench/gemm.s"
COUNT = 1000
ROUNDS = 3


def write_sources(folder: Path, count: int) -> list[Path]:
    text = KERNEL.read_text()
    sources = [folder / f"kernel{number}.s" for number in range(count)]
    for number, source in enumerate(sources):
        source.write_text(text.replace("gemm", f"gemm{number}"))
    return sources


def response_file(path: Path, files: list[Path]) -> str:
    path.write_text("".join(f"{file}\n" for file in files))
    return f"@{path}"


def our_command(bench: Bench, sources: list[Path]) -> Command:
    return [bench.mclower, *TARGET, response_file(bench.scratch / "sources", sources), "-o", bench.scratch / "ours.co"]


def peer_commands(bench: Bench, sources: list[Path]) -> list[Command]:
    """One clang for each file, as build systems run it, with as many at once as there are cores."""
    names = response_file(bench.scratch / "names", [source.with_suffix("") for source in sources])[1:]
    clang = [CLANG, "-x", "assembler", *TARGET, "-c", "{}.s", "-o", "{}.o"]
    objects = response_file(bench.scratch / "objects", [source.with_suffix(".o") for source in sources])
    return [
        ["xargs", "-a", names, "-P", str(len(os.sched_getaffinity(0))), "-I{}", *clang],
        [LINKER, "-shared", objects, "-o", bench.scratch / "peer.co"],
    ]


def run(bench: Bench) -> None:
    sources = write_sources(bench.scratch, 5 * COUNT)
    times = {}
    for count in (COUNT // 2, COUNT, 5 * COUNT):
        command = our_command(bench, sources[:count])
        times[count] = min(seconds(command) for _ in range(ROUNDS))
        print(f"{count:5,} kernels to one code object: {times[count] * 1e3:7.1f} ms, {mebibytes(command):6.1f} MiB")
    if not is_missing("The same with clang", CLANG, LINKER):
        theirs = min(seconds(*peer_commands(bench, sources[:COUNT])) for _ in range(ROUNDS))
        print(f"{COUNT:5,} with {CLANG} + {LINKER}: {theirs * 1e3:.0f} ms; {theirs / times[COUNT]:.0f} times as fast")
