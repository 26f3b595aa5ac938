"""What a handler gives: an answer, or one that has to wait."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from google.protobuf.message import Message

from npuemu_server.device.session import Session
from npuemu_server.rpc.calls import withdraw

Planned = TypeVar("Planned")

# It holds some dozens of tensors at most, which take a few milliseconds.
_LARGEST_ON_THE_LOOP = 384


class Deferred(NamedTuple):
    """An answer that has to wait: `respond` makes it from the future's result."""

    future: asyncio.Future[Any]
    respond: Callable[[Any], Message | None] = lambda _: None
    # Whether a command stream's later commands wait for it.
    holds_up_commands: bool = False


Outcome: TypeAlias = Message | Deferred | None


def plan_then(
    session: Session, request: Message, plan: Callable[[], Planned], respond: Callable[[Planned], Message]
) -> Outcome:
    """Phase one runs on the loop, unless its lists would keep others waiting. `respond` always runs there."""
    if request.ByteSize() <= _LARGEST_ON_THE_LOOP:
        return respond(plan())

    async def on_a_worker() -> Message:
        planning = session.scheduler.call_on_worker(session.scheduling_key, plan)
        session.on_close[planning.cancel] = None
        try:
            await asyncio.wait([planning])
        finally:
            session.on_close.pop(planning.cancel, None)
            withdraw(planning)
        if session.ended:
            raise session.ended.error()
        return respond(planning.result())

    return Deferred(asyncio.ensure_future(on_a_worker()), lambda response: response, holds_up_commands=True)
