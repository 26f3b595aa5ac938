"""Executors, and the two phases that make and spend them."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any, TypeAlias

from npuemu._api.buffer import Buffer
from npuemu._api.calls import device_of, missing, spec_of
from npuemu._api.owned import Owned
from npuemu._api.streams import Stream
from npuemu._api.tensor import Tensor
from npuemu._debug.sites import call_site
from npuemu._session.calls import take_apart
from npuemu._session.plans import Plan
from npuemu._transport.connection import Connection
from npuemu.v1.commands_pb2 import RunRequest
from npuemu_common.errors import Reason, quoted
from npuemu_common.reports import at, missing_workspace, report
from npuemu_common.signature import Signature, check_launch, check_operator
from npuemu_common.values import as_int

if TYPE_CHECKING:
    from npuemu._api.device import Device

# A buffer, a tensor's memory, a device address, or None where phase one asked for no bytes.
Workspace: TypeAlias = Buffer | Tensor | int | None

_HIGHEST_ADDRESS = (1 << 64) - 1


class Executor(Owned):
    """An operator's plan with its tensors, from phase one. Phase two spends it, unless it is repeatable."""

    _is_repeatable = False
    # Under the sanitizer.
    _made_at = _ended_at = ""

    def __init__(
        self, device: Device, signature: Signature, plan: Plan, values: bytes, tensors: dict[str, Tensor]
    ) -> None:
        self._device = device
        self._signature = signature
        # None once it is spent or destroyed, so that it keeps no memory alive.
        self._plan: Plan | None = plan
        self._tensors = tensors
        self._values = values
        self._lock = threading.Lock()

    def set_repeatable(self) -> None:
        """Lets it be launched any number of times, and rebound in between."""
        with self._lock:
            self._live_plan()
            self._is_repeatable = True

    def rebind(self, /, **tensors: Tensor) -> None:
        """Points a repeatable executor at other tensors for later launches: ``executor.rebind(self=x, out=y)``.

        Each must have the type, shape and strides of the one that it replaces.
        """
        name = self._signature.name
        with self._lock:
            specs = self._live_plan().specs
            if not self._is_repeatable:
                raise Reason.EXECUTOR_INVALID.error(
                    f"{name}: executor is single-use; allowed for rebinding: one that was made repeatable"
                )
            for argument, tensor in tensors.items():
                if argument not in self._tensors:
                    raise Reason.ARGUMENT_INVALID.error(
                        f"{name}: no tensor is called {quoted(argument)}; allowed: {', '.join(self._tensors)}"
                    )
                spec = Tensor._checked(f"{name}: {argument}", tensor, self._device)._spec
                planned = specs[argument]
                if spec != planned and tensor is not self._tensors[argument]:
                    raise Reason.ARGUMENT_INVALID.error(f"{name}: {argument} is {spec}; allowed: {planned}, as planned")
            self._tensors = self._tensors | tensors

    def destroy(self) -> None:
        """Lets go of its tensors. Launches already queued still run. Dropping it does the same."""
        with self._lock:
            self._live_plan()
            self._end()

    def __repr__(self) -> str:
        state = "spent" if self._plan is None else "repeatable" if self._is_repeatable else "single-use"
        return f"<npuemu.Executor for {self._signature.name}, {state}>"

    def _live_plan(self) -> Plan:
        if self._plan is None:
            name, connection = self._signature.name, self._device._connection
            with connection.reporting:
                if connection.findings:
                    site = call_site()
                    message = _misuse_report(name, site, self._made_at, self._ended_at)
                    connection.findings.add(Reason.EXECUTOR_MISUSED, message, name, site, self._ended_at)
                raise Reason.EXECUTOR_INVALID.error(
                    f"{name}: executor is used up or destroyed; allowed: a new one from phase one, "
                    "or one that was made repeatable"
                )
        return self._plan

    def _end(self) -> None:
        self._plan, self._tensors = None, {}
        if self._made_at:
            self._ended_at = call_site()


