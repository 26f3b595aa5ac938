"""Turns a service's descriptor and its methods' functions into a gRPC handler."""

from __future__ import annotations

import re
from collections.abc import AsyncIterator, Callable, Collection, Mapping
from typing import Any, cast

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass

from npuemu_common.errors import Reason
from npuemu_server.device.session import Session
from npuemu_server.rpc.errors import Context, reporting_errors
from npuemu_server.rpc.handlers import HANDLERS, QUEUEING
from npuemu_server.rpc.outcomes import Deferred, Outcome
from npuemu_server.rpc.sessions import Sessions

_HANDLER_KINDS: dict[tuple[bool, bool], Callable[..., Any]] = {
    (False, False): grpc.unary_unary_rpc_method_handler,
    (False, True): grpc.unary_stream_rpc_method_handler,
    (True, False): grpc.stream_unary_rpc_method_handler,
    (True, True): grpc.stream_stream_rpc_method_handler,
}


def service_handler(
    service: ServiceDescriptor, methods: Mapping[str, Callable[..., Any]], *, encoded: Collection[str] = ()
) -> grpc.ServiceRpcHandler:
    """The methods take and give the message types named in `encoded` as bytes."""
    handlers = {name: method_handler(service.methods_by_name[name], methods[name], encoded) for name in methods}
    return cast(grpc.ServiceRpcHandler, grpc.method_handlers_generic_handler(service.full_name, handlers))


def service_of_handlers(
    sessions: Sessions,
    service: ServiceDescriptor,
    special: Mapping[str, Callable[..., Any]] | None = None,
    *,
    encoded: Collection[str] = (),
) -> grpc.ServiceRpcHandler:
    """Each method but the special ones runs the handler that has its name."""
    methods = dict(special or {})
    for method in service.methods:
        if method.name not in methods:
            name = re.sub(r"(?<!^)(?=[A-Z])", "_", method.name).lower()
            methods[method.name] = session_method(sessions, method, HANDLERS[name], queues=name in QUEUEING)
    return service_handler(service, methods, encoded=encoded)


def method_handler(method: MethodDescriptor, function: Callable[..., Any], encoded: Collection[str] = ()) -> Any:
    return _HANDLER_KINDS[method.client_streaming, method.server_streaming](
        function if method.input_type.name in encoded else _parsing(method, function),
        response_serializer=None
        if method.output_type.name in encoded
        else GetMessageClass(method.output_type).SerializeToString,
    )


def _parsing(method: MethodDescriptor, function: Callable[..., Any]) -> Callable[..., Any]:
    """Parses the function's requests for it. Left to gRPC, each that cannot be parsed would log a traceback."""
    from_bytes = GetMessageClass(method.input_type).FromString

    async def parse(encoded: bytes, context: Context) -> Any:
        try:
            return from_bytes(encoded)
        except DecodeError:
            async with reporting_errors(context):
                raise Reason.REQUEST_INVALID.error(
                    f"{method.name}: the request cannot be parsed; allowed: an encoded {method.input_type.name}"
                ) from None

    async def with_one(encoded: bytes, context: Context) -> Any:
        return await function(await parse(encoded, context), context)

    async def with_many(messages: AsyncIterator[bytes], context: Context) -> Any:
        return await function((await parse(encoded, context) async for encoded in messages), context)

    return with_many if method.client_streaming else with_one


def session_method(
    sessions: Sessions, method: MethodDescriptor, handler: Callable[[Session, Any], Outcome], *, queues: bool = False
) -> Callable[..., Any]:
    """A unary method that runs a handler on the call's session, in its tenant's turn."""
    empty_response = GetMessageClass(method.output_type)

    async def answer(request: Any, context: Context) -> Any:
        async with reporting_errors(context), sessions.call(context) as call:
            outcome = await call.in_turn(lambda: handler(call.session, request), queues=queues)
            if isinstance(outcome, Deferred):
                outcome = outcome.respond(await outcome.future)
            return empty_response() if outcome is None else outcome

    return answer
