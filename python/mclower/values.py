"""The builder's types, and its values with their operators."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from .library import Operand

if TYPE_CHECKING:
    from .builder import Builder

# In the order of mcl_operation and mcl_comparison.
OPERATIONS = (
    *("add", "sub", "mul", "div", "rem", "min", "max", "and", "or", "xor", "shl", "shr", "copysign", "copy", "neg"),
    *("not", "abs", "sqrt", "floor", "ceil", "trunc", "rint", "round", "popcount", "leading_zeros", "trailing_zeros"),
    *("reverse_bits", "fast_sin", "fast_cos", "fast_tanh", "fast_exp2", "fast_log2", "fma", "select"),
)
EQ, NE, LT, LE, GT, GE, _, NEU = range(8)
INTEGER, DOUBLE = 1, 5  # of mcl_value_kind
NONE = Operand()


class Type(NamedTuple):
    """A scalar type. `f32.pointer` is the type of a kernel's pointer to them."""

    name: str
    code: int  # an mcl_type
    size: int
    element: Type | None = None

    @property
    def pointer(self) -> Type:
        return Type(f"{self.name}.pointer", 15, 8, self)

    @property
    def is_float(self) -> bool:
        return self in (f16, bf16, f32, f64)

    def __repr__(self) -> str:
        return self.name


pred, i8, u8, i16, u16 = Type("pred", 1, 1), Type("i8", 2, 1), Type("u8", 3, 1), Type("i16", 4, 2), Type("u16", 5, 2)
i32, u32, i64, u64 = Type("i32", 6, 4), Type("u32", 7, 4), Type("i64", 8, 8), Type("u64", 9, 8)
f16, bf16, f32, f64 = Type("f16", 10, 2), Type("bf16", 11, 2), Type("f32", 12, 4), Type("f64", 13, 8)


def operand(value: Value | float, kind: Type) -> Any:
    """Give the mcl_value of something that must have a type. Nothing is converted but Python's numbers."""
    if isinstance(value, Value):
        if value.type != kind:
            raise TypeError(f"expected {kind}, not {value.type}; convert it with .to({kind})")
        return value.raw
    if kind.is_float:
        return Operand(DOUBLE, 0, struct.unpack("q", struct.pack("d", value))[0])
    bits = 1 if kind == pred else 8 * kind.size
    if not isinstance(value, int):
        raise TypeError(f"expected {kind}, not {value!r}")
    if not -(1 << bits - 1) <= value < 1 << bits:
        raise OverflowError(f"{value} does not fit in {kind}")
    return Operand(INTEGER, 0, value)


def binary(name: str, is_reversed: bool = False) -> Callable[[Value, Value | float], Value]:
    return lambda self, other: self.builder.compute(name, *((other, self) if is_reversed else (self, other)))


def division(is_for_floats: bool, is_reversed: bool = False) -> Callable[[Value, Value | float], Value]:
    def divide(self: Value, other: Value | float) -> Value:
        if self.type.is_float != is_for_floats:
            raise TypeError("/ is for floats and // for integers")
        return binary("div", is_reversed)(self, other)

    return divide


