"""Keeps gRPC out of forked children."""

from __future__ import annotations

import contextlib
import os
import threading
import time
from collections.abc import Iterator
from pathlib import Path

_VARIABLE = "GRPC_ENABLE_FORK_SUPPORT"
_THREAD_NAMES = "event_engine", "lifeguard", "grpc_"
_WIND_DOWN_SECONDS = 2

_first_use = threading.Lock()
_has_started = False
_wound_down_by = 0.0


def has_fork_handlers() -> bool:
    """Whether the user has asked for gRPC's."""
    return os.environ.get(_VARIABLE, "").lower() in ("1", "true", "yes")


@contextlib.contextmanager
def without_fork_handlers() -> Iterator[None]:
    """Surrounds the making of a channel or a server.

    gRPC's handlers restart its threads in every child, and those abort when the child closes its files on the way to
    exec. gRPC reads the variable once, at its first use, so neither the program nor its children need see it.
    """
    global _has_started
    if _has_started:
        yield
        return
    with _first_use:
        is_ours = _VARIABLE not in os.environ
        os.environ.setdefault(_VARIABLE, "0")
        try:
            yield
            _has_started = True
        finally:
            if is_ours:
                del os.environ[_VARIABLE]


def note_channel_closed() -> None:
    global _wound_down_by
    _wound_down_by = time.monotonic() + _WIND_DOWN_SECONDS


def let_grpc_wind_down() -> None:
    """Its threads outlive the last channel by a moment. A child forked in that moment would wait for them for ever."""
    while time.monotonic() < _wound_down_by and _may_have_threads():
        time.sleep(0.002)


def _may_have_threads() -> bool:
    try:
        names = [(task / "comm").read_text(errors="replace") for task in Path("/proc/self/task").iterdir()]
    except OSError:  # one has just ended, or this system does not list them
        return True
    return any(name.startswith(_THREAD_NAMES) for name in names)
