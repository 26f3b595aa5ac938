"""Reading and writing .npy files. Nothing is ever unpickled."""

from __future__ import annotations

import io
import os
import stat
import tokenize
from math import prod
from pathlib import Path
from typing import BinaryIO

import numpy as np
from numpy.lib import format as npy_format

from npuemu_common.errors import quoted
from npuemu_common.types import Array
from npuemu_server.cli.errors import CommandError


def load(path: Path) -> Array:
    """Maps the file where it can, so that a large one is never held in memory."""
    name = quoted(str(path), 300)
    try:
        with path.open("rb") as file:
            is_mappable = stat.S_ISREG(os.fstat(file.fileno()).st_mode)
            return _read(name, file if is_mappable else io.BytesIO(file.read()))
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from None


def _read(name: str, file: BinaryIO) -> Array:
    magic = file.read(len(npy_format.MAGIC_PREFIX))
    if magic.startswith(b"PK"):
        raise CommandError(f"{name} is a zip archive, as .npz and .pt files are; allowed: one array, from np.save")
    if not npy_format.MAGIC_PREFIX.startswith(magic):
        raise CommandError(f"{name} is not a .npy file; allowed: one array, from np.save")
    file.seek(0)
    try:
        is_first_version = npy_format.read_magic(file) == (1, 0)
        read_header = npy_format.read_array_header_1_0 if is_first_version else npy_format.read_array_header_2_0
        shape, is_fortran, dtype = read_header(file)
    except (ValueError, TypeError, SyntaxError, tokenize.TokenError):
        raise CommandError(f"{name} is truncated or damaged: its header cannot be read") from None
    if dtype.hasobject:
        raise CommandError(f"{name} holds pickled Python objects, which are never loaded; allowed: numbers")
    if dtype.kind == "V":
        raise CommandError(f"{name} holds records or a type that .npy cannot name, such as bfloat16; allowed: numbers")
    start = file.tell()
    present, needed = file.seek(0, os.SEEK_END) - start, prod(shape) * dtype.itemsize
    if present < needed:
        raise CommandError(f"{name} is truncated: {dtype} {shape} needs {needed} bytes, and it has {present}")
    data = file.getbuffer() if isinstance(file, io.BytesIO) else np.memmap(file, np.uint8, "r")
    try:
        return np.ndarray(shape, dtype, data, start, order="F" if is_fortran else "C")
    except ValueError:
        raise CommandError(f"{name} is damaged: no array has shape {quoted(shape)}") from None


def save(file: BinaryIO, array: Array) -> None:
    """Unlike np.save, it can write to a pipe."""
    if array.dtype.kind == "V":
        array = array.astype(np.float32)  # .npy has no name for bfloat16
    npy_format.write_array_header_1_0(file, npy_format.header_data_from_array_1_0(array))
    file.write(array.reshape(-1).view(np.uint8).data)
