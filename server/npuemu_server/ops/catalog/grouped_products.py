"""Products in groups, each with a weight of its own, as in a mixture of experts."""

from itertools import accumulate, pairwise
from math import prod
from typing import Any

from npuemu_server.ops.framework import (
    INDICES,
    Kind,
    Planner,
    Reason,
    Shape,
    View,
    attribute,
    dtypes,
    ignored,
    operator,
    output_list,
    tensor,
    tensor_list,
    unsupported,
)
from npuemu_server.ops.framework.grouped_plans import (
    Operands,
    cut_into_groups,
    given_outs,
    multiply_apart,
    multiply_by_rows,
    multiply_by_terms,
    require_count,
)
from npuemu_server.ops.framework.groups import group_ends
from npuemu_server.ops.framework.quantised import SCALES

_FLOATS = dtypes("float32 float16 bfloat16")
_UNGROUPED, _BY_ROWS, _BY_INNER_AXIS = -1, 0, 2
_ENDS, _SIZES = range(2)
# From this `split_item` up, the results are joined in one tensor.
_JOINED = 2


_EACH_GROUP = "A row of `N` for each group, as a list or as one tensor with shape `(G, N)`."
_OPERANDS: dict[str, Any] = {
    "x": tensor_list("The left factors, with shape `(..., M, K)`.", (*_FLOATS, "int8")),
    "weight": tensor_list(
        "The right factors, with shape `(K, N)`. For groups of rows in one result, one `(G, K, N)` will do.",
        (*_FLOATS, "int8"),
        takes_weight_format=True,
    ),
    "bias": tensor_list(f"{_EACH_GROUP} A float one is added after any scales.", (*_FLOATS, "int32"), optional=True),
    "scale": tensor_list(
        f"For int8 `x`. {_EACH_GROUP} Integers are packed, as by TransQuantParamV2.", SCALES, optional=True
    ),
    "offset": unsupported(Kind.TENSOR_LIST, _FLOATS),
    "antiquant_scale": tensor_list(f"For float `x` and int8 `weight`. {_EACH_GROUP}", _FLOATS, optional=True),
    "antiquant_offset": tensor_list("Likewise. It is added to the weights first.", _FLOATS, optional=True),
}
_SPLIT_ITEM = attribute("0 or 1 gives a result for each group, and 2 or 3 joins them in one.", Kind.INT, default=0)
_OUT = output_list(
    "The results, by default in `x`'s float type, in int32, or for a `scale` as QuantMatmulV5's.",
    (*_FLOATS, "int8", "int32"),
)
_NO_OUTPUT = output_list("Not supported.", _FLOATS, optional=True, is_supported=False)


@operator(
    "GroupedMatmul",
    **_OPERANDS,
    group_list=attribute("Where each group's rows end, if `x` is one matrix.", Kind.INT_ARRAY, default=()),
    split_item=_SPLIT_ITEM,
    out=_OUT,
    const=["out"],
)
def grouped_matmul(
    plan: Planner,
    x: list[View],
    weight: list[View],
    bias: list[View] | None,
    scale: list[View] | None,
    antiquant_scale: list[View] | None,
    antiquant_offset: list[View] | None,
    group_list: Shape,
    split_item: int,
) -> None:
    """GroupedMatmulV4 for a list of weights, and groups of rows that the host knows."""
    plan.require_one_of("split_item", split_item, 0, 1, 2, 3)
    operands = Operands(x, weight, bias, scale, antiquant_scale, antiquant_offset, None)
    sizes = [stop - start for start, stop in pairwise((0, *group_list))]
    if sizes and len(x) == 1:
        require_count(plan, "weight", weight, len(sizes))
        operands = cut_into_groups(plan, operands, 0, sizes, "group_list")
    elif sizes and sizes != [prod(view.shape[:-1]) for view in x]:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"group_list is {group_list[:9]}", "the ends of x's rows")
    multiply_apart(plan, operands, is_joined=split_item >= _JOINED)


_GROUPS: dict[str, Any] = {
    "per_token_scale": tensor_list("With `scale`: one for each row of each `x`.", dtypes("float32"), optional=True),
    "group_list": tensor(
        "The `G` groups, at most 1,024. It is needed where `x` is one matrix.", INDICES, optional=True
    ),
    "activation_input": unsupported(Kind.TENSOR_LIST, _FLOATS),
    "activation_quant_scale": unsupported(Kind.TENSOR_LIST, _FLOATS),
    "activation_quant_offset": unsupported(Kind.TENSOR_LIST, _FLOATS),
    "split_item": _SPLIT_ITEM,
    "group_type": attribute("-1 for no groups, 0 for groups along `M`, or 2 along `K`.", Kind.INT, default=_UNGROUPED),
    "group_list_type": attribute("0 if `group_list` has the groups' ends, or 1 their sizes.", Kind.INT, default=_ENDS),
    "act_type": unsupported(Kind.INT),
}
_OUTPUTS: dict[str, Any] = {"out": _OUT, "activation_feature_out": _NO_OUTPUT, "dyn_quant_scale_out": _NO_OUTPUT}


