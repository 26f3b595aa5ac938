"""An operator's arguments, from the words of a command line."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from npuemu_common.errors import quoted
from npuemu_common.signature import MEMBER_KINDS, Kind
from npuemu_common.types import Array
from npuemu_server.cli import npy
from npuemu_server.cli.errors import CommandError
from npuemu_server.ops import folded
from npuemu_server.ops.framework.declaration import Declared, Operator

# For each kind of JSON value, the types to try in turn.
_PREFERRED = {
    bool: ["bool", "uint8"],
    int: ["int64", "int32", "uint64", "int8", "uint8", "float64", "float32"],
    float: ["float64", "float32", "float16"],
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
        return [_tensor(subject, word, parameter.types) for word in words]
    # An unquoted [3, 0] arrives as two words.
    text = " ".join(words)
    if parameter.kind is Kind.TENSOR:
        return _tensor(subject, text, parameter.types)
    if parameter.kind in (Kind.STRING, Kind.DTYPE):
        return text
    if parameter.kind in MEMBER_KINDS:
        return [_plain(item) for item in text.strip().strip("[]()").replace(",", " ").split()]
    return _plain(text)


def _plain(text: str) -> Any:
    """Text that is no number or truth value stays text, for the client's own check to refuse."""
    try:
        return float(text) if text.lower().lstrip("+-") in ("inf", "nan") else json.loads(text.lower())
    except (ValueError, RecursionError):
        return text


def _tensor(subject: str, text: str, allowed: Sequence[str]) -> Array:
    # Python's spellings are what people paste from a session.
    as_json = text.lower().replace("nan", "NaN").replace("infinity", "inf").replace("inf", "Infinity")
    try:
        literal = json.loads(as_json)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("[") and not text.endswith(".npy"):
            raise CommandError(f"{subject} is {quoted(text)}, which is not valid JSON: {error}") from None
        return npy.load(Path(text).expanduser() if text.startswith("~/") else Path(text))
    return _literal_array(subject, literal, allowed)


def _literal_array(subject: str, literal: Any, allowed: Sequence[str]) -> Array:
    """Gives a literal the first type that the operator allows and that holds its values."""
    values = np.array(literal, object)
    kinds = {type(value) for value in values.ravel()}
    if not kinds <= _PREFERRED.keys():
        raise CommandError(f"{subject} is {quoted(literal)}; allowed: numbers or booleans, in rows of equal length")
    kind = float if float in kinds else bool if kinds == {bool} else int
    for name in _PREFERRED[kind]:
        if name not in allowed:
            continue
        try:
            with np.errstate(over="raise"):
                array = np.array(literal, name)
        except (OverflowError, FloatingPointError):
            continue
        if kind is float or array.tolist() == literal:
            return array
    raise CommandError(f"{subject} is {quoted(literal)}, which no allowed type holds; allowed: {', '.join(allowed)}")
