"""Random shapes, strides and values, compared with PyTorch on the CPU."""

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import npuemu
from harness.opinfo import cases
from npuemu import ops

torch = pytest.importorskip("torch")

many = settings(max_examples=200)


@pytest.fixture(scope="module")
def device(npu_address):
    with npuemu.connect(npu_address) as device:
        yield device


def shapes(min_dims=0, max_dims=4, min_side=0):
    return arrays.array_shapes(min_dims=min_dims, max_dims=max_dims, min_side=min_side, max_side=5)


def strided(data, device, dtype, shape, elements=None):
    """One view, with any non-negative strides, on both sides."""
    strides = data.draw(st.tuples(*[st.integers(0, 7)] * len(shape)))
    offset = data.draw(st.integers(0, 3))
    length = offset + 1 + sum(max(n - 1, 0) * s for n, s in zip(shape, strides, strict=True))
    storage = data.draw(arrays.arrays(dtype, length, elements=elements))
    view = shape, strides, offset
    return device.tensor(storage).as_strided(*view), torch.from_numpy(storage).as_strided(*view)


def assert_same(ours, theirs):
    np.testing.assert_array_equal(ours.numpy(), theirs.numpy(), strict=True)


def types_of(operator, without=()):
    return st.sampled_from([dtype for dtype in cases()[operator].types if dtype not in without])


@many
@given(st.data(), types_of("Take", without=["uint16", "uint32", "uint64"]), shapes(min_side=1), shapes())
def test_take(device, data, dtype, shape, index_shape):
    x, torch_x = strided(data, device, dtype, shape)
    index_type = data.draw(st.sampled_from(["int32", "int64"]))
    index, torch_index = strided(data, device, index_type, index_shape, st.integers(-x.size, x.size - 1))
    assert_same(ops.take(x, index), torch.take(torch_x, torch_index.long()))


@many
@given(st.data(), types_of("MaskedSelect"), arrays.mutually_broadcastable_shapes(num_shapes=2, min_side=0, max_dims=4))
def test_masked_select(device, data, dtype, broadcast):
    x, torch_x = strided(data, device, dtype, broadcast.input_shapes[0])
    mask_type = data.draw(st.sampled_from(["bool", "uint8"]))
    mask, torch_mask = strided(data, device, mask_type, broadcast.input_shapes[1], st.booleans())
    assert_same(ops.masked_select(x, mask), torch.masked_select(torch_x, torch_mask.bool()))


@many
@given(st.data(), types_of("ArgMax"), shapes(), st.booleans())
def test_argmax(device, data, dtype, shape, keepdim):
    x, torch_x = strided(data, device, dtype, shape)
    dim = data.draw(st.integers(-max(x.ndim, 1), max(x.ndim, 1) - 1))
    assume(not shape or shape[dim])
    assert_same(ops.argmax(x, dim, keepdim), torch.argmax(torch_x, dim, keepdim))


@many
@given(st.data(), st.sampled_from(["float16", "float32"]), shapes())
def test_frac_and_inplace_frac(device, data, dtype, shape):
    x, torch_x = strided(data, device, dtype, shape)
    assert_same(ops.frac(x), torch.frac(torch_x))
    assert_same(ops.inplace_frac(device.tensor(torch_x).T), torch_x.clone().frac_().permute(tuple(range(x.ndim))[::-1]))


@many
@given(st.data(), types_of("ReplicationPad1d"), shapes(2, 3, 1), st.integers(-4, 9), st.integers(-4, 9))
def test_replication_pad1d(device, data, dtype, shape, left, right):
    assume(shape[-1] + left + right >= 1)
    x, torch_x = strided(data, device, dtype, shape)
    expected = torch.nn.functional.pad(torch_x, (left, right), "replicate")
    assert_same(ops.replication_pad1d(x, (left, right)), expected)


def test_a_pytorch_tensor_uploads_whatever_its_flags(device):
    complex_values = torch.tensor([1 + 2j, 3 - 4j])
    assert device.tensor(complex_values.conj()).numpy().tolist() == [1 - 2j, 3 + 4j]
    assert device.tensor(torch.ones(2, requires_grad=True) * 2).numpy().tolist() == [2, 2]
    halves = device.tensor(torch.tensor([[1.5, 2], [3, 4]], dtype=torch.bfloat16).T)
    assert (halves.dtype.name, halves.numpy().tolist()) == ("bfloat16", [[1.5, 3], [2, 4]])