@operator("GroupedMatmulV4", **_OPERANDS, **_GROUPS, **_OUTPUTS)
def grouped_matmul_v4(
    plan: Planner,
    x: list[View],
    weight: list[View],
    bias: list[View] | None,
    scale: list[View] | None,
    antiquant_scale: list[View] | None,
    antiquant_offset: list[View] | None,
    per_token_scale: list[View] | None,
    group_list: View | None,
    split_item: int,
    group_type: int,
    group_list_type: int,
) -> None:
    """Computes `x @ weight + bias` for each group, or for int8, `(x @ weight + bias) * scale * per_token_scale`.

    Groups along `M` are joined row after row, and rows beyond the last group give 0. Groups along `K` of one `x` and
    one `weight` give a result with shape `(G, M, N)`, as for the weights' gradient. Groups may be empty. One that is
    out of range, or that the shapes of a list contradict, is a fault.
    """
    plan.require_one_of("split_item", split_item, 0, 1, 2, 3)
    plan.require_one_of("group_type", group_type, _UNGROUPED, _BY_ROWS, _BY_INNER_AXIS)
    plan.require_one_of("group_list_type", group_list_type, _ENDS, _SIZES)
    plan.leave_out("activation_feature_out")
    plan.leave_out("dyn_quant_scale_out")
    operands = Operands(x, weight, bias, scale, antiquant_scale, antiquant_offset, per_token_scale)
    for name, views in ("x", x), ("weight", weight):
        for index, view in enumerate(views):
            plan.require_rank(f"{name}[{index}]", view, 2, 2 if group_list and name == "x" else 8)
    if not group_list:
        if group_type != _UNGROUPED and (len(x) < len(weight) or weight[0].rank > 2):
            raise plan.refusal(Reason.ARGUMENT_MISSING, "group_list is missing", "that only with a weight for each x")
        multiply_apart(plan, operands, is_joined=split_item >= _JOINED)
        return
    if group_type == _UNGROUPED:
        raise plan.refusal(Reason.ARGUMENT_INVALID, "group_list is given", f"none, with group_type {_UNGROUPED}")
    axis, are_sizes = 0 if group_type == _BY_ROWS else 1, group_list_type == _SIZES
    if len(x) == 1 and split_item >= _JOINED and (group_type == _BY_ROWS or len(weight) == 1):
        ends = group_ends(plan, "group_list", group_list, x[0].shape[axis], are_sizes=are_sizes)
        (multiply_by_rows if group_type == _BY_ROWS else multiply_by_terms)(plan, operands, ends)
        return
    if group_type == _BY_INNER_AXIS and split_item >= _JOINED:
        raise plan.refusal(Reason.NOT_SUPPORTED, f"split_item is {split_item}", "0 or 1, for lists in groups along K")
    if len(x) == 1:
        # The shapes of a list's members have settled the groups.
        source, members = ("out", given_outs(plan)) if group_type == _BY_ROWS else ("weight", weight)
        if not members:
            raise plan.refusal(Reason.ARGUMENT_MISSING, "out is missing", "that only where the shapes settle its own")
        operands = cut_into_groups(plan, operands, axis, [view.at_least_1d().shape[0] for view in members], source)
    expected = tuple(accumulate(view.shape[axis] for view in operands.x))
    plan.require_like("group_list", group_list, (len(expected),))
    group_ends(plan, "group_list", group_list, expected[-1], are_sizes=are_sizes, expected=expected)
    multiply_apart(plan, operands, is_joined=split_item >= _JOINED)


@operator(
    "GroupedMatmulV5",
    **_OPERANDS,
    **_GROUPS,
    tuning_config=ignored("it is a hint for speed.", Kind.INT_ARRAY, default=()),
    **_OUTPUTS,
)
def grouped_matmul_v5(
    plan: Planner,
    x: list[View],
    weight: list[View],
    bias: list[View] | None,
    scale: list[View] | None,
    antiquant_scale: list[View] | None,
    antiquant_offset: list[View] | None,
    per_token_scale: list[View] | None,
    group_list: View | None,
    split_item: int,
    group_type: int,
    group_list_type: int,
) -> None:
    """GroupedMatmulV4, with a further parameter that changes no result."""
    lists = x, weight, bias, scale, antiquant_scale, antiquant_offset, per_token_scale
    grouped_matmul_v4(plan, *lists, group_list, split_item, group_type, group_list_type)
