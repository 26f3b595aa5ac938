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
