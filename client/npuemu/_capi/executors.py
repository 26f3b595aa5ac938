"""Every operator's two phases, and the calls about executors."""

from __future__ import annotations

import ctypes
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from operator import attrgetter
from typing import Any

from npuemu import _operators
from npuemu._capi import descriptors
from npuemu._capi.calls import Export, exports, host_pointer, result, thread
from npuemu._capi.descriptors import Descriptor, tensor_lists, tensors
from npuemu._capi.devices import current_context, first_addresses, require_one_device, session_holding
from npuemu._capi.handles import Handles
from npuemu._capi.streams import stream_of
from npuemu._session.calls import take_apart
from npuemu._session.executors import ExecutorState
from npuemu._session.session import Session
from npuemu_common.errors import Reason
from npuemu_common.layout import element_address
from npuemu_common.signature import Kind, Parameter, Role, Signature, check_operator
from npuemu_common.types import DTYPE_NAMES

executors: Handles[ExecutorState] = Handles("executor", Reason.EXECUTOR_INVALID)
# Under the sanitizer the latest are kept, so that a report can say where one was used up.
spent: deque[tuple[int, ExecutorState]] = deque(maxlen=1024)

_SIGNATURES = {value.name: value for value in vars(_operators).values() if isinstance(value, Signature)}

_spec_of = attrgetter("spec")


def _tensor(handle: int, name: str) -> Descriptor:
    return tensors.get(handle, name).checked(name)


# For the kinds that C passes by pointer: from that pointer, and the parameter's name.
_READERS: dict[Kind, Callable[[Any, str], Any]] = {
    Kind.TENSOR: _tensor,
    Kind.TENSOR_LIST: lambda handle, name: [_tensor(member, name) for member in tensor_lists.get(handle, name)],
    Kind.SCALAR: descriptors.scalars.get,
    Kind.SCALAR_LIST: lambda handle, name: tuple(
        descriptors.scalars.get(member, name) for member in descriptors.scalar_lists.get(handle, name)
    ),
    Kind.INT_ARRAY: descriptors.int_arrays.get,
    Kind.FLOAT_ARRAY: descriptors.float_arrays.get,
    Kind.BOOL_ARRAY: descriptors.bool_arrays.get,
    Kind.STRING: lambda pointer, name: ctypes.string_at(host_pointer(name, pointer)).decode(errors="replace"),
}


def operator_call(name: str) -> Export | None:
    operator = name.removeprefix("aclnn").removesuffix("GetWorkspaceSize")
    if signature := _SIGNATURES.get(operator):
        return Export(_first_phase(signature) if name.endswith("GetWorkspaceSize") else partial(_launch, signature))
    return None


def _first_phase(signature: Signature) -> Callable[..., None]:
    parameters = [(parameter, _READERS.get(parameter.kind)) for parameter in signature.parameters]

    def plan(*given: Any) -> None:
        size, handle = result("workspaceSize", given[-2]), result("executor", given[-1])
        arguments = []
        for (parameter, read), value in zip(parameters, given, strict=False):
            if read is None:
                arguments.append(_plain(parameter, value))
            elif value or not parameter.optional:
                arguments.append(read(value, parameter.name))  # which refuses a null, in C's words
            else:
                arguments.append(None)
        key, described, values = take_apart(signature, arguments, _spec_of)
        session = _session_for(described.values())
        planned = session.plans.get(signature, key, values)
        addresses = [descriptor.first_address for descriptor in described.values()]
        watches = {name: described[name].watch_shape() for name in signature.sized_by_data}
        size.value = planned.workspace_size
        handle.value = executors.add(ExecutorState(session, planned, addresses, planned.pack_values(*values), watches))

    return plan


def _plain(parameter: Parameter, value: Any) -> Any:
    return DTYPE_NAMES.get(value, f"number {value}") if parameter.kind is Kind.DTYPE else value


def _session_for(arguments: Iterable[Descriptor]) -> Session:
    """The thread's own if it has one. Phase one may also run on a thread that has none."""
    if thread.context or not first_addresses:
        return current_context().session
    return session_holding(max((descriptor.address for descriptor in arguments), default=0))


def _launch(signature: Signature, workspace: int, size: int, handle: int, stream: int) -> None:
    executor, target = _executor(handle), stream_of(stream)
    require_one_device(executor.session, target)
    check_operator(signature.name, executor.signature.name)
    executor.launch(workspace, size, target)
    if executor.plan is None:
        _forget(handle)
    target.block_if_asked()


def _executor(handle: int) -> ExecutorState:
    return executors.held.get(handle) or dict(spent.copy()).get(handle) or executors.get(handle)


def _forget(handle: int) -> None:
    executor = executors.held.pop(handle, None)
    if executor and executor.made_at:
        spent.append((handle, executor))


@exports("aclSetAclOpExecutorRepeatable")
def set_repeatable(handle: int) -> None:
    _executor(handle).set_repeatable()


@exports("aclDestroyAclOpExecutor")
def destroy(handle: int) -> None:
    _executor(handle).destroy()
    _forget(handle)


def _rebind(roles: tuple[Role, ...], handle: int, index: int, member: int | None, holder: int, address: int) -> None:
    executor = _executor(handle)
    specs = executor.live_plan().specs
    signature = executor.signature
    choices = [p for p in signature.parameters if p.kind in (Kind.TENSOR, Kind.TENSOR_LIST) and p.role in roles]
    if index >= len(choices):
        raise Reason.ARGUMENT_INVALID.error(f"index is {index}; allowed: below {len(choices)} for {signature.name}")
    name = choices[index].name if member is None else f"{choices[index].name}[{member}]"
    members = [holder] if member is None else tensor_lists.get(holder)[member : member + 1]
    if name not in specs or not members:
        raise Reason.ARGUMENT_INVALID.error(f"this {signature.name} has no tensor {name}; allowed: {', '.join(specs)}")
    descriptor = tensors.get(members[0])
    first_address = element_address(address, descriptor.checked(name).offset, specs[name])
    is_sized_by_data = name in signature.sized_by_data
    executor.rebind({name: first_address}, {name: descriptor.watch_shape()} if is_sized_by_data else {})
    descriptor.address = address
    if is_sized_by_data:
        descriptor.spec = specs[name]


def _export_rebinding(word: str, *roles: Role) -> None:
    @exports(f"aclSet{word}TensorAddr", f"AclSet{word}TensorAddr")
    def rebind_tensor(handle: int, index: int, tensor: int, address: int) -> None:
        _rebind(roles, handle, index, None, tensor, address)

    exports(f"aclSetDynamic{word}TensorAddr", f"AclSetDynamic{word}TensorAddr")(partial(_rebind, roles))


_export_rebinding("", *Role)
_export_rebinding("Input", Role.INPUT, Role.IN_PLACE)
_export_rebinding("Output", Role.OUTPUT, Role.IN_PLACE)
