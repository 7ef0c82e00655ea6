"""MIR to PTX beside llc, and beside a program that only reads the input and writes as much output."""

import os
import subprocess
from pathlib import Path

from harness import EXTRACT, LAST_PASS, LLC, ROOT, Bench, Command, compare, compare_time, is_missing, size_of

KERNEL = ROOT / "tests/bench/reduce.ll"
LIBDEVICE = Path(os.environ.get("CUDA_PATH", "/usr/local/cuda")) / "nvvm/libdevice/libdevice.10.bc"
LIBCLC = Path("/usr/lib/clc/nvptx64--nvidiacl.bc")
CUDA = ["-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_80"]


def beside_llc(bench: Bench, name: str, source: Path, target: list[str]) -> None:
    mir, ptx = bench.scratch / "input.mir", bench.scratch / "ours.ptx"
    subprocess.run([LLC, *target, f"-stop-after={LAST_PASS}", source, "-o", mir], check=True)
    ours: Command = [bench.mclower, *target, mir, "-o", ptx]
    peer: Command = [LLC, *target, f"-start-after={LAST_PASS}", "-asm-verbose=false", mir, "-o", bench.scratch / "peer"]
    compare(f"{name}, {size_of(mir)} of MIR", [*ours, "-j1"], peer)
    if source != KERNEL:
        compare_time("two threads", [*ours, "-j2"], peer)
        floor = bench.folder / "tests/bench/bench_floor"
        compare_time("I/O alone", [*ours, "-j1"], [floor, mir, str(ptx.stat().st_size), bench.scratch / "floor"])


def most_of_libclc(bench: Bench) -> Path:
    """Without the functions that llc can't compile, and the widest vector forms, which would take it many minutes."""
    return bench.without_functions(LIBCLC, "native_|half_|Dv(3|8|16)_")


def run(bench: Bench) -> None:
    bench.build("bench_floor")
    for name, source in (("a small kernel", KERNEL), ("libdevice", LIBDEVICE)):
        if not is_missing(name, LLC, source):
            beside_llc(bench, name, source, CUDA)
    if not is_missing("libclc", LLC, EXTRACT, LIBCLC):
        beside_llc(bench, "libclc", most_of_libclc(bench), ["-mcpu=sm_86", "-mattr=+ptx78"])
