"""A name that does not match is an error when its operator is declared or planned, never a wrong result."""

import pytest

from npuemu_common.layout import row_major_spec
from npuemu_common.types import DTYPE_CODES
from npuemu_server.backends.cpu.overrides import overrides_for
from npuemu_server.ops import kernels, operators
from npuemu_server.ops.framework import FLOATS, elementwise, kernel, operator, output, registry, tensor
from npuemu_server.ops.framework.planner import copy_elements, make_plan
from npuemu_server.ops.framework.registry import DeclarationError

SPEC = row_major_spec(DTYPE_CODES["float32"], (2, 3))
X, OUT = tensor("In.", FLOATS), output("Out.", like="x")


@pytest.fixture(autouse=True)
def _own_registry(monkeypatch):
    monkeypatch.setattr(registry, "OPERATORS", dict(operators()))
    monkeypatch.setattr(registry, "KERNELS", dict(kernels()))


def copying(plan, x):
    """Copies."""
    plan.copy(x, plan.output("out", x.shape))


def negative(x):
    """Negates."""
    return -x


@pytest.mark.parametrize(
    ("declare", "words"),
    [
        (lambda: operator("Abs", x=X, out=OUT)(copying), "two operators are called Abs"),
        (lambda: operator("New", y=X, out=OUT)(copying), r"takes \['plan', 'x'\]"),
        (lambda: operator("New", x=X, out=output("Out.", like="y"))(copying), r"like \['y'\]"),
        (lambda: operator("New", x=X, out=OUT, const=["x"])(copying), "does not write"),
        (lambda: elementwise("New", self=FLOATS)(negative), r"takes \['x'\]"),
        (lambda: elementwise("New", x=FLOATS, in_place="InplaceNeg")(negative), "two operators"),
        (lambda: elementwise("New", x=FLOATS)(lambda x: x), "no docstring"),
        (lambda: kernel(copy_elements.body), "two kernels are called copy_elements"),
    ],
)
def test_a_declaration_that_disagrees(declare, words):
    with pytest.raises(DeclarationError, match=words):
        declare()


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (lambda plan, x: plan.output("otu", x.shape), "otu, which is no output"),
        (lambda plan, x: plan.output("x", x.shape), "x, which is no output"),
        (lambda plan, x: None, r"never asks for \['out'\]"),
        (lambda plan, x: plan.run(copy_elements, x.shape, out=x, sorce=x), "copy_elements: .*source"),
        (lambda plan, x: plan.run(copy_elements, (3,), x, x), "cannot split"),
    ],
)
def test_a_plan_that_disagrees(steps, words):
    @operator("New", x=X, out=OUT)
    def new(plan, x):
        """Is wrong."""
        steps(plan, x)

    with pytest.raises(DeclarationError, match=words):
        make_plan(registry.OPERATORS["New"], {"x": SPEC, "out": SPEC})


def test_an_override_whose_kernel_has_gone_or_changed():
    others = {name: found for name, found in kernels().items() if name != "copy_elements"}
    for changed in (others, others | {"copy_elements": kernels()["fill_elements"]}):
        with pytest.raises(LookupError, match=r"no kernel copy_elements\(out, source\)"):
            overrides_for(changed)
