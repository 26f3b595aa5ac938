"""Reductions, and the operators that work along one axis."""

import math

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import DType, Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import attribute, dtypes, operator, output, scalar, tensor, tensor_list
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS, INT64, NUMBERS, REALS, Scalar, is_float, promote, working_type
from npuemu_server.ops.framework.reduction import reduce, reduced_output
from npuemu_server.steps import View

_REAL, _FLOAT = tensor("self", "The values.", REALS), tensor("self", "The values.", FLOATS)
_DIM = attribute("dim", "The axis. A negative one counts from the end.", Kind.INT)
_OVER = (
    attribute("dims", "The axes to reduce, or all if it is empty.", Kind.INT_ARRAY, default=()),
    attribute("keepdim", "Whether they stay, with length 1.", Kind.BOOL, default=False),
)
_LAST_DIM = attribute("dim", _DIM.doc, Kind.INT, default=-1)
_DTYPE = attribute(
    "dtype",
    "The result's type, in which it is worked out. If it is left out, a float's own, or else int64.",
    Kind.DTYPE,
    optional=True,
)
_DESCENDING = attribute("descending", "Whether the largest comes first.", Kind.BOOL, default=False)
_OUT, _TYPED_OUT = output("out", "The results.", like="self"), output("out", "The results.", NUMBERS)


def _result_type(plan: Planner, self: View, dtype: DType | None, allowed: tuple[str, ...]) -> DType:
    if dtype is None:
        dtype = self.dtype if is_float(self.dtype) else INT64
    if dtype.name not in allowed:
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, f"dtype is {dtype}", ", ".join(allowed))
    return dtype


@operator("ReduceSum", _REAL, *_OVER, _DTYPE, _TYPED_OUT)
def reduce_sum(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Adds up along axes."""
    dtype = _result_type(plan, self, dtype, NUMBERS)
    reduce(plan, "add", *reduced_output(plan, self, "dims", dims, keepdim, dtype), dtype)


@operator("Mean", _REAL, *_OVER, _DTYPE, output("out", "The results.", FLOATS))
def mean(plan: Planner, self: View, dims: Shape, keepdim: bool, dtype: DType | None) -> None:
    """Averages along axes. The mean of nothing is NaN."""
    dtype = _result_type(plan, self, dtype, FLOATS)
    out, source = reduced_output(plan, self, "dims", dims, keepdim, dtype)
    reduce(plan, "add", out, source, dtype, scale=out.size / source.size if source.size else math.nan)


def _extreme(plan: Planner, kind: str, self: View, dims: Shape, keepdim: bool, power: float = 1) -> None:
    out, source = reduced_output(plan, self, "dims", dims, keepdim, self.dtype)
    if 0 in source.shape[out.rank :]:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "at least one element along dims")
    reduce(plan, kind, out, source, self.dtype, power=power)


@operator("Amax", _REAL, *_OVER, _OUT)
def amax(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the largest along axes, or any NaN."""
    _extreme(plan, "maximum", self, dims, keepdim)


@operator("Amin", _REAL, *_OVER, _OUT)
def amin(plan: Planner, self: View, dims: Shape, keepdim: bool) -> None:
    """Takes the smallest along axes, or any NaN."""
    _extreme(plan, "minimum", self, dims, keepdim)


@operator(
    "Norm", _FLOAT, scalar("p", "The order. 0 counts what is not zero, and infinity takes the largest."), *_OVER, _OUT
)
def norm(plan: Planner, self: View, p: Scalar, dims: Shape, keepdim: bool) -> None:
    """Computes `sum(abs(x) ** p) ** (1 / p)` along axes."""
    if math.isinf(p):
        _extreme(plan, "abs maximum" if p > 0 else "abs minimum", self, dims, keepdim)
    else:
        reduce(plan, "abs add", *reduced_output(plan, self, "dims", dims, keepdim, self.dtype), self.dtype, power=p)


@operator("Sum", tensor_list("tensors", "At least one. They broadcast.", NUMBERS), _TYPED_OUT)
def sum(plan: Planner, tensors: list[View]) -> None:
    """Adds tensors up, element by element."""
    shape, dtype = plan.broadcast(**{f"tensors[{i}]": view for i, view in enumerate(tensors)}), promote(*tensors)
    arrays.pointwise(plan, "sum", plan.output("out", shape, dtype), dtype, *tensors)


def _along(plan: Planner, kernel: str, dim: int, views: list[View], *settings: object) -> None:
    rank = max(views[0].rank, 1)
    axis = plan.axis("dim", dim, rank)
    rows = [view.broadcast_to(view.shape or (1,)).moved([axis], to_front=False) for view in views]
    arrays.apply(plan, kernel, rank - 1, *rows, *settings)


@operator("Softmax", _FLOAT, _DIM, _OUT, allows_aliasing=True)
def softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `exp(x) / sum(exp(x))` along an axis."""
    _along(plan, "softmax", dim, [plan.output("out", self.shape), self])


@operator("LogSoftmax", _FLOAT, _DIM, _OUT, allows_aliasing=True, header="logsoftmax")
def log_softmax(plan: Planner, self: View, dim: int) -> None:
    """Computes `x - log(sum(exp(x)))` along an axis."""
    _along(plan, "log_softmax", dim, [plan.output("out", self.shape), self])


@operator("Cumsum", _REAL, _DIM, _DTYPE, _TYPED_OUT, allows_aliasing=True)
def cumsum(plan: Planner, self: View, dim: int, dtype: DType | None) -> None:
    """Gives the running total along an axis."""
    dtype = _result_type(plan, self, dtype, NUMBERS)
    out = plan.output("out", self.shape, dtype, exactly=True)
    _along(plan, "cumsum", dim, [out, self], working_type(dtype))


@operator("Argsort", _REAL, _LAST_DIM, _DESCENDING, output("out", "The positions along `dim`.", dtypes("int64")))
def argsort(plan: Planner, self: View, dim: int, descending: bool) -> None:
    """Gives the order that would sort an axis. It is stable, and NaN is the largest."""
    _along(plan, "sort", dim, [plan.output("out", self.shape), self], descending)


@operator(
    "Sort",
    _REAL,
    attribute("stable", "Ignored: it always is.", Kind.BOOL, default=True),
    _LAST_DIM,
    _DESCENDING,
    output("values", "The sorted values.", like="self"),
    output("indices", "Where each came from.", dtypes("int64")),
)
def sort(plan: Planner, self: View, stable: bool, dim: int, descending: bool) -> None:
    """Sorts along an axis, as Argsort does."""
    _along(
        plan,
        "sort_values",
        dim,
        [plan.output("indices", self.shape), self, plan.output("values", self.shape)],
        descending,
    )


@operator(
    "SoftmaxCrossEntropyWithLogits",
    tensor("features", "The logits, with shape `(N, C)`.", FLOATS),
    tensor("labels", "The probabilities, of the same shape and type.", FLOATS),
    output("loss", "One for each row.", like="features"),
    output("backprop", "`softmax(features) - labels`.", like="features"),
)
def softmax_cross_entropy_with_logits(plan: Planner, features: View, labels: View) -> None:
    """Computes `-sum(labels * log_softmax(features))` for each row, and its gradient."""
    plan.require_rank("features", features, 2, 2)
    plan.require_like("labels", labels, features.shape, features.dtype)
    loss, backprop = plan.output("loss", features.shape[:1]), plan.output("backprop", features.shape)
    arrays.apply(plan, "cross_entropy", 1, loss, backprop, features, labels)
