import copy
import pickle

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from harness.apis import raises
from harness.dtypes import ALL_TYPES
from harness.values import bits
from npuemu import ops


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


def read_only(array):
    array.flags.writeable = False
    return array


FORMS = {
    "Fortran order": np.asfortranarray,
    "big-endian": lambda array: array.astype(">f4"),
    "negative strides": lambda array: array[::-1, :, ::-1].copy()[::-1, :, ::-1],
    "read-only": read_only,
    "unaligned": lambda array: np.frombuffer(b"x" + array.tobytes(), array.dtype, offset=1).reshape(array.shape),
    "memoryview": memoryview,
    "DLPack": OnlyDLPack,
}


@pytest.mark.parametrize("shape", [(2, 3, 4), (7, 301, 403)], ids=["small", "chunked"])
@pytest.mark.parametrize("form", FORMS)
def test_tensor_takes_any_host_form(npu, form, shape):
    expected = np.random.default_rng(0).random(shape, np.float32)
    tensor = npu.tensor(FORMS[form](expected.copy()))
    assert (tensor.shape, tensor.dtype, tensor.is_contiguous) == (shape, np.float32, True)
    np.testing.assert_array_equal(np.asarray(tensor), expected, strict=True)


@pytest.mark.parametrize("dtype", ALL_TYPES)
def test_every_type_makes_the_round_trip_bit_for_bit(npu, dtype):
    for shape in [(), (0, 2), (5, 3)]:
        values = bits(np.random.default_rng(0), shape, dtype) if shape else np.ones((), dtype)
        back = npu.tensor(values).T.numpy()
        assert (back.dtype, back.shape, back.tobytes()) == (values.dtype, values.T.shape, values.T.tobytes())


def test_tensor_takes_lists_scalars_tensors_and_a_type(npu):
    assert npu.tensor([[1, 2]], "float16").numpy().dtype == np.float16
    assert npu.tensor(3).numpy() == 3
    assert npu.tensor(npu.tensor([1, 2])[::-1]).numpy().tolist() == [2, 1]


@pytest.mark.parametrize(
    ("data", "code", "reason"),
    [
        (None, 161001, "ARGUMENT_MISSING"),
        (["a"], 161002, "DTYPE_UNSUPPORTED"),
        (object(), 161002, "DTYPE_UNSUPPORTED"),
        (np.zeros(1, "datetime64[s]"), 161002, "DTYPE_UNSUPPORTED"),
        ([[1], [2, 3]], 161002, "ARGUMENT_INVALID"),
    ],
)
def test_tensor_refuses_what_the_device_cannot_hold(npu, data, code, reason):
    with raises(code, reason, "tensor: data"):
        npu.tensor(data)


@pytest.mark.parametrize("dtype", ["float33", "f4,(", "f4,,", {"a": ("f4", 1 << 70)}], ids=str)
def test_a_type_that_numpy_cannot_read_is_refused_like_any_other(npu, dtype):
    for call in (
        lambda: npu.empty((1,), dtype),
        lambda: npu.tensor([1], dtype),
        lambda: ops.cast([1], dtype, device=npu),
    ):
        with raises(161002, "DTYPE_UNSUPPORTED", "the device has no type"):
            call()


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), arrays.array_shapes(min_dims=0, max_dims=4, min_side=0))
def test_views_read_and_write_as_numpys_do(npu, data, shape):
    array = np.arange(np.prod(shape), dtype=np.int32).reshape(shape)
    tensor = npu.tensor(array)
    axes = data.draw(st.permutations(range(len(shape))))
    key = data.draw(arrays.basic_indices(array.transpose(axes).shape, allow_newaxis=True))
    view, expected = tensor.transpose(axes)[key], array.transpose(axes)[key]
    np.testing.assert_array_equal(view.numpy(), expected, strict=True)
    view.copy_from(~expected)
    array.transpose(axes)[key] = ~expected
    np.testing.assert_array_equal(tensor.numpy(), array)


@pytest.mark.parametrize("is_queued", [False, True])
def test_large_strided_views_copy_both_ways(npu, is_queued):
    stream = npu.stream() if is_queued else None
    array = np.zeros((1500, 1400), np.int32)
    tensor, values = npu.tensor(array), np.arange(750 * 467, dtype=np.int32).reshape(467, 750)
    tensor[::2, ::-3].T.copy_from(values, stream)
    array[::2, ::-3] = values.T
    back = np.zeros((1500, 700), ">i4", order="F")
    tensor[:, 1::2].copy_to(back, stream)
    npu.synchronize()
    np.testing.assert_array_equal(back, array[:, 1::2])


def test_as_strided_counts_elements_from_the_start_of_storage(npu):
    tail = npu.tensor(np.arange(10))[4:]
    assert tail.as_strided((2, 2), (0, 3), 1).numpy().tolist() == [[1, 4], [1, 4]]
    assert tail.as_strided((2,), (2,)).numpy().tolist() == [4, 6]
    assert tail.reshape(-1, 2).strides == (2, 1)
    with raises(107000, "ADDRESS_INVALID"):
        tail.as_strided((7,), (1,)).numpy()


def test_mistakes_with_views_and_copies_say_what_is_allowed(npu):
    x = npu.tensor(np.zeros((2, 3), np.float32))
    with pytest.raises(IndexError, match="index 2 is out of range"):
        x[2]
    with pytest.raises(TypeError, match="an index is a float"):
        x[0.5]
    with raises(161002, "STRIDES_INVALID", "contiguous"):
        x.T.reshape(6)
    with raises(161002, "ARGUMENT_INVALID", "6 elements"):
        x.reshape(-1, 4)
    with raises(161002, "ARGUMENT_INVALID", "each of the 2 axes"):
        x.transpose(0, 0)
    with raises(161002, "ARGUMENT_INVALID", "shape[1] is -1"):
        npu.empty((2, -1), np.int8)
    with raises(161002, "DTYPE_UNSUPPORTED", "float64; allowed: float32"):
        x.copy_from(np.zeros((2, 3)))
    with raises(161002, "SHAPE_INVALID", "allowed: (2, 3)"):
        x.copy_to(np.zeros(6, np.float32))
    with raises(100000, "REQUEST_INVALID", "overlap"):
        x[0, :2].copy_from(x[0, 1:])


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, pickle.dumps])
def test_a_buffer_cannot_be_cloned_into_a_double_free(npu, clone):
    with pytest.raises(TypeError, match="lives in its session"):
        clone(npu.malloc(1))


def test_progress_is_reported_and_may_stop_a_transfer(npu):
    seen = []
    tensor = npu.tensor(np.ones(3 << 20, np.uint8), progress=lambda *counts: seen.append(counts))
    tensor.numpy(progress=lambda *counts: seen.append(counts))
    assert seen == [(mib << 20, 3 << 20) for mib in (1, 2, 3)] * 2
    with pytest.raises(ZeroDivisionError):
        npu.tensor(np.ones(3 << 20, np.uint8), progress=lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tensor.numpy(progress=lambda *_: 1 / 0)
    assert tensor.numpy().all()
