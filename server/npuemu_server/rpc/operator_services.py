"""Each operator's own service: the unary API to the two phases."""

from __future__ import annotations

import asyncio
from functools import partial
from typing import Any

import grpc
from google.protobuf.message_factory import GetMessageClass

from npuemu_server.device.session import Session
from npuemu_server.device.tasks.launch import Executor, workspace_of
from npuemu_server.libraries import Library
from npuemu_server.ops import operators
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.rpc.arguments import output_messages, places_from_fields, planner_from_fields
from npuemu_server.rpc.errors import Context
from npuemu_server.rpc.outcomes import Outcome, Stages, plan_then
from npuemu_server.rpc.services import method_handler, session_method
from npuemu_server.rpc.sessions import Sessions

# It makes thousands of classes, which neither the Python client nor the C library needs.
_messages = Library("npuemu.v1.operators_pb2")


async def load_operator_messages() -> None:
    if loading := _messages.loading():
        await asyncio.wait([asyncio.wrap_future(loading)])  # which a cancelled call leaves running


class OperatorServices(grpc.GenericRpcHandler):
    """All of them. Each is built when it is first called."""

    def __init__(self, sessions: Sessions) -> None:
        self._sessions = sessions
        self._operators = {f"npuemu.v1.{name}Service": operator for name, operator in operators().items()}
        self._methods: dict[Operator, dict[str, Any]] = {}
        self.names = list(self._operators)

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> grpc.RpcMethodHandler[Any, Any] | None:
        service, _, method = handler_call_details.method.removeprefix("/").partition("/")
        operator = self._operators.get(service)
        if operator is None or method not in ("GetWorkspaceSize", "Execute"):
            return None
        if operator in self._methods:
            handler: grpc.RpcMethodHandler[Any, Any] = self._methods[operator][method]
            return handler
        return grpc.unary_unary_rpc_method_handler(partial(self._first_call, operator, method))

    async def _first_call(self, operator: Operator, method: str, request: bytes, context: Context) -> Any:
        await load_operator_messages()
        self._methods[operator] = _method_handlers(self._sessions, operator)
        handler = self._methods[operator][method]
        return handler.response_serializer(await handler.unary_unary(request, context))


def _method_handlers(sessions: Sessions, operator: Operator) -> dict[str, Any]:
    service = _messages.DESCRIPTOR.services_by_name[f"{operator.name}Service"]
    phase_one, phase_two = service.methods_by_name["GetWorkspaceSize"], service.methods_by_name["Execute"]
    phase_one_response: Any = GetMessageClass(phase_one.output_type)

    def get_workspace_size(session: Session, request: Any) -> Outcome:
        site = session.site

        def prepare() -> Stages[tuple[Executor | None, Any]]:
            planner = planner_from_fields(operator, request, relaxed_types=session.relaxed_types)
            yield planner.has_long_arrays
            plan = planner.make_plan()
            yield False
            size = workspace_of(plan, is_sanitized=session.sanitizer is not None).extent
            response = phase_one_response(workspace_size=size, outputs=output_messages(plan))
            if plan.outputs_inferred:
                return None, response
            prepared = yield from session.prepare(plan)
            return Executor(prepared, places_from_fields(operator, request), site), response

        def keep(planned: tuple[Executor | None, Any]) -> Any:
            executor, response = planned
            if executor:
                response.executor = session.executors.add(operator.name, executor)
            return response

        return plan_then(session, request, prepare(), keep)

    def execute(session: Session, request: Any) -> None:
        session.execute(operator.name, request.executor, request.workspace, request.workspace_size, request.stream)

    return {
        phase_one.name: method_handler(phase_one, session_method(sessions, phase_one, get_workspace_size)),
        phase_two.name: method_handler(phase_two, session_method(sessions, phase_two, execute, queues=True)),
    }
