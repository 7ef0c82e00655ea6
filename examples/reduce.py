"""Prints the PTX of a kernel that adds up an array: in each thread, then each warp, then each block."""

from mclower import Builder, Value, f32, u32


def warp_sum(b: Builder, value: Value) -> Value:
    for distance in (16, 8, 4, 2, 1):
        value = value + b.shuffle("xor", value, distance)
    return value


def build() -> str | bytes:
    b = Builder(cpu="sm_80")
    with b.kernel("reduce", f32.pointer, f32.pointer, u32) as (total, data, count):
        of_warps, mine = b.shared(f32, 32), b.variable(f32, 0)
        with b.range(b.block() * b.block_size() + b.thread(), count, b.grid_size() * b.block_size()) as i:
            mine += data[i]
        (of_warps + b.thread() // 32).store(warp_sum(b, mine), mask=b.lane() == 0)
        b.barrier()
        with b.if_(b.thread() < 32):
            [part] = (of_warps + b.lane()).load(mask=b.lane() < b.block_size() // 32)
            of_block = warp_sum(b, part)
            with b.if_(b.lane() == 0):
                b.atomic("add", total, of_block)
    return b.finish()


if __name__ == "__main__":
    print(build())
