"""What the library cannot do alone for an operator: ask for a plan, word a refusal, and await shapes."""

from __future__ import annotations

from npuemu._agent import deliveries
from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import device
from npuemu._agent.keys import SIGNATURES, read_call
from npuemu._debug.stacks import site_of
from npuemu._session import executors
from npuemu._session.calls import take_apart
from npuemu._session.unsynced_shapes import UnsyncedShape
from npuemu_common.errors import AclError, Reason

_MAX_UNSYNCED_SHAPES = 4096
# By a tensor's handle, the latest last.
_unsynced_shapes: dict[int, UnsyncedShape] = {}


@handles("plan")
def plan(call: Call, index: int, values_size: int) -> list[int]:
    signature, arguments = read_call(call.payload[values_size:], call.payload[:values_size])
    key, _, values = take_apart(signature, arguments, lambda spec: spec)
    try:
        planned = device(index).session.plans.ask(signature, key, values)
    except AclError as error:
        # torch_npu takes this reason's code for a mere warning, and would go on to launch with no executor.
        if error.reason == Reason.NOT_SUPPORTED.name and device(index).serves_pytorch:
            raise Reason.FEATURE_UNSUPPORTED.error(error.message) from None
        raise
    device(index).plans[planned.handle] = planned
    words = [planned.handle, planned.workspace_size, planned.workspace_is_token, 0]
    for position, lowest, highest, must_be_whole in planned.bounds:
        first_word = position + sum(isinstance(value, complex) for value in values[:position])
        words += first_word, isinstance(values[position], float), lowest, highest, must_be_whole
    return words


@handles("refuse_spent")
def refuse_spent(call: Call, index: int, made_at: int, ended_at: int) -> None:
    executors.refuse_spent(device(index).session, call.payload.decode(), site_of(made_at), site_of(ended_at))


@handles("refuse_workspace")
def refuse_workspace(call: Call, index: int, needed: int, address: int, size: int) -> None:
    executors.check_workspace(device(index).session, call.payload.decode(), needed, address, size)


@handles("expect_shapes")
def expect_shapes(call: Call, index: int, *outputs: int) -> list[int]:
    """Each output is two words: its parameter's position, and its tensor's handle."""
    parameters = SIGNATURES[call.payload.decode()].parameters
    pairs = zip(outputs[::2], outputs[1::2], strict=True)
    watches = {parameters[position].name: deliveries.watch_shape(tensor) for position, tensor in pairs}
    return [device(index).session.syncs.expect_shapes(watches)]


@handles("watch_shapes")
def watch_shapes(call: Call, stream: int, index: int, *outputs: int) -> None:
    """Under the sanitizer, once the launch that `expect_shapes` was told of is queued."""
    unsynced = UnsyncedShape(call.payload.decode(), device(index).stream(stream))
    for tensor in outputs[1::2]:
        _unsynced_shapes.pop(tensor, None)
        _unsynced_shapes[tensor] = unsynced
    for tensor in list(_unsynced_shapes)[:-_MAX_UNSYNCED_SHAPES]:
        _unsynced_shapes.pop(tensor, None)


@handles("read_shape")
def read_shape(_: Call, tensor: int) -> None:
    if unsynced := _unsynced_shapes.get(tensor):
        unsynced.note_read()


@handles("block")
def block(_: Call, index: int, stream: int) -> None:
    device(index).stream(stream).block_if_asked()
