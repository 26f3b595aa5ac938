"""The program's call stacks. A command's site is only a stack's number, which becomes words when it is in a report."""

from __future__ import annotations

import functools
import os
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from npuemu_common.errors import printable

# One that other processes may be shown also has whose it is, and its line.
_SITE = re.compile(r"<at (\d{1,9})(?: (\w+) ([^>\n]*))?>")
_LONGEST_LINE = 200
_SHOWN_CALLEES, _SHOWN_CALLERS = 2, 4

_INSTALLED = re.compile(r".*/(?:site|dist)-packages/")
# PyTorch, pytest, Python's and C++'s own libraries, and a command's launcher.
_PLUMBING = re.compile(
    r"-packages/(torch|torch_npu|_pytest|pluggy|xdist|execnet)/|/lib(64)?/python3\.\d+/(?!.*-packages/)"
    r"|^<(frozen|shim|interpreter) ?|/include/c\+\+/|/bin/[\w-]+$"
)
OUR_FOLDER = __file__.rsplit(os.sep, 2)[0] + os.sep
_RANDOM = secrets.token_hex(4)


class Frame(NamedTuple):
    """One call of a stack. Without debug information `file` is a binary and an offset, and `line` is 0."""

    file: str
    line: int
    function: str

    def __str__(self) -> str:
        file = printable(_INSTALLED.sub("", self.file))
        return f"{file}:{self.line}" if self.line else file


@dataclass(frozen=True)
class Stack:
    # The innermost first.
    frames: tuple[Frame, ...] = ()
    is_backward: bool = False

    @functools.cached_property
    def shown(self) -> tuple[Frame, ...]:
        """The frame that is most likely the user's own, and then a few of those within it and around it."""
        own, callees, callers = self._parts
        return (own, *callees, *callers) if own else ()

    @functools.cached_property
    def line(self) -> str:
        return (str(self.shown[0]) if self.shown else "an unknown line") + ", in the backward pass" * self.is_backward

    @functools.cached_property
    def further_lines(self) -> str:
        _, callees, callers = self._parts
        named = [("by way of", frame) for frame in callees] + [("called from", frame) for frame in callers]
        return "".join(
            f"\n      {words} {frame}" + f" in {printable(frame.function)}" * bool(frame.function)
            for words, frame in named
        )

    @functools.cached_property
    def _parts(self) -> tuple[Frame | None, list[Frame], list[Frame]]:
        frames = [f for f in self.frames if not (_PLUMBING.search(f.file) or f.file.startswith(OUR_FOLDER))]
        if not frames:
            return next(iter(self.frames), None), [], []
        users = [place for place, frame in enumerate(frames) if frame.line and not _INSTALLED.match(frame.file)]
        own = users[0] if users else 0
        around = sorted(range(own + 1, len(frames)), key=lambda place: place not in users)[:_SHOWN_CALLERS]
        return frames[own], frames[:own][:_SHOWN_CALLEES][::-1], [frames[place] for place in sorted(around)]


_stacks: dict[int, Callable[[], Stack]] = {}


def remember(number: int, look_up: Callable[[], Stack]) -> None:
    """Looking it up may be slow, and most stacks are never shown."""
    _stacks[number] = functools.cache(look_up)


def site_of(number: int) -> str:
    return f"<at {number}>" if number else ""


def for_other_processes(site: str) -> str:
    """The site of a collective, which the other ranks' errors may name too."""
    if not (match := _SITE.fullmatch(site)):
        return site
    return f"<at {match[1]} {_process()} {_stack_of(match).line[-_LONGEST_LINE:].replace('>', ')').replace('<', '(')}>"


def sites_in(text: str) -> list[str]:
    return [match[0] for match in _SITE.finditer(text)]


def stacks_in(text: str) -> list[Stack]:
    return [_stack_of(match) for match in _SITE.finditer(text) if _is_ours(match)]


def with_lines(text: str) -> str:
    """With each site as the user's own line."""
    return _SITE.sub(lambda match: _stack_of(match).line if _is_ours(match) else match[3], text)


def with_stacks(text: str) -> str:
    """The same, and under each line of text the rest of its stack."""
    return "\n".join(
        with_lines(line) + "".join(stack.further_lines for stack in stacks_in(line)[:1]) for line in text.split("\n")
    )


def _process() -> str:
    return f"{_RANDOM}{os.getpid()}"


def _is_ours(match: re.Match[str]) -> bool:
    return match[2] in (None, _process())


def _stack_of(match: re.Match[str]) -> Stack:
    return _stacks.get(int(match[1]), Stack)()
