#!/usr/bin/env python3
"""Lower a MIR file to PTX by calling the shared library through ctypes.

For example: examples/lower.py --library build/libmclower.so --cpu sm_90 examples/saxpy.mir
"""

import argparse
import ctypes
import sys
from ctypes import POINTER, c_char, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path

MCL_OK = 0
MCL_ASSEMBLY = 0


class Output(ctypes.Structure):
    _fields_ = (("data", POINTER(c_char)), ("size", c_size_t))


class LoweringError(Exception):
    """The library's diagnostics, ready to print."""


def load_library(path: str) -> ctypes.CDLL:
    library = ctypes.CDLL(path)
    signatures = {
        "mcl_create_context": (c_void_p, [c_void_p, c_void_p]),
        "mcl_destroy_context": (None, [c_void_p]),
        "mcl_set_option": (c_int, [c_void_p, c_char_p, c_char_p]),
        "mcl_lower": (c_int, [c_void_p, c_char_p, c_char_p, c_size_t, c_int, POINTER(Output)]),
        "mcl_log": (c_char_p, [c_void_p]),
    }
    for name, (result, parameters) in signatures.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters
    return library


def lower(library: ctypes.CDLL, name: str, mir: bytes, options: dict[str, str]) -> bytes:
    """Give the PTX for some MIR. A caller with many modules would keep the context, which is cheaper to reuse."""
    context = library.mcl_create_context(None, None)
    if not context:
        raise MemoryError

    def check(status: int) -> None:
        if status != MCL_OK:
            raise LoweringError(library.mcl_log(context).decode(errors="replace").rstrip())

    try:
        for option, value in options.items():
            check(library.mcl_set_option(context, option.encode(), value.encode()))
        output = Output()
        check(library.mcl_lower(context, name.encode(), mir, len(mir), MCL_ASSEMBLY, ctypes.byref(output)))
        return ctypes.string_at(output.data, output.size)  # a copy, since the output ends with its context
    finally:
        library.mcl_destroy_context(context)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="a MIR file")
    parser.add_argument("--cpu", help="such as sm_90 (default: from the input)")
    parser.add_argument("--library", default="libmclower.so.0", help="its path (default: the installed one)")
    arguments = parser.parse_args()
    options = {"cpu": arguments.cpu} if arguments.cpu else {}
    try:
        ptx = lower(load_library(arguments.library), str(arguments.input), arguments.input.read_bytes(), options)
    except (LoweringError, OSError) as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(ptx)


if __name__ == "__main__":
    main()
