"""Opening a gRPC channel, and reading its failures."""

from __future__ import annotations

import hashlib
import ipaddress
import os
from dataclasses import dataclass, field
from pathlib import Path

import grpc

from npuemu._debug.stacks import with_stacks
from npuemu._transport.forking import without_fork_handlers
from npuemu_common.errors import AclError, Reason, error_from_wire, quoted
from npuemu_common.protocol import (
    CODE_KEY,
    DEFAULT_ADDRESS,
    JOB_KEY,
    NO_KEEPALIVE,
    REASON_KEY,
    TOKEN_KEY,
    TOKEN_SCHEME,
    is_token,
)
from npuemu_common.types import File
from npuemu_common.values import invalid


def is_loopback(address: str) -> bool:
    host = address.rpartition(":")[0].strip("[]")
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class Endpoint:
    """Where a server is, and what it takes to be let in."""

    address: str
    token: str | None = field(default=None, repr=False)
    credentials: grpc.ChannelCredentials | None = None
    # Behind a proxy, sessions that share it land on one replica.
    job: str = ""

    @property
    def metadata(self) -> tuple[tuple[str, str], ...]:
        return ((TOKEN_KEY, f"{TOKEN_SCHEME} {self.token}"),) if self.token else ()

    @property
    def opening_metadata(self) -> tuple[tuple[str, str], ...]:
        job = ((JOB_KEY, hashlib.sha256(os.fsencode(self.job)).hexdigest()),) if self.job else ()
        return *self.metadata, *job


def find_endpoint(
    address: str | None = None,
    token: str | None = None,
    tls: bool | None = None,
    ca: File | None = None,
    cert: File | None = None,
    key: File | None = None,
) -> Endpoint:
    """Takes what is not given from the environment."""
    if address is None:
        address = os.environ.get("NPUEMU_ADDRESS") or DEFAULT_ADDRESS
    if not isinstance(address, str) or not address.strip() or not address.strip().isprintable():
        raise invalid("connect: address", address, "'host:port'")
    token = os.environ.get("NPUEMU_TOKEN", "") if token is None else token
    if not isinstance(token, str) or (token.strip() and not is_token(token.strip())):
        raise Reason.ARGUMENT_INVALID.error("connect: token is malformed; allowed: printable ASCII with no spaces")
    credentials = None
    if tls is not False:
        roots, chain, private_key = _pem("ca", ca), _pem("cert", cert), _pem("key", key)
        if bool(chain) != bool(private_key):
            raise Reason.ARGUMENT_MISSING.error("connect: one of cert and key is missing; allowed: both, or neither")
        if tls or roots or chain or os.environ.get("NPUEMU_TLS", "").lower() in ("1", "true", "yes", "on"):
            credentials = grpc.ssl_channel_credentials(roots, private_key, chain)
    return Endpoint(address.strip(), token.strip() or None, credentials, os.environ.get("NPUEMU_JOB", ""))


def _pem(name: str, path: File | None) -> bytes | None:
    path = path or os.environ.get(f"NPUEMU_{name.upper()}")
    if not path:
        return None
    # Someone who passes a key itself, in place of its path, must not see it in a message.
    shown = "PEM text" if "-----BEGIN" in str(path) else quoted(str(path), 300)
    try:
        content = Path(path).read_bytes()
    except (OSError, TypeError, ValueError) as error:
        problem = f"cannot be read ({getattr(error, 'strerror', None) or 'not a path'})"
    else:
        if b"-----BEGIN" in content:
            return content
        problem = "is not PEM"
    raise Reason.ARGUMENT_INVALID.error(f"connect: {name} is {shown}, which {problem}; allowed: a PEM file's path")


def open_channel(endpoint: Endpoint) -> grpc.Channel:
    options = [
        *NO_KEEPALIVE,
        ("grpc.http2.max_pings_without_data", 0),
        # A connection of its own, with no other channel's failures or back-off.
        ("grpc.use_local_subchannel_pool", 1),
        # A launch must never run twice.
        ("grpc.enable_retries", 0),
    ]
    if is_loopback(endpoint.address):
        options.append(("grpc.enable_http_proxy", 0))
    with without_fork_handlers():
        if endpoint.credentials:
            return grpc.secure_channel(endpoint.address, endpoint.credentials, options)
        return grpc.insecure_channel(endpoint.address, options)


def server_error(failure: grpc.RpcError) -> AclError | None:
    """The error that an npuemu server sent, if the failure is one."""
    trailers = dict(failure.trailing_metadata() or ())  # type: ignore[arg-type, var-annotated]
    if REASON_KEY not in trailers:
        return None
    return error_from_wire(int(trailers[CODE_KEY]), trailers[REASON_KEY], with_stacks(failure.details() or ""))


def unreachable(endpoint: Endpoint, failure: grpc.RpcError) -> AclError:
    details = failure.details() or ""
    if failure.code() is grpc.StatusCode.DEADLINE_EXCEEDED:
        cause = "it did not answer in time"
    elif failure.code() is grpc.StatusCode.UNIMPLEMENTED:
        cause = "another kind of server is there"
    elif failure.code() is grpc.StatusCode.CANCELLED:
        cause = "it dropped the call, as it does when too many are waiting"
    elif "status: 503" in details:
        cause = "its proxy has no replica that is ready"
    elif "Connection refused" in details:
        cause = "connection refused"
        if endpoint.address == DEFAULT_ADDRESS:
            cause += "; run the program under `npuemu exec --`, or start `npuemu serve`"
    elif "CERTIFICATE_VERIFY_FAILED" in details or "Hostname Verification" in details:
        cause = "its certificate is not from a trusted CA, or not for that name"
    elif "WRONG_VERSION_NUMBER" in details:
        cause = "it does not use TLS"
    elif "Socket closed" in details or "reset by peer" in details or "Broken pipe" in details or "ALERT" in details:
        wanted = "a client certificate that it trusts" if endpoint.credentials else "TLS (ca=, or NPUEMU_CA)"
        cause = f"it closed the connection, perhaps because it wants {wanted}"
    else:
        cause = quoted(details, 200)
    return Reason.SERVER_UNREACHABLE.error(f"cannot reach an npuemu server at {quoted(endpoint.address)}: {cause}")
