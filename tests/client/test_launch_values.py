"""Scalars travel with the launch, and not in its plan."""

import json
import struct

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.commands import RawCommands
from harness.holding import held
from harness.processes import server
from npuemu import aclnn, ops


def test_new_values_need_no_new_plan(tmp_path):
    (tenants := tmp_path / "tenants.toml").write_text('[tenants.a]\ntokens = ["a"]\nquota.plans = 1\n')
    with server("--tenants", tenants) as running, npuemu.connect(running.address, token="a") as device:
        x = device.tensor(np.float32([1, 2]))
        outs = [device.empty(2, np.float32) for _ in range(50)]
        # Each executor keeps its plan, so a second plan would be over the quota.
        executors = [aclnn.muls_get_workspace_size(x, n + 0.5, out) for n, out in enumerate(outs)]
        with raises(207005, "QUOTA_EXCEEDED"):
            aclnn.muls_get_workspace_size(x, 2, x)
        for size, executor in executors:
            aclnn.muls(None, size, executor)
        assert [out.numpy().tolist() for out in outs] == [[n + 0.5, 2 * n + 1] for n in range(50)]


def test_queued_launches_keep_their_own_values(npu):
    x, stream = npu.tensor(np.int64([0])), npu.stream()
    with held(stream):
        results = [ops.adds(x, 2**62 + n, stream=stream) for n in range(5)]
    assert [result.numpy().item() for result in results] == [2**62 + n for n in range(5)]


def test_a_complex_value_travels_with_the_launch(npu):
    x = npu.empty(2, np.complex64)
    for value in 1 + 2j, np.complex64(-3j):
        assert ops.inplace_fill_scalar(x, value).numpy().tolist() == [value] * 2


@pytest.mark.parametrize("dtype", [np.float32, np.int8, np.bool_])
def test_a_real_tensor_never_drops_an_imaginary_part(npu, dtype):
    with raises(161002, "ARGUMENT_INVALID", "value is complex; allowed: a real number"):
        ops.inplace_fill_scalar(npu.empty(2, dtype), 1 + 2j)


def test_a_values_kind_still_decides_the_type(npu):
    x = npu.tensor(np.bool_([True]))
    assert [ops.muls(x, value).dtype for value in (True, 1, 1.0)] == [np.bool_, np.int64, np.float32]


@pytest.mark.parametrize(
    ("good", "bad", "words"),
    [(127, 128, "value is 128"), (-128, -129, "value is -129"), (127.9, 128.0, "is 128.0"), (0.0, np.nan, "is nan")],
)
def test_a_cached_plan_refuses_a_value_out_of_range_in_phase_one(npu, good, bad, words):
    x = npu.empty(2, np.int8)
    ops.inplace_fill_scalar(x, good)
    with raises(161002, "ARGUMENT_INVALID", words, "-128 to 127, for int8"):
        aclnn.inplace_fill_scalar_get_workspace_size(x, bad)
    assert x.numpy().tolist() == [int(good)] * 2


def test_a_cached_plan_refuses_a_fractional_alpha_for_integers(npu):
    x = npu.tensor(np.int32([1]))
    assert ops.add(x, x, 2.0).numpy() == 3
    with raises(161002, "ARGUMENT_INVALID", "alpha is 2.5", "a whole number"):
        ops.add(x, x, 2.5)


def test_the_server_checks_each_launchs_values(unary):
    x = unary.put([0], "int8")
    arguments = [{"tensor": {"dtype": "DATA_TYPE_INT8", "shape": [1]}}, {"scalar": {"integer": 5}}]
    with RawCommands(unary) as commands:
        plan = commands.ask(plan={"operator": "InplaceFillScalar", "arguments": arguments}).plan
        assert [(b.position, b.lowest, b.highest) for b in plan.bounds] == [(0, -128, 127)]

        def launch(values):
            error = commands.ask(launch={"plan": plan.plan, "addresses": [x.address], "values": values}).error
            commands.ask(synchronize={})
            return error.message, unary.get(x).item()

        assert launch(struct.pack("<q", -7)) == ("", -7)
        assert launch(struct.pack("<q", 128)) == ("InplaceFillScalar: value is 128; allowed: -128 to 127, for int8", -7)
        assert launch(bytes(16)) == ("InplaceFillScalar: 16 bytes of values came; allowed: none, or 8", -7)
        assert launch(b"") == ("", 5)


def test_a_trace_has_each_launchs_own_values(npu, tmp_path):
    x = npu.tensor(np.float32([1]))
    with npu.trace(path := tmp_path / "trace.json"):
        for value in (2.0, 3.0):
            ops.foreach_div_scalar_list([x, x], [value, 7])
            ops.muls(x, value)
    calls = [
        event["args"]["call"] for event in json.loads(path.read_text())["traceEvents"] if event.get("cat") == "launch"
    ]
    assert [call.get("scalars") or call["other"] for call in calls] == [[2, 7], 2, [3, 7], 3]
