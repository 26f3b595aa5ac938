"""Attention with dropout, and its gradients."""

from typing import Any

from npuemu_server.ops.framework import (
    ANY,
    FLOATS,
    Kind,
    Planner,
    Scalar,
    View,
    attribute,
    dtypes,
    ignored,
    operator,
    output,
    scalar,
    tensor,
    unsupported,
)
from npuemu_server.ops.framework.attention_layout import Heads, Sequences, Sparsity, head_count, require_layout
from npuemu_server.ops.framework.attention_training import Dropout, TrainingAttention

_LARGEST_INT32 = (1 << 31) - 1
# The interface has each row's statistics this many times over.
REPEATS = 8

OPERANDS: dict[str, Any] = {
    "query": tensor("With the axes that `input_layout` names.", FLOATS),
    "key": tensor("Of the same type and layout. Its number of heads divides the query's.", FLOATS),
    "value": tensor("Like `key`, though its depth may differ.", FLOATS),
}
MASKS: dict[str, Any] = {
    "pse": tensor(
        "Added to the scores before they are scaled. It has `query`'s type, and broadcasts to `(B, N, S, S of key)`.",
        FLOATS,
        optional=True,
    ),
    "drop_mask": tensor(
        "A bit for each weight of `(B, N, S, S of key)` in row-major order, the lowest bit first, and 1 to keep it. "
        "It may be longer. It is needed, and read, only if `keep_prob` is below 1.",
        dtypes("uint8"),
        optional=True,
    ),
    "padding_mask": unsupported(Kind.TENSOR, ANY),
    "atten_mask": tensor(
        "True where a score is hidden. It broadcasts to `(B, N, S, S of key)`.", dtypes("bool uint8"), optional=True
    ),
}
NO_PREFIX = unsupported(Kind.INT_ARRAY)
SETTINGS: dict[str, Any] = {
    "scale": scalar("Scales the scores.", Kind.FLOAT, default=1.0),
    "keep_prob": attribute("The chance that a weight was kept. Those are divided by it.", Kind.FLOAT, default=1.0),
    "pre_tokens": attribute(
        "How many keys before its own a query sees. From 65,535, all.", Kind.INT, default=_LARGEST_INT32
    ),
    "next_tokens": attribute("Likewise, after its own.", Kind.INT, default=_LARGEST_INT32),
    "head_num": attribute("The query's `N`. It may be left out where that is an axis.", Kind.INT, optional=True),
    "input_layout": attribute(
        "BNSD, BSND, BSH or SBH: batch, heads, sequence and depth, where H is the heads and their depth in one axis.",
        Kind.STRING,
        default="BNSD",
    ),
    "inner_precise": ignored("it works in at least float32.", Kind.INT, default=0),
    "sparse_mode": attribute(
        "0 takes the mask and the window; 1 the mask alone. The rest read no mask: 2 is causal from the first key, 3 "
        "causal from the last, and 4 the window from the last. With no mask nothing is hidden, whatever the mode.",
        Kind.INT,
        default=0,
    ),
}
NEVER_WRITTEN = output("Never written: leave it out, or let it be empty.", FLOATS, optional=True)
GRAD_OUTPUT = tensor("The gradient with respect to the forward pass's `out`, of the same type.", FLOATS)
SAVED: dict[str, Any] = {
    "softmax_max": ignored("it is computed again.", Kind.TENSOR, types=dtypes("float32"), optional=True),
    "softmax_sum": ignored("it is computed again.", Kind.TENSOR, types=dtypes("float32"), optional=True),
    "softmax_in": ignored("it is computed again.", Kind.TENSOR, types=FLOATS, optional=True),
    "attention_in": ignored("the gradients follow from the inputs.", Kind.TENSOR, types=FLOATS, optional=True),
}
GRADIENTS: dict[str, Any] = {
    "grad_query": output("The gradient with respect to `query`.", like="query"),
    "grad_key": output("The gradient with respect to `key`.", like="key"),
    "grad_value": output("The gradient with respect to `value`.", like="value"),
}
OUT = output("In `query`'s shape, but with `value`'s depth.", like="query")


def _whole_sequences(
    plan: Planner, query: View, key: View, value: View, head_num: int | None, layout: str
) -> tuple[Heads, Sequences]:
    require_layout(plan, layout, ("BNSD", "BSND", "BSH", "SBH"))
    heads = Heads(plan, query, key, value, layout, head_count(plan, "head_num", head_num, query, layout))
    return heads, Sequences(heads, [range(heads.queries)], [range(heads.keys)])


@operator(
    "FlashAttentionScore",
    **OPERANDS,
    **MASKS,
    prefix=NO_PREFIX,
    **SETTINGS,
    softmax_max=output("Each row's largest score, 8 times over, with shape `(B, N, S, 8)`.", dtypes("float32")),
    softmax_sum=output("Likewise, each row's sum of `exp(score - largest)`.", dtypes("float32")),
    softmax_out=NEVER_WRITTEN,
    out=OUT,
)
def flash_attention_score(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    pse: View | None,
    drop_mask: View | None,
    atten_mask: View | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """Computes `dropout(softmax(scale * (query @ key.T + pse))) @ value` for each head.

    A row whose scores are all hidden gives zeros.
    """
    heads, sequences = _whole_sequences(plan, query, key, value, head_num, input_layout)
    sparsity, dropout = Sparsity(sparse_mode, pre_tokens, next_tokens), Dropout(drop_mask, keep_prob)
    attention = TrainingAttention(plan, heads, sequences, pse, atten_mask, sparsity, dropout, scale)
    peaks, totals = (plan.output(name, heads.result_shape("BNSD", REPEATS)) for name in ("softmax_max", "softmax_sum"))
    attention.forward(peaks, totals, statistics_of=lambda _, whole: whole)


@operator(
    "FlashAttentionScoreGrad",
    **OPERANDS,
    grad_output=GRAD_OUTPUT,
    **MASKS,
    **SAVED,
    prefix=NO_PREFIX,
    **SETTINGS,
    **GRADIENTS,
    grad_pse=output("The gradient with respect to `pse`. It may be left out, or empty.", FLOATS, optional=True),
)
def flash_attention_score_grad(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    grad_output: View,
    pse: View | None,
    drop_mask: View | None,
    atten_mask: View | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """The gradients of FlashAttentionScore, given the same masks and settings."""
    heads, sequences = _whole_sequences(plan, query, key, value, head_num, input_layout)
    sparsity, dropout = Sparsity(sparse_mode, pre_tokens, next_tokens), Dropout(drop_mask, keep_prob)
    attention = TrainingAttention(plan, heads, sequences, pse, atten_mask, sparsity, dropout, scale)
    attention.backward(grad_output, query, key, value, pse)
