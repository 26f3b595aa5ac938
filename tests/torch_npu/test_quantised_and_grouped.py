"""torch_npu's quantised and grouped products, as serving and training frameworks call them, beside plain PyTorch."""

import pytest
import torch
from support import error

import torch_npu

TOLERANCES = {torch.float32: 1e-6, torch.float16: 1e-3, torch.bfloat16: 8e-3}
SIZES, INNER, COLUMNS = [5, 0, 17, 2], 48, 40
GROUPS, TOKENS = len(SIZES), sum(SIZES)
ENDS = torch.tensor(SIZES).cumsum(0)
GROUP_LISTS = [(0, ENDS), (1, torch.tensor(SIZES))]


@pytest.fixture(autouse=True)
def seed():
    torch.manual_seed(0)


def on_npu(function, *arguments, **named):
    def moved(value):
        if isinstance(value, list):
            return [moved(member) for member in value]
        return value.npu() if isinstance(value, torch.Tensor) else value

    return function(*map(moved, arguments), **{name: moved(value) for name, value in named.items()})


def grouped_matmul(*arguments, **named):
    return on_npu(torch_npu.npu_grouped_matmul, *arguments, **named)


def integers(*shape, dtype=torch.int8):
    return torch.randint(-128, 128, shape, dtype=dtype)


def scales(*shape):
    """bfloat16 holds them, and so does a packed scale."""
    return (torch.rand(shape) / 500 + 1e-4).bfloat16().float()


def by_group(x, weight):
    return torch.cat([rows.double() @ weight[group].double() for group, rows in enumerate(x.split(SIZES))])


def by_token(table):
    return table.repeat_interleave(torch.tensor(SIZES), 0)


def check(found, expected, dtype):
    assert found.dtype == dtype
    if dtype.is_floating_point:
        assert error(found, expected) < TOLERANCES[dtype]
    else:
        limits = torch.iinfo(dtype)
        assert torch.equal(found.cpu(), expected.double().round().clamp(limits.min, limits.max).to(dtype))


@pytest.mark.parametrize("dtype", TOLERANCES)
def test_lists_without_groups(dtype):
    x = [torch.randn(2, 3, 8).to(dtype), torch.randn(4, 1, 16).to(dtype)]
    weight, bias = [torch.randn(8, 5).to(dtype), torch.randn(7, 16).to(dtype).t()], [torch.randn(5), torch.randn(7)]
    results = grouped_matmul(x, weight, bias=bias, group_type=-1)
    for found, left, right, added in zip(results, x, weight, bias, strict=True):
        check(found, left.double() @ right.double() + added, dtype)


@pytest.mark.parametrize("dtype", TOLERANCES)
@pytest.mark.parametrize(("group_list_type", "group_list"), GROUP_LISTS)
def test_a_layer_of_experts_and_its_gradients(dtype, group_list_type, group_list):
    x, weight = torch.randn(TOKENS, INNER).to(dtype), torch.randn(GROUPS, INNER, COLUMNS).to(dtype)
    bias, gradient = torch.randn(GROUPS, COLUMNS), torch.randn(TOKENS, COLUMNS).to(dtype)
    leaves = x.double().requires_grad_(), weight.double().requires_grad_()
    expected = by_group(*leaves) + by_token(bias)
    expected.backward(gradient.double())

    groups = {"group_list": group_list, "group_list_type": group_list_type, "split_item": 3}
    (out,) = grouped_matmul([x], [weight], bias=[bias], group_type=0, **groups)
    (of_x,) = grouped_matmul([gradient], [weight.npu().mT], group_type=0, **groups)
    (of_weight,) = grouped_matmul([x.npu().t()], [gradient], group_type=2, **groups)
    check(out, expected, dtype)
    check(of_x, leaves[0].grad, dtype)
    check(of_weight, leaves[1].grad, dtype)


@pytest.mark.parametrize("group_list", [ENDS, ENDS.tolist()], ids=["tensor", "list"])
@pytest.mark.parametrize(("is_x_split", "split_item"), [(False, 0), (False, 1), (False, 2), (False, 3), (True, 3)])
def test_a_list_of_weights(split_item, group_list, is_x_split):
    x, weight, bias = torch.randn(TOKENS, INNER), torch.randn(GROUPS, INNER, COLUMNS), torch.randn(GROUPS, COLUMNS)
    groups = {"group_list": group_list, "group_type": 0, "split_item": split_item}
    results = grouped_matmul(list(x.split(SIZES)) if is_x_split else [x], list(weight), bias=list(bias), **groups)
    assert [len(result) for result in results] == (SIZES if split_item < 2 else [TOKENS])
    check(torch.cat([result.cpu() for result in results]), by_group(x, weight) + by_token(bias), torch.float32)


