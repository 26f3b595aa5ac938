"""Expressions that the interpreter has as single instructions, since their steps would each cost a pass of a block.

An operand has the type that its letter gives, f for float32 or d for float64, and all are worked on in the widest.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple


class Expression(NamedTuple):
    function: Callable[..., Any]
    operands: str
    # A letter, or "sum" for each row's total.
    result: str


EXPRESSIONS: dict[str, Expression] = {}


def _expression(operands: str, result: str) -> Callable[[Callable[..., Any]], Expression]:
    def declare(function: Callable[..., Any]) -> Expression:
        EXPRESSIONS[function.__name__] = Expression(function, operands, result)
        return EXPRESSIONS[function.__name__]

    return declare


@_expression("fff", "f")
def product_plus(x: Any, y: Any, z: Any) -> Any:
    return x * y + z


@_expression("ffff", "f")
def moved(start: Any, share: Any, target: Any, origin: Any) -> Any:
    return start + share * (target - origin)


@_expression("ffff", "f")
def mixed_with_square(kept: Any, x: Any, share: Any, y: Any) -> Any:
    return kept * x + share * y * y


@_expression("fffffff", "f")
def descended(weights: Any, decay: Any, step_size: Any, mean: Any, root: Any, inverse_correction: Any, eps: Any) -> Any:
    return weights * decay - step_size * (mean / (root * inverse_correction + eps))


@_expression("ff", "sum")
def sum_of_products(x: Any, y: Any) -> Any:
    return x * y


@_expression("fd", "sum")
def sum_of_squared_distances(x: Any, mean: Any) -> Any:
    return (x - mean) * (x - mean)


@_expression("ffff", "sum")
def sum_of_weighted_distances(gradient: Any, weight: Any, x: Any, mean: Any) -> Any:
    return gradient * weight * (x - mean)


@_expression("fddff", "f")
def normalised(x: Any, mean: Any, scale: Any, weight: Any, bias: Any) -> Any:
    return (x - mean) * scale * weight + bias


@_expression("ffffddd", "f")
def norm_gradient(gradient: Any, weight: Any, x: Any, mean: Any, shift: Any, slope: Any, scale: Any) -> Any:
    return (gradient * weight - shift - (x - mean) * slope) * scale
