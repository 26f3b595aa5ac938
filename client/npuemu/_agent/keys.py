"""Reads a call back from the key that the library's arguments.c makes of it."""

from __future__ import annotations

import io
import struct
from typing import Any

from npuemu import _operators
from npuemu_common.signature import Kind, Signature
from npuemu_common.types import DTYPE_NAMES, TensorSpec

_ABSENT, _BOOL, _INT, _REAL, _TEXT, _LIST, _TENSOR, _COMPLEX = range(8)
_AT_LAUNCH = 8
_NUMBER_FORMATS = {_BOOL: "?7x", _INT: "q", _REAL: "d"}
_WORD = 8

SIGNATURES = {value.name: value for value in vars(_operators).values() if isinstance(value, Signature)}


def read_call(key: bytes, values: bytes) -> tuple[Signature, list[Any]]:
    """The operator and its arguments, with a TensorSpec for each tensor."""
    streams = io.BytesIO(key), io.BytesIO(values)
    signature = SIGNATURES[_argument(*streams)]
    arguments = []
    for parameter in signature.parameters:
        argument = _argument(*streams)
        arguments.append(DTYPE_NAMES.get(argument, f"number {argument}") if parameter.kind is Kind.DTYPE else argument)
    return signature, arguments


def read_argument(key: bytes) -> Any:
    """The one argument of a call that has no launch values."""
    streams = io.BytesIO(key), io.BytesIO()
    _argument(*streams)
    return _argument(*streams)


def _words(key: io.BytesIO, count: int) -> tuple[int, ...]:
    return struct.unpack(f"{count}q", key.read(count * _WORD))


def _argument(key: io.BytesIO, values: io.BytesIO) -> Any:
    (tag,) = _words(key, 1)
    if tag == _ABSENT:
        return None
    if tag == _TENSOR:
        dtype, label, rank = _words(key, 3)
        return TensorSpec(dtype, _words(key, rank), _words(key, rank), label)
    if tag == _LIST:
        (count,) = _words(key, 1)
        return [_argument(key, values) for _ in range(count)]
    if tag == _TEXT:
        (length,) = _words(key, 1)
        return key.read(length + -length % _WORD)[:length].decode(errors="replace")
    source = values if tag & _AT_LAUNCH else key
    if tag & ~_AT_LAUNCH == _COMPLEX:
        return complex(*struct.unpack("2d", source.read(2 * _WORD)))
    return struct.unpack(_NUMBER_FORMATS[tag & ~_AT_LAUNCH], source.read(_WORD))[0]
