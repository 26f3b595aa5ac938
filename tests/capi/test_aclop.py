"""The few operators that run through aclop."""

import ctypes

import numpy as np
import pytest

from harness.apis import raises
from harness.c_api import FORMAT_CODES, TYPE_CODES, longs

HALF = ctypes.c_float(0.5)


def execute(c, name, inputs, outputs, *, storage_format="ND", **attributes):
    """Each attribute is the end of its setter's name, and the values to give that."""
    descriptions, buffers, sides = [], [], []
    for tensors in inputs, outputs:
        for tensor in tensors:
            code, shape = TYPE_CODES[tensor.dtype.name], longs(tensor.shape)
            descriptions.append(c.create("TensorDesc", code, len(shape), shape, FORMAT_CODES["ND"]))
            c.call("aclSetTensorFormat", descriptions[-1], FORMAT_CODES[storage_format])
            buffers.append(c.create("DataBuffer", tensor.address, tensor.dtype.itemsize * int(np.prod(tensor.shape))))
        first = len(buffers) - len(tensors)
        sides += [len(tensors), longs(descriptions[first:]), longs(buffers[first:])]
    handle = c.status("aclopCreateAttr", kind=ctypes.c_int64)
    for key, (kind, *values) in attributes.items():
        c.call(f"aclopSetAttr{kind}", handle, key.encode(), *values)
    try:
        c.call("aclopCompileAndExecute", name.encode(), *sides, handle, 0, 0, 0, 0)
    finally:
        c.status("aclopDestroyAttr", handle)
        for description, buffer in zip(descriptions, buffers, strict=True):
            c.status("aclDestroyTensorDesc", description)
            c.call("aclDestroyDataBuffer", buffer)


def free_bytes(c):
    return c.give("aclrtGetMemInfo", 0, ctypes.byref(ctypes.c_size_t()), at=1)


def test_attributes_reach_the_operator_and_its_workspace_is_given_back(c):
    x, y = c.put(np.full((2, 300_000), 4, np.float32)), c.put(np.zeros((2, 1), np.float32))
    before = free_bytes(c)
    execute(c, "LpNormReduceV2", [x], [y], p=("Float", HALF), axes=("ListInt", 1, longs([1])), keepdim=("Bool", 1))
    c.synchronize()
    assert c.get(y).tolist() == [[600_000]] * 2
    assert free_bytes(c) == before


@pytest.mark.parametrize(
    ("given", "changes", "code", "reason", "words"),
    [
        (0, {"p": ("Float", HALF)}, 161001, "ARGUMENT_MISSING", "x is missing"),
        (1, {}, 161001, "ARGUMENT_MISSING", "the attribute p is missing"),
        (1, {"p": ("Int", 2)}, 161001, "ARGUMENT_MISSING", "of another kind"),
        (1, {"p": ("Float", HALF), "epsilon": ("Float", HALF)}, 200006, "FEATURE_UNSUPPORTED", "epsilon"),
        (1, {"p": ("Float", HALF), "storage_format": "FRACTAL_NZ"}, 161002, "FORMAT_UNSUPPORTED", "FRACTAL_NZ"),
    ],
)
def test_a_bad_call_is_refused_under_the_name_that_was_called(c, given, changes, code, reason, words):
    x = c.put([4], "float32")
    with raises(code, reason, "aclopCompileAndExecute: ", words):
        execute(c, "LpNormUpdateV2", [x] * given, [x], **changes)


def test_cdists_gradient_is_summed_over_what_was_broadcast(c):
    ones, zeros = (c.put(np.full((2, 1, 3, 1), value, np.float32)) for value in (1, 0))
    y = c.put([[0]], "float32")
    execute(c, "CdistGrad", [ones, ones, zeros, ones], [y], p=("Float", ctypes.c_float(-1)))
    c.synchronize()
    assert c.get(y).tolist() == [[6]]
