"""Rotary embedding, and attention."""

from npuemu_common.errors import Reason, quoted
from npuemu_common.signature import Kind
from npuemu_server.ops.framework import arrays
from npuemu_server.ops.framework.declaration import attribute, dtypes, operator, output, tensor, tensor_list
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import ANY, FLOATS
from npuemu_server.steps import View

_QUERY_BLOCK = 32
_LAYOUTS = {"BNSD": [0, 1, 2, 3], "BSND": [0, 2, 1, 3]}
_NO_WINDOW = 65_535


@operator(
    "RotaryPositionEmbedding",
    tensor("self", "The values, whose last axis is even.", FLOATS),
    tensor("cos", "It broadcasts to `self`.", FLOATS),
    tensor("sin", "It broadcasts to `self`.", FLOATS),
    attribute("mode", "0 pairs the last axis's two halves, and 1 pairs neighbours.", Kind.INT, default=0),
    output("out", "The results.", like="self"),
    allows_aliasing=True,
)
def rotary_position_embedding(plan: Planner, self: View, cos: View, sin: View, mode: int) -> None:
    """Computes `x * cos + turned * sin`, where each pair `(a, b)` of `x` is turned into `(-b, a)`."""
    if not self.rank or self.shape[-1] % 2:
        raise plan.refusal(Reason.SHAPE_INVALID, f"self has shape {self.shape}", "an even last length")
    if mode not in (0, 1):
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"mode is {mode}", "0 or 1")
    angles = plan.require_broadcast("cos", cos, self.shape), plan.require_broadcast("sin", sin, self.shape)
    arrays.apply(plan, "rotate", self.rank - 1, plan.output("out", self.shape), self, *angles, bool(mode))


_LENGTHS = "actual_seq_lengths", "actual_seq_lengths_kv", "actual_shared_prefix_len"
_UNSUPPORTED = [
    attribute(name, "Not supported.", Kind.INT_ARRAY, optional=True)
    if name in _LENGTHS
    else tensor(name, "Not supported.", ANY, optional=True)
    for name in (
        *_LENGTHS[:2],
        *("deq_scale1", "quant_scale1", "deq_scale2", "quant_scale2", "quant_offset2", "antiquant_scale"),
        *("antiquant_offset", "block_table", "query_padding_size", "kv_padding_size", "key_antiquant_scale"),
        *("key_antiquant_offset", "value_antiquant_scale", "value_antiquant_offset", "key_shared_prefix"),
        *("value_shared_prefix", _LENGTHS[2]),
    )
]


