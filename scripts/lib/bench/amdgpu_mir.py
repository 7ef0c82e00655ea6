"""AMDGPU MIR to an object beside llc, and to a code object beside llc and lld."""

import re
import subprocess
from pathlib import Path

from harness import (
    EXTRACT,
    LAST_PASS,
    LINKER,
    LLC,
    OCML,
    ROOT,
    Bench,
    Command,
    compare,
    compare_time,
    is_missing,
    size_of,
)

KERNEL = ROOT / "tests/amdgpu/lower/golden/hsa_call.ll"
TARGET = ["-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx942"]


def make_mir(bench: Bench, source: Path) -> Path:
    """Without the key scavengeFI, which llc prints and cannot read."""
    mir = bench.scratch / "input.mir"
    subprocess.run([LLC, *TARGET, f"-stop-after={LAST_PASS}", source, "-o", mir], check=True)
    mir.write_bytes(re.sub(rb"(?m)^  scavengeFI:.*\n", b"", mir.read_bytes()))
    return mir


def llc_on(bench: Bench, mir: Path) -> Command:
    return [LLC, *TARGET, f"-start-after={LAST_PASS}", "-filetype=obj", mir, "-o", bench.scratch / "peer.o"]


def small_kernel(bench: Bench) -> None:
    mir = make_mir(bench, KERNEL)
    ours: Command = [bench.mclower, *TARGET, "--emit=hsaco", mir, "-o", bench.scratch / "ours.hsaco"]
    link: Command = [LINKER, "-shared", bench.scratch / "peer.o", "-o", bench.scratch / "peer.hsaco"]
    compare(f"a small AMDGPU kernel to .hsaco, {size_of(mir)} of MIR", ours, llc_on(bench, mir), link)


def library(bench: Bench) -> None:
    mir = make_mir(bench, bench.most_of_ocml())
    ours: Command = [bench.mclower, *TARGET, "--emit=obj", mir, "-o", bench.scratch / "ours.o"]
    compare(f"ROCm's ocml to an object, {size_of(mir)} of MIR", [*ours, "-j1"], llc_on(bench, mir))
    compare_time("two threads", [*ours, "-j2"], llc_on(bench, mir))


def run(bench: Bench) -> None:
    if not is_missing("a small AMDGPU kernel", LLC, LINKER):
        small_kernel(bench)
    if not is_missing("ocml", LLC, EXTRACT, OCML):
        library(bench)
