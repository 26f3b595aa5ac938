"""The operators beyond the first six, against PyTorch: every type, in turn through each API and layout."""

import contextlib
import itertools
import zlib
from pathlib import Path

import ml_dtypes
import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, PythonApi, raises
from harness.c_api import CApi
from harness.cases import ALL_TYPES, SPECS
from harness.every_call import LAYOUTS
from harness.layouts import GUARD, POISON, Placed
from harness.processes import run_python
from npuemu import ops
from npuemu_server.ops import operators

torch = pytest.importorskip("torch")

from harness.families import CASES, REALS  # noqa: E402

TOLERANCES = {"float16": 3e-3, "bfloat16": 2e-2, "float32": 2e-5, "float64": 1e-11}
TYPES = {getattr(torch, name): np.dtype(name) for name in ALL_TYPES}


class Maker:
    """Floats are eighths, so that every type holds them and there are ties."""

    def __init__(self, dtype):
        self._dtype, self._rng = dtype, np.random.default_rng(5)

    def __call__(self, *shape, dtype=None):
        dtype = dtype or self._dtype
        values = self._rng.integers(0 if dtype[0] in "ub" and dtype != "bfloat16" else -24, 24, shape)
        scaled = values % 2 if dtype == "bool" else values // 6 if "int" in dtype else values / 8
        return torch.tensor(scaled).to(getattr(torch, dtype))

    def index(self, length, *shape):
        return torch.tensor(self._rng.integers(0, length, shape), dtype=torch.int32 if len(shape) > 1 else torch.int64)


def as_array(tensor):
    return tensor.float().numpy().astype(ml_dtypes.bfloat16) if tensor.dtype is torch.bfloat16 else tensor.numpy()


def mapped(function, value):
    if isinstance(value, list):
        return [mapped(function, member) for member in value]
    return function(value) if isinstance(value, torch.Tensor) else value


def expected_results(name, sample, dtype):
    """In the types that the operator gives them."""
    case = CASES[name]
    is_widened = case.widens and dtype in ("float16", "bfloat16")
    seen = [
        mapped(lambda t: t.float() if is_widened and t.dtype is getattr(torch, dtype) else t, value) for value in sample
    ]
    results = case.reference(*seen)
    results = results if isinstance(results, tuple) else (results,)
    keeps_float32 = (
        name == "Mm" and sample[0].dtype is torch.float32,
        torch.float32 in [v for v in sample if isinstance(v, torch.dtype)],
    )
    return [
        result.to(getattr(torch, dtype))
        if is_widened
        and result.dtype is torch.float32
        and not any(keeps_float32)
        and parameter.name not in ("mean", "rstd", "softmax_lse")
        else result
        for result, parameter in zip(results, operators()[name].results, strict=True)
    ]


def assert_close(actual, expected, dtype):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    if tolerance := max(
        TOLERANCES.get(expected.dtype.name, 0), TOLERANCES.get(dtype, 0) * (expected.dtype.kind == "f")
    ):
        actual, expected = actual.astype(float), expected.astype(float)
        typical = np.median(abs(expected[np.isfinite(expected)])) if np.isfinite(expected).any() else 0
        np.testing.assert_allclose(actual, expected, tolerance, tolerance * max(typical, 0.1))
    else:
        np.testing.assert_array_equal(actual, expected)


def check_call(api, name, sample, dtype, layouts):
    operator, placed = operators()[name], []
    is_in_place = not operator.outputs
    if is_in_place or "Norm" in name or name == "TriangularSolve":
        layouts = [layout.replace("expanded", "gapped") for layout in layouts]

    def place(tensor):
        placed.append(
            Placed(api, tuple(tensor.shape), TYPES[tensor.dtype], layouts[min(len(placed), 1)], as_array(tensor))
        )
        return placed[-1].descriptor

    given = {p.name: mapped(place, value) for p, value in zip(operator.inputs, sample, strict=True)}
    # An expanded layout repeats some of the values, so the reference reads what was really placed.
    views = iter(placed)
    seen = [
        mapped(lambda t: torch.tensor(next(views).view.astype(complex if t.is_complex() else float)).to(t.dtype), v)
        for v in sample
    ]
    expected = expected_results(name, seen, dtype)
    if is_in_place and not torch.can_cast(expected[0].dtype, sample[0].dtype):
        with raises(161002, "DTYPE_UNSUPPORTED", "self_ref"):
            api.phase_one(name, **given)
        return
    if is_in_place:
        outs, expected = [placed.pop(0)], [expected[0].to(sample[0].dtype)]
    else:
        outs = [Placed(api, tuple(result.shape), TYPES[result.dtype], layouts[2]) for result in expected]
        given |= {parameter.name: out.descriptor for parameter, out in zip(operator.outputs, outs, strict=True)}
    arguments = {p.name: TYPES[v] if isinstance(v := given[p.name], torch.dtype) else v for p in operator.parameters}
    size, executor = api.phase_one(name, **arguments)
    guarded = api.malloc(GUARD + size + GUARD)
    api.write(guarded, bytes([POISON]) * (GUARD + size + GUARD))
    api.phase_two(name, guarded + GUARD if size else 0, size, executor)
    api.synchronize()
    for out, result in zip(outs, expected, strict=True):
        buffer, actual = out.fetch()
        assert_close(actual, as_array(result), dtype)
        out.view[...] = actual
        np.testing.assert_array_equal(buffer, out.mirror, "an output's gaps or guards")
    for source in placed:
        np.testing.assert_array_equal(source.fetch()[0], source.mirror, "an input was changed")
    assert api.read(guarded, GUARD) == api.read(guarded + GUARD + size, GUARD) == bytes([POISON]) * GUARD


