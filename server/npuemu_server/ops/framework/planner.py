"""Phase one: from an operator and its arguments' metadata to a plan."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from math import prod
from typing import Any

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.layout import row_major_strides
from npuemu_common.types import Array, DType, Number, Shape
from npuemu_server.limits import MAX_PART_BYTES, check_shape
from npuemu_server.ops.framework.arrays import store
from npuemu_server.ops.framework.call import Call
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.ops.framework.plan import Plan
from npuemu_server.ops.framework.promotion import Scalar
from npuemu_server.ops.framework.registry import DeclarationError, kernel
from npuemu_server.rows import Pieces, Rows
from npuemu_server.steps import Kernel, Load, ResultLength, Split, Step, Value, ValueCheck
from npuemu_server.views import BYTE, WORKSPACE_SLOT, Operand, View, ceil_div, round_up

_SCRATCH_ALIGNMENT = 64
_SHORT_ARRAY = 32
# A typical kernel holds two float64 copies of each operand, or as much in narrower temporaries.
_ELEMENT_BYTES = 16

# For a step's estimate: what a typical formula spends on an element, and how many of a product's multiplications
# take as long as one addition.
OPERATIONS_PER_ELEMENT = 8
MULTIPLIES_PER_OPERATION = 4
# For a product's Rows. With more, a tile would have too few rows and columns for BLAS to be quick.
LONGEST_INNER_AXIS = 1 << 14


def make_plan(operator: Operator, given: dict[str, Any], *, relaxed_types: bool = False) -> Plan:
    """Takes the arguments by name: tensors as TensorSpecs, and types as ACL numbers."""
    return Planner(operator, given, relaxed_types=relaxed_types).make_plan()


def indexed(view: View, *axes: int | None) -> Split:
    """For a kernel that reaches into the view for what it needs. It is split only along the `axes` given."""
    return Split(view, axes, is_indexed=True)


@kernel
def copy_elements(out: Array, source: Array) -> None:
    out[...] = source


@kernel
def fill_elements(out: Array, value: Number) -> None:
    store(out, value)


class Planner(Call):
    """What a plan function uses to take scratch memory and add steps, besides checking and settling its call."""

    def __init__(self, operator: Operator, given: dict[str, Any], *, relaxed_types: bool) -> None:
        super().__init__(operator, given, relaxed_types=relaxed_types)
        self._steps: list[Step] = []
        self._workspace_size = 0
        self._workspace_alignment = 1

    @property
    def has_long_arrays(self) -> bool:
        """A small integer takes a byte or two on the wire, and yet may cost a step, as a sequence's length does."""
        return any(type(argument) is tuple and len(argument) > _SHORT_ARRAY for argument in self._given.values())

    def scratch(self, shape: Shape, dtype: DType) -> View:
        check_shape(self._subject("a tensor in the workspace"), shape)
        offset = round_up(self._workspace_size, _SCRATCH_ALIGNMENT)
        view = View(WORKSPACE_SLOT, dtype, shape, row_major_strides(shape), offset)
        self._workspace_size = offset + view.nbytes
        self._workspace_alignment = max(self._workspace_alignment, dtype.itemsize)
        return view

    def run(
        self,
        kernel: Kernel,
        domain: Shape,
        /,
        *arguments: Any,
        bytes_moved: int | None = None,
        operations: int | None = None,
        temporaries: Sequence[Collection[int]] = (),
        element_bytes: int = _ELEMENT_BYTES,
        in_order: bool = False,
        report: ValueCheck | ResultLength | None = None,
        **named: Any,
    ) -> None:
        """Adds a step, unless it has nothing to work on.

        The back end may cut `domain` anywhere. A plain view among the arguments starts with the domain's axes. If it
        has more, and there are Rows, it goes on with theirs. Any other is given as a Split. The keywords that are
        not the kernel's are as in Step.
        """
        try:
            ordered = kernel.signature.bind(*arguments, **named).args
        except TypeError as error:
            raise DeclarationError(f"{self._subject(kernel.name)}: {error}") from None
        self._check_complex_values(ordered)
        rows = next((x for x in ordered if type(x) is Rows), None)
        lengths = domain + rows.shape if rows else domain
        every_axis, outer_axes = tuple(range(len(lengths))), tuple(range(len(domain)))
        ordered = tuple(
            Split(x, every_axis if x.rank > len(domain) else outer_axes) if isinstance(x, View) else x for x in ordered
        )
        splits = [argument for argument in ordered if isinstance(argument, Split)]
        is_empty = 0 in domain or not any(split.view.size for split in splits)
        if is_empty and not isinstance(report, ResultLength):
            return
        for split in splits:
            self._check_split(kernel, lengths, split, element_bytes)
        pieces = self._cut(rows, domain, splits, temporaries, element_bytes) if rows else None
        views = [split.view for split in splits if not split.is_indexed]
        if bytes_moved is None:
            bytes_moved = sum(min(view.nbytes, abs(view.extent)) for view in views)
        if operations is None:
            operations = OPERATIONS_PER_ELEMENT * max(view.size for view in views)
        self._steps.append(
            Step(
                kernel=kernel,
                domain=domain,
                arguments=ordered,
                bytes_moved=bytes_moved,
                operations=operations,
                temporaries=temporaries,
                element_bytes=element_bytes,
                pieces=pieces,
                in_order=in_order,
                report=report,
            )
        )

    def run_elementwise(self, kernel: Kernel, out: View, *arguments: Any, **estimates: Any) -> None:
        """Adds a step over `out` in its memory order, with the other views broadcast to it."""
        order = out.memory_order
        spread = [x.broadcast_to(out.shape).permute(order) if isinstance(x, View) else x for x in arguments]
        out = out.permute(order)
        self.run(kernel, out.shape, out, *spread, **estimates)

    def copy(self, source: View, out: View) -> None:
        """Broadcasts and converts. With no conversion, it moves every bit."""
        if source.dtype == out.dtype:
            estimates = {"bytes_moved": 2 * out.nbytes, "operations": out.size}
            self.run_elementwise(copy_elements, out.raw(), source.raw(), **estimates)
        else:
            self.run_elementwise(copy_elements, out, source)

    def fill(self, out: View, value: Scalar) -> None:
        self.run_elementwise(fill_elements, out, value)

    def pad(self, source: View, out: View, before: Sequence[int], value: Scalar) -> None:
        """Fills `out` with the source, placed so far along each of its last axes. A negative distance crops."""
        inner = out
        for axis, shift in enumerate(before, out.rank - len(before)):
            start = min(max(shift, 0), out.shape[axis])
            length = max(min(source.shape[axis] + shift, out.shape[axis]) - start, 0)
            self.fill(inner.narrow(axis, 0, start), value)
            self.fill(inner.narrow(axis, start + length, out.shape[axis] - start - length), value)
            inner = inner.narrow(axis, start, length)
            source = source.narrow(axis, start - shift if length else 0, length)
        self.copy(source, inner)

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

    def make_plan(self) -> Plan:
        """Runs the operator's plan function."""
        self._operator.plan(self, *self.inputs)
        workspace = Operand("workspace", View.of_bytes(WORKSPACE_SLOT, self._workspace_size), writes=True)
        workspace.alignment = self._workspace_alignment
        return self._plan(tuple(self._steps), workspace)

    def _check_complex_values(self, arguments: Sequence[Any]) -> None:
        """A kernel that works in a real type would drop the imaginary part."""
        for value in arguments:
            if type(value) is Value and value.kind is complex:
                views = [x.view if type(x) is Split else x for x in arguments]
                dtypes = [x.dtype if isinstance(x, View) else x for x in views]
                if not any(isinstance(dtype, np.dtype) and dtype.kind == "c" for dtype in dtypes):
                    raise self._not_real(value.name)

    def _check_split(self, kernel: Kernel, lengths: Shape, split: Split, element_bytes: int) -> None:
        shape = split.view.shape
        for place, axis in enumerate(split.axes):
            if axis is not None and shape[axis : axis + 1] != (lengths[place : place + 1] or None):
                raise DeclarationError(f"{self._subject(kernel.name)} cannot split {shape} by the domain {lengths}")
        most = MAX_PART_BYTES // element_bytes
        if not split.is_indexed and prod(shape) > most and (uncut := split.load.amount) > most:
            came = f"each part that must be worked on at once has {uncut} elements"
            raise self.refusal(Reason.LIMIT_EXCEEDED, came, f"at most {most}")

    def _cut(
        self,
        rows: Rows,
        domain: Shape,
        splits: Sequence[Split],
        temporaries: Sequence[Collection[int]],
        element_bytes: int,
    ) -> Pieces:
        """Halves a piece, outermost axis first, until every operand's part of one row is within the limit."""
        most = MAX_PART_BYTES // element_bytes
        loads = [split.load for split in splits if not split.is_indexed and split.view.size > most]
        loads += [Load(1, axes) for axes in temporaries]
        piece, one_row = list(rows.shape), [1] * len(domain)
        for axis in range(len(piece) if 0 not in piece else 0):
            while piece[axis] > 1 and (
                prod(piece) > (rows.longest or most) or any(load.of(one_row + piece) > most for load in loads)
            ):
                piece[axis] = ceil_div(piece[axis], 2)
        if tuple(piece) == rows.shape:
            return Pieces(rows, rows.shape, None)
        number = np.dtype(np.complex128 if any(split.view.dtype.kind == "c" for split in splits) else np.float64)
        room = self.scratch((prod(domain), rows.totals if rows.width is None else rows.width), number)
        in_bytes = room.shape[0], room.shape[1] * number.itemsize
        return Pieces(rows, tuple(piece), View(room.slot, BYTE, in_bytes, (in_bytes[1], 1), room.byte_offset))
