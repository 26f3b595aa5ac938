"""The process's sessions, one for each device, and the contexts through which threads use them."""

from __future__ import annotations

import threading
from dataclasses import replace

from npuemu._capi.calls import thread
from npuemu._capi.handles import Handles
from npuemu._debug.options import find_debugging, sanitizer_from_environment
from npuemu._session.session import Session
from npuemu._session.streams import EventHandle, StreamHandle
from npuemu._transport.channel import find_endpoint
from npuemu_common.errors import Reason


class Context:
    def __init__(self, index: int, session: Session, stream: StreamHandle) -> None:
        self.index = index
        self.stream = stream
        self.session = session
        self.handle = contexts.add(self)


contexts: Handles[Context] = Handles("context", Reason.SESSION_MISSING)
# Each open device's default context.
defaults: dict[int, Context] = {}
# The first address that each device gave. A session's only grow from there.
first_addresses: dict[Session, int] = {}

_opening = threading.Lock()


def default_context(index: int) -> Context:
    if index < 0:
        raise Reason.DEVICE_INVALID.error(f"device is {index}; allowed: 0 or more")
    with _opening:
        if index not in defaults:
            sanitizer = sanitizer_from_environment()
            debugging = find_debugging(replace(sanitizer, leaks=True) if sanitizer else False, None, None)
            session = Session(find_endpoint(), index, debugging)
            defaults[index] = Context(index, session, session.default_stream)
        defaults[index].session.connection.check()
        return defaults[index]


def current_context() -> Context:
    context = thread.context
    if context is None or context.handle not in contexts.held:
        raise Reason.SESSION_MISSING.error(
            "this thread has no current context; call aclrtSetDevice or aclrtSetCurrentContext on it first"
        )
    return context


def session_holding(address: int) -> Session:
    """An address that is no device's goes to the current one, which will say what is wrong with it."""
    if len(first_addresses) == 1 and address:
        return next(iter(first_addresses))
    below = [(first, session) for session, first in list(first_addresses.items()) if first <= address]
    return max(below, key=lambda entry: entry[0])[1] if below else current_context().session


def session_of(handle: StreamHandle | EventHandle) -> Session:
    return next(context.session for context in defaults.values() if context.session.connection is handle.connection)


def require_one_device(*things: Session | StreamHandle | EventHandle | None) -> None:
    if len(defaults) > 1 and len({thing.connection for thing in things if thing}) > 1:
        raise Reason.NOT_SUPPORTED.error("its arguments are on two devices; allowed: one, or a way through the host")
