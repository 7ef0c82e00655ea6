"""mclower-tblgen beside llvm-tblgen, on the largest description that LLVM installs."""

from pathlib import Path

from harness import Bench, Command, compare, is_missing

PEER = "llvm-tblgen-22"
INCLUDES = Path("/usr/lib/llvm-22/include")
INTRINSICS = INCLUDES / "llvm/IR/Intrinsics.td"


def run(bench: Bench) -> None:
    if is_missing("TableGen", PEER, INTRINSICS):
        return
    bench.build("mclower-tblgen")
    arguments: Command = ["-I", INCLUDES, "--dump-json", INTRINSICS, "-o", bench.scratch / "records.json"]
    compare("LLVM's Intrinsics.td to JSON", [bench.folder / "mclower-tblgen", *arguments], [PEER, *arguments])
