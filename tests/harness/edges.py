"""Requests at the edges of the limits, for any operator: its samples, stretched as far as the planner takes them.

They have no reference. They are for seeing how much memory and time the server spends.
"""

import contextlib
import itertools
from dataclasses import dataclass, replace
from functools import partial

import grpc
import numpy as np

from harness.apis import Descriptor, GrpcApi, acl_error
from harness.driver.call import members, parameter_of, replaced
from harness.driver.maker import Maker
from harness.opinfo import Input
from npuemu_common.errors import AclError
from npuemu_common.layout import row_major_spec
from npuemu_common.types import dtype_code
from npuemu_server.limits import MAX_LIST_LENGTH
from npuemu_server.ops.framework.planner import make_plan
from npuemu_server.views import View, round_up

# The first that fits is taken. Most are the very most that some kernel works on at once.
LENGTHS = [1 << 24, 1 << 20, 1 << 18, 1 << 14, 1 << 11, 1 << 8]
_ALIGNMENT = 512
_VALUES = np.linspace(1, 0.1, 61)[np.arange(61) * 17 % 61]
_FILLED_ELEMENTS = 1 << 18
_FILLED_OPERANDS = 16


@dataclass(frozen=True)
class Edge:
    # By parameter. Tensors are TensorSpecs.
    arguments: dict
    plan: object

    def __str__(self):
        def shown(value):
            if isinstance(value, list):
                return f"[{shown(value[0])}] * {len(value)}"
            if isinstance(value, View):
                return f"{value.dtype}{list(value.shape)}{' repeated' if value.extent < value.nbytes else ''}"
            return str(value)[:30]

        views = {operand.name: operand.view for operand in self.plan.operands}
        return f"{self.plan.operator.name}({', '.join(map(shown, replaced(self.arguments, views).values()))})"

    @property
    def starts(self):
        """Where its operands go, one after another, then its workspace, and then the end."""
        extents = [operand.extent for operand in (*self.plan.operands, self.plan.workspace)]
        return [0, *itertools.accumulate(round_up(extent, _ALIGNMENT) for extent in extents)]

    def contents(self):
        """Starts, and what to put there so that no input is refused or passed over. All else is to be 0."""
        for operand, start in zip(self.plan.operands, self.starts, strict=False):
            dtype = operand.view.dtype
            if operand.reads and dtype.name not in ("int32", "int64"):
                values = np.ceil(_VALUES) if dtype.kind in "biu" else _VALUES
                count = min(operand.extent // dtype.itemsize, _FILLED_ELEMENTS)
                yield start, np.tile(values.astype(dtype), count // len(values) + 1)[:count].view(np.uint8)


def sample_plans(name):
    """Of the samples as they are, and of the edges that the cases list."""
    maker = Maker(name)
    found = [_edge(maker, maker.inputs_of(sample), maker.types_of(sample)[0]) for sample in maker.samples]
    found += [_edge(maker, arguments, maker.info.types[0]) for arguments in maker.info.edges]
    return [edge.plan for edge in found if edge]


def edges(name, room, *, in_pairs=True):
    """Those that fit in `room` bytes of device memory, of which no two have like steps."""
    seen = set()
    for choices in _choices(Maker(name), in_pairs):
        if edge := next((edge for edge in choices if edge and edge.starts[-1] <= room), None):
            steps = edge.plan.steps
            likeness = len(steps), *((s.kernel, s.domain, s.bytes_moved, s.operations) for s in steps[:8])
            if likeness not in seen:
                seen.add(likeness)
                yield edge


@contextlib.contextmanager
def running(address, edge, *, sanitize=False, patience_ms=100):
    """Launches it in a new session, and lets it run a little. The session, which is given, closes at exit."""
    with GrpcApi(address, relaxed_types=True, sanitize=sanitize) as api:
        base = api.malloc(edge.starts[-2] + 1)
        api.call("Memset", address=base, size=edge.starts[-2])
        for start, data in itertools.islice(edge.contents(), _FILLED_OPERANDS):
            api.write(base + start, data.tobytes())
        api.synchronize()
        name = edge.plan.operator.name
        api.launch(name, *api.phase_one(name, **_placed(edge, base)))
        try:
            api.call("Synchronize", timeout_ms=patience_ms)
        except grpc.RpcError as failure:
            # It may well find a bad index or a race in what it was given.
            if (error := acl_error(failure)).reason in ("INTERNAL", "ACCESS_OUT_OF_BOUNDS"):
                raise error from None
        yield api


def _placed(edge, base):
    tensors = {
        operand.name: Descriptor(base + start, operand.view.dtype, operand.view.shape, operand.view.strides)
        for operand, start in zip(edge.plan.operands, edge.starts, strict=False)
    }
    arguments = replaced(edge.arguments, tensors)
    for name, tensor in tensors.items():
        if (parameter := parameter_of(name)) not in edge.arguments:
            arguments[parameter] = tensor if name == parameter else [*arguments.get(parameter, []), tensor]
    return arguments


def _choices(maker, in_pairs):
    """For each way to stretch: its edges from the largest down, with None for what is refused."""
    # The narrowest float has the most to convert, and the widest type needs the most room for each element.
    types = sorted(maker.info.types, key=lambda dtype: np.dtype(dtype).itemsize)
    narrowest = next((dtype for dtype in types if np.dtype(dtype).kind == "f"), types[0])
    forms = [partial(_edge, maker, dtype=narrowest), partial(_edge, maker, dtype=types[-1], repeats=True)]
    for form, arguments in itertools.product(forms, maker.info.edges):
        yield [form(arguments)]
    for inputs in _different_samples(maker):
        stretches = list(_stretches(maker, inputs, in_pairs))
        for form, stretch in itertools.product(forms, stretches):
            yield map(form, map(stretch, LENGTHS))
        if any(isinstance(value, list) for value in inputs.values()):
            yield [forms[0](_with_long_lists(inputs))]
            yield map(forms[1], map(_with_long_lists, map(stretches[0], LENGTHS[3:])))


def _different_samples(maker):
    """A later one counts only if it takes another way through the plan."""
    kernels = set()
    for number, sample in enumerate(maker.samples):
        inputs = maker.inputs_of(sample)
        edge = _edge(maker, inputs, maker.types_of(sample)[0])
        its_kernels = {step.kernel for step in edge.plan.steps} if edge else set()
        if not number or its_kernels - kernels:
            kernels |= its_kernels
            yield inputs


def _stretches(maker, inputs, in_pairs):
    """Functions from a length to inputs. Each stretches some lengths wherever they occur, and perhaps an attribute."""
    lengths = tuple(dict.fromkeys(n for tensor in members(inputs, Input).values() for n in tensor.shape))
    singles = [] if maker.info.is_elementwise else [(n,) for n in lengths]
    pairs = list(itertools.combinations(lengths, 2)) if in_pairs and singles else []
    for chosen in [*singles, *pairs, lengths]:
        yield partial(_stretched, inputs, chosen, None, 1)
    for parameter in maker.operator.inputs:
        if parameter.at_launch or not inputs.get(parameter.name):
            continue
        if parameter.kind.name == "INT_ARRAY":
            # A window may be half of its axis, so that there are many.
            for chosen, share in itertools.product([(), *singles, *pairs], (1, 2) if in_pairs else (2,)):
                yield partial(_stretched, inputs, chosen, parameter.name, share)
        elif parameter.kind.name in ("INT", "SCALAR"):
            for chosen in [(), *singles]:
                yield partial(_stretched, inputs, chosen, parameter.name, 1)


def _stretched(inputs, chosen, attribute, share, length):
    def stretched(lengths):
        return tuple(length if n in chosen else n for n in lengths)

    changed = {name: replace(tensor, shape=stretched(tensor.shape)) for name, tensor in members(inputs, Input).items()}
    if isinstance(value := inputs.get(attribute), tuple):
        changed[attribute] = stretched(value) if set(value) & set(chosen) else (length // share,) * len(value)
    elif attribute:
        changed[attribute] = length
    return replaced(inputs, changed)


def _with_long_lists(inputs):
    return {
        name: list(itertools.islice(itertools.cycle(value), MAX_LIST_LENGTH)) if isinstance(value, list) else value
        for name, value in inputs.items()
    }


def _edge(maker, arguments, dtype, *, repeats=False):
    """None if it is refused. With `repeats`, every stride of what is only read is 0."""
    written = [parameter.name for parameter in maker.operator.results]
    specs = {}
    for name, tensor in members(arguments, Input).items():
        specs[name] = row_major_spec(dtype_code(np.dtype(tensor.types[0] if tensor.types else dtype)), tensor.shape)
        if repeats and parameter_of(name) not in written:
            specs[name] = specs[name]._replace(strides=(0,) * len(tensor.shape))
    arguments = replaced(arguments, specs)
    given = {name: dtype_code(value) if isinstance(value, np.dtype) else value for name, value in arguments.items()}
    try:
        return Edge(arguments, make_plan(maker.operator, given, relaxed_types=True))
    except AclError:
        return None
