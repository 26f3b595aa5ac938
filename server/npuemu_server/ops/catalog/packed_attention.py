"""Attention with dropout over sequences of different lengths that are packed end to end, and its gradients."""

from typing import Any

from npuemu_server.ops.catalog.training_attention import (
    GRAD_OUTPUT,
    GRADIENTS,
    MASKS,
    NEVER_WRITTEN,
    NO_PREFIX,
    OPERANDS,
    OUT,
    REPEATS,
    SAVED,
    SETTINGS,
)
from npuemu_server.ops.framework import (
    ANY,
    Kind,
    Planner,
    Scalar,
    Shape,
    View,
    attribute,
    dtypes,
    operator,
    output,
    tensor,
    unsupported,
)
from npuemu_server.ops.framework.attention_layout import (
    Heads,
    Segment,
    Sequences,
    Sparsity,
    head_count,
    packed_ranges,
    require_layout,
)
from npuemu_server.ops.framework.attention_training import Dropout, TrainingAttention

_MASKS: dict[str, Any] = MASKS | {
    "pse": unsupported(Kind.TENSOR, ANY),
    "drop_mask": tensor(
        "As for FlashAttentionScore, with the bits for each sequence's `(N, S, S of key)` in turn.",
        dtypes("uint8"),
        optional=True,
    ),
    "atten_mask": tensor(
        "True where a score is hidden. It holds the longest `(S, S of key)`, and each sequence takes its top left.",
        dtypes("bool uint8"),
        optional=True,
    ),
}
_SETTINGS: dict[str, Any] = {
    "prefix": NO_PREFIX,
    "actual_seq_qlen": attribute(
        "The running totals of the sequences' queries, which are needed. Zeros at the end stand for empty sequences.",
        Kind.INT_ARRAY,
        optional=True,
    ),
    "actual_seq_kvlen": attribute("Likewise, of their keys.", Kind.INT_ARRAY, optional=True),
    **SETTINGS,
    "input_layout": attribute("Only TND: all sequences' positions, heads and depth.", Kind.STRING, default="TND"),
}


def _packed_sequences(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    head_num: int | None,
    layout: str,
    ends: Shape | None,
    key_ends: Shape | None,
) -> tuple[Heads, Sequences]:
    require_layout(plan, layout, ("TND",))
    heads = Heads(plan, query, key, value, layout, head_count(plan, "head_num", head_num, query, layout))
    queries = packed_ranges(plan, "actual_seq_qlen", ends, heads.queries)
    return heads, Sequences(heads, queries, packed_ranges(plan, "actual_seq_kvlen", key_ends, heads.keys, len(queries)))


def _statistics_of(segment: Segment, whole: View) -> View:
    """A sequence has its own stretch of the whole, but with the heads first."""
    queries = len(segment.queries)
    return whole.narrow(0, segment.queries.start, queries).reshape(1, whole.shape[1], queries, REPEATS)


@operator(
    "FlashAttentionVarLenScore",
    **OPERANDS,
    **_MASKS,
    **_SETTINGS,
    softmax_max=output(
        "Each row's largest score, 8 times over. Its shape is `(T, N, 8)`, but in row-major order it holds each "
        "sequence's `(N, S, 8)` in turn.",
        dtypes("float32"),
    ),
    softmax_sum=output("Likewise, each row's sum of `exp(score - largest)`.", dtypes("float32")),
    softmax_out=NEVER_WRITTEN,
    out=OUT,
)
def flash_attention_var_len_score(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    drop_mask: View | None,
    atten_mask: View | None,
    actual_seq_qlen: Shape | None,
    actual_seq_kvlen: Shape | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """FlashAttentionScore within each of some packed sequences.

    A query gives zeros if its sequence has no keys, or if it comes after the last sequence.
    """
    heads, sequences = _packed_sequences(
        plan, query, key, value, head_num, input_layout, actual_seq_qlen, actual_seq_kvlen
    )
    sparsity, dropout = Sparsity(sparse_mode, pre_tokens, next_tokens), Dropout(drop_mask, keep_prob)
    attention = TrainingAttention(plan, heads, sequences, None, atten_mask, sparsity, dropout, scale)
    shape = heads.result_shape(depth=REPEATS)
    with (
        plan.contiguous_result(plan.output("softmax_max", shape)) as peaks,
        plan.contiguous_result(plan.output("softmax_sum", shape)) as totals,
    ):
        attention.forward(peaks, totals, _statistics_of)


@operator(
    "FlashAttentionUnpaddingScoreGrad",
    **OPERANDS,
    grad_output=GRAD_OUTPUT,
    **_MASKS,
    **SAVED,
    **_SETTINGS,
    **GRADIENTS,
    grad_pse=NEVER_WRITTEN,
)
def flash_attention_unpadding_score_grad(
    plan: Planner,
    query: View,
    key: View,
    value: View,
    grad_output: View,
    drop_mask: View | None,
    atten_mask: View | None,
    actual_seq_qlen: Shape | None,
    actual_seq_kvlen: Shape | None,
    scale: Scalar,
    keep_prob: float,
    pre_tokens: int,
    next_tokens: int,
    head_num: int | None,
    input_layout: str,
    sparse_mode: int,
) -> None:
    """The gradients of FlashAttentionVarLenScore, given the same masks and settings."""
    heads, sequences = _packed_sequences(
        plan, query, key, value, head_num, input_layout, actual_seq_qlen, actual_seq_kvlen
    )
    sparsity, dropout = Sparsity(sparse_mode, pre_tokens, next_tokens), Dropout(drop_mask, keep_prob)
    attention = TrainingAttention(plan, heads, sequences, None, atten_mask, sparsity, dropout, scale)
    attention.backward(grad_output, query, key, value, pse=None)
