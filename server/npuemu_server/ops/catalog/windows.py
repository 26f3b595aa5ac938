"""Pooling, convolution and resampling: operators over a view of sliding windows."""

from math import prod
from typing import NamedTuple

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind
from npuemu_common.types import Shape
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import CUBE_MATH_TYPE, Declared, attribute, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import FLOATS, REALS, promote, working_type
from npuemu_server.ops.framework.reduction import reduce
from npuemu_server.steps import View

_BLOCK_FILTERS = 64

_IMAGES = tensor("self", "With shape `(N, C, H, W)` or `(C, H, W)`.", FLOATS)
_OUT = output("out", "The results.", like="self")


def _sizes(name: str, doc: str) -> Declared:
    return attribute(name, f"{doc} One for each spatial axis, or one for all.", Kind.INT_ARRAY)


_KERNEL, _STRIDE = _sizes("kernel_size", "A window's lengths."), _sizes("stride", "The steps between windows.")
_PADDING, _DILATION = _sizes("padding", "On both sides."), _sizes("dilation", "The steps within a window.")


class _Axis(NamedTuple):
    kernel: int
    stride: int
    dilation: int
    before: int
    after: int

    @property
    def reach(self) -> int:
        return (self.kernel - 1) * self.dilation + 1


def _each(plan: Planner, name: str, values: Shape, count: int, lowest: int) -> Shape:
    if len(values) not in (1, count) or min(values) < lowest or max(values) >= 1 << 31:
        how_many = f"1 or {count} values" if count > 1 else "one value"
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{name} is {values[:9]}", f"{how_many}, from {lowest} to 2^31 - 1")
    return values * (count // len(values))


def _axes(
    plan: Planner, count: int, kernel: Shape, stride: Shape, dilation: Shape, before: Shape, after: Shape
) -> list[_Axis]:
    steps = [
        _each(plan, name, values, count, 1)
        for name, values in (("kernel_size", kernel), ("stride", stride), ("dilation", dilation))
    ]
    return list(map(_Axis, *steps, _each(plan, "padding", before, count, 0), _each(plan, "padding", after, count, 0)))


def _counts(plan: Planner, source: View, axes: list[_Axis], *, rounds_up: bool = False) -> Shape:
    counts = []
    for length, axis in zip(source.shape[-len(axes) :], axes, strict=True):
        room = axis.before + length + axis.after - axis.reach
        count = room // axis.stride + 1
        # A last, partial window must start within the input or the padding before it.
        count += rounds_up and room % axis.stride > 0 and count * axis.stride < axis.before + length
        if count < 1 or not length:
            raise plan.refusal(
                Reason.SHAPE_INVALID, f"self has shape {source.shape}", f"room for a window of {axis.reach}"
            )
        counts.append(count)
    return tuple(counts)


def _windows(plan: Planner, source: View, axes: list[_Axis], counts: Shape, padding: float) -> View:
    """With the source's leading axes, then the windows' positions, then the positions within a window."""
    lead = source.rank - len(axes)
    needed = tuple((count - 1) * axis.stride + axis.reach for count, axis in zip(counts, axes, strict=True))
    if any(axis.before or n > length for axis, n, length in zip(axes, needed, source.shape[lead:], strict=True)):
        room = plan.scratch(source.shape[:lead] + needed, source.dtype)
        arrays.padded(plan, room, source, [axis.before for axis in axes], padding)
        source = room
    steps = list(zip(source.strides[lead:], axes, counts, strict=True))
    between = tuple(step * axis.stride * (count > 1) for step, axis, count in steps)
    within = tuple(step * axis.dilation * (axis.kernel > 1) for step, axis, _ in steps)
    return source.restride(
        source.shape[:lead] + counts + tuple(axis.kernel for axis in axes), source.strides[:lead] + between + within
    )


def _pooling(plan: Planner, self: View, axes: list[_Axis], rounds_up: bool) -> tuple[View, Shape]:
    plan.require_rank("self", self, 3, 4)
    if any(2 * max(axis.before, axis.after) > axis.reach for axis in axes):
        raise plan.refusal(Reason.ARGUMENT_INVALID, "the padding is over half of a window", "at most half")
    counts = _counts(plan, self, axes, rounds_up=rounds_up)
    return plan.output("out", self.shape[:-2] + counts), counts


@operator(
    "MaxPool",
    _IMAGES,
    _KERNEL,
    _STRIDE,
    attribute("auto_pad", "Only 0.", Kind.INT),
    attribute("pads", "None, one for all sides, one for each axis, or top, left, bottom and right.", Kind.INT_ARRAY),
    _DILATION,
    attribute("ceil_mode", "Whether a last, partial window counts.", Kind.INT, default=0),
    _OUT,
)
def max_pool(
    plan: Planner, self: View, kernel: Shape, stride: Shape, auto_pad: int, pads: Shape, dilation: Shape, ceil_mode: int
) -> None:
    """Takes the largest of each window. With no stride or dilation, they are 1."""
    plan.require_unused(auto_pad=auto_pad)
    sides = (pads[:2], pads[2:]) if len(pads) == 4 else (pads or (0,),) * 2
    axes = _axes(plan, 2, kernel, stride or (1,), dilation or (1,), *sides)
    out, counts = _pooling(plan, self, axes, bool(ceil_mode))
    reduce(plan, "maximum", out, _windows(plan, self, axes, counts, float("-inf")), self.dtype)


@operator(
    "AvgPool2d",
    _IMAGES,
    _KERNEL,
    _STRIDE,
    _PADDING,
    attribute("ceil_mode", "Whether a last, partial window counts.", Kind.BOOL, default=False),
    attribute("count_include_pad", "Whether padding counts towards the divisor.", Kind.BOOL, default=True),
    attribute("divisor_override", "The divisor, unless it is 0.", Kind.INT, default=0),
    CUBE_MATH_TYPE,
    _OUT,
    header="avgpool2d",
)
def avg_pool2d(
    plan: Planner,
    self: View,
    kernel: Shape,
    stride: Shape,
    padding: Shape,
    ceil_mode: bool,
    counts_padding: bool,
    divisor: int,
    _: int,
) -> None:
    """Averages each window. With no stride, they do not overlap."""
    axes = _axes(plan, 2, kernel, stride or kernel, (1,), padding, padding)
    out, counts = _pooling(plan, self, axes, ceil_mode)
    windows, dtype = _windows(plan, self, axes, counts, 0), working_type(self.dtype)
    if divisor or not (ceil_mode or (any(padding) and not counts_padding)):
        reduce(plan, "add", out, windows, dtype, scale=1 / (divisor or prod(axis.kernel for axis in axes)))
        return
    # The divisors differ at the edges, and are the sums of the same windows over ones.
    lengths = tuple(n + 2 * axis.before * counts_padding for n, axis in zip(self.shape[-2:], axes, strict=True))
    one, sums, divisors = plan.scratch((), dtype), plan.scratch(out.shape, dtype), plan.scratch(counts, dtype)
    arrays.fill(plan, one, 1)
    axes = [axis._replace(before=0) if counts_padding else axis for axis in axes]
    reduce(plan, "add", divisors, _windows(plan, one.broadcast_to(lengths), axes, counts, 0), dtype)
    reduce(plan, "add", sums, windows, dtype)
    arrays.pointwise(plan, "div", out, dtype, sums, divisors)


@operator(
    "Im2col",
    _IMAGES,
    _KERNEL,
    _DILATION,
    _PADDING,
    _STRIDE,
    output("out", "With shape `(N, C * window, windows)`.", like="self"),
)
def im2col(plan: Planner, self: View, kernel: Shape, dilation: Shape, padding: Shape, stride: Shape) -> None:
    """Lays each window out as a column."""
    plan.require_rank("self", self, 3, 4)
    axes, lead = _axes(plan, 2, kernel, stride, dilation, padding, padding), self.rank - 2
    counts, (height, width) = _counts(plan, self, axes), (axis.kernel for axis in axes)
    out = plan.output("out", (*self.shape[:-3], self.shape[-3] * height * width, prod(counts)))
    out = (
        out.blocked(lead, 0, *counts)
        .blocked(lead - 1, 0, self.shape[-3], height * width)
        .blocked(lead, 0, height, width)
    )
    plan.copy(_windows(plan, self, axes, counts, 0).moved([lead, lead + 1], to_front=False), out)


@operator(
    "Convolution",
    tensor("self", "With shape `(N, C)` and one to three spatial axes.", FLOATS),
    tensor("weight", "With shape `(outputs, C / groups, ...)`, or if transposed `(C, outputs / groups, ...)`.", FLOATS),
    tensor("bias", "One for each output channel.", FLOATS, optional=True),
    _STRIDE,
    _PADDING,
    _DILATION,
    attribute("transposed", "Whether to compute the gradient with respect to a convolution's input.", Kind.BOOL),
    _sizes("output_padding", "If transposed, added to the result's end."),
    attribute("groups", "How many separate sets the channels form.", Kind.INT, default=1),
    output("out", "The results. Another float type will do.", FLOATS),
    CUBE_MATH_TYPE,
)
def convolution(
    plan: Planner,
    self: View,
    weight: View,
    bias: View | None,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    extra: Shape,
    groups: int,
    _: int,
) -> None:
    """Convolves, as PyTorch's convolution does."""
    plan.require_rank("self", self, 3, 5)
    plan.require_rank("weight", weight, self.rank, self.rank)
    count, channels, dtype = self.rank - 2, self.shape[1], promote(self, weight)
    axes = _axes(plan, count, weight.shape[2:], stride, dilation, padding, padding)
    if (
        weight.shape[0] % plan.at_least("groups", groups, 1)
        or (weight.shape[0] if transposed else weight.shape[1] * groups) != channels
    ):
        raise plan.refusal(
            Reason.SHAPE_INVALID, f"weight has shape {weight.shape}", f"one for {channels} channels in {groups} groups"
        )
    filters = weight.blocked(0, 0, groups, weight.shape[0] // groups)
    if transposed:
        self, filters, axes = _as_forward(plan, self, filters, axes, _each(plan, "output_padding", extra, count, 0))
    counts, outputs = _counts(plan, self, axes), filters.shape[1]
    plan.require_like("bias", bias, (groups * outputs,))
    out = (
        plan.output("out", (self.shape[0], groups * outputs, *counts), dtype)
        .blocked(1, 0, groups, outputs)
        .moved([2], to_front=False)
    )
    windows = _windows(plan, self, axes, counts, 0).blocked(1, 0, groups, channels // groups)
    windows = windows.moved([2, *range(3 + count, 3 + 2 * count)], to_front=False)

    def for_each_window(view: View, block: tuple[int, int, int]) -> View:
        view = view.blocked(1, *block)
        for length in reversed(counts):
            view = view.expand(2, length)
        return view.expand(0, self.shape[0])

    for block in arrays.blocks(outputs, arrays.block_size(_BLOCK_FILTERS, prod(filters.shape[2:]))):
        result = out.blocked(self.rank, *block).moved([0, 1, self.rank], to_front=True)
        seen, shifts = windows.expand(2, block[1]), bias and for_each_window(bias.blocked(0, 0, groups, outputs), block)
        cost = (result.size + seen.size) * 4 + seen.size * block[2] // arrays.BLAS_SPEED
        views = result, seen, for_each_window(filters, block), shifts
        arrays.apply(plan, "convolve", self.rank + 1, *views, working_type(dtype), operations=cost)


def _as_forward(
    plan: Planner, source: View, filters: View, axes: list[_Axis], extra: Shape
) -> tuple[View, View, list[_Axis]]:
    """A transposed convolution is a plain one, with the filters mirrored, over the input spread out with zeros."""
    _counts(plan, source, [_Axis(1, 1, 1, 0, 0)] * len(axes))
    lengths = tuple((n - 1) * axis.stride + 1 for n, axis in zip(source.shape[2:], axes, strict=True))
    if any(2 * axis.before >= n + axis.reach - 1 + more for n, axis, more in zip(lengths, axes, extra, strict=True)):
        came = f"padding is {tuple(axis.before for axis in axes)}"
        raise plan.refusal(Reason.ARGUMENT_INVALID, came, "less than would leave the result empty")
    spread = plan.scratch(source.shape[:2] + lengths, source.dtype)
    arrays.fill(plan, spread, 0)
    places, filters = spread, filters.permute([0, 2, 1, *range(3, filters.rank)])
    for index, axis in enumerate(axes, 2):
        places, filters = places.narrow(index, 0, source.shape[index], axis.stride), filters.flip(index + 1)
    plan.copy(source, places)
    margins = [axis.reach - 1 - axis.before for axis in axes]
    return (
        spread,
        filters,
        [axis._replace(stride=1, before=m, after=m + more) for axis, m, more in zip(axes, margins, extra, strict=True)],
    )


@operator(
    "UpsampleNearest2d",
    tensor("self", "With shape `(N, C, H, W)`.", REALS),
    attribute("output_size", "The result's height and width.", Kind.INT_ARRAY),
    _OUT,
    header="upsample_nearest_2d",
)
def upsample_nearest2d(plan: Planner, self: View, output_size: Shape) -> None:
    """Resizes images: position `i` of `n` takes the input's `i * length // n`."""
    plan.require_rank("self", self, 4, 4)
    _counts(plan, self, [_Axis(1, 1, 1, 0, 0)] * 2)
    size = _each(plan, "output_size", output_size, 2, 1)
    out = plan.output("out", self.shape[:2] + size)
    plan.reads_in_part(self)
    arrays.apply(plan, "resample", 4, out, self, size, whole=self, coordinates=(0, 1, 2, 3))
