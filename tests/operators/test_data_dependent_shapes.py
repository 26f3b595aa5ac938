"""What the cases cannot say of results that the data cuts short."""

import math
from dataclasses import replace

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.c_api import CApi

FLAGS = np.array([[False, True, False], [True, True, False]])


def test_a_packed_result_is_read_with_its_own_strides_in_c(npu_address, toolkit, monkeypatch):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    with CApi(toolkit) as api:
        out = api.tensor(api.put(np.zeros((2, 6), np.int64)))
        assert api.run("NonzeroV2", self=api.put(FLAGS), out=out) == {"out": (2, 3)}
        assert api.numbers("aclGetViewStrides", out) == (3, 1)


def test_a_packed_result_may_have_more_room_than_it_needs(api):
    out = api.put(np.full((2, 7), -1))
    assert api.run("NonzeroV2", self=api.put(FLAGS), out=out) == {"out": (2, 3)}
    assert api.get(out).ravel().tolist() == [0, 1, 1, 1, 0, 1, *[-1] * 8]


def test_room_that_cannot_be_packed_is_refused(api):
    flags, out = api.put(FLAGS), api.put(np.zeros((2, 6), np.int64))
    with raises(161002, "STRIDES_INVALID", "out has strides (1, 2)"):
        api.phase_one("NonzeroV2", self=flags, out=replace(out, strides=(1, 2)))
    with raises(161002, "SHAPE_INVALID", "out has shape (2, 5)", "longer along axis 1"):
        api.phase_one("NonzeroV2", self=flags, out=replace(out, shape=(2, 5), strides=(5, 1)))


def test_an_inverse_is_written_wherever_it_has_room_and_counts_only_if_asked_for(api):
    values, inverse, counts = (api.put([-1] * 3) for _ in range(3))
    outputs = {"value_out": values, "inverse_out": inverse, "counts_out": counts}
    options = {"sorted": True, "return_inverse": False, "return_counts": False}
    assert api.run("Unique2", self=api.put([7, 5, 7]), **options, **outputs) == {"value_out": (2,), "counts_out": (0,)}
    assert [api.get(out).tolist() for out in outputs.values()] == [[5, 7, -1], [1, 0, 1], [-1] * 3]


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_slices_with_nan_are_distinct_and_come_last(npu_address, dtype):
    """PyTorch's order is undefined here, and equal slices must still meet."""
    rows = np.array([[math.inf, 1], [math.nan, 1], [math.inf, 1], [-math.nan, 1], [0, 2]], dtype)
    with npuemu.connect(npu_address) as device:
        _, inverse, counts = npuemu.ops.unique_dim(rows, return_inverse=True, device=device)
        assert (inverse.numpy().tolist(), counts.numpy().tolist()) == ([1, 2, 1, 3, 0], [1, 2, 1, 1])
