"""A session's part in communicators."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

from npuemu_common.collectives import MAX_RANKS
from npuemu_common.errors import Reason
from npuemu_server.device.collectives.calls import Call, checked_rank
from npuemu_server.device.collectives.communicator import CollectiveTask, Member, Patience
from npuemu_server.device.collectives.rendezvous import Rendezvous
from npuemu_server.device.fault import Fault
from npuemu_server.device.session import Session
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.device.traces import note_new_fellows

# Each tenant has its own, so another's root info is like one that nobody has used.
_rendezvous: WeakKeyDictionary[Tenant, Rendezvous[Session]] = WeakKeyDictionary()


def join(session: Session, root_info: str, rank: int, size: int, patience: Patience) -> asyncio.Future[int]:
    call = "JoinCommunicator"
    if not 1 <= size <= MAX_RANKS:
        raise Reason.ARGUMENT_INVALID.error(f"{call}: size is {size}; allowed: 1 to {MAX_RANKS}")
    member = Member(checked_rank(call, "rank", rank, size), session.device, session.host, patience, session.site)
    handle = session.communicators.add(call, member)
    rendezvous = _rendezvous.setdefault(session.tenant, Rendezvous())
    joined: asyncio.Future[int] = session.scheduler.loop.create_future()

    def withdraw() -> None:
        rendezvous.withdraw(root_info, member, session.departure if session.ended else "gave up")

    def settle(outcome: list[Session] | Fault) -> None:
        session.on_close.pop(withdraw, None)
        if isinstance(outcome, Fault):
            if not session.ended:
                session.communicators.remove(call, handle)
            if not joined.done():
                joined.set_exception((session.ended or outcome).error())
            return
        session.fellows[member] = outcome
        note_new_fellows(session)
        if joined.cancelled():
            session.scheduler.loop.call_soon(partial(member.communicator.leave, member, "gave up joining"))
        else:
            joined.set_result(handle)

    session.on_close[withdraw] = None
    joined.add_done_callback(lambda _: withdraw())
    session.joins += 1
    rendezvous.join(root_info, member, session, size, session.joins, settle)
    return joined


def member_of(session: Session, call: str, handle: int) -> Member:
    member = session.communicators.get(call, handle)
    if member not in session.fellows:
        raise Reason.HANDLE_INVALID.error(f"{call}: communicator {handle} is still being joined; allowed: a whole one")
    return member


def leave(session: Session, handle: int) -> None:
    member = member_of(session, "LeaveCommunicator", handle)
    session.communicators.remove("LeaveCommunicator", handle)
    del session.fellows[member]
    member.communicator.leave(member, "has destroyed its communicator")


def enqueue(session: Session, member: Member, calls: Sequence[Call], stream: int) -> None:
    task = CollectiveTask(member, calls, session.space, session.backend, session.site)
    session.enqueue(task.name, task, stream)
