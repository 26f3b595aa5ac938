"""Numbers and arrays as text. Whatever is printed whole here can be read here."""

from __future__ import annotations

import json
import re

import numpy as np

from npuemu_common.errors import quoted
from npuemu_common.types import Array

_TRUTH_VALUES = {"true": True, "false": False}
# Stricter than Python's int and complex, which would read [1,000] as two numbers, and files named 1_2 or j as one.
_DIGITS = r"(?:0|[1-9][0-9]*)"
_UNSIGNED = rf"(?:(?:{_DIGITS}(?:\.[0-9]*)?|\.[0-9]+)(?:e[+-]?[0-9]+)?|inf(?:inity)?|nan)"
_INTEGER = rf"[+-]?{_DIGITS}"
_REAL = rf"[+-]?{_UNSIGNED}"
# NumPy lines complex numbers up with spaces inside them: [1. +2.j, 3.5+4.j].
_COMPLEX = rf"{_REAL}(?:\s*[+-]\s*{_UNSIGNED})?j"
_ITEM = re.compile(rf"{_COMPLEX}(?=[\s,\]]|$)|[^\s,\[\]]+", re.IGNORECASE)
_SPACE_BETWEEN_ITEMS = re.compile(r"(?<=[0\]])\s+(?=[0\[])")


def array_text(array: Array, *, whole: bool) -> str:
    if array.dtype.name == "bfloat16":
        array = array.astype(np.float32)  # its own text has no point in 3.0 or -0.0, and would come back as integers
    return np.array2string(array, separator=", ", floatmode="unique", threshold=array.size if whole else None)


def parse_number(text: str) -> bool | int | float | complex:
    """Takes JSON's and NumPy's spellings in any case, and raises ValueError for anything else."""
    word = text.strip().lower()
    if word in _TRUTH_VALUES:
        return _TRUTH_VALUES[word]
    if re.fullmatch(_INTEGER, word):
        return int(word)
    if re.fullmatch(_REAL, word):
        return float(word)
    if re.fullmatch(_COMPLEX, word):
        return complex("".join(word.split()))
    raise ValueError(f"{quoted(text)} is not a number")


def parse_array(text: str) -> Array:
    """Gives an array of Python's numbers, or raises a ValueError that says what is wrong."""
    items = _ITEM.findall(text)
    if "..." in items:
        raise ValueError("its middle is left out; only a pipe or -o gets all of a long result")
    return np.array([parse_number(item) for item in items], object).reshape(_shape(text))


def _shape(text: str) -> tuple[int, ...]:
    zeros = _ITEM.sub("0", text)
    if "," not in zeros:  # as NumPy's print writes it
        zeros = _SPACE_BETWEEN_ITEMS.sub(",", zeros)
    try:
        rows = json.loads(zeros)
    except (ValueError, RecursionError):
        raise ValueError("a bracket or a comma is missing or out of place") from None
    try:
        return np.array(rows).shape
    except ValueError:
        raise ValueError("it needs rows of equal length") from None
