"""The typed builder, from Python, with its kernels run."""

import ctypes as c
import math
import operator
import runpy
import sys
import unittest
from array import array
from pathlib import Path

import mclower as m
from cuda import launch

ROOT = Path(__file__).parents[2]
INTEGERS = {m.i8: "b", m.u8: "B", m.i16: "h", m.u16: "H", m.i32: "i", m.u32: "I", m.i64: "q", m.u64: "Q"}
CODES = INTEGERS | {m.f32: "f", m.f64: "d", m.pred: "B"}


def each(kind, result, body, *columns, **options):
    """Give body(builder, x, y, ...) for each row, with a thread for each."""
    b = m.Builder(cpu="sm_75", **options)
    with b.kernel("k", result.pointer, *[kind.pointer] * len(columns)) as (out, *inputs):
        out[b.thread()] = body(b, *(column[b.thread()] for column in inputs))
    out = array(CODES[result], [0] * len(columns[0]))
    launch(b.finish(), "k", [1], [len(out)], out, *(array(CODES[kind], column) for column in columns))
    return list(out)


class Builder(unittest.TestCase):
    def test_integer_operators_wrap_in_every_type(self):
        for kind, code in INTEGERS.items():
            bits = 8 * kind.size
            low = -(1 << bits - 1) if code.islower() else 0
            xs, ys = [low, low + (1 << bits) - 1, 100, 7], [3, 5, 7, 7]
            for op in (operator.add, operator.sub, operator.mul, operator.xor, operator.lshift, operator.rshift):
                expected = [(op(x, y) - low) % (1 << bits) + low for x, y in zip(xs, ys, strict=True)]
                self.assertEqual(each(kind, kind, lambda b, x, y, op=op: op(x, y), xs, ys), expected, (kind, op))
            self.assertEqual(each(kind, m.pred, lambda b, x, y: x < y, xs, ys), [1, 0, 0, 0], kind)
            self.assertEqual(each(kind, m.f64, lambda b, x: x.to(m.f64), xs), list(map(float, xs)), kind)

    def test_division_is_as_in_c(self):
        self.assertEqual(each(m.i8, m.i8, lambda b, x: x // 2 * 10 + x % 2, [-7, 7]), [-31, 31])

    def test_floats_that_the_gpu_lacks(self):
        for kind in (m.f16, m.bf16, m.f64):
            body = lambda b, x, kind=kind: b.compute("sqrt", 3 * x.to(kind) + 1).to(m.f32)  # noqa: E731
            self.assertEqual(each(m.f32, m.f32, body, [1, 5, 8]), [2, 4, 5], kind)
        self.assertEqual(each(m.f32, m.pred, lambda b, x: x != x, [1, math.nan]), [0, 1])
        self.assertEqual(each(m.f32, m.u32, lambda b, x: x.view(m.u32), [1]), [0x3F800000])

    def test_loops_and_branches(self):
        def collatz(b, start):
            x, steps = b.variable(m.u32, start), b.variable(m.u32)
            with b.loop():
                b.break_if(x == 1)
                with b.if_(x & 1 == 0):
                    x >>= 1
                with b.else_():
                    x.set(3 * x + 1)
                steps += 1
            return steps

        for level in (0, 2):
            self.assertEqual(each(m.u32, m.u32, collatz, [1, 6, 27], optimise=level), [0, 8, 111])

    def test_warps_and_intrinsics(self):
        lanes = list(range(32))
        self.assertEqual(each(m.u64, m.u64, lambda b, x: b.shuffle("above", x, 1), lanes), [*lanes[1:], 31])
        self.assertEqual(each(m.u32, m.u32, lambda b, x: b.vote("ballot", x < 3), lanes), [7] * 32)
        high = lambda b, x: b.intrinsic("llvm.nvvm.mulhi.ui", [m.u32], x, x)[0]  # noqa: E731
        self.assertEqual(each(m.u32, m.u32, high, [1 << 20]), [256])

    def test_the_reduction_example(self):
        ptx, total = runpy.run_path(ROOT / "examples/reduce.py")["build"](), array("f", [0])
        launch(ptx, "reduce", [3], [64], total, array("f", range(1000)), c.c_uint32(1000))
        self.assertEqual(total[0], 499500)
        self.assertIn("ld.shared", ptx)

    def test_the_readme_example(self):
        names, data = {}, array("f", [1, 2])
        exec((ROOT / "README.md").read_text().split("```python")[1].split("```")[0], names)
        launch(names["ptx"], "triple", [1], [2], data)
        self.assertEqual(list(data), [3, 6])

    def test_an_error_names_the_python_line(self):
        b = m.Builder(cpu="sm_75")
        with b.kernel("k", m.u32.pointer) as (out,):
            line = sys._getframe().f_lineno + 1
            out[0] = b.intrinsic("llvm.nvvm.redux.sync.add", [m.u32], out[1], b.constant(m.u32, -1))[0]
        with self.assertRaises(m.Error) as caught:
            b.finish()
        self.assertEqual(caught.exception.diagnostics[0][:3], ("error", __file__, line))

    def test_misuse(self):
        b, other = m.Builder(), m.Builder()
        with b.kernel("k", m.u32, m.f32) as (n, x), other.kernel("k", m.u32.pointer) as (out,):
            self.assertRaises(TypeError, lambda: n + x)
            self.assertRaises(TypeError, bool, n < 1)
            self.assertRaises(OverflowError, lambda: n + 2**32)
            out[0] = n
        self.assertRaises(m.Error, other.finish)
