"""Time and memory at ten times the size, for each way in which an input can be large. Linear growth is about 10."""

import shutil
import statistics
from collections.abc import Callable
from pathlib import Path

from harness import Bench, Command, mebibytes, seconds

SIZE = 20_000
ROUNDS = 5
STUB = "define void @f() { ret void }"
KERNEL_STUB = "define amdgpu_kernel void @f() { ret void }"
END = "S_ENDPGM 0"


def function(name: str, lines: list[str], last: str = "Return") -> str:
    return f"---\nname: {name}\nbody: |\n  bb.0:\n" + "".join(f"    {line}\n" for line in [*lines, last])


def module(ir: list[str], *functions: str) -> str:
    return "--- |\n" + "".join(f"  {line}\n" for line in ir) + "...\n" + "".join(functions)


# LLVM IR


def ir_kernel(lines: list[str]) -> str:
    return "define ptx_kernel void @k(ptr %p, i32 %v0) {\n" + "\n".join(lines) + "\nret void\n}\n"


def one_block(n: int) -> str:
    """Of loads and stores that could all be neighbours."""
    step = "%p{0} = getelementptr i32, ptr %p, i32 {0}\n%v{1} = load i32, ptr %p{0}\nstore i32 %v{0}, ptr %p{0}"
    return ir_kernel([step.format(i, i + 1) for i in range(n)])


def many_blocks(n: int) -> str:
    """Each is a loop over one variable in memory."""
    step = (
        "br label %a{0}\na{0}:\n%x{0} = load i32, ptr %s\n%y{0} = add i32 %x{0}, 1\nstore i32 %y{0}, ptr %s\n"
        "%c{0} = icmp ult i32 %y{0}, %v0\nbr i1 %c{0}, label %a{0}, label %b{0}\nb{0}:"
    )
    return ir_kernel(["%s = alloca i32", "store i32 0, ptr %s", *(step.format(i) for i in range(n))])


def many_edges(n: int) -> str:
    """From a switch to a PHI."""
    cases = " ".join(f"i32 {i * 37}, label %b{i}" for i in range(1, n))
    inputs = ", ".join(f"[{i}, %b{i}]" for i in range(n))
    ways = [f"b{i}: br label %end" for i in range(n)]
    return ir_kernel(
        [f"switch i32 %v0, label %b0 [{cases}]", *ways, f"end: %r = phi i32 {inputs}", "store i32 %r, ptr %p"]
    )


def wide_vector(n: int) -> str:
    kind = f"<{n} x i16>"
    return ir_kernel(
        [f"%x = load {kind}, ptr %p, align 16", f"%y = mul {kind} %x, %x", f"store {kind} %y, ptr %p, align 16"]
    )


def large_aggregate(n: int) -> str:
    kind = f"{{i8, [{n} x i32]}}"
    chain = [f"%a{i + 1} = insertvalue {kind} %a{i}, i32 %v0, 1, {i}" for i in range(n)]
    return ir_kernel([f"%a0 = load {kind}, ptr %p", *chain, f"store {kind} %a{n}, ptr %p"])


def inlined_calls(n: int) -> str:
    """In one chain."""
    link = "define internal void @f{0}(ptr %p) alwaysinline {{\n"
    link += "store i32 {0}, ptr %p\ncall void @f{1}(ptr %p)\nret void\n}}\n"
    return (
        ir_kernel(["call void @f0(ptr %p)"])
        + "".join(link.format(i, i + 1) for i in range(n))
        + f"declare void @f{n}(ptr)"
    )


# NVPTX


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


# AMDGPU


def address_of(symbol: str) -> list[str]:
    return [
        "$sgpr4_sgpr5 = S_GETPC_B64",
        f"$sgpr4 = S_ADD_U32 $sgpr4, target-flags(amdgpu-rel32-lo) {symbol} + 4",
        f"$sgpr5 = S_ADDC_U32 $sgpr5, target-flags(amdgpu-rel32-hi) {symbol} + 12",
    ]


