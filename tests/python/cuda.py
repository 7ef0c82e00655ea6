"""Runs PTX through the CUDA driver's API. The tests' driver is the executor."""

import ctypes as c

driver = c.CDLL("libcuda.so.1")


def call(name, *arguments):
    assert getattr(driver, name)(*arguments) == 0, name


context = c.c_void_p()
call("cuInit", 0)
call("cuDevicePrimaryCtxRetain", c.byref(context), 0)
call("cuCtxSetCurrent", context)


def launch(ptx, name, grid, block, *arguments):
    """Each argument is a ctypes scalar, or a buffer, which is copied there and back."""
    module, function, buffers, values = c.c_void_p(), c.c_void_p(), [], []
    call("cuModuleLoadData", c.byref(module), ptx.encode())
    call("cuModuleGetFunction", c.byref(function), module, name.encode())
    for argument in arguments:
        if isinstance(argument, c._SimpleCData):
            values.append(argument)
            continue
        host, device = (c.c_char * memoryview(argument).nbytes).from_buffer(argument), c.c_uint64()
        call("cuMemAlloc_v2", c.byref(device), c.c_size_t(len(host)))
        call("cuMemcpyHtoD_v2", device, host, c.c_size_t(len(host)))
        buffers.append((host, device))
        values.append(device)
    pointers = (c.c_void_p * len(values))(*map(c.addressof, values))
    call("cuLaunchKernel", function, *(*grid, 1, 1)[:3], *(*block, 1, 1)[:3], 0, None, pointers, None)
    for host, device in buffers:
        call("cuMemcpyDtoH_v2", host, device, c.c_size_t(len(host)))
        call("cuMemFree_v2", device)
    call("cuModuleUnload", module)
