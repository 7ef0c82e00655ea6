"""Runs seeded kernels of LLVM IR: compiles each at two levels and by way of MIR, and executes the PTX.

The arguments are MCLOWER EXECUTOR FIRST_SEED COUNT. A generator is made from a seed, and has `text()`, the executor's
`script()`, and `faults(out)`, which lists what is wrong with the buffer that the script prints.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

TARGETS = ["sm_70", "sm_75", "sm_80", "sm_90"]


def known_late(name, kind, text, before, depth):
    """The lines that go from the block `before` to the block `name.e0`, and make `%name.1` that value.

    It passes through nested loops that never repeat, since `%yes` is true. Each pass sees through one more of those, so
    with some depth it becomes known between any pass's survey and its rewrite.
    """
    lines = []
    for i in range(1, depth + 1):
        outer = f"%{name}.{i - 1}, %{name}.l{i - 1}" if i > 1 else f"{text}, %{before}"
        inner = f"%{name}.{min(i + 1, depth)}, %{name}.e{i}"
        lines += [f"  br label %{name}.l{i}\n{name}.l{i}:", f"  %{name}.{i} = phi {kind} [{outer}], [{inner}]"]
    lines.append(f"  br label %{name}.e{depth}")
    lines += [f"{name}.e{i}:\n  br i1 %yes, label %{name}.e{i - 1}, label %{name}.l{i}" for i in range(depth, 0, -1)]
    return [*lines, f"{name}.e0:"]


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
