"""One call of an operator, with its values, and what the reference makes of it."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from harness.driver.layouts import Layout, contiguous
from harness.dtypes import WIDE_UNSIGNED, finfo, is_complex, is_float
from harness.opinfo import BITS, OpInfo, Sample
from harness.pytorch import TORCH_TYPES, can_cast, to_numpy, to_torch, torch
from npuemu_common.layout import row_major_spec
from npuemu_common.types import dtype_code
from npuemu_server.ops.framework.planner import make_plan
from npuemu_server.steps import ResultLength


def mapped(function, value):
    """Applies a function to an argument, or to each member of a list."""
    return [function(member) for member in value] if isinstance(value, list) else function(value)


def members(arguments, kind):
    """Those of a kind, under the names that errors give them: `self`, or in a list `tensors[0]`."""
    found = {}
    for name, value in arguments.items():
        if isinstance(value, list):
            found |= {f"{name}[{i}]": member for i, member in enumerate(value) if isinstance(member, kind)}
        elif isinstance(value, kind):
            found[name] = value
    return found


def replaced(arguments, replacements):
    """The arguments, with some members replaced by name."""
    return {
        name: [replacements.get(f"{name}[{i}]", member) for i, member in enumerate(value)]
        if isinstance(value, list)
        else replacements.get(name, value)
        for name, value in arguments.items()
    }


def parameter_of(member_name):
    return member_name.partition("[")[0]


def _part_type(dtype):
    return finfo(dtype).dtype if is_complex(dtype) else np.dtype(dtype)


@dataclass
class Call:
    operator: object
    info: OpInfo
    sample: Sample
    # The type under test.
    dtype: str
    # Those that the sample gives, by name. Tensors are arrays.
    inputs: dict
    # For each array, a function from its shape to its strides.
    strides: dict
    layout: Layout
    api: str
    # For reports.
    note: str
    # Whether its values may take something in between out of float32's range.
    may_overflow: bool
    out_dtype: str | None = None
    # Tensors that are to be the very view of an input, and which.
    aliases: dict = field(default_factory=dict)

    def __str__(self):
        def shown(value):
            return f"{value.dtype}{list(value.shape)}" if isinstance(value, np.ndarray) else str(value)

        inputs = ", ".join(str(mapped(shown, value)).replace("'", "") for value in self.inputs.values())
        out = f" -> {self.out_dtype}" if self.out_dtype else ""
        aliases = "".join(f", {name} is {other}" for name, other in self.aliases.items())
        return f"{self.operator.name}({inputs}){out} [{self.note}, {self.api}, {self.layout}{aliases}]"

    @cached_property
    def arrays(self):
        return members(self.inputs, np.ndarray)

    @cached_property
    def expected(self):
        """The reference's results for the inputs as they are."""
        if not self.info.numpy_reference:
            precision = _part_type(self.out_dtype).name if self.info.widens and self.out_dtype else None
            return self.evaluate(self.info.reference, precision)
        return self._by_name(self._apply(self.info.numpy_reference, lambda value: value), np.asarray)

    def evaluate(self, function, precision=None):
        """Calls a function of the inputs in PyTorch, with floats in at least `precision`. Gives arrays by result."""
        if (function, precision) not in self._evaluations:
            self._evaluations[function, precision] = self._evaluate(function, precision)
        return self._evaluations[function, precision]

    @cached_property
    def _evaluations(self):
        return {}

    def _evaluate(self, function, precision):
        # PyTorch can do little with its wide unsigned types, but the signed ones move the same bits.
        as_signed = self.info.tolerance == BITS and self.dtype in WIDE_UNSIGNED

        def widened(dtype):
            if is_complex(dtype) and precision == "float64":
                return torch.complex128
            is_narrower = precision and is_float(dtype) and dtype.itemsize < np.dtype(precision).itemsize
            return TORCH_TYPES[np.dtype(precision) if is_narrower else dtype]

        def argument(value):
            if isinstance(value, np.dtype):
                return widened(value)
            if not isinstance(value, np.ndarray):
                return value
            if as_signed and value.dtype == self.dtype:
                return to_torch(value.view(self.dtype.removeprefix("u")))
            return to_torch(value).to(widened(value.dtype))

        def result(tensor):
            return to_numpy(tensor).view(self.dtype) if as_signed else to_numpy(tensor)

        # The default is the type that a function of integers gives.
        torch.set_default_dtype(getattr(torch, precision or "float32"))
        try:
            return self._by_name(self._apply(function, argument), result)
        finally:
            torch.set_default_dtype(torch.float32)

    @cached_property
    def outputs(self):
        """What to pass for each output, by parameter, as an array whose values mean nothing."""
        outputs = {}
        for parameter in self.operator.outputs:
            results = {name: value for name, value in self.expected.items() if parameter_of(name) == parameter.name}
            rooms = [self._room_for(parameter, result) for result in results.values()]
            if parameter.kind.name == "TENSOR_LIST":
                outputs[parameter.name] = rooms or None
            else:
                outputs[parameter.name] = rooms[0] if rooms else None
        return outputs

    @cached_property
    def targets(self):
        """The tensors that it writes: outputs, and inputs in place."""
        tensors = self.arrays | members(self.outputs, np.ndarray)
        return {name: tensors[name] for name in self.expected}

    @cached_property
    def refusals(self):
        """Where a result does not fit its tensor: each reason that phase one may give, with that tensor's name."""
        refusals = {}
        for name, target in self.targets.items():
            dtype = self.expected[name].dtype
            if not can_cast(dtype, target.dtype) or (
                self.info.widens and _part_type(dtype) != _part_type(target.dtype)
            ):
                refusals.setdefault("DTYPE_UNSUPPORTED", name)
            if name in self.arrays and self.expected[name].shape != target.shape:
                refusals.setdefault("SHAPE_INVALID", name)
        return refusals

    def strides_of(self, name, shape):
        if name in self.packed_outputs:
            return contiguous(shape)
        return self.strides.get(name, self.layout.results)(shape)

    @cached_property
    def packed_outputs(self):
        """Those that the data cuts short along a later axis than the first."""
        return [name for name, length in self._lengths.items() if length.axis]

    @cached_property
    def _lengths(self):
        """For each output whose shape the data decides: its ResultLength, if it is left to phase one to make."""
        if not any(parameter.sized_by_data for parameter in self.operator.outputs):
            return {}
        specs = {name: row_major_spec(dtype_code(array.dtype), array.shape) for name, array in self.arrays.items()}
        plan = make_plan(self.operator, replaced(self.inputs, specs), relaxed_types=True)
        reports = [step.report for step in plan.steps if isinstance(step.report, ResultLength)]
        return {plan.operands[report.output.slot].name: report for report in reports}

    def _room_for(self, parameter, result):
        shape = self._lengths[parameter.name].output.shape if parameter.sized_by_data else result.shape
        return np.empty(shape, self.out_dtype if self.out_dtype and parameter.types else result.dtype)

    def _apply(self, function, convert):
        given = {name: mapped(convert, value) for name, value in self.inputs.items()}
        named = {name: given.pop(name) for name in self.sample.named}
        return function(*given.values(), **named)

    def _by_name(self, results, convert):
        parameters = self.operator.results
        if len(parameters) == 1 or not isinstance(results, tuple):
            results = [results] * len(parameters)
        given = {
            parameter.name: list(result) if parameter.kind.name == "TENSOR_LIST" else result
            for parameter, result in zip(parameters, results, strict=True)
            if result is not None and parameter.name not in self.sample.without
        }
        return {name: convert(result) for name, result in members(given, object).items()}
