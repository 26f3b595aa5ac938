"""Where in the user's program a call was made."""

from __future__ import annotations

import asyncio
import inspect
import os
from collections.abc import Callable
from contextvars import ContextVar
from types import FrameType
from typing import Any, TypeVar

from npuemu._debug.symbols import native_site
from npuemu_common.errors import printable

Result = TypeVar("Result")

_OUR_FOLDER = __file__.rsplit(os.sep, 2)[0] + os.sep
# Set where the call runs on a thread that has none of the user's frames.
_given: ContextVar[str] = ContextVar("npuemu_site", default="")
# Set during a call from C.
native_caller: ContextVar[int] = ContextVar("npuemu_native_caller", default=0)


def call_site() -> str:
    if given := _given.get():
        return given
    if address := native_caller.get():
        return native_site(address)
    frame: FrameType | None = inspect.currentframe()
    while frame and frame.f_code.co_filename.startswith(_OUR_FOLDER):
        frame = frame.f_back
    if frame is None:
        return ""
    site = f"{frame.f_code.co_filename}:{frame.f_lineno}"
    return site if site.isascii() else printable(site)  # protobuf refuses the surrogates of an undecodable name


def user_stack_level() -> int:
    """For `warnings.warn`, in the function that calls this."""
    frame, level = inspect.currentframe(), 0
    while frame and frame.f_back and frame.f_code.co_filename.startswith(_OUR_FOLDER):
        frame, level = frame.f_back, level + 1
    return level


async def to_thread(function: Callable[..., Result], *arguments: Any) -> Result:
    site = call_site()

    def call() -> Result:
        _given.set(site)  # in the thread's own copy of the context
        return function(*arguments)

    return await asyncio.to_thread(call)
