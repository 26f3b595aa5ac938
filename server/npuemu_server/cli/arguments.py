"""An operator's arguments, from the words of a command line."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from npuemu_common.errors import quoted
from npuemu_common.signature import MEMBER_KINDS, Kind
from npuemu_common.types import Array
from npuemu_server.cli import npy
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.literals import parse_array, parse_number
from npuemu_server.ops import folded
from npuemu_server.ops.framework.declaration import Declared, Operator

# For each kind of number, from the narrowest, the types to try in turn.
_PREFERRED = {
    bool: ["bool", "uint8"],
    int: ["int64", "int32", "uint64", "int8", "uint8", "float64", "float32"],
    float: ["float64", "float32", "float16"],
    complex: ["complex128", "complex64"],
}


def parse_arguments(operator: Operator, words: Sequence[str]) -> dict[str, Any]:
    """Takes `--name value` or `--name=value` for each input. What is left out comes back as its default."""
    by_flag = {folded(parameter.name): parameter for parameter in operator.inputs}
    allowed = ", ".join(map(_flag, operator.inputs))
    texts: dict[str, list[str]] = {}
    current: list[str] | None = None
    for word in words:
        if not word.startswith("--") and current is not None:
            current.append(word)
            continue
        flag, has_value, value = word.partition("=")
        parameter = by_flag.get(folded(flag)) if flag.startswith("--") else None
        if parameter is None:
            raise CommandError(f"{operator.name} has no argument {quoted(flag)}; allowed: {allowed}")
        if parameter.name in texts:
            raise CommandError(f"{operator.name}: {_flag(parameter)} is given twice")
        current = texts[parameter.name] = [value] if has_value else []
    return {
        parameter.name: _value(f"{operator.name}: {_flag(parameter)}", parameter, texts[parameter.name])
        if parameter.name in texts
        else parameter.default
        for parameter in operator.inputs
    }


def _flag(parameter: Declared) -> str:
    return f"--{parameter.name.replace('_', '-')}"


def _value(subject: str, parameter: Declared, words: list[str]) -> Any:
    if not words:
        if parameter.kind is Kind.BOOL:
            return True
        raise CommandError(f"{subject} needs a value")
    if parameter.kind is Kind.TENSOR_LIST:
        return [_tensor(subject, text, parameter.types) for text in _rejoined(words)]
    # An unquoted [3, 0] arrives as two words.
    text = " ".join(words)
    if parameter.kind is Kind.TENSOR:
        return _tensor(subject, text, parameter.types)
    if parameter.kind in (Kind.STRING, Kind.DTYPE):
        return text
    if parameter.kind in MEMBER_KINDS:
        return [_plain(item) for item in text.strip().strip("[]()").replace(",", " ").split()]
    return _plain(text)


def _rejoined(words: list[str]) -> list[str]:
    """One text for each tensor of a list, although the shell cuts an unquoted [3, 0] in two."""
    texts: list[str] = []
    for word in words:
        if texts and _is_rows(texts[-1]) and texts[-1].count("[") > texts[-1].count("]"):
            texts[-1] += f" {word}"
        else:
            texts.append(word)
    return texts


def _is_rows(text: str) -> bool:
    return text.lstrip().startswith("[") and not text.endswith(".npy")


def _plain(text: str) -> Any:
    """Text that is no number or truth value stays text, for the client's own check to refuse."""
    if text.strip().lower() in ("null", "none"):
        return None
    try:
        return parse_number(text)
    except ValueError:
        return text


def _tensor(subject: str, text: str, allowed: Sequence[str]) -> Array:
    try:
        values = parse_array(text)
    except ValueError as error:
        if _is_rows(text):
            raise CommandError(f"{subject} is {quoted(text)}: {error}") from None
        return npy.load(Path(text).expanduser() if text.startswith("~/") else Path(text))
    array = _in_first_type(values, allowed)
    if array is None:
        raise CommandError(f"{subject} is {quoted(text)}, which no allowed type holds; allowed: {', '.join(allowed)}")
    return array


def _in_first_type(values: Array, allowed: Sequence[str]) -> Array | None:
    """The values in the first type that the operator allows and that holds them."""
    kind = max({type(value) for value in values.ravel()}, key=list(_PREFERRED).index, default=int)
    numbers = values.tolist()
    for name in _PREFERRED[kind]:
        if name not in allowed:
            continue
        try:
            with np.errstate(over="raise"):
                array = np.array(numbers, name)
        except (OverflowError, FloatingPointError):
            continue
        if kind in (float, complex) or array.tolist() == numbers:
            return array
    return None
