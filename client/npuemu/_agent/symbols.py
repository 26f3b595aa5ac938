"""From a stack as the library's stacks.c sends it, to files and lines."""

from __future__ import annotations

import contextlib
import io
import itertools
import os
import re
import shutil
import struct
import subprocess
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from npuemu._debug.stacks import Frame, Stack

_HEADER = struct.Struct("4Q")
_PYTHON = 1
# In a Python program the machine's frames end here, and Python's own take over.
_INTERPRETER = re.compile(r"/(libffi|_ctypes|_cffi_backend|libpython|python)[^/]*$")
_RUNTIME = re.compile(r"/(libc|libstdc\+\+|libpthread|libgomp|libascendcl|lib[at]san|ld-linux[^/]*)\.so[^/]*$")
_PLACE = re.compile(r"([^?].*):([1-9]\d*)")
_PARAMETERS = re.compile(r"(?<!operator)\((?!anonymous).*")


class _Address(NamedTuple):
    binary: str
    offset: int


# Inlining makes several frames of one address.
_frames: dict[_Address, list[Frame]] = {}


def read_stack(content: bytes, *, is_backward: bool) -> Stack:
    entries = list(_entries(io.BytesIO(content)))
    python = [entry for entry in entries if isinstance(entry, Frame)]
    native = [entry for entry in entries if isinstance(entry, _Address) and not _RUNTIME.search(entry.binary)]
    if python:
        native = list(itertools.takewhile(lambda address: not _INTERPRETER.search(address.binary), native))
    for binary in {address.binary for address in native if address not in _frames}:
        _look_up([address for address in native if address.binary == binary and address not in _frames])
    frames = [frame for address in native for frame in _frames[address] if frame.function != "_start"]
    return Stack((*frames, *python), is_backward)


def _entries(stream: io.BytesIO) -> Iterator[Frame | _Address]:
    while header := stream.read(_HEADER.size):
        kind, number, *sizes = _HEADER.unpack(header)
        file, function = map(stream.read, sizes)
        if kind == _PYTHON:
            yield Frame(file.decode("utf-32", "surrogatepass"), number, function.decode("utf-32", "surrogatepass"))
        else:
            yield _Address(os.fsdecode(file), number)


def _look_up(addresses: Sequence[_Address]) -> None:
    """They are of one binary."""
    answers: list[str] = []
    if addresses:
        options = "--addresses", "--functions", "--inlines", "--demangle", f"--exe={addresses[0].binary}"
        # Binutils 2.40 names the wrong file for a header's function, where that is the first in its source.
        command = (
            shutil.which("llvm-addr2line") or "addr2line",
            *options,
            *(f"{address.offset:#x}" for address in addresses),
        )
        with contextlib.suppress(OSError, subprocess.SubprocessError):
            printed = subprocess.run(command, capture_output=True, timeout=60, check=True).stdout
            answers = re.split(r"^0x[0-9a-f]+\n", os.fsdecode(printed), flags=re.MULTILINE)[1:]
    for address, answer in zip(addresses, itertools.chain(answers, itertools.repeat("")), strict=False):
        lines = answer.splitlines() or ["??", "??"]
        _frames[address] = [_frame(address, *pair) for pair in zip(lines[::2], lines[1::2], strict=False)]


def _frame(address: _Address, function: str, place: str) -> Frame:
    name = "" if function == "??" else _PARAMETERS.sub("", function)
    if match := _PLACE.match(place):
        return Frame(os.path.normpath(match[1]), int(match[2]), name)
    return Frame(f"{address.binary}+{address.offset:#x}", 0, name)
