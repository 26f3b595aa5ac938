"""Each operator's own service: the unary API to the two phases."""

from __future__ import annotations

from typing import Any

import grpc
from google.protobuf.descriptor import ServiceDescriptor
from google.protobuf.message_factory import GetMessageClass

from npuemu_server.device.session import Session
from npuemu_server.device.tasks.launch import Executor, workspace_of
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.rpc.arguments import output_messages, places_from_fields, planner_from_fields
from npuemu_server.rpc.outcomes import Outcome, Stages, plan_then
from npuemu_server.rpc.services import service_handler, session_method
from npuemu_server.rpc.sessions import Sessions


def operator_service(sessions: Sessions, operator: Operator, service: ServiceDescriptor) -> grpc.ServiceRpcHandler:
    phase_one, phase_two = service.methods_by_name["GetWorkspaceSize"], service.methods_by_name["Execute"]
    phase_one_response: Any = GetMessageClass(phase_one.output_type)

    def get_workspace_size(session: Session, request: Any) -> Outcome:
        site = session.site

        def prepare() -> Stages[tuple[Executor | None, Any]]:
            planner = planner_from_fields(operator, request, relaxed_types=session.relaxed_types)
            yield planner.has_long_arrays
            plan = planner.make_plan()
            yield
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

    methods = {
        phase_one.name: session_method(sessions, phase_one, get_workspace_size),
        phase_two.name: session_method(sessions, phase_two, execute, queues=True),
    }
    return service_handler(service, methods)
