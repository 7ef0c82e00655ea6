"""What LLVM's operations give, on bit patterns. Integers are Python's, and floats are exact fractions rounded once."""

import math
from dataclasses import dataclass
from fractions import Fraction

FLOATS = {"half": (16, 10), "bfloat": (16, 7), "float": (32, 23), "double": (64, 52)}


class Poison(Exception):
    """The operation is not defined on these operands, or gives a NaN, whose bits are open."""


@dataclass(frozen=True)
class Type:
    lane: str
    count: int = 0  # for a scalar

    def __str__(self):
        return f"<{self.count} x {self.lane}>" if self.count else self.lane

    @property
    def is_float(self):
        return self.lane in FLOATS

    @property
    def bits(self):
        return FLOATS[self.lane][0] if self.is_float else int(self.lane[1:])

    @property
    def lanes(self):
        return self.count or 1

    @property
    def suffix(self):
        lane = {"half": "f16", "bfloat": "bf16", "float": "f32", "double": "f64"}.get(self.lane, self.lane)
        return f"v{self.count}{lane}" if self.count else lane

    def of(self, lane):
        return Type(lane, self.count)


def need(condition):
    if not condition:
        raise Poison
    return True


def signed(x, width):
    return x - (x >> (width - 1) << width)


def clamp(x, width, is_signed):
    return min(max(x, -(is_signed << (width - 1))), (1 << (width - is_signed)) - 1)


def quotient(x, y, width):
    need(y and (x, y) != (-1 << (width - 1), -1))
    return math.trunc(Fraction(x, y))


def reverse(x, width, step):
    return sum((x >> at & (1 << step) - 1) << (width - step - at) for at in range(0, width, step))


def flags_that_hold(name, x, y, width):
    if name not in ("add", "sub", "mul", "shl"):
        return ["disjoint"] if name == "or" and not x & y else []
    plain = INTEGER[name](x, y, width)
    with_signs = INTEGER[name](signed(x, width), y if name == "shl" else signed(y, width), width)
    return ["nuw"] * (plain == clamp(plain, width, False)) + ["nsw"] * (with_signs == clamp(with_signs, width, True))


# Each takes unsigned operands and then the width. A name with a dot is an intrinsic's.
INTEGER = {
    "add": lambda x, y, w: x + y,
    "sub": lambda x, y, w: x - y,
    "mul": lambda x, y, w: x * y,
    "and": lambda x, y, w: x & y,
    "or": lambda x, y, w: x | y,
    "xor": lambda x, y, w: x ^ y,
    "udiv": lambda x, y, w: need(y) and x // y,
    "urem": lambda x, y, w: need(y) and x % y,
    "sdiv": lambda x, y, w: quotient(signed(x, w), signed(y, w), w),
    "srem": lambda x, y, w: x - y * quotient(signed(x, w), signed(y, w), w),
    "shl": lambda x, y, w: need(y < w) and x << y,
    "lshr": lambda x, y, w: need(y < w) and x >> y,
    "ashr": lambda x, y, w: need(y < w) and signed(x, w) >> y,
    ".umin": lambda x, y, w: min(x, y),
    ".smax": lambda x, y, w: max(signed(x, w), signed(y, w)),
    ".uadd.sat": lambda x, y, w: clamp(x + y, w, False),
    ".usub.sat": lambda x, y, w: clamp(x - y, w, False),
    ".sadd.sat": lambda x, y, w: clamp(signed(x, w) + signed(y, w), w, True),
    ".ssub.sat": lambda x, y, w: clamp(signed(x, w) - signed(y, w), w, True),
    ".sshl.sat": lambda x, y, w: need(y < w) and clamp(signed(x, w) << y, w, True),
    ".fshl": lambda x, y, n, w: (x << w | y) << n % w >> w,
    ".fshr": lambda x, y, n, w: (x << w | y) >> n % w,
    ".ctpop": lambda x, w: x.bit_count(),
    ".bitreverse": lambda x, w: reverse(x, w, 1),
    ".bswap": lambda x, w: need(w % 16 == 0) and reverse(x, w, 8),
    ".abs": lambda x, w: abs(signed(x, w)),
    ".ctlz": lambda x, w: w - x.bit_length(),
    ".cttz": lambda x, w: (x & -x).bit_length() - 1 if x else w,
}

COMPARISONS = {
    "eq": lambda x, y, w: x == y,
    "ne": lambda x, y, w: x != y,
    "ult": lambda x, y, w: x < y,
    "uge": lambda x, y, w: x >= y,
    "sgt": lambda x, y, w: signed(x, w) > signed(y, w),
    "sle": lambda x, y, w: signed(x, w) <= signed(y, w),
}

UPDATES = {
    "xchg": lambda x, y, w: y,
    "nand": lambda x, y, w: ~(x & y),
    "umin": INTEGER[".umin"],
    "max": INTEGER[".smax"],
}
UPDATES |= {name: INTEGER[name] for name in ("add", "sub", "and", "or", "xor")}

# These work alike on fractions, and on Python's floats, which give the sign of a zero.
FLOAT = {
    "fadd": lambda x, y: x + y,
    "fsub": lambda x, y: x - y,
    "fmul": lambda x, y: x * y,
    "fdiv": lambda x, y: need(y) and x / y,
    "frem": lambda x, y: need(y) and type(x)(math.fmod(x, y)),
    "fneg": lambda x: -x,
    ".fma": lambda x, y, z: x * y + z,
    ".fabs": lambda x: abs(x),
    ".floor": lambda x: type(x)(math.copysign(math.floor(x), x)),
    ".round": lambda x: type(x)(math.copysign(math.floor(abs(Fraction(x)) + Fraction(1, 2)), x)),
    ".maximum": lambda x, y: max(x, y, key=lambda v: (v, math.copysign(1, v))),
}


def decode(bits, lane):
    """A finite float, which Python's hold exactly."""
    width, fraction = FLOATS[lane]
    top = (1 << (width - 1 - fraction)) - 1
    exponent, digits = bits >> fraction & top, bits % (1 << fraction)
    need(exponent != top)
    magnitude = math.ldexp(digits | (exponent > 0) << fraction, max(exponent, 1) - top // 2 - fraction)
    return -magnitude if bits >> (width - 1) else magnitude


def encode(exact, lane, zero=0.0):
    width, fraction = FLOATS[lane]
    top = (1 << (width - 1 - fraction)) - 1
    magnitude = abs(Fraction(exact))
    exponent = magnitude.numerator.bit_length() - magnitude.denominator.bit_length()
    exponent = max(exponent - (magnitude < Fraction(2) ** exponent) + top // 2, 1) if exact else 1
    digits = round(magnitude / Fraction(2) ** (exponent - top // 2 - fraction))
    is_negative = exact < 0 if exact else math.copysign(1, zero) < 0
    return is_negative << (width - 1) | min(((exponent - 1) << fraction) + digits, top << fraction)


def float_operation(function, lane, *operands):
    numbers = [decode(x, lane) for x in operands]
    exact = function(*map(Fraction, numbers))
    return encode(exact, lane, 0.0 if exact else function(*numbers))


def convert(name, x, source, target):
    if name in ("trunc", "zext", "sext", "uitofp", "sitofp"):
        number = signed(x, source.bits) if name[0] == "s" else x
        return encode(number, target.lane) if target.is_float else number
    number = decode(x, source.lane)
    if target.is_float:
        return encode(number, target.lane, number)
    fitted = clamp(math.trunc(number), target.bits, "si" in name)
    need(name.endswith(".sat") or fitted == math.trunc(number))
    return fitted
