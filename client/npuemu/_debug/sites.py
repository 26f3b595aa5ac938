"""Where in the user's program a call was made."""

from __future__ import annotations

import asyncio
import inspect
import itertools
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from types import CodeType, FrameType
from typing import Any, TypeVar

from npuemu._debug import stacks
from npuemu._debug.stacks import OUR_FOLDER, Frame, Stack

Result = TypeVar("Result")

_DEPTH = 32
_MAX_STACKS = 1 << 16

# Set where the call runs on a thread that has none of the user's frames.
given_site: ContextVar[str | None] = ContextVar("npuemu_site", default=None)
# By each frame's code and instruction. Hashing code is slow, so that is an id, which the stack's lookup keeps valid.
_sites: dict[tuple[int, ...], str] = {}
_numbers = itertools.count(1)


def call_site() -> str:
    if (given := given_site.get()) is not None:
        return given
    innermost: FrameType | None = inspect.currentframe()
    while innermost and innermost.f_code.co_filename.startswith(OUR_FOLDER):
        innermost = innermost.f_back
    frame = innermost
    places: list[int] = []
    for _ in range(_DEPTH):
        if frame is None:
            break
        places += id(frame.f_code), frame.f_lasti
        frame = frame.f_back
    return _sites.get(key := tuple(places)) or _new_site(key, innermost)


def _new_site(key: tuple[int, ...], frame: FrameType | None) -> str:
    if frame is None or len(_sites) >= _MAX_STACKS:
        return ""
    calls: list[tuple[CodeType, int]] = []
    while frame and len(calls) < _DEPTH:
        calls.append((frame.f_code, frame.f_lineno))
        frame = frame.f_back
    stacks.remember(number := next(_numbers), partial(_stack, calls))
    return _sites.setdefault(key, stacks.site_of(number))


def _stack(calls: list[tuple[CodeType, int]]) -> Stack:
    return Stack(tuple(Frame(code.co_filename, line, code.co_name) for code, line in calls))


def user_stack_level() -> int:
    """For `warnings.warn`, in the function that calls this."""
    frame, level = inspect.currentframe(), 0
    while frame and frame.f_back and frame.f_code.co_filename.startswith(OUR_FOLDER):
        frame, level = frame.f_back, level + 1
    return level


async def to_thread(function: Callable[..., Result], *arguments: Any) -> Result:
    site = call_site()

    def call() -> Result:
        given_site.set(site)  # in the thread's own copy of the context
        return function(*arguments)

    return await asyncio.to_thread(call)