@operator(
    "FusedInferAttentionScoreV2",
    tensor("query", "Four axes, as `input_layout` orders them.", FLOATS),
    tensor_list("key", "One tensor, in the same layout.", FLOATS),
    tensor_list("value", "One tensor, of `key`'s shape.", FLOATS),
    tensor("pse_shift", "Added to the scaled scores. It broadcasts to `(B, N, S, S of key)`.", FLOATS, optional=True),
    tensor(
        "atten_mask",
        "True where a score is left out. It broadcasts likewise.",
        dtypes("bool uint8 int8"),
        optional=True,
    ),
    *_UNSUPPORTED,
    attribute("num_heads", "The query's `N`. If it is left out, any.", Kind.INT, optional=True),
    attribute("scale_value", "Scales the scores.", Kind.FLOAT, default=1.0),
    attribute("pre_tokens", "A window is not supported, so at least 65,535.", Kind.INT, default=_NO_WINDOW),
    attribute("next_tokens", "Likewise.", Kind.INT, default=_NO_WINDOW),
    attribute("input_layout", "BNSD or BSND: batch, heads, sequence and depth.", Kind.STRING, default="BNSD"),
    attribute("num_key_value_heads", "The key's `N`, which divides the query's. 0 is the same.", Kind.INT, default=0),
    attribute("sparse_mode", "Only 0.", Kind.INT, default=0),
    attribute("inner_precise", "Ignored: it works in at least float32.", Kind.INT, default=0),
    *(attribute(name, "Only 0.", Kind.INT, default=0) for name in ("block_size", "antiquant_mode")),
    attribute(
        "softmax_lse_flag", "Whether to write `softmax_lse`, which is otherwise ignored.", Kind.BOOL, default=False
    ),
    *(attribute(name, "Only 0.", Kind.INT, default=0) for name in ("key_antiquant_mode", "value_antiquant_mode")),
    output("out", "In `query`'s shape.", like="query"),
    output("softmax_lse", "The log of each row's sum, with shape `(B, N, S, 1)`.", dtypes("float32"), optional=True),
)
def fused_infer_attention_score_v2(
    plan: Planner, query: View, keys: list[View], values: list[View], *_: object
) -> None:
    """Computes `softmax(scale_value * query @ key.T + pse_shift) @ value` for each head.

    A row whose scores are all left out gives zeros.
    """
    given = plan.arguments
    modes = "sparse_mode", "block_size", "antiquant_mode", "key_antiquant_mode", "value_antiquant_mode"
    plan.require_unused(**{name: given[name] for name in (*modes, *(parameter.name for parameter in _UNSUPPORTED))})
    plan.require_unused(
        **{
            "a window": min(given["pre_tokens"], given["next_tokens"]) < _NO_WINDOW,
            "a second key or value": keys[1:] + values[1:],
        }
    )
    order = _LAYOUTS.get(given["input_layout"])
    if order is None:
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"input_layout is {quoted(given['input_layout'])}", "BNSD or BSND")
    plan.require_rank("query", query, 4, 4)
    plan.require_rank("key[0]", keys[0], 4, 4)
    plan.require_like("value[0]", values[0], keys[0].shape)
    q, k, v, out = (view.permute(order) for view in (query, keys[0], values[0], plan.output("out", query.shape)))
    (batch, heads, length, depth), shared, context = q.shape, k.shape[1], k.shape[2]
    expected = heads if given["num_heads"] is None else given["num_heads"], given["num_key_value_heads"] or heads
    if (heads, shared) != expected or not shared * context or heads % shared or k.shape[::3] != (batch, depth):
        came = f"query has shape {query.shape} and key has shape {keys[0].shape}"
        raise plan.refusal(
            Reason.SHAPE_INVALID,
            came,
            f"{expected} heads, of which the second divides the first, some keys, and the same B and D",
        )
    scores = batch, heads, length, context
    by_row = [
        out,
        q,
        *(given[name] and plan.require_broadcast(name, given[name], scores) for name in ("pse_shift", "atten_mask")),
    ]
    if given["softmax_lse_flag"] and not plan.wants("softmax_lse"):
        raise plan.refusal(Reason.ARGUMENT_MISSING, "softmax_lse is missing", "a tensor, since softmax_lse_flag is set")
    sums = plan.output("softmax_lse", (batch, heads, length, 1)) if given["softmax_lse_flag"] else None
    if not sums:
        plan.leave_out("softmax_lse")
    group = heads // shared
    for start, count, size in arrays.blocks(length, arrays.block_size(_QUERY_BLOCK, context)):
        # The heads that share a key go together if their scores fit, so that it is converted once for them all.
        is_grouped = group * size * context <= arrays.BLOCK_ELEMENTS
        copies = 1 if is_grouped else group
        rows = [
            view and view.blocked(2, start, count, size).blocked(1, 0, shared, group).permute([0, 1, 3, 2, 4, 5])
            for view in (*by_row, sums)
        ]
        tables = [view.expand(2, count).expand(3, copies) for view in (k, v)]
        cost = batch * count * context * (heads * size * (depth // 2 + 16) + shared * copies * depth * 8)
        arrays.apply(plan, "attend", 3 if is_grouped else 4, *rows, *tables, given["scale_value"], operations=cost)
