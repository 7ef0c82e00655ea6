"""Seeded kernels with tangled control flow and pointers into every space, run on the executor and in Python.

Usage: flows.py MCLOWER EXECUTOR FIRST_SEED COUNT

Each variable is an alloca, as in unoptimised code, and any block may jump to any other until the fuel is spent. That
puts promotion, the inference of spaces, joining, the read-only cache and the coalescer to the test.
"""

import random

import seeded
from values import INTEGER

SIZE = 64  # of each object, in bytes; a pointer is to its first half, and an access stays within half of it from there
HALF = SIZE // 2
WRITABLE = {
    "global": "%global",
    "byval": "%byval",
    "local": "%local",
    "shared": "addrspacecast (ptr addrspace(3) @shared to ptr)",
    "variable": "addrspacecast (ptr addrspace(1) @variable to ptr)",
}
OBJECTS = WRITABLE | {"input": "%input", "constant": "addrspacecast (ptr addrspace(4) @constant to ptr)"}
NUMBERS, WRITERS, READERS = ["a", "b", "c", "d", "e"], ["p", "q"], ["r", "s"]
SAVED = [NUMBERS[0], WRITERS[0], READERS[0]]
TABLES = ["%local.table", "%byval.table", "addrspacecast (ptr addrspace(3) @table to ptr)"]
HELPERS = """
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)
define internal ptr @put(ptr %p, i32 %x) {attribute} {{
  store i32 %x, ptr %p
  ret ptr %p
}}
"""


