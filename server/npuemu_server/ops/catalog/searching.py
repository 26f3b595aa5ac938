"""Looking for values: their places in sorted sequences, and whether they occur."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    BOOL,
    INT64,
    NUMBERS,
    Array,
    DType,
    Kind,
    Number,
    Planner,
    Reason,
    Scalar,
    View,
    attribute,
    dtypes,
    ignored,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    promote,
    scalar,
    store,
    tensor,
    upcast,
    working_type,
)
from npuemu_server.ops.framework.positions import confined, resolved
from npuemu_server.ops.framework.reduction import Reduction, reduce, require_positions_fit

_SEQUENCE = tensor("Rows in ascending order, or in the order that `sorter` gives.", NUMBERS)
_SEARCH_OPTIONS: dict[str, Any] = {
    "out_int32": attribute("Whether the results are int32, or else int64.", Kind.BOOL, default=False),
    "right": attribute("Whether a value goes after its equals, or else before them.", Kind.BOOL, default=False),
    "sorter": tensor("The positions that would sort each row, as Argsort gives them.", dtypes("int64"), optional=True),
    "out": output("The places, from 0 to a row's length.", dtypes("int64 int32")),
}
_MEMBERSHIP_OPTIONS: dict[str, Any] = {
    "assume_unique": ignored("repeats do no harm.", Kind.BOOL, default=False),
    "invert": attribute("Whether to give the opposite.", Kind.BOOL, default=False),
    "out": output("The results.", dtypes("bool")),
}

_OPERATIONS_PER_PROBE = 64


def _compared_type(*operands: View | Scalar) -> DType:
    """Integers are compared exactly, even with a scalar that their type cannot hold."""
    dtype = promote(*operands)
    return dtype if is_inexact(dtype) else INT64


def _comparable(values: Array | Number, dtype: DType) -> Array:
    """Rounded to the type, and then in one that NumPy is quick with."""
    return upcast(np.asarray(values).astype(dtype, copy=False), working_type(dtype))


@kernel
def bisect_rows(
    out: Array, rows: Array, order: Array | None, wanted: Array | Number, dtype: DType, right: bool
) -> None:
    """Searches for all of the values at once. It probes where PyTorch does, so they agree on NaN and on disorder."""
    values, length = _comparable(wanted, dtype), rows.shape[-1]
    low, high = np.zeros(out.shape, np.int64), np.full(out.shape, length)
    for _ in range(length.bit_length()):
        middle = (low + high) >> 1
        places = np.minimum(middle, length - 1)
        if order is not None:
            places = confined(np.take_along_axis(order, places, -1), length)
        probes = _comparable(np.take_along_axis(rows, places, -1), dtype)
        is_past = (probes > values if right else probes >= values) | (low == high)
        low, high = np.where(is_past, low, middle + 1), np.where(is_past, middle, high)
    out[...] = low


def run_search(
    plan: Planner,
    rows: View,
    wanted: View | Scalar,
    out: View,
    dtype: DType,
    *,
    order: View | None = None,
    right: bool = False,
) -> None:
    """Finds each row of `wanted` in its own sorted row, or in the only one, comparing them in `dtype`."""
    batch, length = out.shape[:-1], rows.shape[-1]
    whole = [view and indexed(view.broadcast_to((*batch, length)), *range(len(batch))) for view in (rows, order)]
    operations = _OPERATIONS_PER_PROBE * max(length.bit_length(), 1) * out.size
    plan.run(bisect_rows, out.shape, out, *whole, wanted, dtype, right, operations=operations)


def _search(
    plan: Planner, sequence: View, self: View | Scalar, out_int32: bool, right: bool, sorter: View | None
) -> None:
    plan.require_like("sorter", sorter, sequence.shape)
    shape, length = self.shape if isinstance(self, View) else (), sequence.shape[-1]
    out = plan.output("out", shape, np.dtype(np.int32) if out_int32 else INT64, exactly=True).at_least_1d()
    require_positions_fit(plan, "out", out, length + 1)
    order = sorter and resolved(plan, "sorter", sorter, length)
    wanted = self.at_least_1d() if isinstance(self, View) else self
    run_search(plan, sequence, wanted, out, _compared_type(sequence, self), order=order, right=right)


@operator(
    "SearchSorted",
    sorted_sequence=_SEQUENCE,
    self=tensor("The values: a row of them for each of the sequence's or, if that has rank 1, any shape.", NUMBERS),
    **_SEARCH_OPTIONS,
    header="searchsorted",
)
def search_sorted(
    plan: Planner, sorted_sequence: View, self: View, out_int32: bool, right: bool, sorter: View | None
) -> None:
    """Finds where each value would go in a sorted row, to keep it sorted. NaN goes at the end."""
    plan.require_rank("sorted_sequence", sorted_sequence, 1, 8)
    batch = sorted_sequence.shape[:-1]
    if batch and self.shape[:-1] != batch:
        allowed = f"{batch} and then any length, for sorted_sequence's shape {sorted_sequence.shape}"
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", allowed)
    _search(plan, sorted_sequence, self, out_int32, right, sorter)


@operator(
    "SearchSorteds", sorted_sequence=_SEQUENCE, self=scalar("The value."), **_SEARCH_OPTIONS, header="searchsorted"
)
def search_sorteds(
    plan: Planner, sorted_sequence: View, self: Scalar, out_int32: bool, right: bool, sorter: View | None
) -> None:
    """SearchSorted for a scalar, in a sequence of rank 1."""
    plan.require_rank("sorted_sequence", sorted_sequence, 1, 1)
    _search(plan, sorted_sequence, self, out_int32, right, sorter)


@kernel
def mark_matches(out: Array, x: Array, value: Number, dtype: DType, invert: bool) -> None:
    store(out, (_comparable(x, dtype) == _comparable(value, dtype)) != invert)


@operator(
    "IsInTensorScalar",
    element=tensor("The values.", NUMBERS),
    test_element=scalar("What to look for."),
    **_MEMBERSHIP_OPTIONS,
    header="isin_tensor_scalar",
)
def is_in_tensor_scalar(plan: Planner, element: View, test_element: Scalar, invert: bool) -> None:
    """Tells whether each element equals a scalar."""
    out, dtype = plan.output("out", element.shape), _compared_type(element, test_element)
    plan.run_elementwise(mark_matches, out, element, test_element, dtype, invert)


@operator(
    "IsInScalarTensor",
    element=scalar("What to look for."),
    test_elements=tensor("The values.", NUMBERS),
    **_MEMBERSHIP_OPTIONS,
    header="isin",
)
def is_in_scalar_tensor(plan: Planner, element: Scalar, test_elements: View, invert: bool) -> None:
    """Tells whether a scalar equals any element."""
    flags, dtype = plan.scratch(test_elements.shape, BOOL), _compared_type(test_elements, element)
    plan.run_elementwise(mark_matches, flags, test_elements, element, dtype, invert)
    out = plan.output("out", (), ignores_ones=True)
    reduce(plan, Reduction(np.logical_and if invert else np.logical_or), out, flags.flat(), BOOL)