@pytest.mark.parametrize(
    ("scale_type", "has_token_scale", "dtype"),
    [
        (torch.bfloat16, True, torch.bfloat16),
        (torch.float32, True, torch.float16),
        (torch.float32, False, torch.float16),
        (torch.int64, False, torch.int8),
    ],
)
def test_quantised_experts(scale_type, has_token_scale, dtype):
    x, weight, scale = integers(TOKENS, INNER), integers(GROUPS, INNER, COLUMNS), scales(GROUPS, COLUMNS)
    bias, token_scale = integers(GROUPS, COLUMNS, dtype=torch.int32), torch.rand(TOKENS)
    expected = (by_group(x, weight) + by_token(bias)) * by_token(scale)
    if scale_type is torch.int64:
        scale = torch_npu.npu_trans_quant_param(scale.flatten().npu()).view(scale.shape)
    (out,) = grouped_matmul(
        [x],
        [weight],
        bias=[bias],
        scale=[scale.to(scale_type)],
        per_token_scale=[token_scale] if has_token_scale else None,
        group_list=torch.tensor(SIZES),
        group_list_type=1,
        group_type=0,
        split_item=2,
        output_dtype=dtype,
    )
    check(out, expected * token_scale[:, None] if has_token_scale else expected, dtype)


def test_unscaled_experts_and_tokens_that_go_to_none():
    x, weight = integers(TOKENS + 3, INNER), integers(GROUPS, INNER, COLUMNS)
    (out,) = grouped_matmul([x], [weight], group_list=ENDS, group_type=0, split_item=3, output_dtype=torch.int32)
    check(out, torch.cat([by_group(x[:TOKENS], weight), torch.zeros(3, COLUMNS)]), torch.int32)


def test_experts_whose_weights_alone_are_quantised():
    x, weight = torch.randn(TOKENS, INNER).half(), integers(GROUPS, INNER, COLUMNS)
    scale, offset = scales(GROUPS, COLUMNS).half(), 9 * torch.randn(GROUPS, COLUMNS).half()
    groups = {"group_list": ENDS, "group_type": 0, "split_item": 3}
    (out,) = grouped_matmul([x], [weight], antiquant_scale=[scale], antiquant_offset=[offset], **groups)
    check(out, by_group(x, (weight.double() + offset[:, None]) * scale[:, None]), torch.float16)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
