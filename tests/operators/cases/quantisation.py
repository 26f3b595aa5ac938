"""Turning floats into small integers and their scales."""

import numpy as np

from harness.opinfo import EXACT, Error, Input, OpInfo, Sample, literal, tensor
from harness.pytorch import torch

FLOATS = ["float32", "float16", "bfloat16"]
INT8, UINT8, INT32 = map(np.dtype, ["int8", "uint8", "int32"])


def groups(*values):
    return Input((len(values),), ["int64", "int32"], lambda *_: values, may_repeat=False)


BY_GROUP = tensor(2, 4, 5), tensor(4, 5), groups(1, 1, 6, 8)


def rounded(values, dtype=torch.int8):
    return values.double().nan_to_num(0).round().clamp(torch.iinfo(dtype).min, torch.iinfo(dtype).max).to(dtype)


def quantize(x, scales, zero_points, dtype, axis=1):
    def along_axis(values):
        return values.reshape([-1 if place == axis % x.ndim else 1 for place in range(x.ndim)])

    steps = x.float() * along_axis(scales.float()).reciprocal()
    if zero_points is None:
        return rounded(steps, dtype)
    if zero_points.is_floating_point():
        return rounded(steps + along_axis(zero_points.float()), dtype)
    return rounded(steps.round().double() + along_axis(zero_points), dtype)


def dynamic_quant(x, smooth_scales=None, group_index=None, dst_type=2):
    rows = x.float().reshape(-1, x.shape[-1])
    if group_index is not None:
        smooth_scales = smooth_scales.repeat_interleave(group_index.diff(prepend=group_index[:1] * 0), 0)
    if smooth_scales is not None:
        rows = rows * smooth_scales.float()
    scale = rows.abs().amax(-1, True) / torch.tensor([127.0])
    return rounded(rows / scale).reshape(x.shape), scale.reshape(x.shape[:-1])


def in_any_form(x, smooth_scales=None, group_index=None, dst_type=2, is_symmetrical=True, quant_mode="pertoken"):
    if quant_mode == "perchannel":
        y, *others = in_any_form(x.mT, is_symmetrical=is_symmetrical)
        return y.mT, *others
    if quant_mode == "pertensor":
        y, *others = in_any_form(x.reshape(1, -1), is_symmetrical=is_symmetrical)
        return y.reshape(x.shape), *others
    if is_symmetrical:
        return *dynamic_quant(x, smooth_scales, group_index), None
    lowest, highest = x.float().amin(-1, True), x.float().amax(-1, True)
    scale = (highest - lowest) / torch.tensor([255.0])
    offset = 127 - highest / scale
    return rounded(x.float() / scale + offset), scale[..., 0], offset.where(scale != 0, 0)[..., 0]


def with_forms(name, errors=(), **fields):
    return dynamic(
        name,
        [
            BY_GROUP,
            (tensor(3, 19), None, None, 2, False),
            (tensor(2, 9, 4), None, None, 2, True, "perchannel"),
            (tensor(3, 4), None, None, 2, False, "pertensor"),
        ],
        reference=in_any_form,
        errors=[
            Error((tensor(4, 5), None, None, 2, True, "perblock"), "ARGUMENT_INVALID", "quant_mode is 'perblock'"),
            Error((tensor(4, 5), tensor(5), None, 2, True, "pertensor"), "NOT_SUPPORTED", "smooth_scales"),
            *errors,
        ],
        **fields,
    )


def dynamic(name, samples, **fields):
    return OpInfo(
        name,
        types=FLOATS,
        samples=[(tensor(2, 3, 19), tensor(19)), (tensor(7),), *samples],
        large_samples=[(tensor(300, 401), tensor(401)), (tensor(2, 300_001),)],
        tolerance=EXACT,
        refuses_rank_0="SHAPE_INVALID",
        refuses_empty={2: "SHAPE_INVALID"},
        **fields,
    )


def packed(scale, offset=None, round_mode=0):
    """By arithmetic on the values, and not on their bits."""
    step = 2.0 ** (scale.double().frexp().exponent.clamp(min=-125) - 11).double()
    kept = ((torch.round if round_mode else torch.trunc)(scale.double() / step) * step).float()
    bits = (kept.view(torch.int32).long() % 2**32).where(~scale.isnan(), 0x7FC00000) + 2**46
    return bits if offset is None else bits + offset.nan_to_num(0).round().clamp(-256, 255).long() % 512 * 2**37


def packing(name, samples, errors=()):
    return OpInfo(
        name,
        types=["float32"],
        samples=[
            (tensor(37), tensor(37)),
            (tensor(1, 5),),
            Sample((tensor(5), tensor(1)), out_dtype="uint64"),
            *samples,
        ],
        large_samples=[(tensor(100_001),), (tensor(500_001), tensor(1))],
        errors=[Error((tensor(3), tensor(4)), "SHAPE_INVALID", "offset has shape (4,)"), *errors],
        domain=(-300, 300),
        reference=packed,
        tolerance=EXACT,
    )


CASES = [
    OpInfo(
        "Quantize",
        types=FLOATS,
        samples=[
            (tensor(4, 3, 5), tensor(1), literal([3], "int32"), INT8, 0),
            (tensor(4, 3, 5), tensor(3), tensor(3, dtype="int8"), UINT8),
            (tensor(4, 5), tensor(5), tensor(5), INT32, -1),
            (tensor(4, 5), literal([0.01]), tensor(4, dtype="uint8"), INT8, 0),
            (tensor(7), tensor(1), None, INT8),
        ],
        large_samples=[(tensor(300, 401), tensor(401), None, INT8), (tensor(700, 901), tensor(1), tensor(1), UINT8)],
        errors=[
            Error((tensor(4, 5), tensor(4), None, INT8), "SHAPE_INVALID", "scales has shape (4,)"),
            Error((tensor(4, 5), tensor(4), None, INT8, 2), "ARGUMENT_INVALID", "axis is 2"),
        ],
        reference=lambda x, *rest: quantize(torch.atleast_1d(x), *rest).reshape(x.shape),
        tolerance=EXACT,
    ),
    dynamic("DynamicQuant", [], reference=dynamic_quant),
    # The asymmetric form has the same inputs, so test_quantised_and_grouped.py has its reference.
    dynamic(
        "DynamicQuantV2",
        [BY_GROUP],
        reference=in_any_form,
        errors=[
            Error((tensor(4, 5), None, None, 29), "NOT_SUPPORTED", "dst_type is 29"),
            Error((tensor(4, 5), None, groups(1, 4)), "ARGUMENT_INVALID", "group_index is given"),
            Error((tensor(4, 5), tensor(2, 5), groups(3, 2)), "VALUE_INVALID", "group_index[1] is 2"),
        ],
    ),
    with_forms("DynamicQuantV3"),
    with_forms(
        "DynamicQuantV4",
        [Error(Sample((tensor(4, 5),), named={"dst_type_max": 5.0}), "NOT_SUPPORTED", "dst_type_max")],
        idle_scalars=["dst_type_max"],
    ),
    packing("TransQuantParamV2", []),
    packing(
        "TransQuantParamV3",
        [(tensor(37), None, 1), (literal([1 + 2**-11, 1 + 3 * 2**-11]), None, 1)],
        [Error((tensor(3), None, 2), "ARGUMENT_INVALID", "round_mode is 2")],
    ),
]
