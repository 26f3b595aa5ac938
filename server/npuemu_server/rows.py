"""Rows that may be too long to work on at once.

A kernel that needs whole rows, such as a softmax or a product, is written for a piece of them. It passes each partial
total through its `Row`, and gets the whole row's, as with an all-reduce. A short row is one piece. Over the pieces of a
long one the kernel makes several passes, each of which stops at the first total that is not yet known.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import prod

import numpy as np

from npuemu_common.types import Array, DType, Shape
from npuemu_server.views import View, ceil_div


@dataclass(frozen=True, slots=True)
class Rows:
    """The axes that follow a step's domain. Among a kernel's arguments, it stands for a `Row`."""

    shape: Shape
    # How many times the kernel asks its `Row` for a total.
    totals: int = 1
    # Whether it then writes a result for each element, which takes a pass of its own.
    writes_along: bool = False
    # The numbers in all of one row's totals and carries, unless that is `totals`.
    width: int | None = None
    # The most elements in a piece, where the usual limit would leave a tile too few rows, or too much to do.
    longest: int | None = None

    @property
    def passes(self) -> int:
        return self.totals + 1 if self.writes_along else max(self.totals, 1)


@dataclass(frozen=True, slots=True)
class Pieces:
    """How the planner has cut a step's rows."""

    rows: Rows
    shape: Shape
    # If there are several: room in the workspace, as a row of bytes for each position of the domain.
    room: View | None

    @property
    def counts(self) -> Shape:
        return tuple(ceil_div(n, size) if size else 1 for n, size in zip(self.rows.shape, self.shape, strict=True))

    @property
    def count(self) -> int:
        return prod(self.counts)


class Row:
    """What a kernel asks for its rows' totals. This one is for whole rows, whose partial totals are final."""

    is_last_piece = True

    def sum(self, partial: Array) -> Array:
        return self.combine(np.add, partial)[0]

    def max(self, partial: Array) -> Array:
        return self.combine(np.maximum, partial)[0]

    def min(self, partial: Array) -> Array:
        return self.combine(np.minimum, partial)[0]

    def combine(self, how: np.ufunc, *partials: Array) -> tuple[Array, ...]:
        """Several at once count as one total."""
        return partials

    def carry(self, shape: Shape, dtype: DType) -> Array:
        """Zeros at first, and then what the piece before left in it. Ask for it after any totals."""
        return np.zeros(shape, dtype)
