"""Lowers an instruction of every opcode, with made-up operands, and compares the result with llc's.

With --write=tests/amdgpu/lower/opcodes.txt it also keeps one AMDGPU instruction for each list of steps, with its
assembly, for the tests that run without llc.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict, namedtuple
from pathlib import Path

LLC, SKIPPED, BATCH, SAMPLES_TRIED = "llc-22", 77, 1000, 3
ROOT = Path(__file__).resolve().parents[2]
NOTES = (Path(__file__).parent / "differences.txt").read_text().splitlines()
DIFFERENCES = re.compile("|".join(line.split("  ")[0] for line in NOTES if line and not line.startswith("#")))
Case = namedtuple("Case", "target shape code")


def run(*command):
    return subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)


def opcode_of(code):
    return code.split(" = ")[-1].split()[0]


class Nvptx:
    # The share that llc must take. It lacks our own opcodes, and its verifier contradicts its own output for a few.
    least_compared = 0.95
    head = """--- |
  target triple = "nvptx64-nvidia-cuda"
  @variable = addrspace(1) global i64 0
  @image = addrspace(1) global i64 0
  define void @f() { ret void }
  !nvvm.annotations = !{!0}
  !0 = !{ptr addrspace(1) @image, !"texture", i32 1}
"""
    end = "Return"

    def ours(self, tool, target, source, output):
        return run(tool, f"--cpu={target}", "--features=+ptx88", "--unchecked", source, "-o", output)

    def theirs(self, target, source, output):
        return run(LLC, f"-mcpu={target}", "-mattr=+ptx88", "-start-after=stack-frame-layout", source, "-o", output)

    def lines(self, tool, target, output):
        body = re.sub(r"//.*", "", output.read_text()).split("f()")[-1]
        return [" ".join(re.findall(r"[\w.$%:]+|\S", statement)) for statement in body.split(";")]


class Amdgpu:
    # llc lacks a few names that we take, and its verifier refuses some combinations that its tables list.
    least_compared = 0.95
    head = '--- |\n  target triple = "amdgcn-amd-amdhsa"\n  define void @f() { ret void }\n'
    end = "S_ENDPGM 0"

    def options(self, target):
        cpu, _, features = target.partition(":")
        return [f"--cpu={cpu}", f"--features={features}", "--hazards=ignore", "--unchecked"]

    def ours(self, tool, target, source, output):
        return run(tool, *self.options(target), source, "--emit=obj", "-o", output)

    def theirs(self, target, source, output):
        cpu, _, features = target.partition(":")
        options = [f"-mcpu={cpu}", f"-mattr={features}", "-start-after=stack-frame-layout", "-filetype=obj"]
        return run(LLC, *options, source, "-o", output)

    def lines(self, tool, target, output):
        listing = run(tool, *self.options(target), output, "--emit=asm").stdout.split("f:\n")[1].split(".Lfunc_end")[0]
        lines = [line.strip() for line in listing.splitlines() if re.match(r"\t([a-z]|\.long)", line)]
        return lines[: max(i for i, line in enumerate(lines) if line == "s_endpgm")]


class Sweep:
    def __init__(self, vendor, tool, folder):
        self.vendor, self.tool = vendor, tool
        self.source, self.output = folder / "in.mir", folder / "out"

    def write(self, cases):
        """Each instruction has a block, since it may be one that ends a block. Gives them by their lines' numbers."""
        text = self.vendor.head + "...\n---\nname: f\nbody: |\n"
        first = text.count("\n") + 2
        for number, case in enumerate(cases):
            text += f"  bb.{number}:\n    {case.code.replace('%bb.1', f'%bb.{number + 1}')}\n"
        self.source.write_text(f"{text}  bb.{len(cases)}:\n    {self.vendor.end}\n...\n")
        return {first + 2 * number: case for number, case in enumerate(cases)}

    def taken(self, cases, lower, refusals):
        """Those of the cases that a tool takes. The others go in `refusals`, with its reason."""
        while cases:
            by_line = self.write(cases)
            result = lower(cases[0].target, self.source, self.output)
            if result.returncode == 0:
                break
            blamed = {
                by_line[int(line)]: reason
                for line, reason in re.findall(r"in\.mir:(\d+):\d+: (?:error: )?(.*)", result.stderr)
                if int(line) in by_line
            }
            for reason, block in re.findall(
                r"Bad machine code: (.*) \*\*\*\n.*\n- basic block: %bb\.(\d+)", result.stderr
            ):
                blamed[cases[min(int(block), len(cases) - 1)]] = reason
            if not blamed and len(cases) > 1:
                half = len(cases) // 2
                return self.taken(cases[:half], lower, refusals) + self.taken(cases[half:], lower, refusals)
            refusals.update(blamed or {cases[0]: result.stderr.strip().partition("\n")[0]})
            cases = [case for case in cases if case not in refusals]
        return cases

    def ours(self, *arguments):
        return self.vendor.ours(self.tool, *arguments)

    def result(self, cases, lower):
        self.write(cases)
        lower(cases[0].target, self.source, self.output).check_returncode()
        return self.vendor.lines(self.tool, cases[0].target, self.output)

    def differences(self, cases):
        ours, theirs = self.result(cases, self.ours), self.result(cases, self.vendor.theirs)
        if ours == theirs:
            return []
        if len(cases) == 1:
            return [(cases[0], ours, theirs)]
        return self.differences(cases[: len(cases) // 2]) + self.differences(cases[len(cases) // 2 :])


def is_known_difference(case):
    return DIFFERENCES.search(f"{case.target},{case.code}")


def write_samples(sweep, agreed, path):
    """Only those that pass the checks and that a listing shows as llc's object has them."""
    by_shape = defaultdict(list)
    for case in agreed:
        by_shape[case.shape].append(case)
    with Path(path).open("w") as file:
        for cases in by_shape.values():
            for case in [case for case in cases if "%bb" not in case.code][:SAMPLES_TRIED]:
                line = sweep.result([case], sweep.vendor.theirs)[0]
                options = [word for word in sweep.vendor.options(case.target) if word != "--unchecked"]
                if f"\t{line}\n" in run(sweep.tool, *options, sweep.source, "--emit=asm").stdout:
                    code = re.sub(r",? implicit .*", "", case.code)
                    file.write(f"cpu={case.target.replace(':', ' features=')} | {code} | {line}\n")
                    break


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vendor", choices=["nvptx", "amdgpu"])
    parser.add_argument("mclower")
    parser.add_argument("maker", help="the program that makes up the instructions")
    parser.add_argument("--without-llc", action="store_true", help="only lower them")
    parser.add_argument("--only", default="", metavar="PATTERN")
    parser.add_argument("--verbose", action="store_true", help="list what llc refuses")
    parser.add_argument("--write", metavar="FILE")
    arguments = parser.parse_args()
    if not arguments.without_llc and not shutil.which(LLC):
        print(f"{LLC} is not on the PATH; scripts/test installs it")
        return 1 if os.environ.get("MCLOWER_REQUIRE_TOOLS") else SKIPPED

    by_target = defaultdict(list)
    for line in subprocess.check_output([arguments.maker], text=True).splitlines():
        case = Case(*line.split(" | "))
        if re.search(arguments.only, line):
            by_target[case.target].append(case)
    vendor = {"nvptx": Nvptx, "amdgpu": Amdgpu}[arguments.vendor]()
    refused, refused_by_llc, faults, agreed = {}, {}, [], []
    with tempfile.TemporaryDirectory() as folder:
        sweep = Sweep(vendor, arguments.mclower, Path(folder))
        for cases in by_target.values():
            for start in range(0, len(cases), BATCH):
                batch = sweep.taken(cases[start : start + BATCH], sweep.ours, refused)
                batch = [] if arguments.without_llc else [case for case in batch if not is_known_difference(case)]
                batch = sweep.taken(batch, vendor.theirs, refused_by_llc)
                faults += sweep.differences(batch) if batch else []
                agreed += batch
        if arguments.write and not faults:
            write_samples(sweep, agreed, arguments.write)

    golden = set(re.findall(r"\w+", "".join(path.read_text() for path in ROOT.glob("tests/golden/*.mir"))))
    untested = {case: reason for case, reason in refused.items() if opcode_of(case.code) not in golden}
    for case, reason in (untested | (refused_by_llc if arguments.verbose else {})).items():
        print(f"{'mclower' if case in refused else 'llc'} refuses, for {case.target}: {case.code}\n    {reason}")
    for case, ours, theirs in faults:
        print(f"for {case.target}: {case.code}\n    ours:  {ours}\n    llc's: {theirs}")
    total = len({opcode_of(case.code) for cases in by_target.values() for case in cases})
    compared = len({opcode_of(case.code) for case in agreed})
    print(f"{total} opcodes, {compared} of them compared with llc in {len(agreed)} instructions; {len(faults)} differ")
    has_too_few = not arguments.without_llc and compared < vendor.least_compared * total
    return 1 if faults or untested or has_too_few else 0


if __name__ == "__main__":
    sys.exit(main())
