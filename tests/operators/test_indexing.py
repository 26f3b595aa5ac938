"""What the cases cannot say of operators that take indices."""

import numpy as np
import pytest

from harness.apis import raises
from harness.c_api import CApi

X = np.arange(12, dtype=np.float32).reshape(3, 4)


def index(api, shape, *indices):
    out = api.put(np.zeros(shape), "float32")
    api.run("Index", self=api.put(X), indices=[api.put(member) for member in indices], out=out)
    return api.get(out)


@pytest.mark.parametrize("dtype", ["int64", "float32", "bool"])
def test_a_placeholder_may_have_any_type(api, dtype):
    assert np.array_equal(index(api, (3, 2), np.empty(0, dtype), [-1, 0]), X[:, [-1, 0]])


def test_a_lone_empty_member_is_what_the_output_says(api):
    assert np.array_equal(index(api, (3, 4), np.empty(0, np.int64)), X)
    assert index(api, (0, 4), np.empty(0, np.int64)).shape == (0, 4)


@pytest.mark.parametrize(("flags", "rows"), [([1, 0, 1], 3), ([1, 0, 1], 1), ([1, 0, 1], 0), ([0, 1, 0], 2)])
def test_a_mask_whose_count_does_not_fit_the_output_is_a_fault(api, flags, rows):
    with raises(507035, "MASK_VALUE_INVALID", f"true elements in indices[0] is {sum(flags)}; allowed: {rows}"):
        index(api, (rows, 4), np.array(flags, bool))


def test_an_empty_output_that_no_reading_of_the_list_gives_is_refused(api):
    with raises(161002, "SHAPE_INVALID", "out has shape (0, 5)"):
        index(api, (0, 5), np.empty(0, np.int64))


def test_a_fault_names_the_place_of_a_bad_index_in_a_later_tile(api):
    positions = np.zeros((700, 901), np.int32)
    positions[600, 5] = 2
    source, out = api.put(np.zeros((2, 901), np.int8)), api.put(np.zeros(positions.shape, np.int8))
    with raises(507035, "INDEX_OUT_OF_RANGE", "index[600, 5] is 2"):
        api.run("Gather", self=source, dim=0, index=api.put(positions), out=out)


def check_that_minus_one_is_no_padding(api):
    out = api.put(np.ones((2, 4)), "float32")
    options = {"num_weights": 2, "padding_idx": -1, "scale_grad_by_freq": False}
    api.run("EmbeddingDenseBackward", grad=api.put(X), indices=api.put([1, 0, 1]), **options, out=out)
    assert np.array_equal(api.get(out), [X[1], X[0] + X[2]])


def test_a_padding_row_of_minus_one_is_none(api):
    check_that_minus_one_is_no_padding(api)


def test_a_padding_row_of_minus_one_is_none_in_c_where_it_is_unsigned(npu_address, toolkit, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CApi(toolkit) as api:
        check_that_minus_one_is_no_padding(api)


def test_a_sum_of_bags_takes_an_empty_offset2bag(api):
    out, sizes, winners = api.put(np.ones((2, 4)), "float32"), api.put([9, 9]), api.put([9, 9])
    inputs = {"weight": api.put(X), "indices": api.put([2, 0, 1]), "offsets": api.put([0, 1]), "mode": 0}
    options = dict.fromkeys(["scale_grad_by_freq", "sparse", "include_last_offset"], False) | {"padding_idx": -1}
    outputs = {"output": out, "offset2bag": api.put(np.empty(0, np.int64)), "bag_size": sizes, "max_indices": winners}
    api.run("EmbeddingBag", **inputs, **options, per_sample_weights=None, **outputs)
    assert np.array_equal(api.get(out), [X[2], X[0] + X[1]])
    assert api.get(sizes).tolist() == [1, 2]


@pytest.mark.parametrize("dtype", ["float32", "int64", "int32", "bool"])
def test_index_put_takes_a_placeholder_of_any_type_where_no_empty_index_would_fit(api, dtype):
    target, indices = api.put(X), [api.put(np.empty(0, dtype)), api.put([3, 0])]
    api.run("IndexPutImpl", self_ref=target, indices=indices, values=api.put(X[0, :2]), accumulate=False, unsafe=False)
    assert np.array_equal(api.get(target), [[1, 1, 2, 0], [1, 5, 6, 0], [1, 9, 10, 0]])


@pytest.mark.parametrize(("dtype", "expected"), [("int64", [[0, 7], [0, 7]]), ("float32", [[0, 0], [0, 0]])])
def test_index_put_takes_an_empty_member_of_the_targets_own_type_for_a_placeholder(api, dtype, expected):
    target, indices = api.put(np.zeros((2, 2)), dtype), [api.put(np.empty(0, np.int64)), api.put([1])]
    api.run("IndexPutImpl", self_ref=target, indices=indices, values=api.put(7, dtype), accumulate=False, unsafe=False)
    assert api.get(target).tolist() == expected


@pytest.mark.parametrize(
    ("operator", "options", "expected"),
    [("Linspace", {}, [-2, 0, 1, 3, 5]), ("LogSpace", {"base": 2.0}, [0, 0, 2, 9, 32])],
)
def test_evenly_spaced_integers_lie_between_whole_ends(api, operator, options, expected):
    out = api.put([9] * 5)
    api.run(operator, start=-2.9, end=5.9, steps=5, **options, out=out)
    assert api.get(out).tolist() == expected


@pytest.mark.parametrize(("dtype", "expected"), [("int64", [1, 3]), ("int32", [1, 3, 5])])
def test_a_range_of_integers_counts_by_whole_steps(api, dtype, expected):
    out = api.put([9] * len(expected), dtype)
    api.run("Arange", start=1.5, end=5.9, step=2.1, out=out)
    assert api.get(out).tolist() == expected


def test_an_inclusive_range_of_integers_counts_by_whole_steps(api):
    out = api.put([9] * 3)
    api.run("Range", start=1.5, end=7.5, step=2.9, out=out)
    assert api.get(out).tolist() == [1, 3, 5]


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int64"])
def test_an_identity_matrix_has_its_outputs_type(api, dtype):
    out = api.put(np.ones((2, 3)), dtype)
    api.run("Eye", n=2, m=3, out=out)
    assert np.array_equal(api.get(out), np.eye(2, 3))
