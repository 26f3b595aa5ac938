"""Executors, and the two phases that make and spend them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, TypeAlias

from npuemu._api.buffer import Buffer
from npuemu._api.calls import device_of, missing, note_use, spec_of, watches_of
from npuemu._api.owned import Owned
from npuemu._api.streams import Stream
from npuemu._api.tensor import Tensor
from npuemu._session.calls import take_apart
from npuemu._session.executors import ExecutorState
from npuemu_common.errors import Reason
from npuemu_common.signature import Signature, check_operator
from npuemu_common.values import as_int

if TYPE_CHECKING:
    from npuemu._api.device import Device

# A buffer, a tensor's memory, a device address, or None where phase one asked for no bytes.
Workspace: TypeAlias = Buffer | Tensor | int | None

_HIGHEST_ADDRESS = (1 << 64) - 1


class Executor(Owned):
    """An operator's plan with its tensors, from phase one. Phase two spends it, unless it is repeatable."""

    def __init__(self, device: Device, state: ExecutorState, tensors: dict[str, Tensor]) -> None:
        self._device = device
        self._state = state
        # They keep their memory alive until it is spent or destroyed.
        self._tensors = tensors

    def set_repeatable(self) -> None:
        """Lets it be launched any number of times, and rebound in between."""
        self._state.set_repeatable()

    def rebind(self, /, **tensors: Tensor) -> None:
        """Points a repeatable executor at other tensors for later launches: ``executor.rebind(self=x, out=y)``.

        Each must have the type, shape and strides of the one that it replaces.
        """
        signature = self._state.signature
        for argument, tensor in tensors.items():
            planned = self._state.rebindable_spec(argument)
            spec = Tensor._checked(f"{signature.name}: {argument}", tensor, self._device)._spec
            if spec != planned and tensor is not self._tensors.get(argument):
                raise Reason.ARGUMENT_INVALID.error(
                    f"{signature.name}: {argument} is {spec}; allowed: {planned}, as planned"
                )
        self._state.rebind({name: tensor.address for name, tensor in tensors.items()}, watches_of(signature, tensors))
        self._tensors = self._tensors | tensors

    def destroy(self) -> None:
        """Lets go of its tensors. Launches already queued still run. Dropping it does the same."""
        self._state.destroy()
        self._tensors = {}

    def __repr__(self) -> str:
        state = self._state
        use = "spent" if state.plan is None else "repeatable" if state.is_repeatable else "single-use"
        return f"<npuemu.Executor for {state.signature.name}, {use}>"


def phase_one(signature: Signature, *arguments: Any) -> tuple[int, Executor]:
    for slot in signature.required_outputs:
        if arguments[slot] is None:
            raise missing(signature, signature.parameters[slot])
    device = device_of(signature, arguments)
    key, tensors, values = take_apart(signature, arguments, spec_of)
    session = device._session
    plan = session.plans.get(signature, key, values)
    addresses = [tensor._address for tensor in tensors.values()]
    watches = watches_of(signature, tensors) if signature.sized_by_data else None
    state = ExecutorState(session, plan, addresses, plan.pack_values(*values), watches)
    return plan.workspace_size, Executor(device, state, tensors)


def phase_two(
    signature: Signature, workspace: Workspace, workspace_size: int, executor: Executor, stream: Stream | None
) -> None:
    name = signature.name
    # The usual cases are told apart first, since even making a message's subject costs a tenth of a launch.
    if type(executor) is not Executor or executor._state.signature is not signature:
        check_operator(name, Executor._checked(f"{name}: executor", executor, None)._state.signature.name)
    device, state = executor._device, executor._state
    if stream is None:
        stream = device._default_stream
    elif type(stream) is not Stream or stream._device is not device:
        Stream._checked(f"{name}: stream", stream, device)
    is_plain = type(workspace_size) is int and 0 <= workspace_size <= _HIGHEST_ADDRESS
    size = workspace_size if is_plain else as_int(f"{name}: workspace_size", workspace_size, 0)
    address = 0 if workspace is None else _workspace_address(executor, workspace, size)
    handle = stream._handle
    note_use(executor._tensors, handle.number)
    if handle.capture and (graph := device._graph_on(stream)):
        held = workspace._buffer if isinstance(workspace, Tensor) else workspace
        graph._keep([held if isinstance(held, Buffer) else None, *(x._buffer for x in executor._tensors.values())])
    state.launch(address, size, handle)
    if state.plan is None:
        executor._tensors = {}
    handle.block_if_asked()


def _workspace_address(executor: Executor, workspace: Workspace, size: int) -> int:
    subject, plan = f"{executor._state.signature.name}: workspace", executor._state.plan
    if not isinstance(workspace, Buffer | Tensor):
        return as_int(subject, workspace, 0, _HIGHEST_ADDRESS)
    address = type(workspace)._checked(subject, workspace, executor._device).address
    if isinstance(workspace, Tensor) and plan and not plan.workspace_is_token and address:
        needed = plan.workspace_size
        if 0 < needed <= size and not (workspace.is_contiguous and workspace.nbytes >= needed):
            raise Reason.WORKSPACE_TOO_SMALL.error(
                f"{subject} is {workspace._spec}; allowed: {needed} or more contiguous bytes"
            )
    return address
