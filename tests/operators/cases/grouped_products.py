"""Products in groups."""

from harness.opinfo import ZERO_SUM, Error, OpInfo, Sample, Tolerance, tensor
from harness.pytorch import torch
from operators.cases.quantisation import FLOATS, groups
from operators.cases.quantised_products import rescaled, scales, weights

SCALE_TYPES = ["float32", "bfloat16", "int64", "uint64"]


def one_product(x, weight, bias=None, scale=None, antiquant_scale=None, antiquant_offset=None, per_token_scale=None):
    if not x.is_floating_point():
        return rescaled((x.double() @ weight.double()).long(), bias, scale, per_token_scale)
    weight = weight.to(x.dtype) if antiquant_offset is None else weight.to(x.dtype) + antiquant_offset
    result = x @ weight if antiquant_scale is None else x @ weight * antiquant_scale
    return result if bias is None else result + bias


def grouped(x, weight, group_list=None, split_item=0, group_type=0, group_list_type=0, **others):
    if len(x) == 1 and group_list is not None:
        ends = torch.as_tensor(group_list).cumsum(0).tolist() if group_list_type else list(map(int, group_list))
        *parts, rest = x[0].tensor_split(ends, 1 if group_type == 2 else 0)
        if len(weight) == 1:
            weight = weight[0].tensor_split(ends)[:-1] if group_type == 2 else weight[0].unbind()
        tokens = {name: others.pop(name)[0].tensor_split(ends) for name in {"per_token_scale"} & others.keys()}
        others = {name: tensors[0] if len(tensors) == 1 else tensors for name, tensors in others.items()} | tokens
    else:
        parts, rest = x, []
    results = [
        one_product(part, weight[i], **{name: tensors[i] for name, tensors in others.items()})
        for i, part in enumerate(parts)
    ]
    if split_item < 2:
        return results
    if group_type == 2:
        return [torch.stack(results)]
    return [torch.cat([*results, results[0].new_zeros(len(rest), results[0].shape[1])])]


def term_sizes(x, weight, **others):
    if not x[0].is_floating_point():
        return grouped(x, weight, **others)
    lists = {name: value for name, value in others.items() if isinstance(value, list)} | {"x": x, "weight": weight}
    return grouped(**others | {name: [member.double().abs() for member in value] for name, value in lists.items()})


def call(x, weight, types=(), **named):
    """Shapes stand for tensors of the type under test."""

    def tensors(members):
        return [tensor(*member) if isinstance(member, tuple) else member for member in members]

    named = {name: tensors(value) if isinstance(value, list) else value for name, value in named.items()}
    return Sample((tensors(x), tensors(weight)), named=named, types=types)


def by_rows(x, weight, group_list, types=(), **named):
    return call(x, weight, types, group_list=groups(*group_list), **{"split_item": 3, "group_type": 0} | named)


def grouped_product(name, samples, large_samples, errors, more_results=()):
    def with_all_results(function):
        return lambda *inputs, **named: (
            (function(*inputs, **named), *more_results) if more_results else function(*inputs, **named)
        )

    pair = [(3, 7), (2, 7)], [(7, 5), (7, 5)]
    int8_weights = [weights(7, 5, dtype="int8")] * 2
    return OpInfo(
        name,
        types=[*FLOATS, "int8"],
        samples=[
            call([(3, 17), (2, 4, 6)], [(17, 5), (6, 9)]),
            call(*pair, FLOATS, bias=[(5,), (5,)], split_item=2),
            call(pair[0], int8_weights, FLOATS, antiquant_scale=[(5,), (5,)], antiquant_offset=[(5,), (5,)]),
            *(
                call(*pair, ["int8"], bias=[tensor(5, dtype="int32")] * 2, scale=[scales(5, dtype=dtype)] * 2)
                for dtype in SCALE_TYPES
            ),
            *samples,
        ],
        large_samples=large_samples,
        errors=[
            Error(call([(3, 7)], [(6, 5)]), "SHAPE_INVALID", "inner length"),
            Error(call(*pair, bias=[(5,)]), "ARGUMENT_INVALID", "bias has 1 tensors"),
            Error(call(pair[0], int8_weights), "ARGUMENT_MISSING", "antiquant_scale"),
            Error(call(*pair, scale=[(5,), (5,)]), "NOT_SUPPORTED", "scale is given"),
            Error(call(*pair, offset=[(5,), (5,)]), "NOT_SUPPORTED", "offset is given"),
            *errors,
        ],
        reference=with_all_results(grouped),
        tolerance=Tolerance(ulps=32, scale=with_all_results(term_sizes)),
        skips=[ZERO_SUM],
        refuses_rank_0="SHAPE_INVALID",
    )


