"""Errors that give our name for an operator or a keyword, where the user gave NumPy's or PyTorch's."""

from __future__ import annotations

import difflib
import functools
import inspect
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import ParamSpec, TypeVar

from npuemu_common.errors import ParameterError

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")

# NumPy's names, with PyTorch's for the same.
_FUNCTIONS = {
    "absolute": "abs",
    "astype": "cast",
    "clip": "clamp",
    "concat": "cat",
    "concatenate": "cat",
    "divide": "div",
    "equal": "eq",
    "greater": "gt",
    "greater_equal": "ge",
    "less": "lt",
    "less_equal": "le",
    "multiply": "mul",
    "negative": "neg",
    "not_equal": "ne",
    "power": "pow",
    "subtract": "sub",
}
_NOT_OPERATORS = {
    **{name: f"Device.{name}" for name in ("empty", "full", "ones", "tensor", "zeros")},
    **{name: f"Tensor.{name}" for name in ("contiguous", "reshape", "transpose")},
}
# Each group means one thing.
_KEYWORDS = (
    ("axis", "axes", "dim", "dims", "dimension"),
    ("keepdims", "keepdim", "keep_dims", "keep_dim"),
    ("input", "x", "a", "self", "self_ref"),
    ("b", "y", "other", "mat2", "exponent"),
    ("indices", "index"),
    ("eps", "epsilon"),
    ("min", "a_min", "clip_value_min"),
    ("max", "a_max", "clip_value_max"),
    ("stop", "end"),
)


def no_such_operator(name: str, ours: Collection[str], by_pytorch_name: Mapping[str, Sequence[str]]) -> AttributeError:
    wanted = _FUNCTIONS.get(name, name)
    if name in _NOT_OPERATORS:
        found = [_NOT_OPERATORS[name]]
    else:
        known = [wanted] if wanted in ours else by_pytorch_name.get(wanted) or difflib.get_close_matches(wanted, ours)
        found = [f"ops.{each}" for each in known]
    hint = f"ours is {' or '.join(found)}" if found else "`npuemu ops` lists them"
    return AttributeError(f"npuemu.ops has no operator {name!r}; {hint}")


def with_keyword_hints(function: Callable[Parameters, Result]) -> Callable[Parameters, Result]:
    @functools.wraps(function)
    def call(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        try:
            return function(*arguments, **keywords)
        except (TypeError, ParameterError) as error:
            name, ours = function.__name__, inspect.signature(function).parameters
            if unknown := [keyword for keyword in keywords if keyword not in ours]:
                error.args = (no_such_keyword(f"ops.{name}", unknown[0], ours),)
            if name == "sum" and arguments and not isinstance(arguments[0], list | tuple):
                error.add_note("ops.sum adds a list of tensors. To add up one tensor's elements, use ops.reduce_sum.")
            raise

    return call


def no_such_keyword(function: str, keyword: str, ours: Collection[str]) -> str:
    alike = [name for group in _KEYWORDS if keyword in group for name in group if name in ours]
    found = alike or difflib.get_close_matches(keyword, ours, n=1)
    hint = f"ours is {found[0]}=" if found else f"it takes {', '.join(ours)}"
    return f"{function} has no keyword {keyword!r}; {hint}"
