"""Runs seeded kernels of LLVM IR: compiles each at two levels and by way of MIR, and executes the PTX.

The arguments are MCLOWER EXECUTOR FIRST_SEED COUNT. A generator is made from a seed, and has `text()`, the executor's
`script()`, and `faults(out)`, which lists what is wrong with the buffer that the script prints.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

TARGETS = ["sm_70", "sm_75", "sm_80", "sm_90"]


def run(*command):
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode:
        raise AssertionError(result.stderr)
    return result.stdout


def check(mclower, executor, program, seed, folder):
    source, ptx, script = folder / "k.ll", folder / "k.ptx", folder / "k.txt"
    source.write_text(program.text())
    script.write_text(program.script())
    for level in ("-O0", "-O2"):
        options = [level, f"--cpu={TARGETS[seed % len(TARGETS)]}", *["--short-pointers"] * (seed % 3 == 0)]
        ptx.write_text(run(mclower, source, *options))
        run(mclower, source, *options, "-o", folder / "k.mir")
        assert run(mclower, folder / "k.mir") == ptx.read_text(), f"with {options}, its MIR gives other PTX"
        faults = program.faults(bytes.fromhex(run(executor, ptx, script).split()[1]))
        assert not faults, f"with {options}, {faults[0]}"


def main(generator):
    mclower, executor, first, count = sys.argv[1], sys.argv[2], int(sys.argv[3]), int(sys.argv[4])
    for seed in range(first, first + count):
        program = generator(seed)
        with tempfile.TemporaryDirectory() as folder:
            try:
                check(mclower, executor, program, seed, Path(folder))
            except AssertionError as failure:
                sys.exit(f"{program.text()}\nseed {seed}: {failure}")
