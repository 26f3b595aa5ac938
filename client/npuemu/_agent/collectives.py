"""The HCCL calls."""

from __future__ import annotations

import contextlib
import struct

from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import adopt_settings, device
from npuemu._session import communicators
from npuemu._session.communicators import Message
from npuemu_common.collectives import Collective, Reduction
from npuemu_common.errors import SessionError

_WORD = 8


@handles("root_info")
def root_info(_: Call, index: int) -> list[int]:
    """As text that ends in at least one zero."""
    text = communicators.root_info(device(index).session.connection).encode()
    return [0, 0, 0, 0, *memoryview(text + bytes(_WORD - len(text) % _WORD)).cast("Q")]


@handles("join")
def join(call: Call, size: int, count: int) -> None:
    """The payload has each rank's handle, device and number, and then the root info and the settings."""
    end = count * 3 * _WORD
    root, _, settings = call.payload[end:].partition(b"\0")
    adopt_settings(settings)
    ranks = list(struct.iter_unpack("3Q", call.payload[:end]))
    communicators.check_together([device(index).session.connection for _, index, _ in ranks])
    joining = [
        (handle, index, communicators.join(device(index).session.connection, root.decode("latin-1"), rank, size))
        for handle, index, rank in ranks
    ]
    joined = [(handle, index, promise.result()) for handle, index, promise in joining]
    for handle, index, communicator in joined:
        device(index).communicators[handle] = communicator


@handles("leave")
def leave(_: Call, index: int, handle: int) -> None:
    with contextlib.suppress(SessionError):
        device(index).communicators.pop(handle).leave()


@handles("check_communicator")
def check_communicator(_: Call, index: int, handle: int) -> None:
    device(index).communicator(handle).check()


@handles("collective")
def collective(call: Call, index: int, stream: int, handle: int, kind: int, *words: int) -> None:
    """For AllToAllV the payload has an offset and a count for each rank: first to send, and then to receive."""
    send, receive, count, dtype, reduction, root = words
    parts = list(struct.iter_unpack("2Q", call.payload))
    device(index).communicator(handle).collective(
        device(index).stream(stream),
        Collective(kind),
        send=send,
        receive=receive,
        count=count,
        dtype=dtype,
        reduction=Reduction(reduction) if reduction else None,
        root=root,
        send_parts=parts[: len(parts) // 2],
        receive_parts=parts[len(parts) // 2 :],
    )


@handles("send_receive")
def send_receive(call: Call, index: int, stream: int, handle: int) -> None:
    messages = [Message(bool(is_send), *rest) for is_send, *rest in struct.iter_unpack("5Q", call.payload)]
    device(index).communicator(handle).send_receive(device(index).stream(stream), messages)
