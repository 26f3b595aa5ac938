import re

import numpy as np
import pytest
from ml_dtypes import bfloat16, finfo

from harness.apis import raises
from npuemu import ops

pytestmark = pytest.mark.npu(check_numerics=True)
INF, NAN = np.inf, np.nan


@pytest.mark.parametrize("dtype", [np.float16, bfloat16, np.float32, np.float64, np.complex64])
def test_the_first_overflow_is_named_with_its_element_and_line(npu, dtype):
    values = np.ones((300, 1000), dtype)
    values[299, 7] = large = float(finfo(dtype).max) / 2
    x = npu.tensor(values).T
    squares = ops.mul(ops.neg(x), x)
    ops.sub(squares, squares)
    with raises(507035, "NOT_FINITE", "Mul turned finite inputs into", "out[7, 299] is", "test_numerics.py:"):
        npu.synchronize()
    (finding,) = npu.findings
    assert re.findall(r"largest magnitude is (.*)", finding.message) == [f"{large:.6g}"] * 2


def test_an_input_that_is_overwritten_is_judged_as_it_was(npu):
    ops.inplace_muls(npu.tensor(np.float32([1, INF])), 2)
    npu.synchronize()
    ops.inplace_sqrt(npu.tensor(np.float32([4, -9])))
    with raises(507035, "NOT_FINITE", "InplaceSqrt turned finite inputs into NaN", "self_ref[1]", "magnitude is 9"):
        npu.synchronize()


def test_masks_raise_no_alarm_until_one_hides_a_whole_row(npu):
    scores, hidden = npu.tensor(np.float16([[-40, 1], [2, 3]])), npu.tensor([[True, False], [False, False]])
    lowest = np.float16([[-65504, 0], [0, 0]])
    assert np.isneginf(ops.add(scores, lowest).numpy()[0, 0])
    assert np.isneginf(ops.cast(npu.tensor([np.finfo(np.float32).min], np.float32), np.float16).numpy()[0])
    ops.inplace_masked_fill_scalar(scores, hidden, -INF)
    ops.softmax(ops.muls(scores, 2), 1)
    ops.neg(npu.tensor([NAN]))
    ops.masked_select(npu.tensor([1.0, 2.0]), [True, False], out=npu.tensor([NAN, NAN]))
    npu.synchronize()
    ops.softmax(npu.tensor([[0, 1], [-INF, -INF]]), 1)
    with raises(507035, "NOT_FINITE", "Softmax turned infinity into NaN", "out[1, 0]"):
        npu.synchronize()


def test_an_overflow_that_only_saturates_a_function_is_passed_over(npu):
    x = npu.tensor(np.float16([50]))
    assert ops.tanh(ops.add(x, ops.pow_tensor_scalar(x, 3))).numpy() == 1
    ops.tanh(cube := ops.pow_tensor_scalar(x, 3)), ops.div(x, cube)
    with raises(507035, "NOT_FINITE", "PowTensorScalar"):
        npu.synchronize()


def test_an_infinity_that_the_host_reads_is_not_passed_over(npu):
    ops.tanh(cube := ops.pow_tensor_scalar(npu.tensor(np.float16([50])), 3))
    with raises(507035, "NOT_FINITE", "PowTensorScalar"):
        cube.numpy()


def test_a_suppressed_operator_does_not_hide_the_next(npu_connect, tmp_path, monkeypatch):
    (path := tmp_path / "known.supp").write_text("NOT_FINITE:log")
    monkeypatch.setenv("NPUEMU_SUPPRESSIONS", str(path))
    with raises(507035, "NOT_FINITE", "Reciprocal", "with 0 there"), npu_connect(check_numerics=True) as device:
        zero = device.tensor([0.0])
        ops.log(zero), ops.reciprocal(zero)


def test_each_replay_of_a_graph_is_checked(npu):
    x = npu.tensor(np.float16([16]))
    with npu.capture() as graph:
        ops.inplace_mul(x, x)
    graph.replay(), npu.synchronize(), graph.replay()
    with raises(507035, "NOT_FINITE", "InplaceMul", "magnitude is 256"):
        npu.synchronize()
