"""MIR to PTX beside llc, and beside a program that only reads the input and writes as much output."""

import os
import subprocess
from pathlib import Path

from harness import LAST_PASS, ROOT, Bench, Command, compare, compare_time, is_missing, size_of

LLC = "llc-22"
LIBDEVICE = Path(os.environ.get("CUDA_PATH", "/usr/local/cuda")) / "nvvm/libdevice/libdevice.10.bc"
TARGET = ["-mtriple=nvptx64-nvidia-cuda", "-mcpu=sm_80"]


def beside_llc(bench: Bench, name: str, source: Path, is_large: bool) -> None:
    mir, ptx = bench.scratch / "input.mir", bench.scratch / "ours.ptx"
    subprocess.run([LLC, *TARGET, f"-stop-after={LAST_PASS}", source, "-o", mir], check=True)
    ours: Command = [bench.mclower, *TARGET, mir, "-o", ptx]
    peer: Command = [LLC, *TARGET, f"-start-after={LAST_PASS}", "-asm-verbose=false", mir, "-o", bench.scratch / "peer"]
    compare(f"{name}, {size_of(mir)} of MIR", [*ours, "-j1"], peer)
    if is_large:
        compare_time("two threads", [*ours, "-j2"], peer)
        floor: Command = [
            bench.folder / "tests/bench/bench_floor",
            mir,
            str(ptx.stat().st_size),
            bench.scratch / "floor",
        ]
        compare_time("I/O alone", [*ours, "-j1"], floor)


def run(bench: Bench) -> None:
    bench.build("bench_floor")
    for name, source in (("a small kernel", ROOT / "tests/bench/reduce.ll"), ("libdevice", LIBDEVICE)):
        if not is_missing(name, LLC, source):
            beside_llc(bench, name, source, source.suffix == ".bc")
