"""Kernels for Triton, with their signatures."""

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def add(x, y, out, n):
    i = tl.program_id(0) * 1024 + tl.arange(0, 1024)
    tl.store(out + i, tl.load(x + i, i < n) + tl.load(y + i, i < n), i < n)


@triton.jit
def softmax(x, out, n):
    i = tl.arange(0, 256)
    row = tl.load(x + tl.program_id(0) * n + i, i < n, -float("inf"))
    weights = tl.exp(row - tl.max(row, 0))
    tl.store(out + tl.program_id(0) * n + i, weights / tl.sum(weights, 0), i < n)


@triton.jit
def matmul(a, b, out, n):
    rows, columns = tl.program_id(0) * 128 + tl.arange(0, 128), tl.program_id(1) * 128 + tl.arange(0, 128)
    total = tl.zeros((128, 128), tl.float32)
    for start in range(0, n, 32):
        k = start + tl.arange(0, 32)
        total += tl.dot(tl.load(a + rows[:, None] * n + k), tl.load(b + k[:, None] * n + columns))
    tl.store(out + rows[:, None] * n + columns, total.to(tl.float16))


@triton.jit
def attention(q, k, v, out, n):
    tile, first = tl.arange(0, 64)[:, None] * 64 + tl.arange(0, 64), tl.program_id(0) * 4096
    queries, total = tl.load(q + first + tile), tl.zeros((64, 64), tl.float32)
    top, weight = tl.full((64,), -float("inf"), tl.float32), tl.zeros((64,), tl.float32)
    for start in range(0, n * 64, 4096):
        scores = tl.dot(queries, tl.trans(tl.load(k + start + tile))) * 0.125
        new_top = tl.maximum(top, tl.max(scores, 1))
        weights, scale = tl.exp(scores - new_top[:, None]), tl.exp(top - new_top)
        total = total * scale[:, None] + tl.dot(weights.to(tl.float16), tl.load(v + start + tile))
        top, weight = new_top, weight * scale + tl.sum(weights, 1)
    tl.store(out + first + tile, (total / weight[:, None]).to(tl.float16))


def build(kernel, capability):
    pointer = "*fp32" if kernel in (add, softmax) else "*fp16"
    signature = {name: "i32" if name == "n" else pointer for name in kernel.arg_names}
    aligned = {(i,): [["tt.divisibility", 16]] for i in range(len(signature))}
    return triton.compile(ASTSource(kernel, signature, attrs=aligned), target=GPUTarget("cuda", capability, 32))
