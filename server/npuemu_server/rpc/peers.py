"""Where calls come from, and the log of those that were not let in."""

from __future__ import annotations

import asyncio
import contextlib
import ipaddress
import logging
from typing import NamedTuple
from urllib.parse import unquote

from npuemu_common.errors import printable
from npuemu_server.rpc.errors import Context

_log = logging.getLogger(__name__)

_PERIOD_SECONDS = 60
_LINES_IN_A_PERIOD = 10


class Peer(NamedTuple):
    address: str
    # Whom a proxy says that it speaks for. Any caller can claim one, so it is only ever shown beside the address.
    forwarded_for: str

    def __str__(self) -> str:
        return f"{self.forwarded_for} via {self.address}" if self.forwarded_for else self.address


def peer_of(context: Context) -> Peer:
    address = printable(unquote(context.peer())).removeprefix("ipv4:").removeprefix("ipv6:")
    claimed = dict(context.invocation_metadata() or ()).get("x-forwarded-for")
    if isinstance(claimed, str):
        with contextlib.suppress(ValueError):
            # An IPv6 address's zone, after the %, could be any text.
            return Peer(address, str(ipaddress.ip_address(claimed.rpartition(",")[2].partition("%")[0].strip())))
    return Peer(address, "")


class RefusalLog:
    """In each period, one line for each of the first few hosts and causes, and then a count of the rest."""

    def __init__(self) -> None:
        self._logged: set[tuple[str, str, str]] = set()
        self._unlogged = 0

    def note(self, peer: Peer, cause: str) -> None:
        if not self._logged:
            asyncio.get_running_loop().call_later(_PERIOD_SECONDS, self.end_period)
        key = peer.address.rpartition(":")[0], peer.forwarded_for, cause
        if key in self._logged or len(self._logged) >= _LINES_IN_A_PERIOD:
            self._unlogged += 1
        else:
            self._logged.add(key)
            _log.warning("refused a login from %s: %s", peer, cause, extra={"peer": str(peer)})

    def end_period(self) -> None:
        if count := self._unlogged:
            _log.warning("refused %d more logins in the last %d s", count, _PERIOD_SECONDS, extra={"count": count})
        self._logged.clear()
        self._unlogged = 0
