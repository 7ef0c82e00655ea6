"""Times the import, and Triton's step from IR to PTX beside ours. scripts/test-python --bench runs it."""

import os
import statistics
import subprocess
import sys
import time

import mclower
import triton_kernels as k
from triton.backends.nvidia.compiler import CUDABackend

ROUNDS = 9
IMPORT = "import time; start = time.perf_counter(); import mclower; print(time.perf_counter() - start)"
os.environ["TRITON_ALWAYS_COMPILE"] = "1"


def milliseconds(times):
    return statistics.median(times) * 1e3


def measure(capability):
    """Give the times of the step and of the whole compile."""
    steps, wholes, step = [], [], CUDABackend.make_ptx

    def timed(*arguments):
        start = time.perf_counter()
        ptx = step(*arguments)
        steps.append(time.perf_counter() - start)
        return ptx

    CUDABackend.make_ptx = timed
    for _ in range(ROUNDS):
        start = time.perf_counter()
        k.build(k.matmul, capability)
        wholes.append(time.perf_counter() - start)
    CUDABackend.make_ptx = step
    return milliseconds(steps), milliseconds(wholes)


imports = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(ROUNDS)]
print(f"import mclower: {milliseconds(imports):.1f} ms")
for capability in (80, 90):
    theirs, their_whole = measure(capability)
    mclower.triton.enable()
    ours, our_whole = measure(capability)
    mclower.triton.disable()
    print(f"matmul for sm_{capability}: IR to PTX {ours:.1f} ms, Triton's {theirs:.1f} ms, {theirs / ours:.1f} times")
    print(f"  the whole compile {our_whole:.0f} ms, Triton's {their_whole:.0f} ms")
