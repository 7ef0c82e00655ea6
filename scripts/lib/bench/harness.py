"""What the parts of the benchmark share: building, and timing whole processes in turn."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
LAST_PASS = "stack-frame-layout"
ROUNDS = 15
LLC, EXTRACT, LINKER = "llc-22", "llvm-extract-22", "ld.lld-22"
OCML = Path("/usr/lib/x86_64-linux-gnu/amdgcn/bitcode/ocml.bc")

Command = Sequence[str | Path]


def configure(folder: Path) -> None:
    settings = ["-DCMAKE_BUILD_TYPE=Release", "-DMCLOWER_TESTS=ON"]
    subprocess.run(["cmake", "-S", ROOT, "-B", folder, *settings], check=True, stdout=subprocess.DEVNULL)


def seconds(*commands: Command) -> float:
    """The time that the commands take one after another."""
    lines = [[str(word) for word in command] for command in commands]
    start = time.perf_counter()
    for words in lines:
        _, status = os.waitpid(os.posix_spawnp(words[0], words, os.environ), 0)
        if status:
            sys.exit(f"bench: {' '.join(words)} failed")
    return time.perf_counter() - start


def mebibytes(command: Command) -> float:
    """The peak resident size. A child of Python would count Python's own, so GNU time does the measuring."""
    result = subprocess.run(["time", "-f", "%M", *command], check=True, capture_output=True, text=True)
    return int(result.stderr.split()[-1]) / 1024


def is_missing(name: str, *needs: str | Path) -> bool:
    """Says so if one of the programs (strings) or files (paths) that a comparison needs is not there."""
    for need in needs:
        if not (need.exists() if isinstance(need, Path) else shutil.which(need)):
            print(f"{name}: not measured, since {need} is missing")
            return True
    return False


def compare_time(label: str, ours: Command, *peers: Command) -> None:
    """Our command beside the peers' chain of commands.

    The two take turns, so that a change in the machine's load falls on both. The first round warms the caches.
    """
    pairs = [(seconds(ours), seconds(*peers)) for _ in range(ROUNDS + 1)][1:]
    own, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
    ratio = statistics.median(peer / us for us, peer in pairs)
    names = " + ".join(Path(peer[0]).name for peer in peers)
    shown = f"{ratio:5.1f}" if ratio >= 2 else f"{ratio:5.2f}"
    print(f"  {label:12}{own * 1e3:8.2f} ms    {names} {theirs * 1e3:8.1f} ms    {shown} times as fast")


def compare(title: str, ours: Command, *peers: Command) -> None:
    """Prints a title, and under it the time and the peak memory."""
    print(title)
    compare_time("time", ours, *peers)
    if not shutil.which("time"):
        print("  memory      not measured: GNU time is missing")
        return
    own, theirs = mebibytes(ours), max(mebibytes(peer) for peer in peers)
    names = " + ".join(Path(peer[0]).name for peer in peers)
    print(f"  {'memory':12}{own:8.1f} MiB   {names} {theirs:8.1f} MiB   1/{theirs / own:.1f} as much")


def size_of(path: Path) -> str:
    return f"{path.stat().st_size / 1e3:,.0f} kB"


@dataclass
class Bench:
    folder: Path  # of the build
    scratch: Path  # empty, and removed afterwards

    @property
    def mclower(self) -> Path:
        return self.folder / "mclower"

    def without_functions(self, library: Path, pattern: str) -> Path:
        """A copy of a bitcode library that lacks the functions whose names match."""
        copy = self.scratch / library.name
        subprocess.run([EXTRACT, "--delete", f"--rfunc={pattern}", library, "-o", copy], check=True)
        return copy

    def most_of_ocml(self) -> Path:
        """Without the native_* functions, which llc can't compile."""
        return self.without_functions(OCML, "native_")

    def build(self, *targets: str) -> None:
        command: Command = ["cmake", "--build", self.folder, "--parallel", str(os.cpu_count()), "-t", *targets]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
