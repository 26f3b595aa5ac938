"""One call's arguments, from their checks to the operands and values of its plan."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from typing import Any

import numpy as np

from npuemu_common.errors import AclError, Reason
from npuemu_common.launch_values import ValueBounds
from npuemu_common.layout import row_major_strides
from npuemu_common.signature import TENSOR_KINDS, Kind, Role
from npuemu_common.types import DTYPE_CODES, Array, DType, Number, Shape, dtype_of
from npuemu_server.limits import MAX_OVERLAP_TESTS, check_shape
from npuemu_server.ops.framework.arguments import checked_dtype, checked_view
from npuemu_server.ops.framework.checks import Checks
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.ops.framework.plan import Plan, ValueLimit
from npuemu_server.ops.framework.promotion import Scalar, category, common_type
from npuemu_server.ops.framework.registry import DeclarationError
from npuemu_server.overlap import OverlapTests
from npuemu_server.steps import Step, Value
from npuemu_server.views import Operand, View


class Call(Checks):
    """What a plan function uses to settle its outputs, and to say how it uses its operands and values."""

    def __init__(self, operator: Operator, given: dict[str, Any], *, relaxed_types: bool) -> None:
        super().__init__(operator.name)
        self._operator = operator
        self._given = given
        self._relaxed_types = relaxed_types
        self._infers_outputs = bool(operator.outputs) and all(given.get(p.name) is None for p in operator.outputs)
        # None for an output that the caller left out, until the plan settles it.
        self._operands: dict[str, Operand | None] = {}
        self._values: list[Number] = []
        self._limits: dict[ValueLimit, None] = {}
        self._overlap_tests = OverlapTests(MAX_OVERLAP_TESTS)
        self._arguments = {p.name: self._accept(p, given.get(p.name)) for p in operator.parameters}
        self._unsettled = {p.name for p in operator.outputs if self._infers_outputs or self._arguments[p.name]}

    @property
    def inputs(self) -> list[Any]:
        return [self._arguments[parameter.name] for parameter in self._operator.inputs if parameter.is_used]

    def wants(self, name: str) -> bool:
        """Whether an optional output is asked for."""
        return self._infers_outputs or self.given_output(name) is not None

    def given_output(self, name: str) -> View | None:
        """As the caller gave it, for a plan that follows its type or shape."""
        view: View | None = self._arguments[self._output_parameter(name).name]
        return view

    def output(
        self,
        name: str,
        shape: Shape,
        dtype: DType | None = None,
        *,
        exactly: bool = False,
        ignores_ones: bool = False,
        sized_along: int = 0,
    ) -> View:
        """The output of this shape: the caller's, checked, or a row-major one if they left it out.

        `dtype` is the result's, where the declaration does not say. The caller's may be any that it can be cast to,
        unless it is wanted `exactly`. With `ignores_ones`, the caller's may differ by axes of length 1. If the data
        decides its length, that is along the axis `sized_along`, and `shape` is the largest that it may come to.
        """
        parameter = self._output_parameter(name)
        self._unsettled.discard(parameter.name)
        if parameter.like:
            dtype = self._arguments[parameter.like].dtype
        view: View | None = self._arguments[parameter.name]
        if view is None:
            return self._infer(parameter, parameter.name, shape, dtype)
        self._check_type(parameter, parameter.name, view, dtype, exactly=exactly)
        if ignores_ones and [n for n in view.shape if n != 1] == [n for n in shape if n != 1]:
            return view.with_ones(shape)
        if parameter.sized_by_data:
            self._check_room(parameter.name, view, shape, sized_along)
        else:
            self.require_like(parameter.name, view, shape)
        return view

    def widened_output(self, name: str, shape: Shape, dtype: DType, *, ignores_ones: bool = False) -> View:
        """An output of this type, or of one that holds all of its values."""
        view = self.output(name, shape, dtype, ignores_ones=ignores_ones)
        if common_type(view.dtype, dtype) != view.dtype:
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, f"{name} has type {view.dtype}", f"{dtype}, or a wider one")
        return view

    def output_list(self, name: str, shapes: Sequence[Shape], dtypes: Sequence[DType]) -> list[View]:
        """`output`, for each member of a list."""
        parameter = self._output_parameter(name)
        self._unsettled.discard(name)
        members = parameter.members(shapes)
        views: list[View] | None = self._arguments[name]
        if views is None:
            del self._operands[name]
            return [self._infer(parameter, key, shape, dtypes[i], member=i) for i, (key, shape) in enumerate(members)]
        if len(views) != len(members):
            raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} has {len(views)} tensors", str(len(members)))
        for view, (key, shape), dtype in zip(views, members, dtypes, strict=True):
            self._check_type(parameter, key, view, dtype, exactly=False)
            self.require_like(key, view, shape)
        return views

    def leave_out(self, name: str) -> None:
        """Says that the last output is not written, whether or not the caller gave it."""
        self._unsettled.discard(self._output_parameter(name).name)
        if operand := self._operands.get(name):
            operand.writes, operand.parts = False, ()
        else:
            self._operands.pop(name, None)

    def require_fits(self, value: Scalar, dtype: DType) -> None:
        """Refuses a scalar that would wrap around in an integer type, now and at each launch."""
        if isinstance(value, Value) and dtype.kind in "iu":
            lowest, highest = int(np.iinfo(dtype).min), int(np.iinfo(dtype).max)
            self._limit(value, ValueBounds(value.index, lowest, highest, False), f"{lowest} to {highest}, for {dtype}")

    def require_whole(self, value: Scalar, dtype: DType) -> None:
        """Refuses a scalar with a fraction, which an integer type would drop, now and at each launch."""
        if isinstance(value, Value) and value.kind is float and dtype.kind in "biu":
            bounds = ValueBounds(value.index, -(1 << 63), (1 << 63) - 1, True)
            self._limit(value, bounds, f"a whole number, for {dtype}")

    def reads_in_part(self, view: View) -> None:
        """Tells the sanitizer that an input may rightly hold elements that were never written."""
        self._operand(view).in_part = True

    def touches_only(self, view: View, *parts: View) -> None:
        """Tells the sanitizer which parts of an argument are used."""
        whole = self._operand(view)
        whole.parts = [whole.part(part, (part.byte_offset,)) for part in parts if part.size]

    def touches_only_along(self, view: View, axis: int, positions: Array) -> None:
        """Likewise, for what lies at some positions along an axis."""
        whole, table = self._operand(view), view.at_least_1d()
        offsets = array("q", (positions * table.byte_strides[axis]).tolist())
        whole.parts = [whole.part(table.narrow(axis, 0, 1), offsets)] if view.size else []

    def overwritten(self, view: View, *, in_part: bool = False) -> View:
        """Says that an in-place tensor is written and not read."""
        operand = self._operand(view)
        operand.reads, operand.keeps_the_rest = False, in_part
        return view

    def _plan(self, steps: tuple[Step, ...], workspace: Operand) -> Plan:
        if self._unsettled:
            raise DeclarationError(f"{self._operator.name}: its plan never asks for {sorted(self._unsettled)}")
        operands = tuple(operand for operand in self._operands.values() if operand)
        output_names = {parameter.name for parameter in self._operator.outputs}
        return Plan(
            operator=self._operator,
            operands=operands,
            workspace=workspace,
            steps=steps,
            outputs={x.name: x.view for x in operands if x.name.partition("[")[0] in output_names},
            outputs_inferred=self._infers_outputs,
            given=self._given,
            values=tuple(self._values),
            limits=tuple(self._limits),
        )

    def _output_parameter(self, name: str) -> Declared:
        if name == self._operator.replaces_output:
            return self._operator.parameters[0]
        for parameter in self._operator.results:
            if parameter.name == name:
                return parameter
        raise DeclarationError(f"{self._operator.name}: its plan asks for {name}, which is no output")

    def _operand(self, view: View) -> Operand:
        return next(operand for operand in self._operands.values() if operand and operand.view.slot == view.slot)

    def _limit(self, value: Value, bounds: ValueBounds, allowed: str) -> None:
        if value.kind is complex:
            raise self._not_real(value.name)
        limit = ValueLimit(bounds, self._subject(value.name), allowed)
        limit.check(self._values)
        self._limits[limit] = None

    def _not_real(self, name: str) -> AclError:
        return self.refusal(Reason.ARGUMENT_INVALID, f"{name} is complex", "a real number")

    def _check_type(self, parameter: Declared, name: str, view: View, dtype: DType | None, *, exactly: bool) -> None:
        if dtype is None or view.dtype == dtype:
            return
        came = f"{name} has type {view.dtype}"
        if parameter.like:
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, came, f"{parameter.like}'s type, {dtype}")
        if exactly:
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, came, str(dtype))
        if category(view.dtype) < category(dtype):
            raise self.refusal(Reason.DTYPE_UNSUPPORTED, came, f"one that holds a {dtype} result")

    def _check_room(self, name: str, view: View, largest: Shape, axis: int) -> None:
        length, others = largest[axis], largest[:axis] + largest[axis + 1 :]
        is_alike = view.rank == len(largest) and view.shape[:axis] + view.shape[axis + 1 :] == others
        if not is_alike or (view.shape[axis] < length and 0 not in others):
            allowed = (
                f"at least {length} rows of shape {others}" if others else f"one axis of at least {length} elements"
            )
            allowed = f"{largest}, or longer along axis {axis}" if axis else allowed
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", allowed)
        if axis and not view.is_row_major:
            came = f"{name} has strides {view.strides} for shape {view.shape}"
            raise self.refusal(Reason.STRIDES_INVALID, came, "row-major ones, since the result is packed")

    def _infer(
        self, parameter: Declared, name: str, shape: Shape, dtype: DType | None, member: int | None = None
    ) -> View:
        check_shape(self._subject(name), shape)
        if len(shape) > parameter.max_rank:
            allowed = f"rank 0 to {parameter.max_rank}"
            raise self.refusal(Reason.SHAPE_INVALID, f"{name} would have shape {shape}", allowed)
        dtype = dtype_of(DTYPE_CODES[parameter.types[0]]) if dtype is None else dtype
        slot = list(self._operands).index(name) if member is None else sum(map(bool, self._operands.values()))
        return self._add_operand(parameter, name, View(slot, dtype, shape, row_major_strides(shape)), member)

    def _add_operand(self, parameter: Declared, name: str, view: View, member: int | None) -> View:
        operand = Operand(name, view, reads=parameter.role is not Role.OUTPUT, writes=parameter.role is not Role.INPUT)
        operand.in_part, operand.member = parameter.sized_by_data, member
        self._operands[name] = operand
        return view

    def _accept(self, parameter: Declared, value: Any) -> Any:
        name = parameter.name
        if value is None or (parameter.optional and parameter.kind is Kind.TENSOR_LIST and not value):
            if parameter.role is Role.OUTPUT and self._infers_outputs:
                self._operands[name] = None
            elif parameter.default is None and not parameter.optional:
                raise Reason.ARGUMENT_MISSING.error(f"{self._subject(name)} is missing, and is required")
            return parameter.default
        if value and not parameter.is_supported:
            raise self.refusal(Reason.NOT_SUPPORTED, f"{name} is given, and is not supported", "none, or 0")
        if parameter.kind in (Kind.SCALAR, Kind.SCALAR_LIST):
            for key, number in parameter.members(value):
                if type(number) is complex and not self._operator.takes_complex(parameter):
                    raise self._not_real(key)
        if parameter.kind is Kind.DTYPE:
            return checked_dtype(self._subject(name), value, parameter.types)
        if parameter.kind not in TENSOR_KINDS and not parameter.at_launch:
            return value
        is_list = parameter.kind in (Kind.TENSOR_LIST, Kind.SCALAR_LIST)
        if is_list and not value:
            raise self.refusal(Reason.ARGUMENT_INVALID, f"{name} is empty", "at least one member")
        accepted: list[View | Value] = []
        for index, (key, member) in enumerate(parameter.members(value)):
            if parameter.at_launch:
                accepted.append(Value(len(self._values), key, type(member)))
                self._values.append(member)
            else:
                slot = len(self._operands)
                view = checked_view(
                    self._subject(key), parameter, member, slot, self._overlap_tests, relaxed_types=self._relaxed_types
                )
                accepted.append(self._add_operand(parameter, key, view, index if is_list else None))
        return accepted if is_list else accepted[0]
