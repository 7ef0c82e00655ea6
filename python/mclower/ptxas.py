"""Cubins and checks by ptxas. The command runs it, and knows how to place its messages at the input's lines."""

import os
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .compiler import Input, find_libdevice, listed, spell
from .library import COMMAND, Diagnostic, Error, text, warn_of

MESSAGE = re.compile(r"^(?:mclower|(.*?)(?::(\d+):(\d+))?): (error|warning|note): (.*)$", re.MULTILINE)
FLAGS = {"optimise": "-O", "threads": "-j", "input": "--input-kind="}


def flags_of(options: Mapping[str, str]) -> list[str]:
    flags = []
    for name, value in options.items():
        if name == "warnings":
            flags += {"ignore": ["-w"], "error": ["-Werror"]}.get(value, [])
        elif name == "reflect":
            flags += [f"--reflect={setting}" for setting in value.split(",") if setting]
        elif value != "false":
            flags.append(f"--{name}" if value == "true" else FLAGS.get(name, f"--{name}=") + value)
    return flags


def parse(log: str) -> list[Diagnostic]:
    found = list(MESSAGE.finditer(log))
    ends = [match.start() for match in found[1:]] + [len(log)]
    return [
        Diagnostic(m[4], m[1], int(m[2] or 0), int(m[3] or 0), m[5], log[m.start() : end])
        for m, end in zip(found, ends, strict=False)
    ]


def assemble(inputs: list[Input], wants_cubin: bool, ptxas: str | None, options: Mapping[str, Any]) -> bytes:
    with tempfile.TemporaryDirectory(prefix="mclower-") as folder:
        names: dict[str, str] = {}

        def write(name: str, data: bytes) -> str:
            path = f"{folder}/{len(names)}.input{Path(name).suffix}"
            Path(path).write_bytes(data)
            names[path] = name
            return path

        settings, output = dict(options), Path(folder, "output")
        words = [COMMAND, "--emit=cubin" if wants_cubin else "--verify", "-o", str(output)]
        for library in listed(settings.pop("link", ())):
            path = write("<library>", library) if isinstance(library, bytes) else os.fspath(library)
            words.append(f"--link={find_libdevice() if library == 'libdevice' else path}")
        words += flags_of(spell(settings | {"ptxas": ptxas})) + [write(name, data) for name, data in inputs]
        run = subprocess.run(words, stderr=subprocess.PIPE, check=False)
        log = text(run.stderr)
        for path, name in names.items():
            log = log.replace(path, name)
        if run.returncode:
            raise Error(parse(log))
        warn_of(parse(log))
        return output.read_bytes()
