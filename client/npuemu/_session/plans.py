"""Phase one on the client: the server's plans, each asked for once."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from npuemu._session.calls import Key, argument_messages
from npuemu._session.launches import LaunchEncoder
from npuemu._transport.connection import Connection
from npuemu.v1.commands_pb2 import PlanResponse
from npuemu_common.errors import ResourceError
from npuemu_common.launch_values import ValueBounds, value_layout
from npuemu_common.layout import row_major_spec
from npuemu_common.signature import Signature, tensors_of
from npuemu_common.types import WIRE_SHIFT, Number, TensorSpec

_CACHED_PLANS = 1024


class Plan:
    """The server keeps its plan for as long as the cache or an executor keeps this."""

    def __init__(self, signature: Signature, key: Key, values: Sequence[Number], response: PlanResponse) -> None:
        self.signature = signature
        self.handle = response.plan
        self.workspace_size = response.workspace_size
        self.workspace_is_token = response.workspace_is_token
        self.outputs = {
            output.argument: row_major_spec(output.dtype - WIRE_SHIFT, tuple(output.shape))
            for output in response.outputs
        }
        self.bounds = [ValueBounds(b.position, b.lowest, b.highest, b.must_be_whole) for b in response.bounds]
        # Of the tensors that it was asked for with, by name.
        self.specs: dict[str, TensorSpec] = tensors_of(signature.parameters, key)
        layout = value_layout(map(type, values))
        self.pack_values = layout.pack
        self.encode_launch = LaunchEncoder(self.handle, len(self.specs | self.outputs), layout.size).encode


class _Entry:
    plan: Plan | None = None


class PlanCache:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._plans_hold_values = not connection.takes_launch_values
        # An entry is filled afterwards, since asking for a plan needs the values that its key leaves out.
        self._entry = functools.lru_cache(_CACHED_PLANS)(lambda *_: _Entry())

    def get(self, signature: Signature, key: Key, values: Sequence[Number]) -> Plan:
        entry = self._entry(signature, key, repr(values)) if self._plans_hold_values else self._entry(signature, key)
        plan = entry.plan
        # A value that is out of bounds goes to the server too, which refuses it and says why.
        if plan is None or (plan.bounds and not all(bounds.allows(values[bounds.position]) for bounds in plan.bounds)):
            try:
                plan = self.ask(signature, key, values)
            except ResourceError:
                self._entry.cache_clear()  # the quota may be smaller than this cache
                plan = self.ask(signature, key, values)
            entry.plan = plan
        return plan

    def ask(self, signature: Signature, key: Key, values: Sequence[Number]) -> Plan:
        """A new plan, which is not cached."""
        connection = self._connection

        def adopt(response: PlanResponse) -> Plan:
            plan = Plan(signature, key, values, response)
            connection.send_when_collected(plan, drop_plan={"plan": plan.handle})
            return plan

        request = {"operator": signature.name, "arguments": argument_messages(signature, key, values)}
        return connection.submit(lambda reply: adopt(reply.plan), plan=request).result()
