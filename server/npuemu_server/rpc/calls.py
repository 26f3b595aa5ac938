"""One gRPC call on a session."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from npuemu_server.device.session import Session

Result = TypeVar("Result")

# About what gRPC spends on the loop for a call or a chunk, outside the turns that the scheduler can time.
_GRPC_SECONDS = 0.0002


class Call:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.site = ""
        self.cleanups: list[Callable[[], object]] = []

    async def in_turn(self, action: Callable[[], Result], *, queues: bool = False) -> Result:
        """Does it when the scheduler says. An action that `queues` work first waits for room in the quota."""
        session = self.session
        session.lease.note_use()

        def attempt() -> tuple[Result] | None:
            if session.ended:
                raise session.ended.error()
            if queues and session.is_queue_full:
                return None
            if session.debugger:
                session.debugger.findings.begin_command(self.site)
            result = action()
            # A call can be cancelled between this turn and its own next step.
            if isinstance(future := getattr(result, "future", None), asyncio.Future):
                self.cleanups.append(lambda: withdraw(future))
            return (result,)

        while not (done := await session.scheduler.call(session.scheduling_key, attempt, _GRPC_SECONDS)):
            if session.is_queue_full:
                await session.usage.room()
        return done[0]


def run_to_its_end(operation: Awaitable[Result]) -> asyncio.Future[Result]:
    """For a call's reads and writes, which end when the call does. grpcio leaks the message of a cancelled one."""
    task = asyncio.ensure_future(operation)
    outcome: asyncio.Future[Result] = task.get_loop().create_future()

    # Not asyncio.shield: in Python 3.14 it logs the error that ends an operation which nobody awaits any more.
    def pass_on(_: object) -> None:
        if task.cancelled() or outcome.cancelled():
            withdraw(task)
            outcome.cancel()
        elif (error := task.exception()) is not None:
            outcome.set_exception(error)
        else:
            outcome.set_result(task.result())

    task.add_done_callback(pass_on)
    return outcome


def withdraw(future: asyncio.Future[Any]) -> None:
    """Cancels it or, if it is too late for that, marks any error as seen."""
    if not future.cancel() and not future.cancelled():
        future.exception()
