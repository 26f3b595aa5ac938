"""Normalisation layers. They share one kernel."""

from math import prod

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import Declared, attribute, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS, working_type
from npuemu_server.steps import View

_SELF = tensor("self", "The values.", FLOATS)
_GAMMA = tensor("gamma", "The scales, whose shape is that of the last axes to normalise over.", FLOATS)
_WEIGHT, _BIAS = (
    tensor("weight", "The scales.", FLOATS, optional=True),
    tensor("bias", "The shifts.", FLOATS, optional=True),
)
_EPS = attribute("eps", "Added to the variance.", Kind.FLOAT, default=1e-5)
_OUT = output("out", "The results.", like="self")


def _statistics(*, optional: bool) -> tuple[Declared, Declared]:
    return (
        output("mean", "Each part's mean. Axes of length 1 may be added or left out.", FLOATS, optional=optional),
        output(
            "rstd",
            "One over each part's deviation. Axes of length 1 may be added or left out.",
            FLOATS,
            optional=optional,
        ),
    )


def _normalise(
    plan: Planner,
    out: View,
    source: View,
    batch: Shape,
    affine: list[View | None],
    eps: float,
    *,
    centres: bool,
    keeps_rank: bool = True,
) -> None:
    shape, dtype = batch + (1,) * (source.rank - len(batch)) * keeps_rank, working_type(source.dtype)
    statistics = [
        plan.output(name, shape, dtype, ignores_ones=True).with_ones(batch) if plan.wants(name) else None
        for name in ("mean", "rstd")
    ]
    spread = [view and view.broadcast_to(source.shape) for view in affine]
    arrays.apply(plan, "normalise", len(batch), out, *statistics, source, *spread, len(batch), eps, centres)


def _leading(plan: Planner, self: View, name: str, shape: Shape) -> Shape:
    if not shape or self.shape[-len(shape) :] != shape or 0 in shape:
        raise plan.refusal(
            Reason.SHAPE_INVALID, f"{name} is {shape[:9]}", f"the last of self's lengths {self.shape}, none 0"
        )
    return self.shape[: -len(shape)]


@operator(
    "LayerNorm",
    _SELF,
    attribute("normalized_shape", "The lengths of the last axes, to normalise over.", Kind.INT_ARRAY),
    _WEIGHT,
    _BIAS,
    _EPS,
    _OUT,
    *_statistics(optional=True),
    allows_aliasing=True,
)
def layer_norm(
    plan: Planner, self: View, normalized_shape: Shape, weight: View | None, bias: View | None, eps: float
) -> None:
    """Gives the last axes a mean of 0 and a variance of 1, then scales and shifts them."""
    batch = _leading(plan, self, "normalized_shape", normalized_shape)
    plan.require_like("weight", weight, normalized_shape)
    plan.require_like("bias", bias, normalized_shape)
    _normalise(plan, plan.output("out", self.shape), self, batch, [weight, bias], eps, centres=True)


@operator("RmsNorm", _SELF, _GAMMA, _EPS, _OUT, _statistics(optional=False)[1], allows_aliasing=True)
def rms_norm(plan: Planner, self: View, gamma: View, eps: float) -> None:
    """Computes `x * gamma / sqrt(mean(x ** 2) + eps)` over the last axes."""
    batch = _leading(plan, self, "gamma's shape", gamma.shape)
    _normalise(plan, plan.output("out", self.shape), self, batch, [gamma, None], eps, centres=False)


@operator(
    "AddRmsNorm",
    _SELF,
    tensor("other", "Of the same shape and type.", FLOATS),
    _GAMMA,
    _EPS,
    _OUT,
    _statistics(optional=False)[1],
    output("total", "`self + other`.", like="self"),
    allows_aliasing=True,
)
def add_rms_norm(plan: Planner, self: View, other: View, gamma: View, eps: float) -> None:
    """Adds two tensors, and applies RmsNorm to their sum."""
    plan.require_like("other", other, self.shape, self.dtype)
    batch, total = _leading(plan, self, "gamma's shape", gamma.shape), plan.output("total", self.shape)
    if gamma.size == total.size:
        gamma = plan.staged(gamma)  # `total` may be the very same view
    arrays.pointwise(plan, "sum", total, self.dtype, self, other)
    _normalise(plan, plan.output("out", self.shape), total, batch, [gamma, None], eps, centres=False)


@operator(
    "GroupNorm",
    _SELF,
    _WEIGHT,
    _BIAS,
    attribute("batch", "The length of `self`'s first axis.", Kind.INT),
    attribute("channels", "The length of its second, and of `weight` and `bias`.", Kind.INT),
    attribute("area", "The product of its other lengths.", Kind.INT),
    attribute("groups", "It divides `channels`.", Kind.INT),
    _EPS,
    _OUT,
    *_statistics(optional=False),
    allows_aliasing=True,
)
def group_norm(
    plan: Planner,
    self: View,
    weight: View | None,
    bias: View | None,
    batch: int,
    channels: int,
    area: int,
    groups: int,
    eps: float,
) -> None:
    """Gives each group of channels a mean of 0 and a variance of 1, then scales and shifts each channel."""
    plan.require_rank("self", self, 2, 8)
    if (given := (batch, channels, area)) != (actual := (*self.shape[:2], prod(self.shape[2:]))) or not channels * area:
        raise plan.refusal(
            Reason.ARGUMENT_INVALID, f"batch, channels and area are {given}", f"self's {actual}, the last two not 0"
        )
    if channels % plan.at_least("groups", groups, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"groups is {groups}", f"a divisor of {channels}")
    plan.require_like("weight", weight, (channels,))
    plan.require_like("bias", bias, (channels,))
    split, ones = (0, groups, channels // groups), (1,) * (self.rank - 2)
    affine = [view and view.with_ones((channels, *ones)).blocked(0, *split) for view in (weight, bias)]
    out = plan.output("out", self.shape).blocked(1, *split)
    _normalise(plan, out, self.blocked(1, *split), (batch, groups), affine, eps, centres=True, keeps_rank=False)