class Value:
    """What a kernel computes. Operators mean what they do in C: // and % round towards zero, and integers wrap."""

    def __init__(self, builder: Builder, kind: Type, raw: Any) -> None:
        self.builder, self.type, self.raw = builder, kind, raw

    __add__, __radd__ = binary("add"), binary("add", True)
    __sub__, __rsub__ = binary("sub"), binary("sub", True)
    __mul__, __rmul__ = binary("mul"), binary("mul", True)
    __mod__, __rmod__ = binary("rem"), binary("rem", True)
    __and__, __rand__ = binary("and"), binary("and", True)
    __or__, __ror__ = binary("or"), binary("or", True)
    __xor__, __rxor__ = binary("xor"), binary("xor", True)
    __lshift__, __rlshift__ = binary("shl"), binary("shl", True)
    __rshift__, __rrshift__ = binary("shr"), binary("shr", True)
    __truediv__, __rtruediv__ = division(True), division(True, True)
    __floordiv__, __rfloordiv__ = division(False), division(False, True)

    def __neg__(self) -> Value:
        return self.builder.compute("neg", self)

    def __invert__(self) -> Value:
        return self.builder.compute("not", self)

    def __abs__(self) -> Value:
        return self.builder.compute("abs", self)

    def test(self, comparison: int, other: Value | float) -> Value:
        return self.builder.make(pred, "test", self.type.code, comparison, self.raw, operand(other, self.type))

    def __eq__(self, other: Any) -> Value:  # type: ignore[override]
        return self.test(EQ, other)

    def __ne__(self, other: Any) -> Value:  # type: ignore[override]
        return self.test(NEU if self.type.is_float else NE, other)

    def __lt__(self, other: Value | float) -> Value:
        return self.test(LT, other)

    def __le__(self, other: Value | float) -> Value:
        return self.test(LE, other)

    def __gt__(self, other: Value | float) -> Value:
        return self.test(GT, other)

    def __ge__(self, other: Value | float) -> Value:
        return self.test(GE, other)

    def __bool__(self) -> bool:
        raise TypeError("this is not known until the kernel runs: use Builder.if_, and & | ~ for and, or, not")

    def to(self, kind: Type) -> Value:
        """Convert, as a cast does in C."""
        return self.builder.make(kind, "convert", kind.code, self.type.code, self.raw)

    def view(self, kind: Type) -> Value:
        """Read the same bits as another type of the same size."""
        if kind.size != self.type.size or (kind == pred) != (self.type == pred):
            raise TypeError(f"{self.type} and {kind} differ in size")
        return self.builder.make(kind, "compute", OPERATIONS.index("copy"), kind.code, (Operand * 1)(self.raw), 1)


def in_place(name: str) -> Callable[[Variable, Value | float], Variable]:
    return lambda self, other: self.set(getattr(self, f"__{name}__")(other))


class Variable(Value):
    """A value that `set`, `+=` and the like may change, in any loop or branch."""

    def set(self, value: Value | float) -> Variable:
        self.builder.call("assign", self.type.code, self.raw, operand(value, self.type))
        return self

    __iadd__, __isub__, __imul__, __imod__ = in_place("add"), in_place("sub"), in_place("mul"), in_place("mod")
    __iand__, __ior__, __ixor__ = in_place("and"), in_place("or"), in_place("xor")
    __ilshift__, __irshift__ = in_place("lshift"), in_place("rshift")
    __itruediv__, __ifloordiv__ = in_place("truediv"), in_place("floordiv")


class Pointer(Value):
    """An address, which counts in elements: `p[i]` reads, `p[i] = x` writes, and `p + i` points further on."""

    @property
    def element(self) -> Type:
        assert self.type.element
        return self.type.element

    def __add__(self, index: Value | float) -> Pointer:
        kind = index.type if isinstance(index, Value) else i64
        moved = self.builder.call("element", self.raw, self.element.size, kind.code, operand(index, kind))
        return Pointer(self.builder, self.type, moved)

    __radd__ = __add__

    def __sub__(self, index: Value | float) -> Pointer:
        return self + -(index.to(i64) if isinstance(index, Value) else index)

    def __getitem__(self, index: Value | int) -> Value:
        return (self + index).load()[0]

    def __setitem__(self, index: Value | int, value: Value | float) -> None:
        (self + index).store(value)

    __iter__ = None  # or Python would count through __getitem__ for ever

    def load(self, count: int = 1, mask: Value | None = None, otherwise: Value | float = 0) -> list[Value]:
        """Read a power of two of elements, aligned to their whole size. Where the mask is false nothing is touched."""
        kind, results = self.element, (Operand * count)()
        condition = NONE if mask is None else operand(mask, pred)
        self.builder.call("read", kind.code, self.raw, condition, operand(otherwise, kind), results, count)
        return [self.builder.wrap(kind, result) for result in results]

    def store(self, *values: Value | float, mask: Value | None = None) -> None:
        """Write as `load` reads."""
        array = (Operand * len(values))(*(operand(value, self.element) for value in values))
        condition = NONE if mask is None else operand(mask, pred)
        self.builder.call("write", self.element.code, self.raw, condition, array, len(values))
