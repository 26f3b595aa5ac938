"""Turning floats into small integers and their scales."""

from typing import Any

import numpy as np

from npuemu_server.ops.framework import (
    INDICES,
    INT64,
    TILE,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Row,
    Rows,
    Tile,
    View,
    attribute,
    dtypes,
    indexed,
    is_inexact,
    kernel,
    operator,
    output,
    tensor,
    upcast,
)
from npuemu_server.ops.framework.groups import confined_ends, group_ends, group_of_each
from npuemu_server.ops.framework.matrices import transposed
from npuemu_server.ops.framework.quantised import LOWEST_OFFSET, OFFSET_MASK, OFFSET_SHIFT, PACKED, store_rounded

_FLOATS = dtypes("float32 float16 bfloat16")
_FLOAT32 = dtypes("float32")
_INTEGERS = dtypes("int8 uint8 int32")
_ACL_INT8 = 2
_LOWEST, _HIGHEST = -128, 127
# A packed scale keeps float32's top 19 bits, and always has this flag.
_DROPPED_BITS, _PACKED_FLAG = 13, 1 << 46
_TRUNCATE, _ROUND = range(2)
_MODES = _PER_TOKEN, _PER_CHANNEL, _PER_TENSOR = "pertoken", "perchannel", "pertensor"


@kernel
def quantise_elements(out: Array, x: Array, scales: Array, zero_points: Array | None) -> None:
    steps = upcast(x) * (1 / upcast(scales))  # as PyTorch rounds it
    if zero_points is not None:
        steps = steps + upcast(zero_points) if is_inexact(zero_points.dtype) else np.rint(steps) + zero_points
    store_rounded(out, steps)


@operator(
    "Quantize",
    x=tensor("The values.", _FLOATS),
    scales=tensor("One, or one for each position along `axis`.", _FLOATS),
    zero_points=tensor("Likewise. A float one is added before the rounding.", _INTEGERS + _FLOATS, optional=True),
    dtype=attribute("The results' type.", Kind.DTYPE, types=_INTEGERS),
    axis=attribute(
        "A negative one counts from the end. A single scale needs none.", Kind.INT, default=1, c_type="int32_t"
    ),
    out=output("The results.", _INTEGERS),
)
def quantize(plan: Planner, x: View, scales: View, zero_points: View | None, dtype: DType, axis: int) -> None:
    """Computes `round(x / scales) + zero_points`, as PyTorch's quantize_per_tensor and quantize_per_channel do.

    Ties go to the even integer, results stop at their type's bounds, and NaN gives 0.
    """

    def along_axis(name: str, view: View) -> View:
        if view.size == 1:
            return view.with_ones(())
        place = plan.axis("axis", axis, x.rank)
        shape = (x.shape[place], *(1,) * (x.rank - place - 1))
        if [length for length in view.shape if length != 1] != [shape[0]]:
            raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", f"(1,) or ({shape[0]},)")
        return view.with_ones(shape)

    parameters = along_axis("scales", scales), zero_points and along_axis("zero_points", zero_points)
    plan.run_elementwise(quantise_elements, plan.output("out", x.shape, dtype, exactly=True), x, *parameters)


@kernel
def quantise_rows(
    out: Array,
    scale: Array,
    offset: Array | None,
    x: Array,
    smoothing: Array | None,
    ends: Array | None,
    row: Row,
    tile: Tile,
) -> None:
    values = upcast(x)
    if smoothing is not None:
        groups = 0 if ends is None else group_of_each(confined_ends(ends, tile.domain[0]), tile.ranges[0])
        values = values * upcast(smoothing[groups])
    if offset is None:
        scale[...] = step = row.max(abs(values).max(-1)) / _HIGHEST
        store_rounded(out, values / step[:, None])
    else:
        highest, negated_lowest = row.combine(np.maximum, values.max(-1), -values.min(-1))
        scale[...] = step = (highest + negated_lowest) / (_HIGHEST - _LOWEST)
        shift = _HIGHEST - highest / step
        offset[...] = np.where(step == 0, 0, shift)
        store_rounded(out, values / step[:, None] + shift[:, None])


