"""Client and server classes for each operator's service, built from its descriptor when they are first used.

The names and their behaviour are those that protoc generates: `XServiceStub`, `XServiceServicer`,
`add_XServiceServicer_to_server` and the experimental `XService`. Its own code for them is 120 lines an operator.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NoReturn

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message_factory import GetMessageClass

from npuemu.v1 import operators_pb2

# The release of grpcio-tools whose output this follows.
GRPC_GENERATED_VERSION = "1.71.2"
GRPC_VERSION = grpc.__version__


def _path(method: MethodDescriptor) -> str:
    return f"/{method.containing_service.full_name}/{method.name}"


def _stub(service: ServiceDescriptor) -> type:
    def initialize(self: object, channel: Any) -> None:
        for method in service.methods:
            call = channel.unary_unary(
                _path(method),
                request_serializer=GetMessageClass(method.input_type).SerializeToString,
                response_deserializer=GetMessageClass(method.output_type).FromString,
                _registered_method=True,
            )
            setattr(self, method.name, call)

    doc = f"A client of {service.full_name}, on a grpc.Channel or a grpc.aio.Channel."
    return type(f"{service.name}Stub", (), {"__doc__": doc, "__init__": initialize})


def _servicer(service: ServiceDescriptor) -> type:
    def unimplemented(self: object, request: object, context: grpc.ServicerContext) -> NoReturn:
        context.set_code(grpc.StatusCode.UNIMPLEMENTED)
        context.set_details("Method not implemented!")
        raise NotImplementedError("Method not implemented!")

    methods = {method.name: unimplemented for method in service.methods}
    return type(f"{service.name}Servicer", (), {"__doc__": f"The base of a server of {service.full_name}.", **methods})


def _add_to_server(service: ServiceDescriptor) -> Callable[[Any, Any], None]:
    def add(servicer: Any, server: Any) -> None:
        handlers: dict[str, grpc.RpcMethodHandler[Any, Any]] = {
            method.name: grpc.unary_unary_rpc_method_handler(
                getattr(servicer, method.name),
                request_deserializer=GetMessageClass(method.input_type).FromString,
                response_serializer=GetMessageClass(method.output_type).SerializeToString,
            )
            for method in service.methods
        }
        server.add_generic_rpc_handlers((grpc.method_handlers_generic_handler(service.full_name, handlers),))
        server.add_registered_method_handlers(service.full_name, handlers)

    add.__name__ = add.__qualname__ = f"add_{service.name}Servicer_to_server"
    return add


def _static_call(method: MethodDescriptor) -> Callable[..., Any]:
    def call(
        request: Any,
        target: str,
        options: Any = (),
        channel_credentials: grpc.ChannelCredentials | None = None,
        call_credentials: grpc.CallCredentials | None = None,
        insecure: bool = False,
        compression: grpc.Compression | None = None,
        wait_for_ready: bool | None = None,
        timeout: float | None = None,
        metadata: Any = None,
    ) -> Any:
        return grpc.experimental.unary_unary(  # type: ignore[attr-defined]
            request,
            target,
            _path(method),
            GetMessageClass(method.input_type).SerializeToString,
            GetMessageClass(method.output_type).FromString,
            options,
            channel_credentials,
            insecure,
            call_credentials,
            compression,
            wait_for_ready,
            timeout,
            metadata,
            _registered_method=True,
        )

    return call


def _static_class(service: ServiceDescriptor) -> type:
    methods = {method.name: staticmethod(_static_call(method)) for method in service.methods}
    doc = f"Calls {service.full_name} with no channel, through gRPC's experimental API."
    return type(service.name, (), {"__doc__": doc, **methods})


_BUILDERS: dict[str, Callable[[ServiceDescriptor], object]] = {
    "{}Stub": _stub,
    "{}Servicer": _servicer,
    "add_{}Servicer_to_server": _add_to_server,
    "{}": _static_class,
}
_NAMES = {
    pattern.format(service.name): (build, service)
    for service in operators_pb2.DESCRIPTOR.services_by_name.values()
    for pattern, build in _BUILDERS.items()
}

__all__ = ["GRPC_GENERATED_VERSION", "GRPC_VERSION", *_NAMES]


def __getattr__(name: str) -> Any:
    if name not in _NAMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    build, service = _NAMES[name]
    # Threads that race here must all get the same class.
    return globals().setdefault(name, build(service))


def __dir__() -> list[str]:
    return sorted({*globals(), *_NAMES})