def long_branches(n: int) -> str:
    """Each block loops, and then jumps to the one that is as far from the other end."""
    lines = []
    for i in range(1, n + 1):
        lines += [
            f"bb.{i}:",
            f"successors: %bb.{n + 1 - i}",
            f"S_CBRANCH_SCC0 %bb.{i}",
            "$sgpr4_sgpr5 = S_GETPC_B64 post-instr-symbol <mcsymbol >",
            "$sgpr4 = S_ADD_U32 $sgpr4, <mcsymbol >",
            "$sgpr5 = S_ADDC_U32 $sgpr5, <mcsymbol >",
            "S_SETPC_B64 $sgpr4_sgpr5",
        ]
    return module([KERNEL_STUB], function("f", lines, END))


def pointers(n: int) -> str:
    """Variables that each have the address of the next, for the loader to patch."""
    chain = [f"@v{i} = addrspace(1) global ptr addrspace(1) @v{(i + 1) % n}" for i in range(n)]
    return module([*chain, KERNEL_STUB], function("f", [], END))


def addresses(n: int) -> str:
    """Code that makes the address of each variable. Every twentieth starts another section."""
    ir = [f'@v{i} = hidden addrspace(1) global i32 1, section "s{i // 20}"' for i in range(n)]
    return module([*ir, KERNEL_STUB], function("f", [line for i in range(n) for line in address_of(f"@v{i}")], END))


def kernels(n: int) -> str:
    """Each has a descriptor, and two arguments in the metadata. There are a tenth as many, since each is large."""
    count = n // 10
    rest = '(ptr addrspace(1) %out, i32 %count) "amdgpu-no-implicitarg-ptr" { ret void }'
    ir = [f"define amdgpu_kernel void @k{i}{rest}" for i in range(count)]
    return module(ir, *(function(f"k{i}", [], END) for i in range(count)))


def call_ring(n: int) -> str:
    """A kernel calls into a chain of functions, whose last calls its first."""

    def calling(callee: int) -> list[str]:
        return [*address_of(f"@g{callee}"), f"$sgpr30_sgpr31 = SI_CALL $sgpr4_sgpr5, @g{callee}"]

    ir = [f"define hidden void @g{i}() {{ ret void }}" for i in range(n)]
    chain = (function(f"g{i}", calling((i + 1) % n), "S_SETPC_B64_return $sgpr30_sgpr31") for i in range(n))
    return module([*ir, KERNEL_STUB], function("f", calling(0), END), *chain)


def hazardous_blocks(n: int) -> str:
    """Assembly in which each block uses a load of the one before it, and may skip the next."""
    block = ".L{0}: v_mov_b32 v0, v{1}\nglobal_load_dword v{2}, v0, s[0:1]\ns_cbranch_scc0 .L{3}\n"
    return "".join(block.format(i, 1 + i % 50, 1 + (i + 9) % 50, min(i + 2, n)) for i in range(n)) + f".L{n}: s_endpgm"


