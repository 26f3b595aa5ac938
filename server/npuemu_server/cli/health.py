"""`npuemu health`."""

from __future__ import annotations

from typing import Any

import grpc

from npuemu._transport.channel import find_endpoint, open_channel, unreachable
from npuemu_server.cli.errors import CommandError
from npuemu_server.cli.options import Address

_TIMEOUT_SECONDS = 5


def health(address: Address = None) -> None:
    """Exit with status 0 if a server is ready for new sessions."""
    from grpc_health.v1 import health_pb2, health_pb2_grpc

    endpoint = find_endpoint(address, None, None, None, None, None)
    with open_channel(endpoint) as channel:
        stub: Any = health_pb2_grpc.HealthStub(channel)
        try:
            status = stub.Check(health_pb2.HealthCheckRequest(), timeout=_TIMEOUT_SECONDS).status
        except grpc.RpcError as failure:
            raise unreachable(endpoint, failure) from None
    if status != health_pb2.HealthCheckResponse.SERVING:
        raise CommandError("the server is shutting down")
    print("ready")
