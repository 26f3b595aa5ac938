"""Rotary position embedding, and its gradients."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    LONGEST_INNER_AXIS,
    MULTIPLIES_PER_OPERATION,
    OPERATIONS_PER_ELEMENT,
    OUT_LIKE_SELF,
    Array,
    Elements,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Split,
    View,
    apply,
    attribute,
    kernel,
    operator,
    output,
    promote,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.output_masks import wanted_output
from npuemu_server.ops.framework.reduction import Reduction, reduce


@kernel
def rotate_pairs(out: Array, x: Array, cos: Array, sin: Array) -> None:
    """The last axis of each holds a pair."""
    values, sines = upcast(x), upcast(sin)
    result = values * upcast(cos)
    result[..., 0] -= values[..., 1] * sines[..., 0]
    result[..., 1] += values[..., 0] * sines[..., 1]
    out[...] = result


@kernel
def rotate_by_matrix(out: Array, x: Array, cos: Array, sin: Array, vectors: Array, matrix: Array, row: Row) -> None:
    """`vectors` is `x` again, but cut as the matrix's rows are."""
    turned = row.sum(np.tensordot(upcast(vectors), upcast(matrix), 1))
    out[...] = upcast(x) * upcast(cos) + turned * upcast(sin)


def _require_pairs(plan: Planner, name: str, view: View, mode: int) -> None:
    if not view.rank or view.shape[-1] % 2:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "an even last length")
    plan.require_one_of("mode", mode, 0, 1)


def _in_pairs(view: View, mode: int) -> View:
    """With a further axis, which holds a pair."""
    last, half = view.rank - 1, view.shape[-1] // 2
    return view.blocked(last, 0, half, 2) if mode else view.blocked(last, 0, 2, half).moved([last], to_front=False)


_MODE = attribute("0 pairs the last axis's two halves, and 1 pairs neighbours.", Kind.INT, default=0)
_INPUTS: dict[str, Any] = {
    "self": tensor("The values, whose last axis is even.", FLOATS),
    "cos": tensor("It broadcasts to `self`.", FLOATS),
    "sin": tensor("It broadcasts to `self`.", FLOATS),
    "mode": _MODE,
}


@operator("RotaryPositionEmbedding", **_INPUTS, out=OUT_LIKE_SELF, allows_aliasing=True)
def rotary_position_embedding(plan: Planner, self: View, cos: View, sin: View, mode: int) -> None:
    """Computes `x * cos + turned * sin`, where each pair `(a, b)` of `x` is turned into `(-b, a)`."""
    _require_pairs(plan, "self", self, mode)
    cos, sin = plan.require_broadcast("cos", cos, self.shape), plan.require_broadcast("sin", sin, self.shape)
    pairs = [_in_pairs(view, mode) for view in (plan.output("out", self.shape), self, cos, sin)]
    plan.run(rotate_pairs, pairs[0].shape[:-1], *pairs)


@operator(
    "RotaryPositionEmbeddingV2",
    **_INPUTS,
    rotate=tensor(
        "A square matrix, as long as `self`'s last axis. It takes the place of `mode`.", FLOATS, optional=True
    ),
    out=OUT_LIKE_SELF,
)
def rotary_position_embedding_v2(
    plan: Planner, self: View, cos: View, sin: View, mode: int, rotate: View | None
) -> None:
    """RotaryPositionEmbedding, or with a matrix `x * cos + (x @ rotate) * sin`."""
    if not rotate:
        rotary_position_embedding(plan, self, cos, sin, mode)
        return
    _require_pairs(plan, "self", self, mode)
    last, depth = self.rank - 1, self.shape[-1]
    plan.require_like("rotate", rotate, (depth, depth))
    plan.run(
        rotate_by_matrix,
        self.shape,
        x=self,
        cos=plan.require_broadcast("cos", cos, self.shape),
        sin=plan.require_broadcast("sin", sin, self.shape),
        out=plan.output("out", self.shape),
        vectors=Split(self, (*range(last), None, last)),
        matrix=Split(rotate, (*[None] * last, 1, 0)),
        row=Rows((depth,), longest=LONGEST_INNER_AXIS),
        operations=self.size * (depth // MULTIPLIES_PER_OPERATION + OPERATIONS_PER_ELEMENT),
    )


def _negated_product(left: Elements, right: Elements) -> Elements:
    return -left * right


def _sum_to_shape(plan: Planner, out: View, terms: View) -> None:
    """Over the axes along which `out` broadcasts to the terms."""
    lengths = (1,) * (terms.rank - out.rank) + out.shape
    summed = [axis for axis, length in enumerate(lengths) if length == 1]
    kept = out.with_ones(tuple(length for length in lengths if length != 1))
    reduce(plan, Reduction(np.add), kept, terms.moved(summed, to_front=False), terms.dtype)


@operator(
    "RotaryPositionEmbeddingGrad",
    grad_output=tensor("The gradient with respect to RotaryPositionEmbedding's `out`.", FLOATS),
    cos=tensor("It broadcasts to `grad_output`.", FLOATS),
    sin=tensor("It broadcasts to `grad_output`.", FLOATS),
    self=tensor("The values that were rotated. Only `grad_cos` and `grad_sin` need them.", FLOATS, optional=True),
    mode=_MODE,
    grad_input=output("The gradient with respect to `self`.", like="grad_output"),
    grad_cos=output("The gradient with respect to `cos`. Without `self` it is not written.", like="cos", optional=True),
    grad_sin=output("Likewise, for `sin`.", like="sin", optional=True),
)
def rotary_position_embedding_grad(
    plan: Planner, grad_output: View, cos: View, sin: View, self: View | None, mode: int
) -> None:
    """The gradients of RotaryPositionEmbedding."""
    shape = grad_output.shape
    _require_pairs(plan, "grad_output", grad_output, mode)
    plan.require_like("self", self, shape)
    cosines, sines = plan.require_broadcast("cos", cos, shape), plan.require_broadcast("sin", sin, shape)
    grad_input = plan.output("grad_input", shape)
    grad_cos = wanted_output(plan, "grad_cos", cos.shape, cos.dtype, is_wanted=self is not None)
    grad_sin = wanted_output(plan, "grad_sin", sin.shape, sin.dtype, is_wanted=self is not None)

    # To swap each pair, in all but the sines, is to rotate by the transposed matrix.
    within_pair = len(shape)
    swapped = [_in_pairs(view, mode).flip(within_pair) for view in (grad_input, grad_output, cosines)]
    plan.run(rotate_pairs, swapped[0].shape[:-1], *swapped, _in_pairs(sines, mode))
    if not (self and grad_cos and grad_sin):
        return

    def members(view: View) -> list[View]:
        return [_in_pairs(view, mode).narrow(within_pair, i, 1) for i in (0, 1)]

    dtype = working_type(promote(grad_output, self, cos, sin))
    terms = plan.scratch(shape, dtype)
    apply(plan, np.multiply, terms, dtype, grad_output, self)
    _sum_to_shape(plan, grad_cos, terms)
    (term_a, term_b), (grad_a, grad_b), (a, b) = map(members, (terms, grad_output, self))
    apply(plan, _negated_product, term_a, dtype, grad_a, b)
    apply(plan, np.multiply, term_b, dtype, grad_b, a)
    _sum_to_shape(plan, grad_sin, terms)
