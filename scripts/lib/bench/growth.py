"""Time and memory at ten times the size, for each way in which NVPTX MIR can be large. Linear growth is about 10."""

import shutil
import statistics
from collections.abc import Callable

from harness import Bench, Command, mebibytes, seconds

SIZE = 20_000
ROUNDS = 5
STUB = "define void @f() { ret void }"


def function(name: str, lines: list[str]) -> str:
    return f"---\nname: {name}\nbody: |\n  bb.0:\n" + "".join(f"    {line}\n" for line in [*lines, "Return"])


def module(ir: list[str], *functions: str) -> str:
    return "--- |\n" + "".join(f"  {line}\n" for line in ir) + "...\n" + "".join(functions)


def instructions(n: int) -> str:
    return function("f", ["%0:b32 = MOV_B32_i 1", *(f"%{i + 1}:b32 = ADD32ri %{i}, {i}" for i in range(n))])


def blocks(n: int) -> str:
    """Each is a loop with a PHI."""
    lines = ["%p:b1 = MOV_B1_i 0", "%0:b32 = MOV_B32_i 1"]
    for i in range(1, n):
        lines += [f"bb.{i}:", f"%{i}:b32 = PHI %{i - 1}, %bb.{i - 1}, %{i}, %bb.{i}", f"CBranch %p, %bb.{i}"]
    return function("f", [*lines, f"bb.{n}:"])


def variables(n: int) -> str:
    """Each has the address of the next as its value, so they are written in the opposite order."""
    chain = [f"@v{i} = addrspace(1) global ptr addrspace(1) @v{i + 1}" for i in range(n)]
    return module([*chain, f"@v{n} = addrspace(1) global i32 0", STUB], function("f", []))


def symbols(n: int) -> str:
    """Each needs a new name, and is declared inside the one function that uses it."""
    ir = [f"@s.{i} = internal addrspace(3) global i32 undef" for i in range(n)]
    return module([*ir, STUB], function("f", [f"%{i}:b64 = MOV_B64_sym @s.{i}" for i in range(n)]))


def metadata(n: int) -> str:
    ir = [
        "define void @f() !dbg !2 { ret void }",
        '!0 = !DIFile(filename: "a.c", directory: "/")',
        "!1 = distinct !DICompileUnit(language: DW_LANG_C, file: !0, emissionKind: LineTablesOnly)",
        '!2 = distinct !DISubprogram(name: "f", file: !0, line: 1, unit: !1)',
        *(f"!{i + 3} = !DILocation(line: {i + 1}, scope: !2)" for i in range(n)),
    ]
    return module(ir, function("f", [f"INT_MEMBAR_GL debug-location !{i + 3}" for i in range(n)]))


def calls(n: int) -> str:
    """A chain, in which each function calls the next."""
    bodies = (["Callseq_Start 0, 0", f"CALL_UNI @f{i + 1}, 0, 0", "Callseq_End 0, 0"] for i in range(n))
    ir = [f"define void @f{i}() {{ ret void }}" for i in range(n)]
    return module([*ir, f"declare void @f{n}()"], *(function(f"f{i}", body) for i, body in enumerate(bodies)))


def measure(bench: Bench, make: Callable[[int], str]) -> None:
    commands: list[Command] = []
    for size in (SIZE, 10 * SIZE):
        source = bench.scratch / f"{size}.mir"
        source.write_text(make(size))
        commands.append([bench.mclower, "-j1", source, "-o", bench.scratch / "out.ptx"])
    small, large = commands
    time = statistics.median(seconds(large) / seconds(small) for _ in range(ROUNDS))
    memory = f"{mebibytes(large) / mebibytes(small):5.1f} times the memory" if shutil.which("time") else ""
    print(f"  {make.__name__:14}{time:5.1f} times the time    {memory}")


def run(bench: Bench) -> None:
    print(f"growth from {SIZE:,} to {10 * SIZE:,}")
    for make in (instructions, blocks, variables, symbols, metadata, calls):
        measure(bench, make)
