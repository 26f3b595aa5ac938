"""Under the sanitizer: watches pinned memory from when a copy is queued until the host has waited for it.

An upload's source is compared with what it was. A download's destination is made unreadable, and the library's
pinned.c tells of the program's faults there.
"""

from __future__ import annotations

import mmap
import struct
import threading
import weakref
import zlib
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from npuemu._agent import deliveries
from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import devices, report_of_host
from npuemu._agent.link import Caller, Rows
from npuemu._debug.sites import call_site
from npuemu._debug.stacks import site_of
from npuemu._session.streams import StreamHandle
from npuemu_common.errors import Reason
from npuemu_common.protocol import CHUNK_BYTES
from npuemu_common.reports import at, report

_BLOCK = struct.Struct("3Q")
_PAGE = mmap.PAGESIZE
_REMEDY = "to mend it: first synchronise its stream, or an event that was recorded after it"


class Pinned(NamedTuple):
    """A block from aclrtMallocHost."""

    address: int
    size: int
    site: str

    @classmethod
    def of(cls, payload: bytes) -> Pinned | None:
        """The library sends it along with each call that is about one."""
        if not payload:
            return None
        address, size, stack = _BLOCK.unpack(payload)
        return cls(address, size, site_of(stack))

    def __str__(self) -> str:
        return f"the pinned memory has {self.size} bytes" + (f", and was made{at(self.site)}" if self.site else "")


@dataclass(eq=False)
class _Copy:
    block: Pinned
    rows: Rows
    # A stream is destroyed when nothing holds it.
    stream: weakref.ref[StreamHandle]
    site: str
    # An upload's.
    checksum: int | None

    def __str__(self) -> str:
        start, verb = self.rows.address - self.block.address, "writes" if self.checksum is None else "reads"
        return f"the copy {verb} bytes {start} to {start + self.rows.span - 1}, and was queued{at(self.site)}"


@dataclass
class _Watched:
    copies: list[_Copy] = field(default_factory=list)
    # Starts and ends, as the library last had them.
    protected: list[tuple[int, int]] = field(default_factory=list)
    # Whether the program has used bytes beside a copy's.
    has_neighbours: bool = False


_watched: dict[Pinned, _Watched] = {}
_lock = threading.RLock()


def check_copy(caller: Caller, block: Pinned, rows: Rows, stream: StreamHandle | None, *, is_upload: bool) -> None:
    """Call it before the copy is made."""
    start = rows.address - block.address
    if start + rows.span > block.size:
        access = (
            f"a copy {'reads' if is_upload else 'writes'} bytes {start} to {start + rows.span - 1}{at(call_site())}"
        )
        report_of_host(Reason.BUFFER_OVERRUN, report("access past the end of pinned memory", access, str(block)))
        raise Reason.REQUEST_INVALID.error(
            f"the copy needs {start + rows.span} bytes; allowed: the {block.size} pinned"
        )
    with _lock:
        for copy in [copy for copy in _copies_in(block) if copy.rows.meets(rows)]:
            if _is_protected(copy) and not stream and rows.span == rows.size:
                _report_use(copy, "a blocking copy uses it")
                _end(copy, caller)
            elif stream and not is_upload and copy.checksum is not None:  # we are about to change its source
                _end(copy, caller)


def watch(caller: Caller, block: Pinned, rows: Rows, stream: StreamHandle, *, is_upload: bool) -> None:
    """Call it once the copy is queued."""
    copy = _Copy(block, rows, weakref.ref(stream), call_site(), _checksum(caller, rows) if is_upload else None)
    with _lock:
        if stream.mark(partial(deliveries.add, partial(_end, copy))):
            _watched.setdefault(block, _Watched()).copies.append(copy)
            if not is_upload:
                _protect(caller, block)


def end_watches(caller: Caller, stream: StreamHandle | None = None) -> None:
    """Those of that stream, or all."""
    with _lock:
        for copy in [copy for watched in _watched.values() for copy in watched.copies]:
            if stream in (None, copy.stream()):
                _end(copy, caller)


