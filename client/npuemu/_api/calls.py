"""A Python call's tensors, checked."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from npuemu._api.tensor import Tensor
from npuemu._session.syncs import ShapeWatch
from npuemu_common.errors import Reason
from npuemu_common.signature import Kind, Parameter, Signature
from npuemu_common.values import as_tuple

if TYPE_CHECKING:
    from npuemu._api.device import Device
    from npuemu._api.streams import Stream

spec_of = attrgetter("_spec")
# Looking an enum's member up is slow, in the loop that every launch runs.
_TENSOR = Kind.TENSOR


def device_of(signature: Signature, arguments: Sequence[Any], device: Device | None = None) -> Device:
    """The one device that all of the tensors are on."""
    for slot, parameter in signature.tensor_parameters:
        argument = arguments[slot]
        if argument is None:
            continue
        if parameter.kind is not _TENSOR:
            for name, member in parameter.members(as_tuple(f"{signature.name}: {parameter.name}", argument)):
                device = Tensor._checked(f"{signature.name}: {name}", member, device)._device
        elif type(argument) is Tensor and (device is None or argument._device is device):
            device = argument._device
        else:
            device = Tensor._checked(f"{signature.name}: {parameter.name}", argument, device)._device
    if device is None:
        raise missing(signature, signature.parameters[0])
    return device


def missing(signature: Signature, parameter: Parameter) -> Exception:
    return Reason.ARGUMENT_MISSING.error(f"{signature.name}: {parameter.name} is missing, and is required")


def note_use(tensors: Mapping[str, Tensor], stream: int) -> None:
    """Takes out of the pool whatever belongs there to another stream."""
    for tensor in tensors.values():
        if (buffer := tensor._buffer) and buffer._pool_stream is not None:
            buffer._note_use(stream)


def keep_in_graph(stream: Stream, tensors: Mapping[str, Tensor]) -> None:
    if graph := stream._device._graph_on(stream):
        graph._keep(tensor._buffer for tensor in tensors.values())


def watches_of(signature: Signature, tensors: Mapping[str, Tensor]) -> dict[str, ShapeWatch]:
    return {name: tensors[name]._watch_shape() for name in signature.sized_by_data if name in tensors}