def nested_loops(n: int) -> str:
    """Nests that are as deep as a branch reaches."""
    depth = min(n // 4, 5000)
    heads = "".join(f".Lh@_{i}: global_load_dword v{1 + i % 50}, v0, s[0:1]\n" for i in range(depth))
    tails = "".join(f"v_mov_b32 v60, v{1 + i % 7}\ns_cbranch_scc0 .Lh@_{i}\n" for i in reversed(range(depth)))
    return "".join((heads + tails).replace("@", str(nest)) for nest in range(n // depth))


# SPIR-V, as llc prints it

SPIRV_STUB = "define spir_func void @{}() {{ ret void }}"
SPIRV_START = [
    "%0:type = OpTypeVoid",
    "%1:type = OpTypeFunction %0",
    "%2:type = OpTypeInt 32, 0",
    "%3:iid = OpConstantI %2, 1",
    "%4:iid = OpFunction %0, 0, %1",
]


def spirv_module(bodies: list[list[str]]) -> str:
    """Functions @f0 and on, whose bodies may use the registers from %5."""
    ir = ['target triple = "spirv64"', *(SPIRV_STUB.format(f"f{i}") for i in range(len(bodies)))]
    return module(ir, *(function(f"f{i}", [*SPIRV_START, *body], "OpReturn") for i, body in enumerate(bodies)))


def phi_chain(n: int) -> str:
    """Each block has a PHI of the PHI before it, from which it must get its type."""
    lines = ["%5:iid = OpIAddS %2, %3, %3"]
    for i in range(1, n):
        lines += [f"OpBranch %bb.{i}", f"bb.{i}:", f"%{i + 5}:iid = PHI %{i + 4}, %bb.{i - 1}"]
    return spirv_module([lines])


def nested_types(n: int) -> str:
    """Each is an array of the next, so they are written in the opposite order. The first has a value."""
    chain = [f"%{i}:type = OpTypeArray %{i + 1}, %3" for i in range(6, n + 6)]
    return spirv_module([["%5:iid = OpConstantNull %6", *chain, f"%{n + 6}:type = OpTypeInt 8, 0"]])


def constants(n: int) -> str:
    """Two functions each have their own copies, which are merged."""
    return spirv_module([[f"%{i + 5}:iid = OpConstantI %2, {i}" for i in range(n // 2)]] * 2)


def call_chain(n: int) -> str:
    return spirv_module([[f"%5:id = OpFunctionCall %0, @f{i + 1}"] for i in range(n)] + [[]])


# Measuring

Pair = tuple[Path, Path]  # a small file, and one that is ten times as large


def write_pair(bench: Bench, make: Callable[[int], str]) -> Pair:
    small, large = bench.scratch / "small.mir", bench.scratch / "large.mir"
    small.write_text(make(SIZE))
    large.write_text(make(10 * SIZE))
    return small, large


def measure(bench: Bench, label: str, inputs: Pair, suffix: str, *options: str) -> Pair:
    """Prints how one command grows, and gives its outputs."""
    outputs = inputs[0].with_suffix(suffix), inputs[1].with_suffix(suffix)
    small: Command = [bench.mclower, "-j1", "-w", *options, inputs[0], "-o", outputs[0]]
    large: Command = [bench.mclower, "-j1", "-w", *options, inputs[1], "-o", outputs[1]]
    time = statistics.median(seconds(large) / seconds(small) for _ in range(ROUNDS))
    memory = f"{mebibytes(large) / mebibytes(small):5.1f} times the memory" if shutil.which("time") else ""
    print(f"  {label:36}{time:5.1f} times the time    {memory}")
    return outputs


def run(bench: Bench) -> None:
    print(f"growth from {SIZE:,} to {10 * SIZE:,}: LLVM IR")
    for make in (one_block, many_blocks, many_edges, wide_vector, large_aggregate, inlined_calls):
        measure(bench, make.__name__.replace("_", " "), write_pair(bench, make), ".ptx", "--input-kind=ir")

    print(f"growth from {SIZE:,} to {10 * SIZE:,}: NVPTX")
    for make in (instructions, blocks, variables, symbols, metadata, calls):
        measure(bench, make.__name__, write_pair(bench, make), ".ptx")

    print(f"growth from {SIZE:,} to {10 * SIZE:,}: AMDGPU")
    for make in (long_branches, pointers, addresses, kernels, call_ring):
        name = make.__name__.replace("_", " ")
        objects = measure(bench, f"{name}, MIR to object", write_pair(bench, make), ".o", "--cpu=gfx942", "--emit=obj")
        linked = measure(bench, f"{name}, linking that", objects, ".hsaco", "--emit=hsaco")
        measure(bench, f"{name}, listing that", linked, ".s")

    for make in (hazardous_blocks, nested_loops):
        options = "--cpu=gfx942", "--input-kind=asm", "--hazards=fix"
        measure(bench, f"{make.__name__.replace('_', ' ')}, fixing waits", write_pair(bench, make), ".o", *options)

    print(f"growth from {SIZE:,} to {10 * SIZE:,}: SPIR-V")
    for make in (phi_chain, nested_types, constants, call_chain):
        name = make.__name__.replace("_", " ")
        binaries = measure(bench, f"{name}, llc's MIR to binary", write_pair(bench, make), ".spv", "--emit=obj")
        text = measure(bench, f"{name}, that to our MIR", binaries, ".mir", "--emit=mir")
        measure(bench, f"{name}, that to binary", text, ".spv", "--emit=obj")
