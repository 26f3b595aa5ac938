"""Both phases in one call, with outputs and workspace managed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from npuemu._api.calls import device_of, keep_in_graph, note_use, spec_of, watches_of
from npuemu._api.host import host_array
from npuemu._api.owned import Owned
from npuemu._api.streams import Stream, current_stream
from npuemu._api.tensor import Tensor
from npuemu._session.calls import take_apart
from npuemu._session.plans import Plan
from npuemu_common.errors import Reason
from npuemu_common.layout import row_major_spec
from npuemu_common.protocol import CHUNK_BYTES
from npuemu_common.signature import Kind, Parameter, Role, Signature, tensors_of
from npuemu_common.types import dtype_code
from npuemu_common.values import as_tuple, invalid

if TYPE_CHECKING:
    from npuemu._api.device import Device


def run(signature: Signature, device: Device | None, stream: Stream | None, *arguments: Any) -> list[Any]:
    """Returns the tensors, or lists of them, that the operator writes."""
    name = signature.name
    device = _choose_device(name, device, [stream, *arguments])
    stream = current_stream(device) if stream is None else Stream._checked(f"{name}: stream", stream, device)
    placed: list[Any] = [
        value if value is None or type(value) is Tensor else _on_device(name, parameter, value, stream)
        for parameter, value in zip(signature.parameters, arguments, strict=True)
    ]
    device_of(signature, placed, device)
    if len(signature.results) > 1:
        _complete_outputs(signature, placed, stream)
    key, tensors, values = take_apart(signature, placed, spec_of)
    plan = device._session.plans.get(signature, key, values)
    has_new_outputs = False
    for slot, parameter in signature.results:
        if placed[slot] is None and (made := _new_output(plan, parameter, stream)) is not None:
            placed[slot], has_new_outputs = made, True
            tensors.update(parameter.members(made))
    if not signature.outputs_come_last:
        tensors = tensors_of(signature.parameters, placed)
    workspace = device._allocate(plan.workspace_size, stream)
    handle = stream._handle
    note_use(tensors, handle.number)
    if handle.capture:
        keep_in_graph(stream, tensors)
    device._session.launch(
        plan,
        [tensor._address for tensor in tensors.values()],
        plan.pack_values(*values),
        workspace._address if workspace else 0,
        plan.workspace_size,
        handle,
        watches_of(signature, tensors) if signature.sized_by_data else None,
        has_new_outputs,
    )
    handle.block_if_asked()
    if signature.sized_by_data:
        stream.synchronize()
    return [placed[slot] for slot, _ in signature.results]


def _new_output(plan: Plan, parameter: Parameter, stream: Stream) -> Tensor | list[Tensor] | None:
    if spec := plan.outputs.get(parameter.name):
        return stream._device._empty(spec, stream)
    specs = [spec for name, spec in plan.outputs.items() if name.startswith(f"{parameter.name}[")]
    return [stream._device._empty(spec, stream) for spec in specs] or None


def _complete_outputs(signature: Signature, placed: list[Any], stream: Stream) -> None:
    """The server works out all outputs or none, so where only some are given, the rest come from a plan for all."""
    parameters = signature.parameters
    absent = [slot for slot in signature.required_outputs if placed[slot] is None]
    if absent and any(p.role is Role.OUTPUT and placed[slot] is not None for slot, p in signature.results):
        inputs = [None if p.role is Role.OUTPUT else value for p, value in zip(parameters, placed, strict=True)]
        key, _, values = take_apart(signature, inputs, spec_of)
        plan = stream._device._session.plans.get(signature, key, values)
        for slot in absent:
            placed[slot] = _new_output(plan, parameters[slot], stream)


def _choose_device(operator: str, device: Device | None, values: list[Any]) -> Device:
    if device is not None:
        if not hasattr(device, "_session") or isinstance(device, Owned):
            raise invalid(f"{operator}: device", device, "an npuemu.Device")
        return device
    for value in values:
        for member in value if isinstance(value, list | tuple) else (value,):
            if isinstance(member, Owned):
                return member.device
    raise Reason.ARGUMENT_MISSING.error(
        f"{operator}: device is missing, and no argument is on one; allowed: device=, or an npuemu.Tensor"
    )


def _on_device(operator: str, parameter: Parameter, value: Any, stream: Stream) -> Any:
    device = stream._device
    if parameter.kind not in (Kind.TENSOR, Kind.TENSOR_LIST):
        return value
    subject = f"{operator}: {parameter.name}"

    def place(member: Any) -> Tensor:
        if isinstance(member, Tensor) or parameter.role is Role.OUTPUT:
            return Tensor._checked(subject, member, device)
        array = host_array(subject, member)
        if array.nbytes > CHUNK_BYTES and not stream._handle.capture:
            return device.tensor(array)
        tensor = device._empty(row_major_spec(dtype_code(array.dtype), array.shape), stream)
        tensor.copy_from(array, stream)
        return tensor

    return place(value) if parameter.kind is Kind.TENSOR else [place(member) for member in as_tuple(subject, value)]
