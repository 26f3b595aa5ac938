"""Attention over sequences of different lengths, where the samples do not reach: unwritten memory, and long sizes."""

import numpy as np

from harness.apis import raises
from npuemu import ops


def means(device, cache, lengths, **paging):
    """Every score is 0, so each sequence's one query gives the mean of its values."""
    query = np.zeros((len(lengths), 1, 1), np.float32)
    settings = {"actual_seq_lengths_kv": lengths, "num_heads": 1, "input_layout": "BSH", "device": device}
    out, _ = ops.fused_infer_attention_score_v3(query, [cache], [cache], **settings, **paging)
    return out.numpy().ravel().tolist()


def test_the_unused_parts_of_a_cache_and_its_table_may_be_unwritten(npu_connect):
    with npu_connect(sanitize=True) as device:
        cache, table = device.empty((3, 2, 1), np.float32), device.empty((2, 2), np.int32)
        cache[0, :1].copy_from(np.float32([[9]]))
        cache[2].copy_from(np.float32([[1], [5]]))
        table[0].copy_from(np.int32([2, 0]))
        table[1, :1].copy_from(np.int32([2]))
        assert means(device, cache, [3, 2], block_table=table, block_size=2) == [5, 3]
        assert means(device, cache, [1, 0, 2]) == [9, 0, 3]


def test_as_many_sequences_as_a_list_holds(npu):
    cache, table = np.arange(2048, dtype=np.float32).reshape(1024, 2, 1), np.arange(1024)[::-1].reshape(-1, 1)
    found = means(npu, cache, [1, 2] * 512, block_table=table, block_size=2)
    assert found == [2 * (1023 - i) + i % 2 / 2 for i in range(1024)]


def test_a_table_that_is_cut_into_tiles(npu):
    cache, table = np.float32([[[0]], [[1]]]), np.zeros((2, 400_000), np.int32)
    table[0, ::2], table[1, :75_000], table[1, 300_000:] = 1, 1, 2
    assert means(npu, cache, [400_000, 300_000], block_table=table, block_size=1) == [0.5, 0.25]
    with raises(507035, "INDEX_OUT_OF_RANGE", "block_table[1, 300000] is 2; allowed: 0 to 1"):
        means(npu, cache, [400_000, 300_001], block_table=table, block_size=1)
