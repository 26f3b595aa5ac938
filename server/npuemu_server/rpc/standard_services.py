"""gRPC's health and reflection services, with their requests parsed as ours are."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2
from grpc_reflection.v1alpha import reflection, reflection_pb2

from npuemu_server.rpc.errors import Context
from npuemu_server.rpc.operator_services import load_operator_messages
from npuemu_server.rpc.services import service_handler

HEALTH: Any = health_pb2.DESCRIPTOR.services_by_name["Health"]


def health_service(servicer: Any) -> grpc.ServiceRpcHandler:
    return service_handler(HEALTH, {"Check": servicer.Check, "Watch": servicer.Watch})


def reflection_service(names: list[str]) -> grpc.ServiceRpcHandler:
    servicer: Any = reflection.aio.ReflectionServicer([*names, health.SERVICE_NAME, reflection.SERVICE_NAME])

    async def answer(requests: AsyncIterator[Any], context: Context) -> None:
        await load_operator_messages()
        async for response in servicer.ServerReflectionInfo(requests, context):
            await context.write(response)

    service: Any = reflection_pb2.DESCRIPTOR.services_by_name["ServerReflection"]
    return service_handler(service, {"ServerReflectionInfo": answer})
