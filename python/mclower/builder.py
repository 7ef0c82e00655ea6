"""Kernels from Python expressions, through the library's typed builder."""

from __future__ import annotations

import ctypes as c
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FrameType
from typing import Any

from .compiler import compile, spell
from .library import FOLDER, FORMATS, U32, Context, Operand, Output, encode, lib
from .values import NONE, OPERATIONS, Pointer, Type, Value, Variable, i32, operand, pred, u32

ORDERS = {"relaxed": 2, "acquire": 4, "release": 5, "acq_rel": 6}
SCOPES = {"block": 1, "cluster": 2, "gpu": 3, "system": 4}
SHUFFLES = {"lane": 0, "below": 1, "above": 2, "xor": 3}
VOTES = {"all": 0, "any": 1, "ballot": 2}
SHARED = 3  # of mcl_space


def is_ours(frame: FrameType) -> bool:
    return frame.f_code.co_filename.startswith(f"{FOLDER}/") or frame.f_globals.get("__name__") == "contextlib"


class Builder:
    """A module of kernels. The options are those of `compile`. Each instruction keeps the Python line that made it."""

    def __init__(self, **options: Any) -> None:
        self.context, self.options = Context(), options
        self.context.set_options(spell(options))
        self.handle = lib.mcl_begin_module(self.context.handle)
        self.open_end: Any = None  # the last block of an `if_` that an `else_` may yet follow
        self.loop_exits: list[Any] = []
        self.shared_count = 0
        self.is_in_kernel = False

    def finish(self, emit: str = "asm") -> str | bytes:
        """Give the PTX, or the "mir" or "cubin", which ends the module. Raises Error."""
        if emit == "cubin":
            return compile(self.finish("mir"), emit="cubin", **self.options)
        output = Output()
        status = self.call("finish_module", FORMATS[emit], c.byref(output))
        self.handle = None
        self.context.check(status)
        return self.context.result(output, emit)

    # The way to the library

    def call(self, name: str, *arguments: Any) -> Any:
        if not self.handle:
            raise ValueError("the module is finished")
        if self.open_end is not None:
            end, self.open_end, here = self.open_end, None, lib.mcl_current_block(self.handle)
            lib.mcl_set_block(self.handle, end)
            lib.mcl_branch(self.handle, here)
            lib.mcl_set_block(self.handle, here)
        if self.is_in_kernel:
            frame = sys._getframe(1)
            while frame.f_back and is_ours(frame):
                frame = frame.f_back
            lib.mcl_set_line(self.handle, encode(frame.f_code.co_filename), frame.f_lineno, 1)
        return getattr(lib, f"mcl_{name}")(self.handle, *arguments)

    def wrap(self, kind: Type, raw: Any) -> Any:
        return (Pointer if kind.element else Value)(self, kind, raw)

    def make(self, kind: Type, name: str, *arguments: Any) -> Value:
        value: Value = self.wrap(kind, self.call(name, *arguments))
        return value

    # Kernels and control flow

    @contextmanager
    def kernel(self, name: str, *types: Type, threads: int | None = None) -> Iterator[list[Any]]:
        """Make a kernel, and give its arguments. `threads` is the most that a block may have."""
        function = self.call("kernel", encode(name), (U32 * len(types))(*(kind.code for kind in types)), len(types))
        self.is_in_kernel = True
        if threads is not None:
            self.call("set_attribute", function, b"nvvm.maxntid", b"%d" % threads)
        yield [self.make(kind, "argument", index) for index, kind in enumerate(types)]
        self.call("return", NONE)
        self.is_in_kernel = False

    @contextmanager
    def if_(self, condition: Value) -> Iterator[None]:
        """Run the block where the condition holds."""
        then, after = self.call("new_block"), self.call("new_block")
        self.call("branch_if", operand(condition, pred), then, after)
        self.call("set_block", then)
        yield
        end = self.call("current_block")
        self.call("set_block", after)
        self.open_end = end

    @contextmanager
    def else_(self) -> Iterator[None]:
        """Run the block where the condition of the `if_` just before does not hold."""
        end, self.open_end = self.open_end, None
        if end is None:
            raise SyntaxError("else_ must come straight after an if_")
        yield
        after = self.call("new_block")
        for block in (self.call("current_block"), end):
            self.call("set_block", block)
            self.call("branch", after)
        self.call("set_block", after)

    @contextmanager
    def loop(self) -> Iterator[None]:
        """Run the block until a `break_if` in it holds."""
        head, after = self.call("new_block"), self.call("new_block")
        self.call("branch", head)
        self.call("set_block", head)
        self.loop_exits.append(after)
        yield
        self.call("branch", head)
        self.call("set_block", self.loop_exits.pop())

    def break_if(self, condition: Value) -> None:
        if not self.loop_exits:
            raise SyntaxError("break_if is outside any loop")
        rest = self.call("new_block")
        self.call("branch_if", operand(condition, pred), self.loop_exits[-1], rest)
        self.call("set_block", rest)

    @contextmanager
    def range(self, start: Value | int, stop: Value | int, step: Value | int = 1) -> Iterator[Value]:
        """Count as Python's range does. A step that is a Value must be positive."""
        kind = next((bound.type for bound in (start, stop, step) if isinstance(bound, Value)), i32)
        counter, end, stride = (self.variable(kind, bound) for bound in (start, stop, step))
        with self.loop():
            self.break_if(counter <= end if isinstance(step, int) and step < 0 else counter >= end)
            yield self.compute("copy", counter)
            counter += stride

    # Values

    def constant(self, kind: Type, number: float) -> Value:
        return self.make(kind, "compute", OPERATIONS.index("copy"), kind.code, (Operand * 1)(operand(number, kind)), 1)

    def variable(self, kind: Type, initial: Value | float = 0) -> Variable:
        if kind.element:
            raise TypeError("a variable can't hold a pointer; keep an index in it")
        return Variable(self, kind, self.call("register", kind.code)).set(initial)

    def compute(self, operation: str, *operands: Value | float) -> Value:
        """Do an operation of mcl_operation by its name in lower case: "sqrt", "max", "fma", "select", "fast_exp2"."""
        if operation not in OPERATIONS:
            raise ValueError(f"{operation!r} is none of {', '.join(OPERATIONS)}")
        first = int(operation == "select")
        kind = next((value.type for value in operands[first:] if isinstance(value, Value)), None)
        if kind is None:
            raise TypeError("no operand has a type; make one with Builder.constant")
        raw = [operand(value, kind if index >= first else pred) for index, value in enumerate(operands)]
        return self.make(kind, "compute", OPERATIONS.index(operation), kind.code, (Operand * len(raw))(*raw), len(raw))

    def intrinsic(self, name: str, results: Sequence[Type], *arguments: Value) -> list[Value]:
        """Call any of LLVM's intrinsics, such as "llvm.nvvm.redux.sync.add"."""
        codes = [kind.code for kind in (*results, *(argument.type for argument in arguments))]
        raw = (Operand * len(codes))(*[NONE] * len(results), *(argument.raw for argument in arguments))
        self.call("intrinsic", encode(name), (U32 * len(codes))(*codes), raw, len(results), len(codes))
        return [self.wrap(kind, raw[index]) for index, kind in enumerate(results)]

    # Memory

    def shared(self, kind: Type, count: int) -> Pointer:
        """Make an array that a block's threads share. With a count of 0 it is the memory that the launch provides."""
        self.shared_count += 1
        array = self.call("variable", b"shared$%d" % self.shared_count, SHARED, count * kind.size, 16, None)
        return Pointer(self, kind.pointer, self.call("pointer", array))

    def scratch(self, kind: Type, count: int) -> Pointer:
        """Make an array of the thread's own, which takes registers if all its indices are constants."""
        return Pointer(self, kind.pointer, self.call("scratch", count * kind.size, 16))

    def atomic(
        self, operation: str, pointer: Pointer, value: Value | float, order: str = "relaxed", scope: str = "gpu"
    ) -> Value:
        """Do "add", "sub", "min", "max", "and", "or", "xor" or "copy" in memory, and give the old value."""
        kind, number = pointer.element, OPERATIONS.index(operation)
        return self.make(
            kind, "atomic", number, kind.code, pointer.raw, operand(value, kind), ORDERS[order], SCOPES[scope]
        )

    def compare_and_swap(
        self, pointer: Pointer, old: Value | float, new: Value | float, order: str = "relaxed", scope: str = "gpu"
    ) -> Value:
        kind = pointer.element
        values = operand(old, kind), operand(new, kind)
        return self.make(kind, "compare_and_swap", kind.code, pointer.raw, *values, ORDERS[order], SCOPES[scope])

    # Threads

    def thread(self, axis: int = 0) -> Value:
        return self.make(u32, "launch_number", 0, axis)

    def block(self, axis: int = 0) -> Value:
        return self.make(u32, "launch_number", 1, axis)

    def block_size(self, axis: int = 0) -> Value:
        return self.make(u32, "launch_number", 2, axis)

    def grid_size(self, axis: int = 0) -> Value:
        return self.make(u32, "launch_number", 3, axis)

    def lane(self) -> Value:
        return self.make(u32, "launch_number", 4, 0)

    def barrier(self) -> None:
        self.call("barrier")

    def shuffle(self, kind: str, value: Value, lane: Value | int) -> Value:
        """Give the value of the warp's thread in that "lane", or so many "below" or "above", or at that "xor"."""
        return self.make(value.type, "shuffle", SHUFFLES[kind], value.type.code, value.raw, operand(lane, u32))

    def vote(self, kind: str, condition: Value) -> Value:
        """Give whether "all" or "any" of the warp agree, or a "ballot" with a bit for each thread."""
        return self.make(u32 if kind == "ballot" else pred, "vote", VOTES[kind], operand(condition, pred))
