"""LLVM IR to PTX beside llc, and on to a cubin."""

import subprocess
from pathlib import Path

from harness import EXTRACT, LLC, ROOT, Bench, Command, compare, compare_time, is_missing, size_of
from ptx import CUDA, KERNEL, LIBCLC, LIBDEVICE, most_of_libclc

DISASSEMBLER, LINK, OPT = "llvm-dis-22", "llvm-link-22", "opt-22"
MATH = ROOT / "tests/bench/math.ll"


def beside_llc(bench: Bench, name: str, source: Path, target: list[str]) -> None:
    ours: Command = [bench.mclower, "-w", *target, source, "-o", bench.scratch / "ours.ptx"]
    peer: Command = [LLC, *target, source, "-o", bench.scratch / "peer.ptx"]
    compare(f"{name}, {size_of(source)} of {source.suffix}", [*ours, "-j1"], [*peer, "-O3"])
    compare_time("llc -O0", [*ours, "-j1"], [*peer, "-O0"])
    if source != KERNEL:
        compare_time("two threads", [*ours, "-j2"], [*ours, "-j1"])


def as_text(bench: Bench, bitcode: Path) -> Path:
    text = bench.scratch / f"{bitcode.stem}.ll"
    subprocess.run([DISASSEMBLER, bitcode, "-o", text], check=True)
    return text


def to_cubin(bench: Bench) -> None:
    ptx, cubin = bench.scratch / "k.ptx", bench.scratch / "k.cubin"
    ptxas: Command = ["ptxas", "-arch=sm_80", ptx, "-o", cubin]
    compare_time("to a cubin", [bench.mclower, *CUDA, KERNEL, "-o", cubin], [LLC, *CUDA, KERNEL, "-o", ptx], ptxas)


def with_libdevice(bench: Bench) -> None:
    ptx, linked = bench.scratch / "k.ptx", bench.scratch / "linked.bc"
    compare(
        "a kernel that calls __nv_tanhf and __nv_pow",
        [bench.mclower, *CUDA, f"--link={LIBDEVICE}", MATH, "-o", ptx],
        [LINK, "--suppress-warnings", "--only-needed", "--internalize", MATH, LIBDEVICE, "-o", linked],
        [OPT, *CUDA, "-O3", linked, "-o", linked],
        [LLC, *CUDA, linked, "-o", ptx],
    )


def run(bench: Bench) -> None:
    if is_missing("IR", LLC, DISASSEMBLER, LINK, OPT, "ptxas", LIBDEVICE):
        return
    beside_llc(bench, "a small kernel", KERNEL, CUDA)
    to_cubin(bench)
    with_libdevice(bench)
    beside_llc(bench, "libdevice", LIBDEVICE, CUDA)
    beside_llc(bench, "libdevice", as_text(bench, LIBDEVICE), CUDA)
    if not is_missing("libclc", EXTRACT, LIBCLC):
        beside_llc(bench, "libclc", as_text(bench, most_of_libclc(bench)), ["-mcpu=sm_86", "-mattr=+ptx78"])
