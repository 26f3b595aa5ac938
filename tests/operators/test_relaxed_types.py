"""The types that the operators with their headers' lists take only in a session that asks for them."""

import contextlib
from dataclasses import replace

import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, PythonApi, raises
from harness.driver import schedule
from harness.driver.checking import check
from harness.driver.layouts import CONTIGUOUS
from harness.driver.maker import Maker
from harness.driver.runner import Placement
from harness.dtypes import COMPLEX, INTEGERS, WIDE_UNSIGNED
from npuemu_server.ops import operators
from npuemu_server.ops.framework.descriptions import plan_described

VARIABLE = "NPUEMU_RELAXED_TYPES"
ADDED = {
    "ArgMax": ["bfloat16", *INTEGERS],
    "Frac": ["bfloat16"],
    "InplaceFrac": ["bfloat16"],
    "MaskedSelect": ["bfloat16", *WIDE_UNSIGNED, *COMPLEX],
    "ReplicationPad1d": ["bfloat16", "bool", *WIDE_UNSIGNED],
    "Take": ["bfloat16"],
}


@pytest.fixture(scope="module")
def relaxed(npu_address):
    """A session through each API. The variable counts only while the client connects."""
    with contextlib.ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv(VARIABLE, "1")
            python = stack.enter_context(PythonApi(npu_address))
        yield python, stack.enter_context(GrpcApi(npu_address, relaxed_types=True))


def maker_of_added_types(name):
    maker = Maker(name)
    maker.info = replace(maker.info, types=ADDED[name])
    if name.endswith("Frac"):
        # The usual reference takes what NumPy does not know as a float for an integer.
        maker.info = replace(maker.info, numpy_reference=None, reference=lambda x: x - x.trunc())
    return maker


def first_arguments(name, dtype):
    maker = Maker(name)
    return Placement(maker.call(maker.samples[0], dtype, layout=CONTIGUOUS)).arguments(address=0)


def test_these_are_all_the_added_types():
    declared = {name: [t for p in op.parameters for t in p.added_types] for name, op in operators().items()}
    assert {name: set(types) for name, types in declared.items() if types} == {n: set(t) for n, t in ADDED.items()}


@pytest.mark.parametrize("name", ADDED)
@pytest.mark.slow
def test_the_added_types_give_the_references_results(relaxed, name):
    python, unary = relaxed
    maker = maker_of_added_types(name)
    check(python, [*schedule.every_sample_and_type(maker), *schedule.special_values(maker)])
    check(unary, schedule.rank_0_and_empty(maker))


@pytest.mark.parametrize(
    ("name", "dtype"), [("ArgMax", "bfloat16"), ("ArgMax", "int64"), ("MaskedSelect", "complex128")]
)
def test_long_steps_that_no_compiled_kernel_serves(relaxed, name, dtype):
    maker = Maker(name)
    check(relaxed[0], [maker.call(sample, dtype) for sample in maker.info.large_samples[:4]])


def test_argmax_tells_apart_integers_that_no_float_does(relaxed):
    x = relaxed[0].device.tensor(np.array([2**62, 2**62 + 1, -(2**63), 2**62 + 1]))
    assert npuemu.ops.argmax(x, 0).numpy() == 1


@pytest.mark.parametrize("name", ADDED)
def test_a_strict_session_refuses_what_a_relaxed_one_has_planned_and_names_the_variable(relaxed, api, name):
    for dtype in ADDED[name]:
        arguments = first_arguments(name, dtype)
        for other in relaxed:
            other.phase_one(name, **arguments)
        with raises(161002, "DTYPE_UNSUPPORTED", f"has type {dtype}", f"{VARIABLE}=1"):
            api.phase_one(name, **arguments)


def test_a_type_that_no_session_takes_is_refused_with_no_word_of_the_variable(relaxed, npu):
    for device in (relaxed[0].device, npu):
        with pytest.raises(npuemu.AclError, match="has type complex64") as caught:
            npuemu.ops.argmax(np.ones(3, np.complex64), 0, device=device)
        assert VARIABLE not in caught.value.message


def test_the_variable_is_0_or_1(npu_connect, monkeypatch):
    monkeypatch.setenv(VARIABLE, "0")
    with npu_connect() as device, raises(161002, "DTYPE_UNSUPPORTED", VARIABLE):
        npuemu.ops.argmax(np.arange(3), 0, device=device)
    monkeypatch.setenv(VARIABLE, "maybe")
    with raises(161002, "ARGUMENT_INVALID", VARIABLE, "0 or 1"):
        npu_connect()


def test_a_call_from_a_relaxed_sessions_trace_can_be_planned_again():
    assert plan_described({"operator": "frac", "input": "bfloat16[4]"}).has_work