def with_groups_on_the_device(name):
    return grouped_product(
        name,
        [
            by_rows([(9, 7)], [(4, 7, 5)], (2, 2, 3, 8), FLOATS, bias=[(4, 5)]),
            by_rows([(6, 7)], [(7, 5)] * 3, (0, 4, 2), FLOATS, bias=[(5,)] * 3, group_list_type=1),
            by_rows([(2, 7), (3, 7)], [(7, 5)] * 2, (2, 5), ["float32"]),
            by_rows(
                [(6, 7)],
                [(2, 7, 5)],
                (4, 6),
                ["int8"],
                scale=[scales(2, 5, dtype="bfloat16")],
                per_token_scale=[tensor(6, dtype="float32")],
            ),
            by_rows([(3, 13)], [(13, 5)], (0, 1, 10, 10, 12), FLOATS, group_type=2),
            by_rows([(3, 7)], [(2, 5), (5, 5)], (2, 7), ["float32"], group_type=2, split_item=0),
        ],
        [
            by_rows([(700, 70)], [(5, 70, 300)], (1, 300, 0, 50, 340), group_list_type=1),
            by_rows([(100, 5000)], [(5000, 90)], (7, 7, 4000, 5000), ["float32", "bfloat16"], group_type=2),
        ],
        [
            Error(by_rows([(6, 7)], [(2, 7, 5)], (4, 3)), "VALUE_INVALID", "group_list[1] is 3"),
            Error(by_rows([(6, 7)], [(2, 7, 5)], (4, 3), group_list_type=1), "VALUE_INVALID", "at most 6"),
            Error(by_rows([(2, 7), (3, 7)], [(7, 5)] * 2, (3, 5)), "VALUE_INVALID", "group_list[0] is 3"),
            Error(by_rows([(6, 7)], [(3, 7, 5)], (4, 6)), "SHAPE_INVALID", "weight[0] has shape (3, 7, 5)"),
            Error(by_rows([(6, 7)], [(2, 7, 5)], (4, 6), group_type=1), "ARGUMENT_INVALID", "group_type is 1"),
            Error(by_rows([(6, 7)], [(2, 7, 5)], (4, 6), group_list_type=2), "ARGUMENT_INVALID", "group_list_type"),
            Error(by_rows([(6, 7)], [(7, 5)], (4, 7), group_type=2, bias=[(2, 5)]), "NOT_SUPPORTED", "bias"),
            Error(call([(6, 7)], [(2, 7, 5)], group_type=0), "ARGUMENT_MISSING", "group_list"),
            Error(call([(6, 7)], [(7, 5)], act_type=1), "NOT_SUPPORTED", "act_type"),
            *(
                Error(call([(6, 7)], [(7, 5)], **{name: [(5,)]}), "NOT_SUPPORTED", name)
                for name in ("activation_input", "activation_quant_scale", "activation_quant_offset")
            ),
        ],
        more_results=(None, None),
    )


CASES = [
    grouped_product(
        "GroupedMatmul",
        [call([(6, 7)], [(7, 5)] * 3, group_list=(2, 2, 6), split_item=split_item) for split_item in (0, 3)],
        [
            call([(300, 70)], [(70, 401)] * 2, group_list=(100, 300)),
            call([(9, 17_001), (30, 17_001)], [(17_001, 8)] * 2, split_item=3),
        ],
        [Error(call([(6, 7)], [(7, 5)] * 2, group_list=(2, 4)), "ARGUMENT_INVALID", "group_list")],
    ),
    with_groups_on_the_device("GroupedMatmulV4"),
    with_groups_on_the_device("GroupedMatmulV5"),
]
