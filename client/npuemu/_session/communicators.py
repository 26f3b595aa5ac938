"""A session as a rank of a communicator. Dropping the handle leaves it."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import NamedTuple

from npuemu._session.streams import StreamHandle
from npuemu._transport.connection import Connection
from npuemu._transport.promise import Promise
from npuemu_common.collectives import MAX_MESSAGES, MAX_RANKS, Collective, Reduction
from npuemu_common.errors import Reason, quoted
from npuemu_common.types import WIRE_SHIFT
from npuemu_common.values import as_int

# By the field of the request that each sets.
_VARIABLES = {
    "join_seconds": "HCCL_CONNECT_TIMEOUT",
    "wait_seconds": "HCCL_EXEC_TIMEOUT",
    "deadlock_seconds": "NPUEMU_DEADLOCK_SECONDS",
}


class Message(NamedTuple):
    is_send: bool
    peer: int
    address: int
    length: int
    dtype: int


class CommunicatorHandle:
    """Its work is never waited for under launch blocking, since what it waits for may be this thread's next call."""

    def __init__(self, connection: Connection, number: int, rank: int, size: int) -> None:
        self.rank = rank
        self.size = size
        self._connection = connection
        self._number = number
        self._leaving = connection.send_when_collected(self, leave_communicator={"communicator": number})

    def collective(
        self,
        stream: StreamHandle,
        kind: Collective,
        *,
        send: int = 0,
        receive: int = 0,
        count: int = 0,
        dtype: int = 0,
        reduction: Reduction | None = None,
        root: int = 0,
        send_parts: Sequence[tuple[int, int]] = (),
        receive_parts: Sequence[tuple[int, int]] = (),
    ) -> None:
        """Parts are offsets and counts."""
        request = {
            "kind": kind,
            "send": send,
            "receive": receive,
            "count": count,
            "dtype": dtype + WIRE_SHIFT,
            "reduction": reduction,
            "root": self.checked_rank(f"{kind.title}: root", root),
            "send_parts": [{"offset": offset, "count": length} for offset, length in send_parts],
            "receive_parts": [{"offset": offset, "count": length} for offset, length in receive_parts],
        }
        stream.send(self._connection.encode_for_ranks(collective=request | self._place(stream)))

    def send_receive(self, stream: StreamHandle, messages: Sequence[Message]) -> None:
        as_int("the count of sends and receives", len(messages), 1, MAX_MESSAGES)
        fields = [
            {
                "is_send": is_send,
                "peer": self.checked_rank(f"{'Send' if is_send else 'Recv'}: peer", peer),
                "address": address,
                "count": length,
                "dtype": dtype + WIRE_SHIFT,
            }
            for is_send, peer, address, length, dtype in messages
        ]
        stream.send(self._connection.encode_for_ranks(send_receive={"messages": fields, **self._place(stream)}))

    def checked_rank(self, subject: str, rank: int) -> int:
        return as_int(subject, rank, 0, self.size - 1)

    def check(self) -> None:
        self._connection.submit(lambda _: None, check_communicator={"communicator": self._number}).result()

    def leave(self) -> None:
        self._leaving.command = b""
        self._connection.call(leave_communicator={"communicator": self._number})

    def _place(self, stream: StreamHandle) -> dict[str, int]:
        if stream.capture:
            stream.capture.has_collectives = True
        return {"communicator": self._number, "stream": stream.number}


def root_info(connection: Connection) -> str:
    return connection.call(get_root_info={}).get_root_info.root_info


def check_together(connections: Sequence[Connection]) -> None:
    """For ranks of one process. The server would tell only those that are apart, and the rest would wait for them."""
    if len({connection.server_id for connection in connections}) > 1:
        raise Reason.RANKS_APART.error(
            "JoinCommunicator: the devices are on several servers; all must use one, so behind a proxy set NPUEMU_JOB"
        )


def join(
    connection: Connection, root: str, rank: int, size: int, timeout: float | None = None
) -> Promise[CommunicatorHandle]:
    """`timeout` stands for both HCCL_CONNECT_TIMEOUT and HCCL_EXEC_TIMEOUT."""
    size = as_int("JoinCommunicator: size", size, 1, MAX_RANKS)
    rank = as_int("JoinCommunicator: rank", rank, 0, size - 1)
    seconds = {field: _seconds(variable) for field, variable in _VARIABLES.items()}
    if timeout is not None:
        seconds |= {"join_seconds": timeout, "wait_seconds": timeout}
    return connection.submit(
        lambda reply: CommunicatorHandle(connection, reply.join_communicator.communicator, rank, size),
        join_communicator={"root_info": root, "rank": rank, "size": size, **seconds},
    )


def _seconds(variable: str) -> float | None:
    if not (text := os.environ.get(variable, "").strip()):
        return None
    try:
        if (seconds := float(text)) >= 0:
            return seconds
    except ValueError:
        pass
    raise Reason.ARGUMENT_INVALID.error(f"{variable} is {quoted(text)}; allowed: seconds, or 0 for no limit")