def end_watches_within(caller: Caller, rows: Rows) -> None:
    with _lock:
        for copy in [copy for watched in _watched.values() for copy in watched.copies if copy.rows.meets(rows)]:
            _end(copy, caller)


def note_freed(block: Pinned) -> None:
    with _lock:
        if copies := _watched.pop(block, _Watched()).copies:
            title = "pinned memory was freed before the host had waited for its copy"
            lines = f"it is freed{at(call_site())}", str(copies[0]), str(block), _REMEDY
            report_of_host(Reason.COPY_IN_FLIGHT, report(title, *lines))


@handles("host_fault")
def host_fault(call: Call, address: int) -> None:
    """The program has touched a page that is protected, or was a moment ago. It must be able to go on."""
    block = Pinned.of(call.payload)
    assert block
    with _lock:
        guilty = [copy for copy in _copies_in(block) if _is_protected(copy) and copy.rows.meets(Rows(address, 1, 1, 1))]
        for copy in guilty:
            _report_use(copy, f"the host uses byte {address - block.address}")
            _end(copy, call.caller)
        if not guilty and block in _watched:
            _watched[block].has_neighbours = True
        _protect(call.caller, block, is_forced=True)


def _copies_in(block: Pinned) -> list[_Copy]:
    return _watched[block].copies if block in _watched else []


def _is_protected(copy: _Copy) -> bool:
    return copy.checksum is None and copy.rows.span == copy.rows.size


def _report_use(copy: _Copy, use: str) -> None:
    title = "a download was used before the host had waited for it"
    lines = f"{use}{at(call_site())}", str(copy), str(copy.block), _REMEDY
    report_of_host(Reason.COPY_IN_FLIGHT, report(title, *lines))


def _end(copy: _Copy, caller: Caller) -> None:
    with _lock:
        if copy not in _copies_in(copy.block):
            return
        _copies_in(copy.block).remove(copy)
        if copy.checksum is None:
            _protect(caller, copy.block)
        elif copy.checksum != _checksum(caller, copy.rows):
            title = "an upload's source was changed before the host had waited for the copy"
            lines = str(copy), f"the change came before the call{at(call_site()) or ' that waits'}", str(copy.block)
            report_of_host(Reason.COPY_IN_FLIGHT, report(title, *lines, _REMEDY))


def _checksum(caller: Caller, rows: Rows) -> int:
    checksum = 0
    for start in range(0, rows.size, CHUNK_BYTES):
        checksum = zlib.crc32(caller.read_host(rows, start, min(CHUNK_BYTES, rows.size - start)), checksum)
    return checksum


def _protect(caller: Caller, block: Pinned, *, is_forced: bool = False) -> None:
    watched = _watched.get(block, _Watched())
    merged: list[tuple[int, int]] = []
    for first, last in sorted({_pages_of(copy, watched) for copy in watched.copies if _is_protected(copy)}):
        if merged and first <= merged[-1][1]:
            merged[-1] = merged[-1][0], max(last, merged[-1][1])
        elif first < last:
            merged.append((first, last))
    if is_forced or merged != watched.protected:
        watched.protected = merged
        caller.protect(block.address, [(first, last - first) for first, last in merged])
        caller.wait_until_done()


def _pages_of(copy: _Copy, watched: _Watched) -> tuple[int, int]:
    """A system call fails on a protected page, so one that may well hold other data is left alone."""
    block, start, end = copy.block, copy.rows.address, copy.rows.address + copy.rows.size
    # PyTorch rounds each tensor's block up.
    is_alone = block.size <= _PAGE or (start == block.address and any(d.serves_pytorch for d in list(devices.values())))
    if is_alone and not watched.has_neighbours:
        return start - start % _PAGE, end + -end % _PAGE
    return start + -start % _PAGE, end + -end % _PAGE if end == block.address + block.size else end - end % _PAGE
