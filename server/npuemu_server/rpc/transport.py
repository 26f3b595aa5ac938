"""What gRPC and the system must allow, before a call reaches any service."""

from __future__ import annotations

import contextlib
import resource
from collections.abc import Sequence

import grpc

from npuemu._transport.forking import without_fork_handlers
from npuemu_common.protocol import NO_KEEPALIVE
from npuemu_server.settings import MAX_SECONDS

# Calls that have arrived, and that the loop has not yet begun. Past this, gRPC cancels new ones, whoever's they are.
_MAX_PENDING_CALLS = 16_384
# Later ones wait in their client, so one connection cannot fill that queue.
_MAX_CALLS_ON_A_CONNECTION = 4096
_OPTIONS = (
    # Otherwise a second server on the port silently takes a share of the calls.
    ("grpc.so_reuseport", 0),
    *NO_KEEPALIVE,
    # With no keepalive, this is what closes a vanished client's connection, once its calls have ended with its lease.
    ("grpc.max_connection_idle_ms", 2 * 3600 * 1000),
    # Older clients send keepalive pings, every 10 s.
    ("grpc.keepalive_permit_without_calls", 1),
    ("grpc.http2.min_ping_interval_without_data_ms", 5000),
    ("grpc.server.max_pending_requests", _MAX_PENDING_CALLS),
    ("grpc.server.max_pending_requests_hard_limit", _MAX_PENDING_CALLS),
    # By default, a loop that was held for 30 s cancels the calls that waited for it.
    ("grpc.server_max_unrequested_time_in_server", int(MAX_SECONDS)),
    ("grpc.max_concurrent_streams", _MAX_CALLS_ON_A_CONNECTION),
    # It would refuse calls within that limit, while ones that have ended are still being freed.
    ("grpc.http.overload_protection", 0),
)
_OPEN_FILES = 65_536


def grpc_server(services: Sequence[grpc.GenericRpcHandler]) -> grpc.aio.Server:
    with without_fork_handlers():
        return grpc.aio.server(handlers=services, options=_OPTIONS)


def allow_many_connections() -> None:
    """Each is an open file, and a shell often allows only 1,024 or 256."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
    while wanted > soft >= 0:
        with contextlib.suppress(ValueError, OSError):  # the system may have a lower ceiling of its own
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
        wanted //= 2
