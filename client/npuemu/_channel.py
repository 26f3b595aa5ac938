"""Opening a gRPC channel, and reading its failures."""

from __future__ import annotations

import ipaddress

import grpc

from npuemu._errors import AclError, Reason, error_from_wire, quoted
from npuemu._protocol import CODE_KEY, KEEPALIVE_MS, REASON_KEY


def is_loopback(address: str) -> bool:
    host = address.rpartition(":")[0].strip("[]")
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def open_channel(address: str) -> grpc.Channel:
    options = [
        ("grpc.keepalive_time_ms", KEEPALIVE_MS),
        ("grpc.keepalive_timeout_ms", KEEPALIVE_MS),
        ("grpc.http2.max_pings_without_data", 0),
        # A connection of its own, with no other channel's failures or back-off.
        ("grpc.use_local_subchannel_pool", 1),
        # A launch must never run twice.
        ("grpc.enable_retries", 0),
    ]
    if is_loopback(address):
        options.append(("grpc.enable_http_proxy", 0))
    return grpc.insecure_channel(address, options)


def server_error(failure: grpc.RpcError) -> AclError | None:
    """The error that an npuemu server sent, if the failure is one."""
    trailers = dict(failure.trailing_metadata() or ())  # type: ignore[arg-type, var-annotated]
    if REASON_KEY not in trailers:
        return None
    return error_from_wire(int(trailers[CODE_KEY]), trailers[REASON_KEY], failure.details() or "")


def unreachable(address: str, failure: grpc.RpcError) -> AclError:
    details = failure.details() or ""
    if failure.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
        cause = "it did not answer in time"
    elif failure.code() is grpc.StatusCode.UNIMPLEMENTED:
        cause = "another kind of server is there"
    elif "Connection refused" in details:
        cause = "connection refused"
    else:
        cause = quoted(details, 200)
    return Reason.SERVER_UNREACHABLE.error(f"cannot reach an npuemu server at {quoted(address)}: {cause}")
