"""The axes that some views share, in the order and the number that suit a compiled loop."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import prod
from typing import NamedTuple

from npuemu_common.types import Shape
from npuemu_server.steps import Split
from npuemu_server.views import View, ceil_div, round_up


class Axis(NamedTuple):
    length: int
    # One for each view.
    strides: Shape


def spread_over(split: Split, lengths: Shape) -> View:
    """With its step's axes, repeated along those that it lacks. It must have no others."""
    view = split.view
    strides = tuple(0 if axis is None else view.strides[axis] for axis in split.axes)
    return view.restride(lengths, strides + (0,) * (len(lengths) - len(strides)))


def axes_of(views: Sequence[View]) -> list[Axis]:
    """Of views that have one shape."""
    return list(map(Axis, views[0].shape, zip(*(view.strides for view in views), strict=True)))


def merged(axes: Iterable[Axis], view_count: int, leader: int | None = None) -> list[Axis]:
    """At least one, in the `leader`'s memory order, with neighbours joined where every view allows."""
    joined: list[Axis] = []
    for axis in axes if leader is None else sorted(axes, key=lambda axis: -abs(axis.strides[leader])):
        if axis.length == 1:
            continue
        if joined and joined[-1].strides == tuple(stride * axis.length for stride in axis.strides):
            axis = Axis(axis.length * joined.pop().length, axis.strides)
        joined.append(axis)
    return joined or [Axis(1, (0,) * view_count)]


def over(views: Sequence[View], axes: Sequence[Axis]) -> list[View]:
    """The reverse of `axes_of`."""
    shape, strides = zip(*axes, strict=True)
    return [view.restride(shape, own) for view, own in zip(views, zip(*strides, strict=True), strict=True)]


def size_of(axes: Iterable[Axis]) -> int:
    return prod(axis.length for axis in axes)


def even_part(length: int, longest: int, multiple: int = 1) -> int:
    """How long the parts are, if a length is cut into as few as it can be, and they are about equal."""
    return min(round_up(ceil_div(length, ceil_div(length, longest)), multiple), length)