def _quantise(
    plan: Planner, x: View, smooth_scales: View | None, groups: View | None, has_offset: bool, mode: str = _PER_TOKEN
) -> None:
    plan.require_rank("x", x, 2 if mode == _PER_CHANNEL else 1, 8)
    y = plan.output("y_out", x.shape)
    # What shares a scale becomes a row.
    source, y = (transposed(x), transposed(y)) if mode == _PER_CHANNEL else (x, y)
    shape, length = ((1,), x.size) if mode == _PER_TENSOR else (source.shape[:-1], source.shape[-1])
    if not length:
        raise plan.refusal(Reason.SHAPE_INVALID, f"x has shape {x.shape}", "at least one element for each scale")
    if groups and not smooth_scales:
        raise plan.refusal(Reason.ARGUMENT_INVALID, "group_index is given", "that only with smooth_scales")
    if smooth_scales and mode != _PER_TOKEN:
        raise plan.refusal(Reason.NOT_SUPPORTED, "smooth_scales is given", f"that only with {_PER_TOKEN}")
    count = x.size // length
    ends = groups and group_ends(plan, "group_index", groups, count)
    table = smooth_scales and plan.require_broadcast("smooth_scales", smooth_scales, (ends.size if ends else 1, length))
    outs = [y, plan.output("scale_out", shape), *([plan.output("offset_out", shape)] if has_offset else [])]
    results = [out if out.is_row_major else plan.scratch(out.shape, out.dtype) for out in outs]
    plan.run(
        quantise_rows,
        (count,),
        out=results[0].reshape(count, length),
        scale=results[1].flat(),
        offset=results[2].flat() if has_offset else None,
        x=plan.contiguous(source).reshape(count, length),
        smoothing=table and indexed(table, None, 1),
        ends=ends and indexed(ends),
        row=Rows((length,), writes_along=True, width=2),
        tile=TILE,
        operations=32 * x.size,
    )
    for result, out in zip(results, outs, strict=True):
        if result is not out:
            plan.copy(result, out)


_X = tensor("The values. Each row along the last axis is a token.", _FLOATS)
_Y_OUT = output("The integers. Ties go to the even one, and NaN gives 0.", dtypes("int8"))
_SCALE_OUT = output("A scale for each row.", _FLOAT32)


@operator(
    "DynamicQuant",
    x=_X,
    smooth_scales=tensor("One row, which first multiplies each of `x`'s.", _FLOATS, optional=True),
    y_out=_Y_OUT,
    scale_out=_SCALE_OUT,
    const=["y_out", "scale_out"],
)
def dynamic_quant(plan: Planner, x: View, smooth_scales: View | None) -> None:
    """Computes `scale = max(abs(row)) / 127` and `y = round(row / scale)`. A row of zeros gives zeros."""
    _quantise(plan, x, smooth_scales, None, has_offset=False)


_INPUTS: dict[str, Any] = {
    "x": _X,
    "smooth_scales": tensor("One row, or one for each group, which first multiplies `x`'s.", _FLOATS, optional=True),
    "group_index": tensor("Where each group of `x`'s rows ends. Further rows are the last's.", INDICES, optional=True),
    "dst_type": attribute("Only 2, which is ACL_INT8.", Kind.INT, default=_ACL_INT8),
}
_OUTPUTS: dict[str, Any] = {
    "y_out": _Y_OUT,
    "scale_out": _SCALE_OUT,
    "offset_out": output("An offset for each scale, in the asymmetric form.", _FLOAT32, optional=True),
}
_FORMS: dict[str, Any] = {
    "is_symmetrical": attribute("Whether there are no offsets.", Kind.BOOL, default=True),
    "quant_mode": attribute(
        "A scale for each row (`pertoken`), for each column of each matrix (`perchannel`), or one for all, with shape "
        "`(1,)` (`pertensor`). Only the first takes `smooth_scales`.",
        Kind.STRING,
        default=_PER_TOKEN,
    ),
}


@operator("DynamicQuantV2", **_INPUTS, **_OUTPUTS, const=list(_OUTPUTS))
def dynamic_quant_v2(
    plan: Planner, x: View, smooth_scales: View | None, group_index: View | None, dst_type: int
) -> None:
    """DynamicQuant, with groups of rows that are smoothed alike, and an asymmetric form if `offset_out` is given.

    Then `scale` is `(max(row) - min(row)) / 255`, `offset` is `127 - max(row) / scale`, and `y` is
    `round(row / scale + offset)`. All three are 0 for a row of equal values.
    """
    is_symmetrical = plan.given_output("offset_out") is None
    dynamic_quant_v3(plan, x, smooth_scales, group_index, dst_type, is_symmetrical, _PER_TOKEN)


