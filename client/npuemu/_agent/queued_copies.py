"""The queued copies that may have yet to fill host memory, which the program must not lose or read early."""

from __future__ import annotations

import threading
from collections import deque

from npuemu._session.streams import StreamHandle

_MAX_COPIES = 256

# Each one's host range, its stream, and that stream's count of commands by then.
_copies: deque[tuple[int, int, StreamHandle, int]] = deque()
_lock = threading.Lock()


def note(address: int, size: int, stream: StreamHandle) -> None:
    with _lock:
        _copies.append((address, address + size, stream, stream.sent))
        while _copies and _copies[0][2].synchronized >= _copies[0][3]:
            _copies.popleft()
        oldest = _copies[0][2] if len(_copies) > _MAX_COPIES else None
    catch_up(oldest)


def await_into(address: int, size: int) -> None:
    """We read a host source when its copy is queued, so a copy that is to fill it must have ended by then."""
    with _lock:
        streams = {
            s for low, high, s, sent in _copies if low < address + size and address < high and s.synchronized < sent
        }
    for stream in streams:
        catch_up(stream)


def catch_up(stream: StreamHandle | None) -> None:
    if stream:
        sent = stream.sent
        stream.catch_up()
        with _lock:
            kept = [entry for entry in _copies if entry[2] is not stream or entry[3] > sent]
            _copies.clear()
            _copies.extend(kept)


def await_on(stream: StreamHandle) -> None:
    with _lock:
        is_awaited = any(entry[2] is stream and stream.synchronized < entry[3] for entry in _copies)
    catch_up(stream if is_awaited else None)


def forget_all() -> None:
    with _lock:
        _copies.clear()
