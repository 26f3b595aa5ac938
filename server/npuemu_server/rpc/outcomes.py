"""What a handler gives: an answer, or one that has to wait."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Generator, Iterator
from time import perf_counter
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from google.protobuf.message import Message

from npuemu_server.device.session import Session
from npuemu_server.rpc.calls import run_to_its_end, withdraw

Planned = TypeVar("Planned")
# Work that yields wherever others may have a turn: True, if it has found that the rest may be long.
Stages: TypeAlias = Generator[bool | None, None, Planned]

# It holds some dozens of tensors at most, which take a few milliseconds.
_LARGEST_ON_THE_LOOP = 384
_TURN_SECONDS = 0.0005


class Deferred(NamedTuple):
    """An answer that has to wait: `respond` makes it from the future's result."""

    future: asyncio.Future[Any]
    respond: Callable[[Any], Message | None] = lambda _: None
    # Whether a command stream's later commands wait for it.
    holds_up_commands: bool = False


Outcome: TypeAlias = Message | Deferred | None


def plan_then(
    session: Session, request: Message, stages: Stages[Planned], respond: Callable[[Planned], Message]
) -> Outcome:
    """Phase one runs on the loop, unless its lists would keep others waiting. `respond` always runs there."""
    if request.ByteSize() <= _LARGEST_ON_THE_LOOP:
        try:
            while not next(stages):
                pass
        except StopIteration as end:
            return respond(end.value)

    async def on_workers() -> Message:
        while (planned := await _on_a_worker(session, lambda: _next_stage(stages))) is None:
            pass
        return respond(planned)

    return Deferred(asyncio.ensure_future(on_workers()), lambda response: response, holds_up_commands=True)


def in_turns(session: Session, steps: Iterator[None]) -> Outcome:
    """For work on the loop that may be too long for one turn."""

    def is_done_after_a_turn() -> bool:
        deadline = perf_counter() + _TURN_SECONDS
        return all(perf_counter() < deadline for _ in steps)

    async def take_more_turns() -> None:
        while not await session.scheduler.call(session.scheduling_key, is_done_after_a_turn, 0):
            pass

    return None if is_done_after_a_turn() else Deferred(run_to_its_end(take_more_turns()), holds_up_commands=True)


def _next_stage(stages: Stages[Planned]) -> Planned | None:
    """Gives the result, if that stage was the last."""
    try:
        next(stages)
    except StopIteration as end:
        return cast(Planned, end.value)
    return None


async def _on_a_worker(session: Session, function: Callable[[], Planned]) -> Planned:
    job = session.scheduler.call_on_worker(session.scheduling_key, function)
    session.on_close[job.cancel] = None
    try:
        await asyncio.wait([job])
    finally:
        session.on_close.pop(job.cancel, None)
        withdraw(job)
    if session.ended:
        raise session.ended.error()
    return job.result()
