"""The words of each finding."""

from __future__ import annotations

from typing import NamedTuple

from npuemu_common.reports import at, report
from npuemu_server.device.observers.sanitizer.rivals import Access
from npuemu_server.device.queues.order import Timeline
from npuemu_server.views import Operand

HOST = "the host"


class Block(NamedTuple):
    """An allocation, as the program knows it."""

    address: int
    size: int
    site: str


class FreedBlock(NamedTuple):
    block: Block
    # None where its owner was garbage-collected.
    site: str | None


def race(first: Access, second: Access, block: Block) -> str:
    kind = "-".join("write" if access.operand.writes else "read" for access in (first, second))
    earlier, later = first.point.timeline, second.point.timeline
    remedy = (
        f"synchronise {earlier.name} between them, or queue the second on it"
        if later.name == HOST
        else f"record an event on {earlier.name} after the first, and make {later.name} wait for it before the second"
    )
    return report(
        f"{kind} race: nothing orders these two accesses",
        _access(first),
        _access(second),
        _made(block),
        *_streams(earlier, later),
        f"to order them: {remedy}",
    )


def unwritten_read(access: Access, position: int, block: Block, cause: str) -> str:
    return report(
        f"read of bytes that were never written, from byte {position}",
        _access(access),
        _made(block),
        *[cause] * bool(cause),
        "to mend it: write them first, or read only the part that was written",
    )


def short_result(access: Access, length: int) -> str:
    operand = access.operand
    return f"{access.call}{at(access.site)} wrote only {length} of {operand.name}'s {operand.view.size} elements"


def used_as_workspace(access: Access) -> str:
    return f"{access.call}{at(access.site)} had part of it as its workspace, which leaves nothing that can be read"


def use_after_free(access: Access, freed: FreedBlock) -> str:
    remedy = "keep it until the last work on it is queued"
    return report("use after free", _access(access), _made(freed.block), _freed(freed), f"to mend it: {remedy}")


def double_free(site: str, freed: FreedBlock) -> str:
    return report(
        "double free", f"Free{at(site)} gives back an allocation that is gone", _made(freed.block), _freed(freed)
    )


def out_of_bounds(access: Access, block: Block) -> str:
    remedy = f"allocate at least {access.start + access.operand.extent} bytes, or describe fewer"
    return report("access past the end of an allocation", _access(access), _made(block), f"to mend it: {remedy}")


def host_pointer(call: str, operand: Operand, address: int, site: str) -> str:
    return report(
        "host memory was given where device memory is needed",
        f"{call} has its {operand.name} at the host address {address:#x}{at(site).replace(' ', ', ', 1)}",
        "to mend it: allocate device memory, and copy the data there",
    )


def freed_in_use(site: str, access: Access, block: Block) -> str:
    return report(
        "memory was freed while queued work may still use it",
        _access(access),
        f"Free{at(site)} gives it back",
        _made(block),
        f"to order them: synchronise {access.point.timeline.name} before the free",
    )


def unrecorded_event(call: str, site: str, made: str) -> str:
    return report(
        "wait for an event that was never recorded, which orders nothing",
        f"{call}{at(site)} waits for it",
        f"the event was made{at(made) or ' earlier'}",
        "to mend it: record the event before the wait",
    )


def _access(access: Access) -> str:
    operand, timeline = access.operand, access.point.timeline
    verb = "updates" if operand.reads and operand.writes else "writes" if operand.writes else "reads"
    extent = f"bytes {access.start} to {access.start + operand.extent - 1}" + (
        "" if operand.view.is_dense else ", strided"
    )
    return f"{access.call} {verb} {operand.name} ({extent}) on {timeline.name}{at(access.site)}"


def _made(block: Block) -> str:
    return f"the allocation has {block.size} bytes, and was made{at(block.site) or f' at {block.address:#x}'}"


def _freed(freed: FreedBlock) -> str:
    return (
        "it went back when its last tensor was dropped"
        if freed.site is None
        else f"it was freed{at(freed.site) or ' earlier'}"
    )


def _streams(*timelines: Timeline) -> list[str]:
    return [f"{timeline.name} was made{at(timeline.site)}" for timeline in timelines if timeline.site]
