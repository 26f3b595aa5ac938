"""Finds a launch that turns finite numbers into NaN or infinity."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator, Sequence

import numpy as np

from npuemu_common.reports import at, report
from npuemu_common.types import Array, DType, Shape
from npuemu_server.device.observers.contents import Contents, contents_of
from npuemu_server.device.observers.overflows import Overflows
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.views import RAW_TYPES

# The largest finite float16, bfloat16, float32 and float64. Masks are filled with their negatives, and so overflow.
_MASK_SIZES = 65504.0, float.fromhex("0x1.fep127"), float.fromhex("0x1.fffffep127"), np.finfo(np.float64).max
# In these, minus infinity stands for a row or a path that is left out.
_LOGARITHMS_OF_SUMS = "softmax_lse", "softmax_max", "log_alpha"
_SHOWN_INPUTS = 6


class NumericsCheck:
    """One launch's. Its generators yield wherever others may have a turn."""

    def __init__(self, task: LaunchTask, overflows: Overflows) -> None:
        self._task = task
        self._overflows = overflows
        self._inputs = [x for x in contents_of(task, written=False) if _is_inexact(x.view.dtype)]
        # The peaks of the inputs that the launch overwrites. The rest are looked at only if need be.
        self._earlier_peaks: dict[str, float] = {}

    def before(self) -> Iterator[None]:
        written = {start for operand, _, start in self._task.uses if operand.writes}
        for given in self._inputs:
            if given.start in written:
                self._earlier_peaks[given.name] = yield from _peak(given)

    def after(self) -> Iterator[None]:
        spoiled = {}
        for output in contents_of(self._task, written=True):
            if _is_inexact(output.view.dtype) and not math.isfinite(peak := (yield from _peak(output))):
                spoiled[output] = peak
        self._overflows.follow(self._task, passes_on_infinity=set(spoiled.values()) == {math.inf})
        if not spoiled:
            return
        peaks = yield from self._input_peaks()
        sizes = peaks + self._scalar_sizes()
        # A NaN from an infinity is news only if that infinity was none of ours.
        if any(map(math.isnan, sizes)) or (math.inf in sizes and self._overflows.has_reported):
            return
        for output in spoiled:
            if (position := (yield from _first_new(output, sizes))) is not None:
                message = self._report(output, position, peaks, math.inf in sizes)
                self._overflows.add(self._task, message, is_nan=math.isnan(spoiled[output]))
                return

    def _input_peaks(self) -> Generator[None, None, list[float]]:
        peaks = []
        for given in self._inputs:
            earlier = self._earlier_peaks.get(given.name)
            peaks.append((yield from _peak(given)) if earlier is None else earlier)
        return peaks

    def _scalar_sizes(self) -> list[float]:
        prepared, _, values = self._task.launch
        attributes = (prepared.plan.given.get(p.name) for p in prepared.plan.operator.parameters if not p.at_launch)
        numbers = [x for x in (*values, *attributes) if isinstance(x, float | complex)]
        return [abs(part) for number in numbers for part in (number.real, number.imag)]

    def _report(self, output: Contents, position: int, peaks: Sequence[float], had_infinity: bool) -> str:
        value, index = output.element(position), tuple(map(int, np.unravel_index(position, output.view.shape)))
        made = "NaN" if np.isnan(value) else "infinity"
        lines = [f"{output.name}{list(index) or ''} is {value}, in {output}{at(self._task.site).replace(' ', ', ', 1)}"]
        for given, peak in list(zip(self._inputs, peaks, strict=True))[:_SHOWN_INPUTS]:
            is_intact = given.name not in self._earlier_peaks
            source = _broadcast_position(given.view.shape, output.view.shape, index) if is_intact else None
            there = "" if source is None else f", with {given.element(source).item():.6g} there"
            lines.append(f"{given.name} is {given}{there}; its largest magnitude is {peak:.6g}")
        return report(f"{self._task.name} turned {'infinity' if had_infinity else 'finite inputs'} into {made}", *lines)


def _is_inexact(dtype: DType) -> bool:
    return dtype.kind not in "biu"


def _real_parts(elements: Array) -> Array:
    return elements.view(elements.real.dtype) if elements.dtype.kind == "c" else elements


def _peak(contents: Contents) -> Generator[None, None, float]:
    """The largest size of an element, where NaN is above infinity. Without its sign, a float's bits sort that way."""
    peak, highest_bits = 0.0, 0
    for _, elements in contents.without_repeats().chunks():
        reals = _real_parts(elements)
        bits = reals.view(RAW_TYPES[reals.itemsize])
        highest = (bits & bits.dtype.type(np.iinfo(bits.dtype).max >> 1)).max(keepdims=True)
        if highest[0] > highest_bits:
            peak, highest_bits = float(highest.view(reals.dtype)[0]), int(highest[0])
        yield
    return peak


def _first_new(output: Contents, input_sizes: Sequence[float]) -> Generator[None, None, int | None]:
    """The position of the first element that is worse than what went in."""
    is_masked = output.name in _LOGARITHMS_OF_SUMS or any(size in _MASK_SIZES for size in input_sizes)
    had_infinity = math.inf in input_sizes
    for first, elements in output.chunks():
        with np.errstate(invalid="ignore"):  # of a signalling NaN
            reals = _real_parts(elements).astype(np.float64)
        is_new = np.isnan(reals)
        if not had_infinity:
            is_new |= np.isposinf(reals) if is_masked else np.isinf(reals)
        if is_new.any():
            return first + int(is_new.argmax()) * elements.size // reals.size
        yield
    return None


def _broadcast_position(shape: Shape, output_shape: Shape, index: Shape) -> int | None:
    skipped = len(output_shape) - len(shape)
    if skipped < 0 or any(n not in (1, full) for n, full in zip(shape, output_shape[skipped:], strict=True)):
        return None
    position = 0
    for length, place in zip(shape, index[skipped:], strict=True):
        position = position * length + place % length
    return position
