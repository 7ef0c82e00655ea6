"""libmclower through ctypes, which releases the GIL during each call."""

import ctypes as c
import os
import warnings
from collections.abc import Mapping
from typing import Any, NamedTuple

FOLDER = os.path.dirname(__file__)  # noqa: PTH120 (importing pathlib would take as long as all the rest)
COMMAND = f"{FOLDER}/mclower"
FORMATS = {"asm": 0, "mir": 1, "obj": 2, "hsaco": 3}
SEVERITIES = ("error", "warning", "note")
OUT_OF_MEMORY = 3


class Diagnostic(NamedTuple):
    """A message. `file` is None if it has no place, and `rendered` is as the command prints it."""

    severity: str
    file: str | None
    line: int
    column: int
    message: str
    rendered: str


class Error(Exception):
    """The input or an option is wrong."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "".join(diagnostic.rendered for diagnostic in self.diagnostics).rstrip()


class Argument(NamedTuple):
    """Where an argument lies in the bytes that a kernel is launched with."""

    offset: int
    size: int


class Kernel(NamedTuple):
    """A kernel, with the figures of --stats by name."""

    name: str
    figures: dict[str, int]
    arguments: list[Argument]


def structure(**fields: Any) -> Any:
    return type("Structure", (c.Structure,), {"_fields_": list(fields.items())})


U32 = c.c_uint32
File = structure(path=c.c_char_p, data=c.c_char_p, size=c.c_size_t)
Output = structure(data=c.c_void_p, size=c.c_size_t)
Operand = structure(kind=U32, owner=U32, bits=c.c_int64)
Message = structure(severity=c.c_int, file=c.c_char_p, line=U32, column=U32, message=c.c_char_p, rendered=c.c_char_p)
KernelInfo = structure(
    name=c.c_char_p,
    figures=c.POINTER(structure(name=c.c_char_p, value=c.c_uint64)),
    figure_count=c.c_size_t,
    input=c.c_size_t,
    arguments=c.POINTER(structure(offset=U32, size=U32)),
    argument_count=c.c_size_t,
)
MessageHandler = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(Message))
KernelVisitor = c.CFUNCTYPE(None, c.c_void_p, c.POINTER(KernelInfo))
IncludeHandler = c.CFUNCTYPE(c.c_int, c.c_void_p, c.c_char_p, c.c_char_p, c.POINTER(File))

# A letter for the result, and one for each parameter.
LETTERS = {"-": None, "p": c.c_void_p, "s": c.c_char_p, "i": U32, "n": c.c_int64, "v": Operand}
SIGNATURES = """
    version:s create_context:ppp destroy_context:-p set_option:ipss define_symbol:ipsn add_library:ipp last_target:sp
    set_include_handler:-ppp set_diagnostic_handler:-ppp link:ippnip list_kernels:-ppp
    begin_module:pp finish_module:ipip variable:vpsinip kernel:vpspn set_attribute:-pvss set_line:-psii
    new_block:vp set_block:-pv current_block:vp branch:-pv branch_if:-pvvv return:-pv register:vpi
    compute:vpiipn test:vpiivv convert:vpiiv assign:-pivv argument:vpi pointer:vpv scratch:vpii element:vpvniv
    read:-pivvvpn write:-pivvpn atomic:vpiivvii compare_and_swap:vpivvvii launch_number:vpii barrier:-p
    shuffle:vpiivv vote:vpiv intrinsic:-psppnn
"""
lib = c.CDLL(f"{FOLDER}/libmclower.so")
for signature in SIGNATURES.split():
    function = getattr(lib, "mcl_" + signature.split(":")[0])
    function.restype, *function.argtypes = (LETTERS[letter] for letter in signature.split(":")[1])


def text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def encode(string: str) -> bytes:
    return string.encode(errors="surrogateescape")


def version() -> str:
    return text(lib.mcl_version())


def warn_of(diagnostics: list[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        if diagnostic.severity == "warning":
            warnings.warn(diagnostic.rendered.rstrip(), stacklevel=2)


class Context:
    """An mcl_context, for one thread at a time."""

    def __init__(self) -> None:
        diagnostics: list[Diagnostic] = []

        def keep(_: int, pointer: Any) -> None:
            m = pointer.contents
            place = (m.file and text(m.file), m.line, m.column)
            diagnostics.append(Diagnostic(SEVERITIES[m.severity], *place, text(m.message), text(m.rendered)))

        self.destroy = lib.mcl_destroy_context  # the module's names may be gone when __del__ runs
        self.handle, self.handler = lib.mcl_create_context(None, None), MessageHandler(keep)
        if not self.handle:
            raise MemoryError
        self.diagnostics = diagnostics
        self.options: list[bytes] = []
        self.libraries: object = []
        lib.mcl_set_diagnostic_handler(self.handle, self.handler, None)

    def __del__(self) -> None:
        self.destroy(self.handle)

    def check(self, status: int) -> None:
        diagnostics = self.diagnostics[:]
        self.diagnostics.clear()
        if status:
            raise MemoryError if status == OUT_OF_MEMORY else Error(diagnostics)
        warn_of(diagnostics)

    def set_options(self, options: Mapping[str, str]) -> None:
        while self.options:
            lib.mcl_set_option(self.handle, self.options.pop(), None)
        for name, value in options.items():
            self.check(lib.mcl_set_option(self.handle, encode(name), encode(value)))
            self.options.append(encode(name))

    def result(self, output: Any, emit: str) -> str | bytes:
        data = c.string_at(output.data, output.size)
        return text(data) if emit in ("asm", "mir") else data

    def kernels(self) -> list[Kernel]:
        found = []

        def keep(_: int, pointer: Any) -> None:
            k = pointer.contents
            figures = {text(figure.name): figure.value for figure in k.figures[: k.figure_count]}
            arguments = [Argument(a.offset, a.size) for a in k.arguments[: k.argument_count]]
            found.append(Kernel(text(k.name), figures, arguments))

        lib.mcl_list_kernels(self.handle, KernelVisitor(keep), None)
        return found
