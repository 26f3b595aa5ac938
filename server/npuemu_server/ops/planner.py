"""Phase one: from an operator and its arguments' metadata to a plan."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from npuemu._errors import AclError, Reason
from npuemu._layout import row_major_strides
from npuemu._signature import Kind, Role
from npuemu._types import DType, Shape, TensorSpec
from npuemu_server.limits import check_shape
from npuemu_server.ops.arguments import checked_dtype, checked_view
from npuemu_server.ops.declaration import Declared, Operator
from npuemu_server.ops.elementwise import elementwise_step
from npuemu_server.steps import WORKSPACE_SLOT, Operand, ResultLength, Step, ValueCheck, View, round_up

_SCRATCH_ALIGNMENT = 64


@dataclass(frozen=True, slots=True)
class Plan:
    operator: Operator
    # One for each tensor, in the C header's order.
    operands: tuple[Operand, ...]
    steps: tuple[Step, ...]
    workspace: Operand
    outputs: dict[str, View]
    outputs_inferred: bool
    # The arguments that it was made from.
    given: dict[str, Any]

    @property
    def has_work(self) -> bool:
        return any(step.units for step in self.steps)


def make_plan(operator: Operator, given: dict[str, Any]) -> Plan:
    """Takes the arguments by name: tensors as TensorSpecs, and types as ACL numbers."""
    planner = Planner(operator, given)
    operator.plan(planner, *(planner.arguments[parameter.name] for parameter in operator.inputs))
    return planner.finish()


class Planner:
    """What a plan function uses to settle outputs, take scratch memory and add steps."""

    def __init__(self, operator: Operator, given: dict[str, Any]) -> None:
        self._operator = operator
        self._given = given
        self._infers_outputs = bool(operator.outputs) and all(
            given.get(parameter.name) is None for parameter in operator.outputs
        )
        self._operands: dict[str, Operand | None] = {}
        self._steps: list[Step] = []
        self._workspace_size = 0
        self._workspace_alignment = 1
        self.arguments = {
            parameter.name: self._accept(parameter, given.get(parameter.name)) for parameter in operator.parameters
        }

    def refusal(self, reason: Reason, came: str, allowed: str) -> AclError:
        return reason.error(f"{self._operator.name}: {came}; allowed: {allowed}")

    def broadcast(self, /, **views: View) -> Shape:
        """The shape that these named arguments broadcast to."""
        rank = max(view.rank for view in views.values())
        shape = []
        for axis in range(-rank, 0):
            lengths = {view.shape[axis] for view in views.values() if view.rank >= -axis} - {1}
            if len(lengths) > 1:
                came = " and ".join(f"{name} has shape {view.shape}" for name, view in views.items())
                raise self.refusal(Reason.SHAPE_INVALID, came, "shapes that broadcast together")
            shape.append(lengths.pop() if lengths else 1)
        check_shape(self._subject(f"the broadcast of {' and '.join(views)}"), tuple(shape))
        return tuple(shape)

    def wants(self, name: str) -> bool:
        """Whether an optional output is asked for."""
        return name in self._operands

    def output(self, name: str, shape: Shape) -> View:
        """The output of this shape: the caller's, checked, or a row-major one if they left it out."""
        parameter = next(parameter for parameter in self._operator.outputs if parameter.name == name)
        subject = self._subject(name)
        dtype = self.arguments[parameter.like].dtype if parameter.like else parameter.types[0]
        view: View | None = self.arguments[name]
        if view is None:
            check_shape(subject, shape)
            view = View(list(self._operands).index(name), dtype, shape, row_major_strides(shape))
            self.arguments[name] = view
            self._operands[name] = Operand(name, view, writes=True)
        elif parameter.like and view.dtype != dtype:
            raise self.refusal(
                Reason.DTYPE_UNSUPPORTED, f"{name} has type {view.dtype}", f"{parameter.like}'s type, {dtype}"
            )
        elif parameter.sized_by_data:
            if view.rank != 1 or view.size < shape[0]:
                allowed = f"one axis of at least {shape[0]} elements"
                raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", allowed)
        elif view.shape != shape:
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", str(shape))
        return view

    def reads_in_part(self, view: View) -> None:
        """Tells the sanitizer that an input may rightly hold elements that were never written."""
        next(operand for operand in self._operands.values() if operand and operand.view is view).in_part = True

    def scratch(self, shape: Shape, dtype: DType) -> View:
        offset = round_up(self._workspace_size, _SCRATCH_ALIGNMENT)
        view = View(WORKSPACE_SLOT, dtype, shape, row_major_strides(shape), offset)
        self._workspace_size = offset + view.nbytes
        self._workspace_alignment = max(self._workspace_alignment, dtype.itemsize)
        return view

    def step(
        self,
        kernel: str,
        *views: View,
        units: int,
        bytes_moved: int | None = None,
        operations: int = 0,
        attributes: tuple[int, ...] = (),
        report: ValueCheck | ResultLength | None = None,
    ) -> None:
        """Adds a step. Unless told otherwise, it moves each of its views once."""
        moved = sum(view.nbytes for view in views) if bytes_moved is None else bytes_moved
        self._steps.append(Step(kernel, views, units, moved, operations, attributes, report))

    def elementwise(self, kernel: str, source: View, result: View) -> None:
        """Adds a step that maps each element, through any strides."""
        if result.size:
            self._steps.append(elementwise_step(kernel, source, result))

    def copy(self, source: View, result: View) -> None:
        self.elementwise("copy", source.raw(), result.raw())

    def staged(self, view: View) -> View:
        """A row-major copy in the workspace."""
        copy = self.scratch(view.shape, view.dtype)
        self.copy(view, copy)
        return copy

    def contiguous(self, view: View) -> View:
        """The headers' Contiguous: the view itself if it is row-major, else a copy that is."""
        return view if view.is_row_major else self.staged(view)

    @contextmanager
    def contiguous_result(self, out: View) -> Iterator[View]:
        """The headers' ViewCopy: a row-major place to write, copied to `out` afterwards if it is not `out`."""
        result = out if out.is_row_major else self.scratch(out.shape, out.dtype)
        yield result
        if result is not out:
            self.copy(result, out)

    def finish(self) -> Plan:
        operands = tuple(operand for operand in self._operands.values() if operand)
        assert len(operands) == len(self._operands), "the plan left an output unsettled"
        for parameter in self._operator.outputs:
            if parameter.sized_by_data and (operand := self._operands.get(parameter.name)):
                operand.in_part = True
        workspace = Operand("workspace", View.of_bytes(WORKSPACE_SLOT, self._workspace_size), writes=True)
        workspace.alignment = self._workspace_alignment
        outputs = {p.name: self.arguments[p.name] for p in self._operator.outputs if self.wants(p.name)}
        return Plan(self._operator, operands, tuple(self._steps), workspace, outputs, self._infers_outputs, self._given)

    def _subject(self, name: str) -> str:
        return f"{self._operator.name}: {name}"

    def _accept(self, parameter: Declared, value: Any) -> Any:
        name = parameter.name
        if value is None:
            if parameter.role is Role.OUTPUT and self._infers_outputs:
                self._operands[name] = None
            elif parameter.default is None and not parameter.optional:
                raise Reason.ARGUMENT_MISSING.error(f"{self._subject(name)} is missing, and is required")
            return parameter.default
        if parameter.kind is Kind.TENSOR:
            return self._accept_tensor(parameter, name, value)
        if parameter.kind is Kind.TENSOR_LIST:
            return [self._accept_tensor(parameter, f"{name}[{i}]", spec) for i, spec in enumerate(value)]
        if parameter.kind is Kind.DTYPE:
            return checked_dtype(self._subject(name), value, parameter.types)
        return value

    def _accept_tensor(self, parameter: Declared, name: str, spec: TensorSpec) -> View:
        view = checked_view(self._subject(name), parameter, spec, slot=len(self._operands))
        reads, writes = parameter.role is not Role.OUTPUT, parameter.role is not Role.INPUT
        self._operands[name] = Operand(name, view, reads=reads, writes=writes)
        return view
