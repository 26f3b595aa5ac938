"""The table of the functions that the library may call."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from npuemu._agent.link import Caller


class Call(NamedTuple):
    caller: Caller
    payload: bytes


# It takes the Call and then the request's words, and gives the answer's.
Handler: TypeAlias = Callable[..., Sequence[int] | None]
Function = TypeVar("Function", bound=Handler)

HANDLERS: dict[str, Handler] = {}


def handles(name: str) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        HANDLERS[name] = function
        return function

    return register