class Flow:
    """A statement adds its IR, and gives a function that does the same to `self.values` and `self.memory`."""

    def __init__(self, seed):
        pick = self.random = random.Random(seed)
        self.lines, self.count, self.values = [], 0, {}
        self.first = {name: pick.randbytes(SIZE) for name in OBJECTS}
        self.memory = {name: bytearray(data) for name, data in self.first.items()}
        self.objects = [pick.choice(list(WRITABLE)), *pick.sample(list(OBJECTS), pick.randrange(4))]
        statements = [getattr(self, name) for name in dir(self) if name.startswith("do_")]
        statements = [*pick.sample(statements, pick.randrange(3, len(statements))), self.do_arithmetic, self.do_copy]
        self.unaliased, self.inlining = pick.choice(["", "noalias"]), pick.choice(["noinline", "alwaysinline"])
        self.block_count, self.lateness = pick.randrange(1, 12), pick.choice([0, 0.1, 0.3])
        self.start()
        blocks = []
        for i in range(self.block_count):
            self.lines.append(f"b{i}:")
            blocks.append(([pick.choice(statements)() for _ in range(pick.randrange(6))], self.jump(i)))
        self.finish()
        at = 0
        while at < self.block_count:
            for action in blocks[at][0]:
                action()
            at = blocks[at][1]()

    def add(self, text):
        self.count += 1
        self.lines.append(f"  %v{self.count} = {text}")
        return f"%v{self.count}"

    def maybe_late(self, kind, text):
        if self.random.random() > self.lateness:
            return text
        self.count += 1
        name = f"v{self.count}"
        self.lines.append(f"  br label %{name}\n{name}:")
        self.lines += seeded.known_late(name, kind, text, name, self.random.randint(1, 9))
        return f"%{name}.1"

    def read(self, name):
        return self.add(f"load {self.type_of(name)}, ptr %{name}")

    def assign(self, name, text, value):
        self.lines.append(f"  store {self.type_of(name)} {text}, ptr %{name}")
        return lambda: self.values.update({name: value()})

    def move(self, target, source, size, alignment=16):
        pointers = f"ptr align {alignment} {target}, ptr align {alignment} {source}"
        size = self.maybe_late("i32", size)
        self.lines.append(f"  call void @llvm.memmove.p0.p0.i32({pointers}, i32 {size}, i1 false)")

    @staticmethod
    def type_of(name):
        return "ptr" if name.removesuffix(".copy") in WRITERS + READERS else "i32"

    def start(self):
        flags, copies = ([f"{name}.{part}" for name in SAVED] for part in ("flag", "copy"))
        for name in [*NUMBERS, *WRITERS, *READERS, *flags, *copies, "fuel"]:
            self.lines.append(f"  %{name} = alloca {self.type_of(name)}")
        self.lines += [f"  %local = alloca [{SIZE} x i8], align 16", "  %local.table = alloca [2 x ptr]"]
        for name in flags:
            self.assign(name, 0, None)
        for name in ("local", "shared"):
            self.move(OBJECTS[name], "%input", SIZE)
            self.memory[name][:] = self.memory["input"]
        for i, name in enumerate(NUMBERS):
            pointer = self.add(f"getelementptr i32, ptr %input, i32 {i}")
            self.assign(name, self.add(f"load i32, ptr {pointer}"), lambda i=i: self.load(("input", 4 * i), 4))()
        for name in WRITERS + READERS:
            self.do_point(name)()
        self.table, self.entries = self.random.choice(TABLES), [self.values[name] for name in WRITERS]
        for i, name in enumerate(WRITERS):
            entry = self.add(f"getelementptr ptr, ptr {self.table}, i32 {i}")
            self.lines.append(f"  store ptr {self.read(name)}, ptr {entry}")
        self.assign("fuel", 30, lambda: 30)()
        self.lines.append("  br label %b0")

    def finish(self):
        self.lines.append(f"b{self.block_count}:")
        self.kept = self.random.sample(list(WRITABLE), self.random.randrange(len(WRITABLE)))
        for i, name in enumerate(self.kept):
            self.move(self.add(f"getelementptr i8, ptr %out, i32 {HALF + SIZE * i}"), OBJECTS[name], SIZE)
        for i, name in enumerate(NUMBERS):
            self.lines.append(f"  store i32 {self.read(name)}, ptr {self.add(f'getelementptr i32, ptr %out, i32 {i}')}")

    def jump(self, block):
        """Only a jump back needs fuel."""
        pick, name = self.random, self.random.choice(NUMBERS)
        lowest = pick.choice([0, block + 1])
        targets = [block + 1, *(pick.randint(lowest, self.block_count) for _ in range(pick.choice([0, 1, 1, 3])))]
        choice = self.add(f"urem i32 {self.read(name)}, {len(targets)}")
        if not lowest:
            fuel = self.add(f"sub i32 {self.read('fuel')}, 1")
            burn = self.assign("fuel", fuel, lambda: self.values["fuel"] - 1)
            choice = self.add(f"select i1 {self.add(f'icmp sgt i32 {fuel}, 0')}, i32 {choice}, i32 0")
        cases = " ".join(f"i32 {i}, label %b{target}" for i, target in enumerate(targets) if i)
        self.lines.append(f"  switch i32 {choice}, label %b{targets[0]} [{cases}]")

        def take():
            if not lowest:
                burn()
            return targets[self.values[name] % len(targets) if lowest or self.values["fuel"] > 0 else 0]

        return take

    # Variables

    def do_arithmetic(self):
        (x, y, z), name = self.random.choices(NUMBERS, k=3), self.random.choice(["add", "sub", "mul", "xor"])
        text = self.add(f"{name} i32 {self.read(y)}, {self.add(f'or i32 {self.read(z)}, 1')}")
        return self.assign(x, text, lambda: INTEGER[name](self.values[y], self.values[z] | 1, 32) % 2**32)

    def compatible(self):
        """A variable, and those whose values it may take."""
        name = self.random.choice(NUMBERS + WRITERS + READERS)
        return name, NUMBERS if name in NUMBERS else WRITERS if name in WRITERS else WRITERS + READERS

    def do_copy(self):
        x, others = self.compatible()
        y = self.random.choice(others)
        return self.assign(x, self.read(y), lambda: self.values[y])

    def do_swap(self):
        x, y = self.random.sample(self.random.choice([NUMBERS, WRITERS, READERS]), 2)
        first, second = self.read(x), self.read(y)
        self.assign(x, second, None)
        self.assign(y, first, None)
        return lambda: self.values.update({x: self.values[y], y: self.values[x]})

    def do_select(self):
        (x, others), chooser = self.compatible(), self.random.choice(NUMBERS)
        (y, z), kind = self.random.choices(others, k=2), self.type_of(x)
        is_high = self.add(f"icmp slt i32 {self.read(chooser)}, 0")
        text = self.add(f"select i1 {is_high}, {kind} {self.read(y)}, {kind} {self.read(z)}")
        return self.assign(x, text, lambda: self.values[y if self.values[chooser] >> 31 else z])

    def do_point(self, name=None):
        name = name or self.random.choice(WRITERS + READERS)
        target = self.random.choice([x for x in self.objects if name in READERS or x in WRITABLE])
        offset = self.random.choice([0, 16])
        text = self.add(f"getelementptr inbounds i8, ptr {OBJECTS[target]}, i32 {self.maybe_late('i32', offset)}")
        return self.assign(name, self.maybe_late("ptr", text), lambda: (target, offset))

    def do_pass_through_integer(self):
        name = self.random.choice(WRITERS + READERS)
        number = self.add(f"ptrtoint ptr {self.read(name)} to i64")
        return self.assign(name, self.add(f"inttoptr i64 {number} to ptr"), lambda: self.values[name])

    def do_save(self):
        """A saved copy starts undefined, and is only looked at once its flag is set."""
        name = self.random.choice(SAVED)
        copy = self.assign(f"{name}.copy", self.read(name), lambda: self.values[name])
        flag = self.assign(f"{name}.flag", 1, lambda: 1)
        return lambda: (copy(), flag())

    def do_restore(self):
        name = self.random.choice(SAVED)
        is_saved, kind = self.add(f"icmp ne i32 {self.read(f'{name}.flag')}, 0"), self.type_of(name)
        text = self.add(f"select i1 {is_saved}, {kind} {self.read(f'{name}.copy')}, {kind} {self.read(name)}")
        return self.assign(name, text, lambda: self.values.get(f"{name}.copy", self.values[name]))

    def do_pass_through_memory(self):
        """The pointer trades places with one in a table."""
        name, index = self.random.choice(WRITERS), self.random.choice([None, NUMBERS[0]])
        lowest_bit = self.add(f"and i32 {self.read(index)}, 1") if index else 0
        entry, kind = (
            self.add(f"getelementptr ptr, ptr {self.table}, i32 {lowest_bit}"),
            self.random.choice(["ptr", "i64"]),
        )
        old = self.add(f"load {kind}, ptr {entry}")
        self.lines.append(f"  store ptr {self.read(name)}, ptr {entry}")
        self.assign(name, old if kind == "ptr" else self.add(f"inttoptr i64 {old} to ptr"), None)

        def trade():
            key = self.values[index] & 1 if index else 0
            self.values[name], self.entries[key] = self.entries[key], self.values[name]

        return trade

    def do_compare_pointers(self):
        x, (p, q) = self.random.choice(NUMBERS), self.random.sample(WRITERS + READERS, 2)
        is_same = self.add(f"icmp eq ptr {self.read(p)}, {self.read(q)}")
        text = self.add(f"add i32 {self.read(x)}, {self.add(f'zext i1 {is_same} to i32')}")
        return self.assign(x, text, lambda: (self.values[x] + (self.values[p] == self.values[q])) % 2**32)

    # Memory

    def load(self, place, size):
        return int.from_bytes(self.memory[place[0]][place[1] : place[1] + size], "little")

    def store(self, place, size, number):
        self.memory[place[0]][place[1] : place[1] + size] = (number % 256**size).to_bytes(size, "little")

    def address(self, name, offset, index=None):
        """`index` is a variable, whose lowest bit adds 16 bytes."""
        text = self.read(name)
        if index:
            text = self.add(
                f"getelementptr inbounds i128, ptr {text}, i32 {self.add(f'and i32 {self.read(index)}, 1')}"
            )

        def place():
            return self.values[name][0], self.values[name][1] + offset + (16 * (self.values[index] & 1) if index else 0)

        return self.add(f"getelementptr inbounds i8, ptr {text}, i32 {self.maybe_late('i32', offset)}"), place

    def access(self, name, offset, size, index, is_store):
        x, (pointer, place) = self.random.choice(NUMBERS), self.address(name, offset, index)
        where = f"ptr {pointer}, align {(offset | 16) & -(offset | 16)}"
        if is_store:
            value = self.read(x) if size == 4 else self.add(f"trunc i32 {self.read(x)} to i{8 * size}")
            self.lines.append(f"  store i{8 * size} {value}, {where}")
            return lambda: self.store(place(), size, self.values[x])
        value = self.add(f"load i{8 * size}, {where}")
        value = value if size == 4 else self.add(f"zext i{8 * size} {value} to i32")
        return self.assign(x, value, lambda: self.load(place(), size))

    def do_accesses(self):
        """Neighbours in any order, mixed with others that may be to the same bytes."""
        pick, actions = self.random, []
        size, index = pick.choice([1, 2, 4, 4]), pick.choice([None, None, NUMBERS[0]])
        ways = [(name, name in WRITERS and pick.random() < 0.7) for name in pick.choices(WRITERS + READERS, k=2)]
        steps = [(way, size * i) for way in ways for i in range(pick.choice([1, 2, 4]))]
        for (name, is_store), offset in pick.sample(steps, len(steps)):
            actions.append(self.access(name, offset, size, index, is_store))
        return lambda: [action() for action in actions]

    def do_move(self):
        size, offset = self.random.choice([4, 8, 12, 16, 28]), self.random.choice([0, 4])
        target, to = self.address(self.random.choice(WRITERS), offset)
        source, origin = self.address(self.random.choice(WRITERS + READERS), 0)
        self.move(target, source, size, 4)
        return lambda: self.store(to(), size, self.load(origin(), size))

    def do_fill(self):
        size, byte = self.random.randrange(HALF), self.random.randrange(128)
        pointer, place = self.address(self.random.choice(WRITERS), 0)
        amounts = f"i8 {self.maybe_late('i8', byte)}, i32 {self.maybe_late('i32', size)}"
        self.lines.append(f"  call void @llvm.memset.p0.i32(ptr align 16 {pointer}, {amounts}, i1 false)")
        return lambda: self.store(place(), size, int.from_bytes([byte] * size, "little"))

    def do_call(self):
        (p, q), x = self.random.choices(WRITERS, k=2), self.random.choice(NUMBERS)
        text = self.add(f"call ptr @put(ptr {self.read(q)}, i32 {self.read(x)})")
        return self.assign(p, text, lambda: self.store(self.values[q], 4, self.values[x]) or self.values[q])

    # The whole

    def text(self):
        def initialiser(name):
            return f"[{SIZE} x i8] [{', '.join(f'i8 {byte}' for byte in self.first[name])}], align 16"

        return "\n".join([
            f"@shared = internal addrspace(3) global [{SIZE} x i8] undef, align 16",
            "@table = internal addrspace(3) global [2 x ptr] undef",
            f"@variable = addrspace(1) global {initialiser('variable')}",
            f"@constant = addrspace(4) global {initialiser('constant')}",
            HELPERS.format(attribute=self.inlining),
            f"define ptx_kernel void @k(ptr {self.unaliased} readonly align 16 %input,",
            f"    ptr {self.unaliased} align 16 %global, ptr %out,",
            f"    ptr byval([{SIZE} x i8]) align 16 %byval, ptr byval([2 x ptr]) %byval.table, i1 %yes) {{",
            *self.lines,
            "  ret void\n}\n",
        ])  # fmt: skip

    def script(self):
        buffers = [f"buffer {name} {SIZE} {self.first[name].hex()}" for name in ("input", "global")]
        out = f"buffer out {len(self.expected())} {'00' * len(self.expected())}"
        launch = f"launch k 1 1 0 input global out {self.first['byval'].hex()} {'00' * 16} 01"
        return "\n".join([*buffers, out, launch, "print out\n"])

    def expected(self):
        numbers = b"".join(self.values[name].to_bytes(4, "little") for name in NUMBERS)
        return numbers.ljust(HALF, b"\0") + b"".join(self.memory[name] for name in self.kept)

    def faults(self, out):
        return [] if out == self.expected() else [f"it gives {out.hex()}, and should give {self.expected().hex()}"]


if __name__ == "__main__":
    seeded.main(Flow)
