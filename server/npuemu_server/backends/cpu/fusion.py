"""Has the interpreter run a function of elements and of their rows' totals, block by block, within the cache.

The function is traced, not compiled, so any formula is ready at once, for any mix of types and strides.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Hashable, Sequence
from math import prod
from typing import Any, NamedTuple

from npuemu_common.types import DType, Shape
from npuemu_server.backends.cpu.assembler import Blocks, Place, Program, assemble
from npuemu_server.backends.cpu.axes import Axis, axes_of, even_part, merged, over, size_of
from npuemu_server.backends.cpu.encoding import FIRST_ADDRESS, MOST_VIEWS, CompiledCall
from npuemu_server.backends.cpu.target import LANES
from npuemu_server.backends.cpu.tracing import BOOL, FLOAT32, FLOAT64, Level, Traced, TracedRow, UntraceableError
from npuemu_server.steps import Value
from npuemu_server.views import View, ceil_div, round_up

# A row of up to the second is still one block, which spares working its elements out for each pass.
_BLOCK_ELEMENTS, _LONGEST_BLOCK = 1024, 4096
_NARROWEST_ACROSS = 64
_FEWEST_UNITS = 4
# A unit is never cut, so one that is larger would hold its worker too long.
_LARGEST_UNIT = 1 << 22
# A result of this size would not stay in the cache for its next reader anyway.
_STREAMED_BYTES = 8 << 20

_WORKING_TYPES: dict[str, DType] = {
    "float64": FLOAT64,
    "float32": FLOAT32,
    "float16": FLOAT32,
    "bfloat16": FLOAT32,
    "bool": BOOL,
}
_READ_ONLY_TYPES: dict[str, DType] = {"int32": FLOAT64, "int64": FLOAT64}

ROW = TracedRow()


class _Load(NamedTuple):
    place: Place
    level: Level


class _LaunchValue(NamedTuple):
    word: int


class _Constant(NamedTuple):
    value: Hashable
    # As a key, the value alone would equal a _LaunchValue, 1 would equal True, and 0.0 would equal -0.0.
    spelling: str


class _Geometry(NamedTuple):
    domain: list[Axis]
    row: list[Axis]
    is_across: bool
    # The rows in a unit, and their positions in a block.
    rows: int
    stretch: int

    @property
    def units(self) -> int:
        return size_of(self.domain[:-1]) * ceil_div(self.domain[-1].length, self.rows)

    @property
    def blocks(self) -> Blocks:
        lines, length = (self.stretch, self.rows) if self.is_across else (self.rows, self.stretch)
        holds_whole_rows = self.stretch == size_of(self.row)
        return Blocks(_roomy(self.rows), _roomy(lines * round_up(length, LANES)), self.is_across, holds_whole_rows)


def _roomy(count: int) -> int:
    """So that near sizes share a program."""
    return count if count == 1 else round_up(count, 256)


def fuse(function: Callable[..., None], domain_rank: int | None, *arguments: Any) -> CompiledCall | None:
    """The views have one shape. If the function takes `ROW`, their axes after the first `domain_rank` are the rows'.

    It gets a `Traced` for each view and value, and assigns to those that it writes.
    """
    views = [x for x in arguments if isinstance(x, View)]
    if len(views) > MOST_VIEWS or not views[0].size:
        return None
    geometry = _geometry(views, domain_rank)
    if geometry.rows * size_of(geometry.row) > _LARGEST_UNIT:
        return None
    laid_out, rank = over(views, geometry.domain + geometry.row), len(geometry.domain)
    values = [x for x in arguments if isinstance(x, Value)]
    view_numbers, value_numbers = iter(range(len(views))), iter(range(len(values)))
    described: list[Hashable] = []
    for argument in arguments:
        if isinstance(argument, View):
            number = next(view_numbers)
            is_shared = sum(view.slot == argument.slot for view in views) > 1
            described.append(_load_of(argument, number, laid_out[number].strides, geometry, is_shared=is_shared))
        elif isinstance(argument, Value):
            described.append(_LaunchValue(FIRST_ADDRESS + len(views) + next(value_numbers)))
        else:
            described.append(_Constant(argument, repr(argument) if isinstance(argument, int | float) else ""))
    program = _program(function, tuple(described), geometry.blocks)
    if program is None:
        return None
    attributes = len(views), rank, geometry.rows, geometry.stretch, geometry.is_across, *program.sections
    return CompiledCall(("interpret",), laid_out, geometry.units, attributes, program.routines, values)


def _load_of(view: View, number: int, strides: Shape, geometry: _Geometry, *, is_shared: bool) -> _Load:
    domain_rank = len(geometry.domain)
    level = Level.ELEMENT if any(strides[domain_rank:]) else Level.ROW if any(strides) else Level.CALL
    streams = view.extent >= _STREAMED_BYTES and not is_shared
    is_dense = strides[domain_rank - 1 if geometry.is_across else -1] == 1
    return _Load(Place(number, view.dtype.name, streams, is_dense, not any(strides[:domain_rank])), level)


@functools.lru_cache(4096)
def _program(function: Callable[..., None], described: tuple[Any, ...], blocks: Blocks) -> Program | None:
    try:
        arguments = [_stand_in(x) for x in described]
        function(*arguments)
        outputs = [x for x in arguments if isinstance(x, Traced) and x.assigned is not None]
        if not outputs or any(out.detail.dtype in _READ_ONLY_TYPES for out in outputs):
            return None
        return assemble(outputs, blocks)
    except UntraceableError:
        return None


def _stand_in(described: Any) -> Any:
    if isinstance(described, _Constant):
        return described.value
    if isinstance(described, _LaunchValue):
        return Traced("value", FLOAT64, detail=described.word, is_number=True)
    dtype = (_WORKING_TYPES | _READ_ONLY_TYPES).get(described.place.dtype)
    if dtype is None:
        raise UntraceableError
    return Traced("load_block", dtype, level=described.level, detail=described.place)


def _geometry(views: Sequence[View], domain_rank: int | None) -> _Geometry:
    axes, count = axes_of(views), len(views)
    leader = max(
        range(count),
        key=lambda view: views[view].dtype.itemsize * prod(axis.length for axis in axes if axis.strides[view]),
    )
    domain = merged(axes[:domain_rank], count, leader)
    if domain_rank is not None:
        row = merged(axes[domain_rank:], count, leader)
    else:
        # Short lines are taken several at once, as if they were rows.
        has_rows = len(domain) > 1 and domain[-1].length <= _BLOCK_ELEMENTS // 2
        row = [domain.pop()] if has_rows else merged([], count)
    between, along = domain[-1], row[-1]
    if _cost_of_lines(along, leader) < _cost_of_lines(between, leader):
        longest = _LONGEST_BLOCK if size_of(row) == along.length <= _LONGEST_BLOCK else _BLOCK_ELEMENTS
        stretch = even_part(along.length, longest, LANES)
        rows = even_part(between.length, max(_BLOCK_ELEMENTS // round_up(stretch, LANES), 1))
        return _Geometry(domain, row, False, rows if stretch == along.length else 1, stretch)
    rows = even_part(between.length, _BLOCK_ELEMENTS, LANES)
    geometry = _Geometry(domain, row, True, rows, 1)
    while rows > _NARROWEST_ACROSS and _wants_narrower(geometry):
        rows = round_up(rows // 2, LANES)
        geometry = geometry._replace(rows=rows)
    return geometry._replace(stretch=even_part(along.length, _BLOCK_ELEMENTS // round_up(rows, LANES)))


def _wants_narrower(geometry: _Geometry) -> bool:
    size = geometry.rows * size_of(geometry.row)
    return size > _LARGEST_UNIT or (geometry.units < _FEWEST_UNITS and size > _LARGEST_UNIT // 32)


def _cost_of_lines(axis: Axis, leader: int) -> float:
    """In cycles for an element, roughly."""
    step = abs(axis.strides[leader])
    return (0.1 if step <= 1 else 0.3 if step == 2 else 1 if step < LANES else 3) + 2 * LANES / axis.length
