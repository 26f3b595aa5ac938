"""A user's program, for a client and a server of different releases. It takes an address, and may use only what the
latest release has.
"""

import asyncio
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import npuemu
from npuemu import aclnn, ops

X = np.float32([[1.5, -2.25, 3], [4, -0.5, 6.75]])


def views_and_copies(device):
    x = device.tensor(X)
    assert_array_equal(x.T[1:].numpy(), X.T[1:])
    assert_array_equal(ops.abs(x.T).numpy(), abs(X.T))
    assert_array_equal(ops.cast(x, np.int32).numpy(), X.astype(np.int32), strict=True)
    x.memset(0)
    assert not x.numpy().any()
    free, total = device.memory_info()
    assert 0 < free < total


def values_that_change_between_calls(device):
    """A client caches plans, so each call differs from an earlier one in nothing but its values."""
    x = device.tensor(X)
    for value in (2.0, -0.5, 3, 2.0):
        assert_allclose(ops.muls(x, value).numpy(), X * value)
        assert_allclose(ops.adds(x, 1.5, value).numpy(), X + 1.5 * value)
        assert_allclose(ops.add(x, x, value).numpy(), X + X * value)
        assert_allclose(ops.leaky_relu(x, value).numpy(), np.where(X > 0, X, X * value))
        assert_allclose(ops.clamp(x, None, value).numpy(), np.minimum(X, value))
        assert_allclose(ops.inplace_fill_scalar(device.empty(2, np.float32), value).numpy(), [value, value])
    for eps in (1e-5, 4.0, 1e-5):
        expected = (X - X.mean(1, keepdims=True)) / np.sqrt(X.var(1, keepdims=True) + eps)
        assert_allclose(ops.layer_norm(x, [3], eps=eps)[0].numpy(), expected, rtol=1e-5)
    for end in (3, 5):
        assert_array_equal(ops.arange(0, end, device=device).numpy(), np.arange(end))


def a_value_out_of_range(device):
    x = device.tensor(np.int8([1, 2]))
    assert ops.inplace_fill_scalar(x, 7).numpy().tolist() == [7, 7]
    with pytest.raises(npuemu.ParameterError):
        ops.inplace_fill_scalar(x, 300)


def executors_keep_their_values(device):
    x, other = device.tensor(X), device.tensor(X + 1)
    first, second = device.empty(X.shape, X.dtype), device.empty(X.shape, X.dtype)
    size, doubles = aclnn.muls_get_workspace_size(x, 2.0, first)
    _, triples = aclnn.muls_get_workspace_size(x, 3.0, second)
    doubles.set_repeatable()
    workspace = device.malloc(size)
    aclnn.muls(workspace, size, triples)
    aclnn.muls(workspace, size, doubles)
    assert_array_equal([first.numpy(), second.numpy()], [X * 2, X * 3])
    doubles.rebind(self=other)
    aclnn.muls(workspace, size, doubles)
    assert_array_equal(first.numpy(), (X + 1) * 2)


def shapes_that_the_data_decides(device):
    for limit in (0, 5, 9):
        assert_array_equal(ops.masked_select(X, limit < X, device=device).numpy(), X[limit < X], strict=True)


def lists_of_tensors(device):
    for dim in (0, 1):
        assert_array_equal(ops.cat([X, -X, X], dim, device=device).numpy(), np.concatenate([X, -X, X], dim))


def streams_and_events(device):
    x, result = device.tensor(X), np.zeros_like(X)
    first, second = device.stream(), device.stream(priority=1)
    start = first.record()
    doubled = ops.muls(x, 2, stream=first)
    second.wait(end := first.record())
    ops.neg(doubled, stream=second).copy_to(result, second)
    asyncio.run(second.synchronize_async())
    assert_array_equal(result, X * -2)
    assert end.query()
    assert start.elapsed_time(end) >= 0


def large_transfers(device):
    data = np.arange(3_000_001, dtype=np.int32)
    x, stream, result = device.tensor(data), device.stream(), np.zeros_like(data)
    assert_array_equal(x.numpy(), data)
    x.copy_from(-data, stream)
    x.copy_to(result, stream)
    stream.synchronize()
    assert_array_equal(result, -data)


def assert_raises(exception, code, reason, call):
    with pytest.raises(exception) as caught:
        call()
    assert (caught.value.code, caught.value.reason) == (code, reason)


def errors(device):
    x = device.tensor(X)
    assert_raises(npuemu.ParameterError, 161002, "SHAPE_INVALID", lambda: ops.add(x, x.T))
    assert_raises(npuemu.OutOfMemoryError, 207001, "OUT_OF_MEMORY", lambda: device.malloc(1 << 40))
    ops.take(x, np.int64([6]))
    assert_raises(npuemu.StreamFaultError, 507035, "INDEX_OUT_OF_RANGE", device.synchronize)
    assert ops.take(x, np.int64([5])).numpy().tolist() == [6.75]


def the_sanitizer(device):
    with npuemu.connect(device.address, sanitize=True) as sanitized:
        x, first, second = sanitized.tensor(X), sanitized.stream(), sanitized.stream()
        assert_array_equal(ops.muls(x, 2).numpy(), X * 2)
        ops.neg(x, stream=first)
        x.memset(0, second)
        assert_raises(npuemu.SanitizerError, 507035, "DATA_RACE", sanitized.synchronize)
        assert [finding.reason for finding in sanitized.findings] == ["DATA_RACE"]


PARTS = (
    views_and_copies,
    values_that_change_between_calls,
    a_value_out_of_range,
    executors_keep_their_values,
    shapes_that_the_data_decides,
    lists_of_tensors,
    streams_and_events,
    large_transfers,
    errors,
    the_sanitizer,
)

if __name__ == "__main__":
    for part in PARTS:
        with npuemu.connect(sys.argv[1]) as device:
            part(device)
    print("done")
