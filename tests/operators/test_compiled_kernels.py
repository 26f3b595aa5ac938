"""Compiled kernels, with vector instructions and without, beside the NumPy bodies that they override."""

import contextlib
import functools
import importlib
import math
import pkgutil
from dataclasses import replace

import numpy as np
import pytest

from harness.apis import Descriptor, PythonApi
from harness.driver import schedule
from harness.driver.call import members, replaced
from harness.driver.comparison import disagreements, failures_of, report
from harness.driver.maker import Maker
from harness.driver.runner import Placement, Runner
from harness.driver.through_ops import check_errors
from harness.dtypes import HALVES
from harness.processes import server
from npuemu import ops
from npuemu_common.layout import row_major_spec
from npuemu_common.types import dtype_code
from npuemu_server.backends.cpu.overrides import overrides_for
from npuemu_server.ops import kernels
from npuemu_server.ops.framework.planner import make_plan

# Between them, these reach all compiled code.
OPERATORS = """
    AddRmsNorm Addmm ApplyAdamWV2 ArgMax BatchMatMul BatchNorm BatchNormBackward Ceil Clamp ConvolutionBackward Cos Elu
    Embedding EmbeddingDenseBackward EqScalar Erf FlashAttentionScore FlashAttentionScoreGrad Floor ForeachNorm Frac
    FusedInferAttentionScoreV2 GeGluV3 GeScalar InplaceIndexCopy InplaceMish InplacePowTensorScalar
    InplacePowTensorTensor InplaceRound InplaceSin InplaceTrunc LayerNormBackward LogSoftmax LogSoftmaxBackward
    MaskedSelect MaxPool2dWithMask MaxPool2dWithMaskBackward ReduceSum ReplicationPad1d RotaryPositionEmbedding Softmax
    SoftmaxBackward Take
""".split()  # noqa: SIM905
# A formula may be traced to these, but none is yet. They have the source of their float32 forms.
UNUSED = {("equal", "float64"), ("less_equal", "float64"), ("minimum", "float64")}


def calls_of(name):
    """The very ones that the other tests make."""
    samples = schedule.every_api_and_layout, schedule.every_sample_and_type, schedule.rank_0_and_empty
    for schedules in samples, [schedule.special_values], [schedule.large]:
        maker = Maker(name)
        yield from (replace(call, api="python") for calls in schedules for call in calls(maker))


def steps_of(call):
    arguments = Placement(call).arguments(address=0)
    specs = {
        name: row_major_spec(dtype_code(tensor.dtype), tensor.shape)._replace(strides=tensor.strides)
        for name, tensor in members(arguments, Descriptor).items()
    }
    codes = {name: dtype_code(dtype) for name, dtype in members(arguments, np.dtype).items()}
    return make_plan(call.operator, replaced(arguments, specs | codes)).steps


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("kernels")


@pytest.fixture(scope="module")
def apis(cache, npu_address, generic_address, pytestconfig):
    with contextlib.ExitStack() as stack:
        portable = server("--memory=512MiB", "--no-compiled-kernels", f"--cache-dir={cache}", stderr=None)
        addresses = {"portable": stack.enter_context(portable).address, "host": npu_address, "generic": generic_address}
        session = functools.partial(PythonApi, sanitize=pytestconfig.getoption("--sanitize"))
        yield {code: stack.enter_context(session(address)) for code, address in addresses.items()}


@pytest.mark.parametrize("name", OPERATORS)
@pytest.mark.exhaustive
def test_each_is_right_and_agrees_with_the_portable_body(apis, cache, name):
    calls, outcomes, found = list(calls_of(name)), {}, []
    for code, api in apis.items():
        with Runner(api) as runner:
            outcomes[code] = runner.run(calls)
        for call, outcome, portable in zip(calls, outcomes[code], outcomes["portable"], strict=True):
            problems = failures_of(call, outcome) or disagreements(call, outcome, portable)
            found += [f"{code}: {problem}" for problem in problems]
    report(found)
    check_errors(apis["portable"].device, name)
    # A kernel is stored before it first runs.
    assert not list(cache.iterdir())


@pytest.mark.exhaustive
def test_those_calls_reach_all_compiled_code():
    package = importlib.import_module("npuemu_server.backends.cpu.kernels")
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        importlib.import_module(module.name)
    overrides = overrides_for(kernels())
    unreached = {*package.primitives.KERNELS, *package.primitives.ROUTINES, *(kernel.name for kernel in overrides)}
    for call in (call for name in OPERATORS for call in calls_of(name) if not call.refusals):
        for step in steps_of(call):
            if step.kernel in overrides and (compiled := overrides[step.kernel](step)):
                unreached -= {step.kernel.name, compiled.kernel, *compiled.routines}
    assert unreached == UNUSED


@pytest.mark.parametrize("dtype", HALVES)
def test_rounding_to_half_precision_at_and_beside_every_tie(any_processor, dtype):
    halves = np.arange(1 << 16, dtype=np.uint16).view(dtype)
    with np.errstate(all="ignore"):
        ties = (halves[:-1].astype(np.float64) / 2 + halves[1:].astype(np.float64) / 2).astype(np.float32)
        x = np.concatenate([ties, np.nextafter(ties, np.inf), np.nextafter(ties, -np.inf)])
        found = ops.cast(x, dtype, device=any_processor.device).numpy()
        np.testing.assert_array_equal(found.astype(np.float32), x.astype(dtype).astype(np.float32))


@pytest.mark.parametrize(
    ("name", "reference", "ulps"),
    [
        ("exp", np.exp, 1.5),
        ("expm1", np.expm1, 2),
        ("log", np.log, 1.5),
        ("log1p", np.log1p, 2),
        ("tanh", np.tanh, 2),
        ("sin", np.sin, 1.5),
        ("cos", np.cos, 1.5),
        ("erf", np.vectorize(math.erf), 2),
    ],
)
def test_elementary_functions_over_all_magnitudes(any_processor, name, reference, ulps):
    x = np.arange(0, 1 << 32, 8191, np.int64).astype(np.uint32).view(np.float32)
    found = getattr(ops, name)(x, device=any_processor.device).numpy()
    with np.errstate(all="ignore"):
        exact = reference(x.astype(np.float64))
        rounded = exact.astype(np.float32)
    is_finite = np.isfinite(rounded)
    np.testing.assert_array_equal(found[~is_finite], rounded[~is_finite])
    errors = abs(found[is_finite] - exact[is_finite]) / np.spacing(abs(rounded[is_finite]))
    assert errors.max() <= ulps
