"""Seeded programs of LLVM IR, compiled by mclower, run on the executor, and held against values.py.

Usage: programs.py MCLOWER EXECUTOR FIRST_SEED COUNT

A program is one kernel. Its inputs come from memory, so that little folds, and most values that it makes are stored.
Steps often go on from the last value, since a rewrite that looks through another is the likeliest to be wrong.
The generator knows each value, and so can keep clear of poison.
"""

import contextlib
import random
from dataclasses import dataclass

import seeded
import values
from values import FLOATS, Poison, Type, need

WIDTHS = [1, 5, 8, 8, 16, 16, 24, 32, 32, 32, 48, 64, 64, 65, 96, 128, 200]
SLOT = 256  # bytes, for each input and each result
STEPS = 50


@dataclass
class Value:
    type: Type
    name: str
    lanes: list

    def __str__(self):
        return f"{self.type} {self.name}"

    @property
    def bits(self):
        return sum(lane << i * self.type.bits for i, lane in enumerate(self.lanes))


class Program:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.lines, self.functions, self.declarations = [], [], set()
        self.pool, self.inputs, self.results = [], [], []
        self.count, self.block = 0, "entry"
        steps = [getattr(self, name) for name in dir(self) if name.startswith("step_")]
        while len(self.results) < STEPS:
            with contextlib.suppress(Poison):
                value = self.random.choice([*steps, *[self.step_integer, self.step_float, self.step_cast] * 4])()
                (self.keep if self.random.random() < 0.6 else self.pool.append)(value)

    def name(self):
        self.count += 1
        return f"v{self.count}"

    def add(self, text):
        self.lines.append(f"  %{(name := self.name())} = {text}")
        return f"%{name}"

    def make(self, kind, lanes, text):
        return Value(kind, self.add(text), [lane % (1 << kind.bits) for lane in lanes])

    def start_block(self, name):
        self.lines.append(f"{name}:")
        self.block = name

    def keep(self, value):
        pointer = self.add(f"getelementptr i8, ptr %out, i32 {SLOT * len(self.results)}")
        self.lines.append(f"  store {value}, ptr {pointer}, align {self.random.choice([1, 2, 4, 16, 16])}")
        self.results.append(value)
        self.pool.append(value)

    def call(self, name, kind, lanes, operands, suffix, flag=""):
        types = ", ".join(str(x.type) for x in operands) + (flag and ", i1")
        self.declarations.add(f"declare {kind} @llvm{name}.{suffix}({types})")
        return self.make(kind, lanes, f"call {kind} @llvm{name}.{suffix}({', '.join(map(str, operands))}{flag})")

    # Operands

    def lane_type(self, is_float=None):
        is_float = self.random.random() < 0.3 if is_float is None else is_float
        return self.random.choice(list(FLOATS)) if is_float else f"i{self.random.choice(WIDTHS)}"

    def any_type(self, is_float=None):
        last = self.pool[-1].type if self.pool else Type("i32")
        is_usual = last.count <= 8 and last.bits <= max(WIDTHS)
        if is_usual and is_float in (None, last.is_float) and self.random.random() < 0.6:
            return last
        return Type(self.lane_type(is_float), self.random.choice([0, 0, 0, 0, 1, 2, 2, 3, 4, 8]))

    def lane(self, kind):
        pick, width = self.random, kind.bits
        if kind.is_float and pick.random() < 0.7:
            return values.encode(pick.randrange(-4000, 4000) / 2 ** pick.randrange(9), kind.lane)
        edges = [0, 1, -1, 1 << width - 1, (1 << width - 1) - 1, 1 << pick.randrange(width), pick.randrange(width)]
        return pick.choice([*edges, pick.randrange(width), *[pick.getrandbits(pick.randint(1, width))] * 4]) % (
            1 << width
        )

    def constant(self, kind):
        lanes = [self.lane(kind) for _ in range(kind.lanes)]
        texts = [f"bitcast (i{kind.bits} {x} to {kind.lane})" if kind.is_float else str(x) for x in lanes]
        return Value(kind, f"<{', '.join(f'{kind.lane} {x}' for x in texts)}>" if kind.count else texts[0], lanes)

    def late(self, value):
        name = self.name()
        self.lines += seeded.known_late(name, value.type, value.name, self.block, self.random.randint(1, 7))
        self.block = f"{name}.e0"
        return Value(value.type, f"%{name}.1", value.lanes)

    def operand(self, kind):
        known = [value for value in self.pool if value.type == kind]
        if self.random.random() < 0.25:
            return self.constant(kind) if self.random.random() < 0.8 else self.late(self.constant(kind))
        if known and self.random.random() < 0.6:
            return self.random.choice([known[-1], self.random.choice(known)])
        return self.load(kind, [self.lane(kind) for _ in range(kind.lanes)])

    def load(self, kind, lanes):
        pointer = self.add(f"getelementptr i8, ptr %in, i32 {SLOT * len(self.inputs)}")
        load = f"load {kind}, ptr {pointer}, align {self.random.choice([1, 2, 8, 16])}"
        self.inputs.append(self.make(kind, lanes, load))
        return self.inputs[-1]

    def operate(self, kind, name, count, function):
        operands = [self.operand(kind) for _ in range(count)]
        lanes = [function(*xs) for xs in zip(*(x.lanes for x in operands), strict=True)]
        if name.startswith("."):
            flag = ", i1 false" if name in (".abs", ".ctlz", ".cttz") else ""
            return self.call(name, kind, lanes, operands, kind.suffix, flag)
        return self.make(kind, lanes, f"{name} {kind} {', '.join(x.name for x in operands)}")

    # Arithmetic

    def step_integer(self):
        kind, (name, function) = self.any_type(False), self.random.choice(list(values.INTEGER.items()))
        return self.operate(kind, name, function.__code__.co_argcount - 1, lambda *xs: function(*xs, kind.bits))

    def step_float(self):
        kind, (name, function) = self.any_type(True), self.random.choice(list(values.FLOAT.items()))
        count = function.__code__.co_argcount
        return self.operate(kind, name, count, lambda *xs: values.float_operation(function, kind.lane, *xs))

    def step_cast(self):
        source = self.any_type()
        target = source.of(self.lane_type())
        need(source.is_float != target.is_float or source.bits != target.bits)
        is_cut = target.bits < source.bits
        name = self.random.choice({
            (False, False): ["trunc"] if is_cut else ["zext", "sext"],
            (False, True): ["uitofp", "sitofp"],
            (True, False): ["fptoui", "fptosi", ".fptoui.sat", ".fptosi.sat"],
            (True, True): ["fptrunc" if is_cut else "fpext"],
        }[source.is_float, target.is_float])  # fmt: skip
        x = self.operand(source)
        lanes = [values.convert(name, lane, source, target) for lane in x.lanes]
        if name.startswith("."):
            return self.call(name, target, lanes, [x], f"{target.suffix}.{source.suffix}")
        return self.make(target, lanes, f"{name} {x} to {target}")

    def step_comparison(self):
        kind, (name, function) = self.any_type(False), self.random.choice(list(values.COMPARISONS.items()))
        x, y = self.operand(kind), self.operand(kind)
        lanes = [function(a, b, kind.bits) for a, b in zip(x.lanes, y.lanes, strict=True)]
        return self.make(kind.of("i1"), lanes, f"icmp {name} {x}, {y.name}")

    def step_select(self):
        kind = self.any_type()
        choice, x, y = (
            self.operand(Type("i1", self.random.choice([0, kind.count]))),
            self.operand(kind),
            self.operand(kind),
        )
        lanes = [(x if choice.lanes[i % len(choice.lanes)] else y).lanes[i] for i in range(kind.lanes)]
        return self.make(kind, lanes, f"select {choice}, {x}, {y}")

    def step_divided_field(self):
        """The selector knows how many bits such a dividend has, and the largest is the hardest to get right."""
        word, pick = Type("i32"), self.random
        shift, mask = pick.choice([0, 8, 16, pick.randrange(32)]), (1 << pick.choice([8, pick.randrange(1, 32)])) - 1
        divisor = pick.choice([3, 7, 14, 255, pick.getrandbits(pick.randrange(2, 32)) + 1])
        x = self.load(word, [pick.choice([pick.getrandbits(32), (mask - (mask + 1) % divisor << shift) % 2**32])])
        field = self.make(word, [x.bits >> shift & mask], f"and i32 {self.add(f'lshr {x}, {shift}')}, {mask}")
        self.keep(self.make(word, [field.bits % divisor], f"urem {field}, {divisor}"))
        return self.make(word, [field.bits // divisor], f"udiv {field}, {divisor}")

    def step_divided_word(self):
        x, y = self.operand(Type(self.random.choice(["i16", "i32"]))), self.operand(Type("i64"))
        need(y.bits)
        wide = self.make(y.type, x.lanes, f"zext {x} to i64")
        self.keep(self.make(y.type, [x.bits % y.bits], f"urem {wide}, {y.name}"))
        return self.make(y.type, [x.bits // y.bits], f"udiv {wide}, {y.name}")

    def step_signed_byte(self):
        x, shift = self.operand(Type("i32")), self.random.choice([8, 16, 24, 12, 31])
        lanes = [values.signed((x.bits << shift) % 2**32, 32) >> 24]
        return self.make(x.type, lanes, f"ashr i32 {self.add(f'shl {x}, {shift}')}, 24")

    # Vectors

    def step_bitcast(self):
        x = self.operand(self.any_type())
        total, lane = x.type.bits * x.type.lanes, Type(self.lane_type())
        kind = Type(lane.lane, total // lane.bits) if total % lane.bits == 0 else Type(f"i{total}")
        return self.make(kind, [x.bits >> i * kind.bits for i in range(kind.lanes)], f"bitcast {x} to {kind}")

    def step_shuffle(self):
        kind = self.any_type()
        need(kind.count)
        x, y = self.operand(kind), self.operand(kind)
        mask = [self.random.randrange(2 * kind.count) for _ in range(self.random.choice([1, 2, 4, 6]))]
        text = f"shufflevector {x}, {y}, <{len(mask)} x i32> <{', '.join(f'i32 {i}' for i in mask)}>"
        return self.make(Type(kind.lane, len(mask)), [(x.lanes + y.lanes)[i] for i in mask], text)

    def step_element(self):
        kind = self.any_type()
        x, lane, index = self.operand(kind), self.operand(Type(kind.lane)), self.operand(Type("i5"))
        need(index.bits < kind.count)
        if self.random.random() < 0.5:
            return self.make(lane.type, [x.lanes[index.bits]], f"extractelement {x}, {index}")
        lanes = [lane.bits if i == index.bits else old for i, old in enumerate(x.lanes)]
        return self.make(kind, lanes, f"insertelement {x}, {lane}, {index}")

    # Memory

    def step_overlapping_accesses(self):
        """Stores, copies and loads that overlap, which promotion and joining must keep in order."""
        pick, size = self.random, 48
        base = pick.choice(["%scratch", "addrspacecast (ptr addrspace(3) @tile to ptr)", None])
        base = base or self.add(f"alloca [{size} x i8], align 16")
        memory = bytearray([fill := pick.randrange(256)] * size)
        self.lines.append(f"  call void @llvm.memset.p0.i32(ptr align 16 {base}, i8 {fill}, i32 {size}, i1 false)")
        for turn in range(12, 0, -1):
            kind = Type(pick.choice(["i8", "i16", "i32", "i32", "float", "i64"]), pick.choice([0, 0, 0, 2]))
            step, length = kind.bits // 8, kind.bits // 8 * kind.lanes
            at = pick.randrange(0, 24, step)
            pointer = f"ptr {self.add(f'getelementptr i8, ptr {base}, i32 {at}')}"
            alignment = (at | 16) & -(at | 16)
            if turn > 1 and pick.random() < 0.1:
                count = self.operand(Type("i5"))
                moved = min(count.bits, size - at)
                amount = self.add(f"call i32 @llvm.umin.i32(i32 {self.add(f'zext {count} to i32')}, i32 {size - at})")
                self.lines.append(f"  call void @llvm.memmove.p0.p0.i32({pointer}, ptr {base}, i32 {amount}, i1 false)")
                memory[at : at + moved] = memory[:moved]
            elif turn > 1 and pick.random() < 0.6:
                x = self.operand(kind)
                self.lines.append(f"  store {x}, {pointer}, align {alignment}")
                memory[at : at + length] = x.bits.to_bytes(length, "little")
            else:
                bits = int.from_bytes(memory[at : at + length], "little")
                text = f"load {kind}, {pointer}, align {alignment}"
                self.pool.append(self.make(kind, [bits >> i * kind.bits for i in range(kind.lanes)], text))
        return self.pool[-1]

    def step_index_that_wraps(self):
        """A sum that is in bounds only as a whole."""
        word, index = Type("i32"), self.random.randrange(12)
        addend = self.random.choice([1, -1, 20, 2**30 - 1, -(2**30), 2**31 - 1, -(2**31) + 5])
        x, stored = self.load(word, [index - addend]), self.operand(word)
        wide = self.add(f"{self.random.choice(['zext', 'sext'])} i32 {self.add(f'add {x}, {addend}')} to i64")
        pointer = self.add(f"getelementptr inbounds i32, ptr addrspace(3) @tile, i64 {wide}")
        self.lines.append(f"  store {stored}, ptr addrspace(3) {pointer}")
        pointer = self.add(f"getelementptr i32, ptr addrspace(3) @tile, i32 {index}")
        return self.make(word, stored.lanes, f"load i32, ptr addrspace(3) {pointer}")

    def index(self, width, depth):
        """A tree of sums and products, with any of the flags that hold for its values."""
        pick, kind = self.random, Type(f"i{width}")
        if not depth or pick.random() < 0.15:
            return self.load(kind, [pick.choice([self.lane(kind), pick.randrange(-40, 40)])])
        if width > 8 and pick.random() < 0.3:
            x, name = self.index(width // 2, depth), pick.choice(["zext", "sext"])
            flag = pick.choice(["", " nneg"]) if name == "zext" and x.bits >> x.type.bits - 1 == 0 else ""
            return self.make(kind, [values.convert(name, x.bits, x.type, kind)], f"{name}{flag} {x} to {kind}")
        name, x = (
            pick.choice(["add", "add", "add", "sub", "mul", "shl", "or", "and", "lshr"]),
            self.index(width, depth - 1),
        )
        number = pick.choice([self.lane(kind), pick.randrange(-9, 9) % 2**width, pick.randrange(width)])
        y = self.index(width, depth - 1) if pick.random() < 0.3 else Value(kind, str(number), [number])
        bits = values.INTEGER[name](x.bits, y.bits, width)
        flags = [flag for flag in values.flags_that_hold(name, x.bits, y.bits, width) if pick.random() < 0.7]
        return self.make(kind, [bits], f"{name} {' '.join(flags)} {x}, {y.name}")

    def step_address(self):
        """Constants are taken out of such an index, as far as its flags allow."""
        index, size = self.index(self.random.choice([32, 64, 64]), 4), self.random.choice([1, 4, 12])
        pointer = self.add(f"getelementptr [{size} x i8], ptr %scratch, {index}")
        ends = [self.add(f"ptrtoint ptr {end} to i64") for end in (pointer, "%scratch")]
        offset = values.signed(index.bits, index.type.bits) * size
        return self.make(Type("i64"), [offset], f"sub i64 {', '.join(ends)}")

    def step_atomic(self):
        kind, (name, function) = (
            Type(f"i{8 << self.random.randrange(4)}"),
            self.random.choice(list(values.UPDATES.items())),
        )
        old, x, size = self.operand(kind), self.operand(kind), kind.bits // 8
        pointer = self.add(f"getelementptr {kind}, ptr %scratch, i32 {self.random.randrange(4)}")
        self.lines.append(f"  store {old}, ptr {pointer}, align {size}")
        self.keep(self.make(kind, old.lanes, f"atomicrmw {name} ptr {pointer}, {x} acq_rel, align {size}"))
        return self.make(kind, [function(old.bits, x.bits, kind.bits)], f"load {kind}, ptr {pointer}, align {size}")

    # Control

    def step_switch(self):
        kind, chooser = self.any_type(), self.operand(Type(self.lane_type(False)))
        near = {(chooser.bits + self.random.randrange(-6, 7)) % (1 << chooser.type.bits) for _ in range(6)}
        cases = sorted(near | {self.lane(chooser.type) for _ in range(self.random.randrange(4))})
        ways = {case: (self.name(), self.operand(kind)) for case in [None, *cases]}
        join = self.name()
        listed = " ".join(f"{chooser.type} {case}, label %{ways[case][0]}" for case in cases)
        self.lines.append(f"  switch {chooser}, label %{ways[None][0]} [{listed}]")
        self.lines += [f"{label}:\n  br label %{join}" for label, _ in ways.values()]
        self.start_block(join)
        inputs = ", ".join(f"[{x.name}, %{label}]" for label, x in ways.values())
        return self.make(kind, ways.get(chooser.bits, ways[None])[1].lanes, f"phi {kind} {inputs}")

    def step_guarded_twins(self):
        """The same work under branches in a row, which is hoisted above the first."""
        kind = self.any_type(False)
        x, y = self.operand(kind), self.operand(kind)
        for _ in range(3):
            guard, before, side, join = self.operand(Type("i1")), self.block, self.name(), self.name()
            self.lines.append(f"  br {guard}, label %{side}, label %{join}\n{side}:")
            result = self.add(f"xor {kind} {self.add(f'mul {x}, {y.name}')}, {x.name}")
            self.lines.append(f"  br label %{join}")
            self.start_block(join)
            lanes = [a * b ^ a for a, b in zip(x.lanes, y.lanes, strict=True)] if guard.bits else y.lanes
            self.keep(self.make(kind, lanes, f"phi {kind} [{result}, %{side}], [{y.name}, %{before}]"))
        return self.results[-1]

    def step_swapping_loop(self):
        kind = self.any_type()
        x, y, turns = self.operand(kind), self.operand(kind), self.operand(Type("i5"))
        before, loop, after = self.block, self.name(), self.name()
        self.lines += [
            f"  br label %{loop}\n{loop}:",
            f"  %{loop}.x = phi {kind} [{x.name}, %{before}], [%{loop}.y, %{loop}]",
            f"  %{loop}.y = phi {kind} [{y.name}, %{before}], [%{loop}.x, %{loop}]",
            f"  %{loop}.i = phi i5 [0, %{before}], [%{loop}.next, %{loop}]",
            f"  %{loop}.next = add i5 %{loop}.i, 1",
            f"  %{loop}.ends = icmp eq i5 %{loop}.i, {turns.name}",
            f"  br i1 %{loop}.ends, label %{after}, label %{loop}",
        ]
        self.start_block(after)
        return Value(kind, f"%{loop}.x", (y if turns.bits % 2 else x).lanes)

    def step_call(self):
        x, y, name = self.operand(self.any_type()), self.operand(self.any_type()), self.name()
        pair, attribute = f"{{{x.type}, [2 x {y.type}]}}", self.random.choice(["", "alwaysinline"])
        self.functions.append(f"""define internal {pair} @{name}({x.type} %x, {y.type} %y) {attribute} {{
  %first = insertvalue {pair} zeroinitializer, {x.type} %x, 0
  %both = insertvalue {pair} %first, {y.type} %y, 1, 1
  ret {pair} %both
}}""")
        callee = self.random.choice([f"@{name}", self.add(f"select i1 %yes, ptr @{name}, ptr null")])
        result = self.add(f"call {pair} {callee}({x}, {y})")
        self.keep(self.make(x.type, x.lanes, f"extractvalue {pair} {result}, 0"))
        return self.make(y.type, y.lanes, f"extractvalue {pair} {result}, 1, 1")

    def text(self):
        head = [
            "@tile = internal addrspace(3) global [48 x i8] undef, align 16",
            *sorted(self.declarations),
            *self.functions,
        ]
        kernel = "define ptx_kernel void @k(ptr %in, ptr %out, ptr %scratch, i1 %yes) {\nentry:"
        return "\n".join([*head, kernel, *self.lines, "  ret void\n}\n"])

    def script(self):
        inputs = b"".join(x.bits.to_bytes(SLOT, "little") for x in self.inputs)
        buffers = f"buffer in {len(inputs)} {inputs.hex()}\nbuffer out {SLOT * len(self.results)}\nbuffer scratch 48"
        return f"{buffers}\nlaunch k 1 1 0 in out scratch 01\nprint out\n"

    def faults(self, out):
        found = [
            int.from_bytes(out[i * SLOT : (i + 1) * SLOT], "little") % (1 << value.type.bits * value.type.lanes)
            for i, value in enumerate(self.results)
        ]
        pairs = zip(self.results, found, strict=True)
        return [f"{value} is {bits:#x}, and should be {value.bits:#x}" for value, bits in pairs if bits != value.bits]


if __name__ == "__main__":
    seeded.main(Program)