@pytest.fixture(scope="module")
def apis(npu_address, toolkit, pytestconfig):
    sanitize = pytestconfig.getoption("--sanitize")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NPUEMU_ADDRESS", npu_address)
        patch.setenv("NPUEMU_SANITIZE", str(int(sanitize)))
        yield [
            lambda: PythonApi(npu_address, sanitize=True),
            lambda: GrpcApi(npu_address, sanitize=sanitize),
            lambda: CApi(toolkit),
        ]


def test_every_declared_operator_has_cases():
    assert sorted([*SPECS, *CASES]) == sorted(operators())


@pytest.mark.parametrize("name", CASES)
def test_matches_pytorch(apis, name):
    case, turn = CASES[name], itertools.count(zlib.crc32(name.encode()))
    calls = [(dtype, sample) for dtype in case.types for sample in case.samples(Maker(dtype))[-2:-1]]
    calls += [(case.types[0], sample) for sample in case.samples(Maker(case.types[0]))]
    if len(case.samples(Maker(case.types[0]))) == 1:
        calls = [(dtype, case.samples(Maker(dtype))[0]) for dtype in case.types]
    with contextlib.ExitStack() as stack:
        opened = [stack.enter_context(open_api()) for open_api in apis]
        for dtype, sample in calls:
            number = next(turn)
            check_call(opened[number % 3], name, sample, dtype, LAYOUTS[number // 2 % len(LAYOUTS)])


@pytest.mark.parametrize("first", REALS)
def test_types_are_promoted_as_in_pytorch(npu, first):
    x = Maker(first)(3)
    others = [*(Maker(dtype)(*shape) for dtype in REALS for shape in [(3,), ()]), True, 2, 1.5]
    for other in others:
        multiply = ops.mul if isinstance(other, torch.Tensor) else ops.muls
        assert_close(multiply(x, other, device=npu).numpy(), as_array(x * other), first)


@pytest.mark.parametrize("name", [name for name in CASES if not name.startswith("Inplace")])
def test_ops_gives_the_outputs_their_types_and_shapes(npu, name):
    dtype = CASES[name].types[0]
    sample = CASES[name].samples(Maker(dtype))[0]
    arguments = [TYPES[value] if isinstance(value, torch.dtype) else value for value in sample]
    results = getattr(ops, operators()[name].python_name)(*arguments, device=npu)
    for result, expected in zip(
        results if isinstance(results, tuple) else [results], expected_results(name, sample, dtype), strict=True
    ):
        assert_close(result.numpy(), as_array(expected), dtype)


@pytest.mark.parametrize("name", CASES)
def test_a_changed_argument_gets_a_result_or_a_documented_error(npu, name):
    """Never INTERNAL, which would be a plan or a kernel that trusted it."""
    dtype, function = CASES[name].types[0], getattr(ops, operators()[name].python_name)
    sample = min(
        CASES[name].samples(Maker(dtype)),
        key=lambda s: -max([0, *(t.ndim * (t.numel() < 5000) for t in s if isinstance(t, torch.Tensor))]),
    )
    small = [
        mapped(lambda t: npu.tensor(t), TYPES[value] if isinstance(value, torch.dtype) else value) for value in sample
    ]
    for slot, value in enumerate(small):
        if isinstance(value, npuemu.Tensor):
            changes = (
                [value[None][:0], value[..., :0], value[..., :1], value.as_strided((), ())]
                if value.ndim
                else [value[None]]
            )
        elif isinstance(value, tuple):
            changes = [(), (*value, 1), *((n,) * len(value) for n in (0, -3, 2**62))]
        else:
            changes = [0, -3, 2**62, *[np.nan] * isinstance(value, float)] if isinstance(value, int | float) else []
        for change in changes:
            try:
                function(*small[:slot], change, *small[slot + 1 :], device=npu)
                npu.synchronize()
            except npuemu.AclError as error:
                assert error.reason != "INTERNAL", (slot, change)  # noqa: PT017


def test_the_network_example():
    result = run_python((Path(__file__).parents[2] / "examples/network.py").read_text())
    assert (result.returncode, result.stderr) == (0, "")