@pytest.mark.parametrize("smoothing", [None, "one row", "by group"])
def test_dynamic_quant(dtype, smoothing):
    x, table = torch.randn(2, TOKENS // 2, INNER).to(dtype), (torch.rand(GROUPS, INNER) + 0.5).to(dtype)
    named, factors = {
        None: ({}, 1),
        "one row": ({"smooth_scales": table[0]}, table[0]),
        "by group": ({"smooth_scales": table, "group_index": ENDS.int()}, by_token(table).view(x.shape)),
    }[smoothing]
    values = x.float() * factors

    y, scale = on_npu(torch_npu.npu_dynamic_quant, x, **named)
    expected = values.abs().amax(-1) / 127
    check(scale, expected, torch.float32)
    check(y, values / expected[..., None], torch.int8)

    y, scale, offset = on_npu(torch_npu.npu_dynamic_quant_asymmetric, x, **named)
    expected = (values.amax(-1) - values.amin(-1)) / 255
    expected_offset = 127 - values.amax(-1) / expected
    check(scale, expected, torch.float32)
    check(offset, expected_offset, torch.float32)
    check(y, values / expected[..., None] + expected_offset[..., None], torch.int8)


@pytest.mark.parametrize(("quant_mode", "axes"), [("perchannel", 0), ("pertensor", (0, 1))])
def test_dynamic_quant_of_other_parts_than_tokens(quant_mode, axes):
    """It is square, so that a scale for each token would have the right shape."""
    x = torch.randn(16, 16).half()
    y, scale = on_npu(torch_npu.npu_dynamic_quant, x, quant_mode=quant_mode)
    expected = x.float().abs().amax(axes).reshape(-1) / 127
    check(scale, expected, torch.float32)
    check(y, x.float() / expected, torch.int8)


@pytest.mark.parametrize(
    ("scale_type", "has_token_scale", "bias_type", "dtype"),
    [
        (torch.float32, False, torch.int32, torch.float16),
        (torch.float32, False, torch.int32, torch.int8),
        (torch.float32, False, torch.float32, torch.bfloat16),
        (torch.float32, False, torch.int32, torch.float32),
        (torch.float32, True, torch.float16, torch.float16),
        (torch.bfloat16, True, torch.bfloat16, torch.bfloat16),
        (torch.bfloat16, False, torch.int32, torch.bfloat16),
        (torch.int64, False, torch.int32, torch.float16),
        (torch.int64, False, torch.int32, torch.int8),
    ],
)
def test_quant_matmul(scale_type, has_token_scale, bias_type, dtype):
    x, weight, scale = integers(2, TOKENS, INNER), integers(COLUMNS, INNER).t(), scales(COLUMNS)
    bias, token_scale = integers(COLUMNS).to(bias_type), torch.rand(TOKENS) if has_token_scale else None
    factors = scale.double() * token_scale[:, None] if has_token_scale else scale
    sums = x.double() @ weight.double()
    expected = sums * factors + bias if bias_type.is_floating_point else (sums + bias) * factors
    scale = torch_npu.npu_trans_quant_param(scale.npu()) if scale_type is torch.int64 else scale.to(scale_type)
    named = {"pertoken_scale": token_scale, "bias": bias, "output_dtype": dtype}
    check(on_npu(torch_npu.npu_quant_matmul, x, weight, scale, **named), expected, dtype)


def test_an_offset_counts_once_whether_it_is_given_or_packed():
    x, weight, scale, offset = integers(TOKENS, INNER), integers(INNER, COLUMNS), scales(1), 20 * torch.randn(COLUMNS)
    scaled = x.double() @ weight.double() * scale
    check(on_npu(torch_npu.npu_quant_matmul, x, weight, scale, offset=offset), scaled + offset, torch.int8)
    packed = on_npu(torch_npu.npu_trans_quant_param, scale, offset)
    check(on_npu(torch_npu.npu_quant_matmul, x, weight, packed), scaled + offset.round(), torch.int8)


def test_an_int32_product_is_exact_and_unscaled():
    x, weight, bias = integers(3, 9000).abs(), integers(9000, 8).abs(), integers(8, dtype=torch.int32)
    out = on_npu(torch_npu.npu_quant_matmul, x, weight, scales(8), bias=bias, output_dtype=torch.int32)
    check(out, x.long() @ weight.long() + bias, torch.int32)


def test_quantised_tensors():
    x, scale, zero_points = 9 * torch.randn(6, 5), torch.rand(5) / 4 + 0.05, torch.randint(100, (5,))
    for function, arguments in [
        (torch.quantize_per_tensor, (0.1, 3, torch.qint8)),
        (torch.quantize_per_channel, (scale, zero_points, 1, torch.quint8)),
    ]:
        assert torch.equal(on_npu(function, x, *arguments).int_repr().cpu(), function(x, *arguments).int_repr())


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ({"act_type": 1}, "act_type is given"),
        ({"offset": [torch.ones(GROUPS, COLUMNS)]}, "offset is given"),
        ({"activation_input": [torch.ones(TOKENS, COLUMNS)]}, "activation_input is given"),
        ({"group_list_type": 2}, "group_list_type is 2"),
    ],
)
def test_grouped_matmul_refuses_other_options_by_name(named, words):
    x, weight = torch.ones(TOKENS, INNER), torch.ones(GROUPS, INNER, COLUMNS)
    with pytest.raises(RuntimeError, match=words):
        grouped_matmul([x], [weight], group_list=ENDS, group_type=0, split_item=3, **named)


@pytest.mark.parametrize(
    ("named", "words"),
    [
        ({"dst_type": torch.quint4x2}, "y_out has type int32"),
        ({"quant_mode": "perchannel", "smooth_scales": torch.ones(8).half()}, "smooth_scales is given"),
        ({"dst_type_max": 5.0}, "dst_type_max is given"),
    ],
)
def test_dynamic_quant_refuses_other_options(named, words):
    with pytest.raises(RuntimeError, match=words):
        on_npu(torch_npu.npu_dynamic_quant, torch.ones(8, 8).half(), **named)
