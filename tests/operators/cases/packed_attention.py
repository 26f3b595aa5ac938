"""Attention with dropout over packed sequences, and its gradients: for each sequence, what it gives alone."""

import math
from functools import partial
from itertools import accumulate, pairwise

from harness.dtypes import FLOATS
from harness.opinfo import ZERO_SUM, Error, Input, OpInfo, Sample, Skip, Tolerance, mask, tensor
from harness.pytorch import torch
from operators.cases.training_attention import (
    MASK_TYPES,
    UNREAD,
    Attention,
    has_terms_out_of_range,
    in_float32,
    with_gradient,
    with_inputs,
)


def sequences(q, k, v, bits, hidden, *, actual_seq_qlen, actual_seq_kvlen, **settings):
    """Those that have any scores: where each has its queries and keys, and its attention."""
    # A running maximum makes empty sequences of the zeros at the end.
    spans = (pairwise(accumulate([0, *ends], max)) for ends in (actual_seq_qlen, actual_seq_kvlen))
    settings |= {"input_layout": "BSND", "first_bit": 0}
    for own, theirs in zip(*spans, strict=True):
        own, theirs = slice(*own), slice(*theirs)
        queries, keys = len(q[own]), len(k[theirs])
        if queries and keys:
            corner = None if hidden is None else hidden[:queries, :keys]
            yield own, theirs, Attention(q[None, own], k[None, theirs], v[None, theirs], None, bits, corner, **settings)
            settings["first_bit"] += q.shape[1] * queries * keys


def forward(method, idle_peak=0):
    def apply(q, k, v, pse, bits, padding, hidden, **settings):
        peaks, totals = (torch.full((*q.shape[:2], 8), float(idle)) for idle in (idle_peak, 0))
        out = q.new_zeros(*q.shape[:2], v.shape[2])
        for own, _, attention in sequences(q, k, v, bits, hidden, **settings):
            peak, total, _, result = method(attention)
            peaks[own], totals[own], out[own] = peak.reshape_as(peaks[own]), total.reshape_as(peaks[own]), result[0]
        return peaks, totals, None, out

    return apply


def backward(method, dtype=None):
    def apply(q, k, v, gradient, pse, bits, padding, hidden, *saved, **settings):
        results = [torch.zeros_like(x, dtype=dtype) for x in (q, k, v)]
        for own, theirs, attention in sequences(q, k, v, bits, hidden, **settings):
            parts = method(attention, gradient[None, own])[:3]
            for result, place, part in zip(results, (own, theirs, theirs), parts, strict=True):
                result[place] = part[0]
        return *results, None

    return apply


def call(ends=(2, 9), key_ends=(3, 11), queries=9, keys=11, value_depth=6, hidden=None, **settings):
    bits = None
    if "keep_prob" in settings:
        bits = Input((4 * queries * keys // 8,), ["uint8"], lambda rng, shape: rng.integers(0, 256, shape))
    operands = tensor(queries, 4, 6), tensor(keys, 2, 6), tensor(keys, 2, value_depth)
    named = {"actual_seq_qlen": ends, "actual_seq_kvlen": key_ends, "head_num": 4, "scale": 0.11} | settings
    return Sample((*operands, None, bits, None, hidden), named=named)


CALLS = [
    call(hidden=UNREAD, sparse_mode=3),
    call(value_depth=3, hidden=mask(7, 9, types=MASK_TYPES), keep_prob=0.25, next_tokens=2),
    in_float32(call(hidden=UNREAD, sparse_mode=4, pre_tokens=2, next_tokens=1)),
    # Sequences with no queries or no keys, and positions that are in no sequence.
    in_float32(call((0, 3, 5, 8, 0), (2, 6, 6, 9, 0), hidden=UNREAD, sparse_mode=2, keep_prob=0.5)),
]
LARGE_CALLS = [
    in_float32(call((70, 71, 150), (81, 100, 170), 150, 170, hidden=mask(79, 81))),
    in_float32(call((31, 300), (40, 333), 300, 333, hidden=UNREAD, sparse_mode=3, keep_prob=0.5)),
]
MISTAKES = [
    (with_inputs(call(), pse=tensor(1, 4, 7, 8)), "NOT_SUPPORTED", "pse"),
    (with_inputs(call(), padding_mask=tensor(7, 8)), "NOT_SUPPORTED", "padding_mask"),
    (call(prefix=(1, 2)), "NOT_SUPPORTED", "prefix"),
    (call(input_layout="BSH"), "ARGUMENT_INVALID", "input_layout is 'BSH'"),
    (call(ends=()), "ARGUMENT_MISSING", "actual_seq_qlen is missing"),
    (call(ends=(5, 4)), "ARGUMENT_INVALID", "actual_seq_qlen[1] is 4"),
    (call(key_ends=(3, 12)), "ARGUMENT_INVALID", "actual_seq_kvlen[1] is 12"),
    (call(key_ends=(11,)), "ARGUMENT_INVALID", "actual_seq_kvlen has 1 entries"),
    (call(hidden=mask(7, 7)), "SHAPE_INVALID", "atten_mask has shape (7, 7)"),
    (call(hidden=UNREAD, sparse_mode=7), "ARGUMENT_INVALID", "sparse_mode is 7"),
]
Case = partial(
    OpInfo, types=FLOATS, refuses_rank_0="SHAPE_INVALID", refuses_empty={0: "ARGUMENT_INVALID", 1: "SHAPE_INVALID"}
)

CASES = [
    Case(
        "FlashAttentionVarLenScore",
        samples=CALLS,
        large_samples=LARGE_CALLS,
        errors=[Error(*mistake) for mistake in MISTAKES],
        reference=forward(Attention.results, idle_peak=-math.inf),
        tolerance=Tolerance(ulps=16, scale=forward(Attention.result_sizes)),
        skips=[ZERO_SUM],
    ),
    Case(
        "FlashAttentionUnpaddingScoreGrad",
        samples=[with_gradient(sample) for sample in CALLS],
        large_samples=[with_gradient(sample) for sample in LARGE_CALLS],
        errors=[Error(with_gradient(sample), reason, words) for sample, reason, words in MISTAKES],
        reference=backward(Attention.gradients),
        tolerance=Tolerance(ulps=16, scale=backward(Attention.gradient_sizes)),
        skips=[
            ZERO_SUM,
            Skip(
                "a NaN or an overflow may be multiplied by a weight of 0",
                where=backward(has_terms_out_of_range, dtype=bool),
            ),
        ],
    ),
]