@operator("DynamicQuantV3", **_INPUTS, **_FORMS, **_OUTPUTS, const=list(_OUTPUTS))
def dynamic_quant_v3(
    plan: Planner,
    x: View,
    smooth_scales: View | None,
    group_index: View | None,
    dst_type: int,
    is_symmetrical: bool,
    quant_mode: str,
) -> None:
    """DynamicQuantV2, with a choice of which elements share a scale."""
    if dst_type != _ACL_INT8:
        raise plan.refusal(Reason.NOT_SUPPORTED, f"dst_type is {dst_type}", f"{_ACL_INT8}, which is int8")
    if quant_mode not in _MODES:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"quant_mode is {quant_mode[:40]!r}", ", ".join(_MODES))
    if is_symmetrical:
        plan.leave_out("offset_out")
    elif not plan.wants("offset_out"):
        raise plan.refusal(Reason.ARGUMENT_MISSING, "offset_out is missing", "that only with is_symmetrical")
    _quantise(plan, x, smooth_scales, group_index, not is_symmetrical, quant_mode)


@operator(
    "DynamicQuantV4",
    **_INPUTS,
    **_FORMS,
    dst_type_max=attribute("Only 0.", Kind.FLOAT, default=0.0, c_type="float", is_used=False, is_supported=False),
    **_OUTPUTS,
    const=list(_OUTPUTS),
)
def dynamic_quant_v4(
    plan: Planner,
    x: View,
    smooth_scales: View | None,
    group_index: View | None,
    dst_type: int,
    is_symmetrical: bool,
    quant_mode: str,
) -> None:
    """DynamicQuantV3. torch_npu drops `quant_mode` unless it finds both."""
    dynamic_quant_v3(plan, x, smooth_scales, group_index, dst_type, is_symmetrical, quant_mode)


@kernel
def pack_scales(out: Array, scale: Array, offset: Array | None, rounds: bool) -> None:
    # A NaN's payload could be dropped, or carry into its sign.
    bits = np.where(np.isnan(scale), np.float32(np.nan), scale).view(np.uint32).astype(np.int64)
    if rounds:
        bits = bits + (1 << _DROPPED_BITS - 1) - 1 + (bits >> _DROPPED_BITS & 1)
    packed = bits >> _DROPPED_BITS << _DROPPED_BITS | _PACKED_FLAG
    if offset is not None:
        whole = np.clip(np.rint(np.nan_to_num(offset)), LOWEST_OFFSET, LOWEST_OFFSET + OFFSET_MASK)
        packed = packed | (whole.astype(np.int64) & OFFSET_MASK) << OFFSET_SHIFT
    out[...] = packed


def _pack_scales(plan: Planner, scale: View, offset: View | None, rounds: bool) -> None:
    shape = plan.broadcast(scale=scale, offset=offset) if offset else scale.shape
    plan.run_elementwise(pack_scales, plan.output("out", shape, INT64), scale, offset, rounds)


_SCALE = tensor("The scales.", _FLOAT32)
_OFFSET = tensor("It broadcasts with `scale`.", _FLOAT32, optional=True)
_PACKED_OUT = output("The packed scales.", PACKED)


@operator("TransQuantParamV2", scale=_SCALE, offset=_OFFSET, out=_PACKED_OUT, const=["out"])
def trans_quant_param_v2(plan: Planner, scale: View, offset: View | None) -> None:
    """Packs scales and offsets for the quantised products.

    The low 32 bits are the scale, with all but 10 bits of its fraction cut off. Bits 37 to 45 are the offset, rounded
    to an integer from -256 to 255. Bit 46 is set.
    """
    _pack_scales(plan, scale, offset, rounds=False)


@operator(
    "TransQuantParamV3",
    scale=_SCALE,
    offset=_OFFSET,
    round_mode=attribute("0 cuts a scale's fraction off, and 1 rounds it.", Kind.INT, default=_TRUNCATE),
    out=_PACKED_OUT,
    const=["out"],
)
def trans_quant_param_v3(plan: Planner, scale: View, offset: View | None, round_mode: int) -> None:
    """TransQuantParamV2, with a choice of rounding."""
    plan.require_one_of("round_mode", round_mode, _TRUNCATE, _ROUND)
    _pack_scales(plan, scale, offset, rounds=round_mode == _ROUND)
