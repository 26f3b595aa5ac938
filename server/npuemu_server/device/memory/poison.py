"""The parts of an allocation that failed work should have written."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from npuemu_server.device.fault import Fault
from npuemu_server.overlap import Overlap, OverlapTests, same_elements
from npuemu_server.views import View

_MAX_MARKS = 64


class Stretch(NamedTuple):
    offset: int
    size: int
    fault: Fault


class _Mark(NamedTuple):
    view: View
    start: int
    end: int
    fault: Fault

    @classmethod
    def of_range(cls, start: int, end: int, fault: Fault) -> _Mark:
        return cls(View.of_bytes(0, end - start), start, end, fault)


def _is_prefix(part: View, whole: View) -> bool:
    """Whether it is the first rows of the other."""
    has_its_rows = (part.dtype, part.shape[1:], part.strides) == (whole.dtype, whole.shape[1:], whole.strides)
    return has_its_rows and part.size < whole.size


class Poisoned:
    """Where it cannot be exact, it errs towards a refusal, never towards stale bytes."""

    def __init__(self) -> None:
        self._marks: list[_Mark] = []

    def __bool__(self) -> bool:
        return bool(self._marks)

    def mark(self, view: View, start: int, fault: Fault) -> None:
        self.rewrite(view, start)
        self._marks.append(_Mark(view, start, start + view.extent, fault))
        self._keep_bounded()

    def fault_within(self, view: View, start: int, tests: OverlapTests) -> Fault | None:
        end = start + view.extent
        for mark in reversed(self._marks):
            is_near = mark.start < end and start < mark.end
            if is_near and tests.overlap(mark.view, mark.start, view, start) is not Overlap.NO:
                return mark.fault
        return None

    def take_out(self, start: int, end: int) -> list[Stretch]:
        """The marks within these bytes, which are about to move."""
        clipped = [(max(mark.start, start), min(mark.end, end), mark.fault) for mark in self._marks]
        self.rewrite(View.of_bytes(0, end - start), start)
        return [Stretch(low - start, high - low, fault) for low, high, fault in clipped if low < high]

    def put_back(self, stretches: Iterable[Stretch], start: int) -> None:
        for offset, size, fault in stretches:
            self.mark(View.of_bytes(0, size), start + offset, fault)

    def rewrite(self, view: View, start: int) -> None:
        end = start + view.extent
        near = [mark for mark in self._marks if mark.start < end and start < mark.end]
        if not near:
            return
        is_dense = view.is_dense
        kept = [mark for mark in self._marks if end <= mark.start or mark.end <= start]
        for mark in near:
            if mark.start == start and same_elements(mark.view, view):
                continue
            if mark.start == start and _is_prefix(view, mark.view):
                rows = view.shape[0]
                rest = mark.view.narrow(0, 0, mark.view.shape[0] - rows)
                kept.append(_Mark(rest, start + rows * view.byte_strides[0], mark.end, mark.fault))
            elif not is_dense:
                kept.append(mark)
            elif mark.view.is_dense:
                sides = (mark.start, start), (end, mark.end)
                kept += [_Mark.of_range(low, high, mark.fault) for low, high in sides if low < high]
            elif mark.start < start or end < mark.end:
                kept.append(mark)
        self._marks = kept
        self._keep_bounded()

    def _keep_bounded(self) -> None:
        if len(self._marks) > _MAX_MARKS:
            start, end = min(mark.start for mark in self._marks), max(mark.end for mark in self._marks)
            self._marks = [_Mark.of_range(start, end, self._marks[-1].fault)]