def _misuse_report(operator: str, site: str, made_at: str, ended_at: str) -> str:
    return report(
        "use of an executor that is spent or destroyed",
        f"{operator}'s executor is used{at(site)}",
        f"it was made{at(made_at)}, and launched or destroyed{at(ended_at)}",
        "to mend it: a launch uses an executor up, so make a new one, or make it repeatable and destroy it once",
    )


def phase_one(signature: Signature, *arguments: Any) -> tuple[int, Executor]:
    for slot in signature.required_outputs:
        if arguments[slot] is None:
            raise missing(signature, signature.parameters[slot])
    device = device_of(signature, arguments)
    key, tensors, values = take_apart(signature, arguments, spec_of)
    plan = device._plan(signature, key, values)
    executor = Executor(device, signature, plan, plan.pack_values(*values), tensors)
    if findings := device._connection.findings:
        executor._made_at = call_site()
        if findings.options.leaks:
            findings.executors.add(executor)
    return plan.workspace_size, executor


def phase_two(
    signature: Signature, workspace: Workspace, workspace_size: int, executor: Executor, stream: Stream | None
) -> None:
    name = signature.name
    # The usual cases are told apart first, since even making a message's subject costs a tenth of a launch.
    if type(executor) is not Executor or executor._signature is not signature:
        check_operator(name, Executor._checked(f"{name}: executor", executor, None)._signature.name)
    device = executor._device
    if stream is None:
        stream = device._default_stream
    elif type(stream) is not Stream or stream._device is not device:
        Stream._checked(f"{name}: stream", stream, device)
    address = 0 if workspace is None else _workspace_address(name, workspace, device)
    is_plain = type(workspace_size) is int and 0 <= workspace_size <= _HIGHEST_ADDRESS
    size = workspace_size if is_plain else as_int(f"{name}: workspace_size", workspace_size, 0)
    with executor._lock:
        plan = executor._live_plan()
        if plan.workspace_size and not plan.workspace_is_token:
            _check_workspace(name, plan.workspace_size, workspace, address, size, device._connection)
        launch(signature, plan, executor._tensors, executor._values, address, size, stream, False)
        if not executor._is_repeatable:
            executor._end()
    if device._is_blocking:
        stream._block()


def launch(
    signature: Signature,
    plan: Plan,
    tensors: dict[str, Tensor],
    values: bytes,
    workspace: int,
    size: int,
    stream: Stream,
    has_new_outputs: bool,
) -> None:
    handle, addresses = stream._handle, []
    for tensor in tensors.values():
        addresses.append(tensor._address)
        if (buffer := tensor._buffer) and buffer._pool_stream is not None:
            buffer._note_use(handle)
    request = RunRequest()
    entry = request.commands.add()
    command = entry.launch
    if stream._connection.findings:
        entry.site, command.has_new_outputs = call_site(), has_new_outputs
    command.plan = plan.handle
    command.addresses.extend(addresses)
    if values:
        command.values = values
    if size:
        command.workspace, command.workspace_size = workspace, size
    if handle:
        command.stream = handle
    if signature.sized_by_data:
        command.tag = stream._device._syncs.expect_shapes({name: tensors[name] for name in signature.sized_by_data})
    stream._send(request.SerializeToString())


def _check_workspace(
    operator: str, needed: int, workspace: Workspace, address: int, size: int, connection: Connection
) -> None:
    if (given := size if address else 0) < needed:
        with connection.reporting:
            if connection.findings:
                site = call_site()
                connection.findings.add(
                    Reason.WORKSPACE_MISSING, missing_workspace(operator, site, needed, given), operator, site
                )
            check_launch(operator, needed, address, size)
    if isinstance(workspace, Tensor) and not (workspace.is_contiguous and workspace.nbytes >= needed):
        raise Reason.WORKSPACE_TOO_SMALL.error(
            f"{operator}: workspace is {workspace._spec}; allowed: {needed} or more contiguous bytes"
        )


def _workspace_address(operator: str, workspace: Workspace, device: Device) -> int:
    if isinstance(workspace, Buffer | Tensor):
        return type(workspace)._checked(f"{operator}: workspace", workspace, device).address
    return as_int(f"{operator}: workspace", workspace, 0, _HIGHEST_ADDRESS)
