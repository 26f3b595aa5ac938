"""Every operator's two phases, and the calls about executors."""

from __future__ import annotations

import ctypes
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

from npuemu import _operators
from npuemu._api.device import Device
from npuemu._api.executor import Executor, phase_one, phase_two
from npuemu._api.tensor import Tensor
from npuemu._capi import descriptors
from npuemu._capi.calls import Export, exports, host_pointer, result, thread
from npuemu._capi.descriptors import Descriptor, tensor_lists, tensors
from npuemu._capi.devices import current_context, device_holding, first_addresses, require_one_device
from npuemu._capi.handles import Handles
from npuemu._capi.streams import stream_of
from npuemu_common.errors import Reason
from npuemu_common.signature import Kind, Parameter, Role, Signature
from npuemu_common.types import DTYPE_NAMES

executors: Handles[Executor] = Handles("executor", Reason.EXECUTOR_INVALID)
# Under the sanitizer the latest are kept, so that a report can say where one was used up.
spent: deque[tuple[int, Executor]] = deque(maxlen=1024)

_SIGNATURES = {value.name: value for value in vars(_operators).values() if isinstance(value, Signature)}

# For the kinds that C passes by pointer: from that pointer, and the parameter's name.
_READERS: dict[Kind, Callable[[Any, str], Any]] = {
    Kind.TENSOR: tensors.get,
    Kind.TENSOR_LIST: lambda handle, name: [tensors.get(member, name) for member in tensor_lists.get(handle, name)],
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
    parameters = [(p, p.name, _READERS.get(p.kind)) for p in signature.parameters]

    def plan(*given: Any) -> None:
        size, handle = result("workspaceSize", given[-2]), result("executor", given[-1])
        # Any null that is not optional is refused here, in C's words.
        arguments = [
            _plain(parameter, value) if read is None else read(value, name) if value or not parameter.optional else None
            for (parameter, name, read), value in zip(parameters, given, strict=False)
        ]
        device = _device_of(arguments)
        for slot, value in enumerate(arguments):
            if type(value) is Descriptor:
                arguments[slot] = value.on(device, parameters[slot][1])
            elif type(value) is list:
                arguments[slot] = [member.on(device, parameters[slot][1]) for member in value]
        size.value, executor = phase_one(signature, *arguments)
        handle.value = executors.add(executor)

    return plan


def _plain(parameter: Parameter, value: Any) -> Any:
    return DTYPE_NAMES.get(value, f"number {value}") if parameter.kind is Kind.DTYPE else value


def _device_of(arguments: list[Any]) -> Device:
    """The thread's own if it has one. Phase one may also run on a thread that has none."""
    if thread.context or not first_addresses:
        return current_context().device
    members = [member for value in arguments for member in (value if type(value) is list else [value])]
    return device_holding(max(member.address for member in members if type(member) is Descriptor))


def _launch(signature: Signature, workspace: int, size: int, handle: int, stream: int) -> None:
    executor = _executor(handle)
    require_one_device(executor, target := stream_of(stream))
    phase_two(signature, workspace or None, size, executor, target)
    if executor._plan is None:
        _forget(handle)


def _executor(handle: int) -> Executor:
    return executors.held.get(handle) or dict(spent.copy()).get(handle) or executors.get(handle)


def _forget(handle: int) -> None:
    executor = executors.held.pop(handle, None)
    if executor and executor._made_at:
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
    specs = executor._live_plan().specs
    signature = executor._signature
    choices = [p for p in signature.parameters if p.kind in (Kind.TENSOR, Kind.TENSOR_LIST) and p.role in roles]
    if index >= len(choices):
        raise Reason.ARGUMENT_INVALID.error(f"index is {index}; allowed: below {len(choices)} for {signature.name}")
    name = choices[index].name if member is None else f"{choices[index].name}[{member}]"
    members = [holder] if member is None else tensor_lists.get(holder)[member : member + 1]
    if name not in specs or not members:
        raise Reason.ARGUMENT_INVALID.error(f"this {signature.name} has no tensor {name}; allowed: {', '.join(specs)}")
    descriptor = tensors.get(members[0])
    tensor = Tensor(executor.device, None, address, descriptor.offset, specs[name])
    executor.rebind(**{name: tensor})
    descriptor.address, descriptor.tensor = address, tensor


def _export_rebinding(word: str, *roles: Role) -> None:
    @exports(f"aclSet{word}TensorAddr", f"AclSet{word}TensorAddr")
    def rebind_tensor(handle: int, index: int, tensor: int, address: int) -> None:
        _rebind(roles, handle, index, None, tensor, address)

    exports(f"aclSetDynamic{word}TensorAddr", f"AclSetDynamic{word}TensorAddr")(partial(_rebind, roles))


_export_rebinding("", *Role)
_export_rebinding("Input", Role.INPUT, Role.IN_PLACE)
_export_rebinding("Output", Role.OUTPUT, Role.IN_PLACE)
