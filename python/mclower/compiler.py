"""Whole inputs, in any language that the library reads."""

from __future__ import annotations

import ctypes as c
import os
import sys
import threading
from collections.abc import Mapping, Sequence
from typing import Any, Literal, overload

from .library import FORMATS, Context, File, IncludeHandler, Kernel, Output, encode, lib, text

Source = str | bytes | os.PathLike[str]
Paths = Source | Sequence[Source]
Input = tuple[str, bytes]  # a name and the contents

LIBDEVICE = "nvvm/libdevice/libdevice.10.bc"
this_thread = threading.local()


def listed(items: Paths) -> list[Source]:
    return [items] if isinstance(items, str | bytes | os.PathLike) else list(items)


def read(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


def load(source: Source, name: str) -> Input:
    if isinstance(source, os.PathLike):
        return os.fspath(source), read(source)
    return name, encode(source) if isinstance(source, str) else source


def spell(options: Mapping[str, Any]) -> dict[str, str]:
    """Give keyword options as mcl_set_option takes them."""

    def word(value: Any) -> str:
        if isinstance(value, Mapping):
            return ",".join(f"{name}={int(number)}" for name, number in value.items())
        return str(value).lower() if isinstance(value, bool) else str(value)

    names = {"input_kind": "input"}
    return {names.get(name, name).replace("_", "-"): word(v) for name, v in options.items() if v is not None}


def find_libdevice() -> str:
    toolkits = [os.environ.get("CUDA_PATH"), os.environ.get("CUDA_HOME")]
    toolkits += [f"{folder or '.'}/nvidia/{name}" for folder in sys.path for name in ("cu13", "cuda_nvcc")]
    toolkits += [f"{folder}/.." for folder in os.get_exec_path()] + ["/usr/local/cuda"]
    for path in (f"{toolkit}/{LIBDEVICE}" for toolkit in toolkits if toolkit):
        if os.access(path, os.R_OK):
            return path
    raise FileNotFoundError("libdevice was not found: run 'pip install nvidia-nvvm', set CUDA_PATH, or give its path")


def set_libraries(context: Context, link: Paths) -> None:
    """Index the libraries, unless the context has them from last time."""
    libraries = [find_libdevice() if library == "libdevice" else library for library in listed(link)]
    stamps = [x if isinstance(x, bytes) else (x, (s := os.stat(x)).st_size, s.st_mtime_ns) for x in libraries]  # noqa: PTH116
    if stamps == context.libraries:
        return
    context.libraries = None
    lib.mcl_add_library(context.handle, None)
    for library in libraries:
        name, data = ("<library>", library) if isinstance(library, bytes) else (os.fspath(library), read(library))
        context.check(lib.mcl_add_library(context.handle, c.byref(File(encode(name), data, len(data)))))
    context.libraries = stamps


def include_handler(folders: list[str]) -> Any:
    kept = []

    def find(_: int, name: bytes, includer: bytes, file: Any) -> int:
        from pathlib import Path

        for path in (Path(folder, text(name)) for folder in (".", *folders, str(Path(text(includer)).parent))):
            if path.is_file() and os.access(path, os.R_OK):
                data = path.read_bytes()
                kept.append(File(bytes(path), data, len(data)))
                file[0] = kept[-1]
                return 1
        return 0

    return IncludeHandler(find)


def lower(
    inputs: list[Input],
    emit: str,
    *,
    link: Paths = (),
    include: Paths = (),
    defsym: Mapping[str, int] | None = None,
    **options: Any,
) -> tuple[Context, str | bytes]:
    if emit not in FORMATS:
        raise ValueError(f"emit={emit!r} is none of asm, mir, obj, hsaco and cubin")
    if not hasattr(this_thread, "context"):
        this_thread.context = Context()
    context: Context = this_thread.context
    context.set_options(spell(options))
    set_libraries(context, link)
    lib.mcl_define_symbol(context.handle, None, 0)
    for symbol, value in (defsym or {}).items():
        context.check(lib.mcl_define_symbol(context.handle, encode(symbol), value))
    handler = include_handler([os.fsdecode(folder) for folder in listed(include)])
    lib.mcl_set_include_handler(context.handle, handler, None)
    files, output = [File(encode(name), data, len(data)) for name, data in inputs], Output()
    context.check(lib.mcl_link(context.handle, (File * len(files))(*files), len(files), FORMATS[emit], c.byref(output)))
    return context, context.result(output, emit)


@overload
def compile(source: Paths, *, emit: Literal["asm", "mir"] = "asm", **options: Any) -> str: ...
@overload
def compile(source: Paths, *, emit: Literal["obj", "hsaco", "cubin"], **options: Any) -> bytes: ...
def compile(source: Paths, *, emit: str = "asm", **options: Any) -> str | bytes:
    """Compile LLVM IR, MIR, assembly or an object, or a list of them that make one output.

    A `str` or `bytes` is the input itself, and `name` is what messages call it; a path names a file. The other options
    are the command's, with `_` for `-`: `cpu="sm_90"`, `link="libdevice"`, `verify=True`. Raises Error.
    """
    name, verify, ptxas = options.pop("name", "<input>"), options.pop("verify", False), options.pop("ptxas", None)
    inputs = [load(item, name) for item in listed(source)]
    if emit != "cubin" and not verify:
        return lower(inputs, emit, **options)[1]
    from .ptxas import assemble

    cubin = assemble(inputs, emit == "cubin", ptxas, options)
    return cubin if emit == "cubin" else lower(inputs, emit, **options | {"warnings": "ignore"})[1]


def kernels(source: Paths, *, name: str = "<input>", emit: str = "asm", **options: Any) -> list[Kernel]:
    """Compile as `compile` does, and give each kernel's statistics and the layout of its arguments."""
    return lower([load(item, name) for item in listed(source)], emit, statistics=True, **options)[0].kernels()
