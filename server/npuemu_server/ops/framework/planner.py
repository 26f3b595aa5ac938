"""Phase one: from an operator and its arguments' metadata to a plan."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from npuemu_common.errors import Reason
from npuemu_common.layout import row_major_strides
from npuemu_common.signature import Kind, Role
from npuemu_common.types import DTYPE_CODES, DType, Shape, TensorSpec, dtype_of
from npuemu_server.limits import check_shape
from npuemu_server.ops.framework.arguments import checked_dtype, checked_view
from npuemu_server.ops.framework.checks import Checks
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.ops.framework.elementwise import elementwise_step
from npuemu_server.ops.framework.promotion import category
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


class Planner(Checks):
    """What a plan function uses to settle outputs, take scratch memory and add steps."""

    def __init__(self, operator: Operator, given: dict[str, Any]) -> None:
        super().__init__(operator.name)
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

    def wants(self, name: str) -> bool:
        """Whether an optional output is asked for."""
        return name in self._operands

    def output(
        self, name: str, shape: Shape, dtype: DType | None = None, *, exactly: bool = False, ignores_ones: bool = False
    ) -> View:
        """The output of this shape: the caller's, checked, or a row-major one if they left it out.

        `dtype` is the result's, where the declaration does not say. The caller's may be any that it can be cast to,
        unless it is wanted `exactly`. With `ignores_ones`, the caller's may differ by axes of length 1.
        """
        # An in-place form has no such output, and writes its first tensor.
        parameter = next((p for p in self._operator.outputs if p.name == name), self._operator.parameters[0])
        name = parameter.name
        view: View | None = self.arguments[name]
        if parameter.like:
            dtype = self.arguments[parameter.like].dtype
        if view is None:
            check_shape(self._subject(name), shape)
            if len(shape) > parameter.max_rank:
                raise self.refusal(
                    Reason.SHAPE_INVALID, f"{name} would have shape {shape}", f"rank 0 to {parameter.max_rank}"
                )
            dtype = dtype_of(DTYPE_CODES[parameter.types[0]]) if dtype is None else dtype
            view = View(list(self._operands).index(name), dtype, shape, row_major_strides(shape))
            self.arguments[name] = view
            self._operands[name] = Operand(name, view, writes=True)
        elif dtype is not None and view.dtype != dtype and (exactly or parameter.like):
            allowed = f"{parameter.like}'s type, {dtype}" if parameter.like else str(dtype)
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, f"{name} has type {view.dtype}", allowed)
        elif dtype is not None and category(view.dtype) < category(dtype):
            raise self.refusal(
                Reason.DTYPE_UNSUPPORTED, f"{name} has type {view.dtype}", f"one that holds a {dtype} result"
            )
        elif ignores_ones and [n for n in view.shape if n != 1] == [n for n in shape if n != 1]:
            return view.with_ones(shape)
        elif parameter.sized_by_data:
            if view.rank != 1 or view.size < shape[0]:
                allowed = f"one axis of at least {shape[0]} elements"
                raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", allowed)
        elif view.shape != shape:
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", str(shape))
        return view

    def reads_in_part(self, view: View) -> None:
        """Tells the sanitizer that an input may rightly hold elements that were never written."""
        self._operand(view).in_part = True

    def touches_only(self, view: View, *parts: View) -> None:
        """Tells the sanitizer which parts of an argument are used."""
        whole = self._operand(view)
        whole.parts = [Operand(whole.name, p, reads=whole.reads, writes=whole.writes) for p in parts if p.size]

    def overwritten(self, view: View, *, in_part: bool = False) -> View:
        """Says that an in-place tensor is written and not read."""
        operand = self._operand(view)
        operand.reads, operand.keeps_the_rest = False, in_part
        return view

    def leave_out(self, name: str) -> None:
        """Says that the last output is not written, whether or not the caller gave it."""
        if operand := self._operands.get(name):
            operand.writes, operand.parts = False, ()
        else:
            self._operands.pop(name, None)

    def scratch(self, shape: Shape, dtype: DType) -> View:
        check_shape(self._subject("a tensor in the workspace"), shape)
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

    def add(self, step: Step) -> None:
        self._steps.append(step)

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

    def _operand(self, view: View) -> Operand:
        return next(operand for operand in self._operands.values() if operand and operand.view is view)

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
            if not value:
                raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} is empty", "at least one tensor")
            return [self._accept_tensor(parameter, f"{name}[{i}]", spec) for i, spec in enumerate(value)]
        if parameter.kind is Kind.DTYPE:
            return checked_dtype(self._subject(name), value, parameter.types)
        return value

    def _accept_tensor(self, parameter: Declared, name: str, spec: TensorSpec) -> View:
        view = checked_view(self._subject(name), parameter, spec, slot=len(self._operands))
        reads, writes = parameter.role is not Role.OUTPUT, parameter.role is not Role.INPUT
        self._operands[name] = Operand(name, view, reads=reads, writes=writes)
        return view
