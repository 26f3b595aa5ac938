"""Communicators: sessions that work together as ranks."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from itertools import accumulate
from math import prod
from typing import TYPE_CHECKING, Literal, Self, TypeAlias

from npuemu._api.owned import Owned
from npuemu._api.streams import Stream, current_stream
from npuemu._api.tensor import Tensor
from npuemu._session.communicators import CommunicatorHandle, Message
from npuemu_common.collectives import Collective, Reduction
from npuemu_common.errors import AclError, Reason
from npuemu_common.layout import row_major_spec
from npuemu_common.types import Shape
from npuemu_common.values import as_ints, as_tuple, invalid

if TYPE_CHECKING:
    from npuemu._api.device import Device

Op: TypeAlias = Literal["sum", "product", "max", "min"]

_REDUCTIONS = {reduction.name.lower(): reduction for reduction in Reduction}


class Communicator(Owned):
    """One rank of a group, from `Device.communicator` or `npuemu.communicators`.

    Each call is queued on `stream`, by default the current one, and returns at once. All ranks must make the same
    collectives in the same order, on contiguous tensors. If they cannot go on, syncs raise `CollectiveError`.
    """

    def __init__(self, device: Device, handle: CommunicatorHandle) -> None:
        self._device = device
        self._handle = handle

    @property
    def rank(self) -> int:
        """This one's number, from 0."""
        return self._handle.rank

    @property
    def size(self) -> int:
        """How many ranks there are."""
        return self._handle.size

    def all_reduce(
        self, x: Tensor, op: Op = "sum", *, out: Tensor | None = None, stream: Stream | None = None
    ) -> Tensor:
        """Reduces the ranks' `x` in the order of the ranks, and gives each the result. By default it replaces `x`."""
        call = _Call(self, Collective.ALL_REDUCE, stream, x)
        return call.run(call.output(x if out is None else out, x.shape), x.size, op)

    def reduce(
        self, x: Tensor, root: int, op: Op = "sum", *, out: Tensor | None = None, stream: Stream | None = None
    ) -> Tensor:
        """`all_reduce`, but only the root's result is written."""
        call = _Call(self, Collective.REDUCE, stream, x)
        return call.run(call.output(x if out is None else out, x.shape), x.size, op, root)

    def broadcast(self, x: Tensor, root: int, *, stream: Stream | None = None) -> Tensor:
        """Overwrites each rank's `x` with the root's."""
        return _Call(self, Collective.BROADCAST, stream, x).run(x, x.size, root=root)

    def all_gather(self, x: Tensor, *, out: Tensor | None = None, stream: Stream | None = None) -> Tensor:
        """Gives each rank all of their `x`, stacked along a new first axis."""
        call = _Call(self, Collective.ALL_GATHER, stream, x)
        return call.run(call.output(out, (self.size, *x.shape)), x.size)

    def reduce_scatter(
        self, x: Tensor, op: Op = "sum", *, out: Tensor | None = None, stream: Stream | None = None
    ) -> Tensor:
        """`x` has a row for each rank. Each gets the reduction of all ranks' rows for it."""
        call = _Call(self, Collective.REDUCE_SCATTER, stream, x)
        return call.run(call.output(out, call.row_shape()), x.size // self.size, op)

    def scatter(self, x: Tensor | None, root: int, *, out: Tensor, stream: Stream | None = None) -> Tensor:
        """The root's `x` has a row for each rank, which goes to that rank's `out`. The others give None."""
        is_root = self._handle.checked_rank("Scatter: root", root) == self.rank
        call = _Call(self, Collective.SCATTER, stream, x if is_root else out)
        return call.run(call.output(out, call.row_shape() if is_root else out.shape), out.size, root=root)

    def all_to_all(
        self,
        x: Tensor,
        *,
        send_rows: Sequence[int] | None = None,
        receive_rows: Sequence[int] | None = None,
        out: Tensor | None = None,
        stream: Stream | None = None,
    ) -> Tensor:
        """Sends each rank its rows of `x`, and gives the rows that came, in the order of their ranks.

        Args:
            x: By default it has one row for each rank.
            send_rows: How many of its rows go to each rank. It needs `receive_rows`, and all ranks must give both.
            receive_rows: How many come from each.
            out: Where they go. It may not overlap `x`.
            stream: The stream.
        """
        if send_rows is None and receive_rows is None:
            call = _Call(self, Collective.ALL_TO_ALL, stream, x)
            call.row_shape()
            return call.run(call.output(out, x.shape), x.size // self.size)
        call = _Call(self, Collective.ALL_TO_ALL_V, stream, x)
        sent, received = call.rows("send_rows", send_rows), call.rows("receive_rows", receive_rows)
        if x.shape[:1] != (sum(sent),):
            raise Reason.SHAPE_INVALID.error(f"AllToAllV: x has shape {x.shape}; allowed: the {sum(sent)} rows to send")
        return call.run(call.output(out, (sum(received), *x.shape[1:])), 0, rows=(sent, received))

    def barrier(self, *, stream: Stream | None = None) -> None:
        """Holds the stream until every rank's has come this far."""
        self._handle.collective(self._stream("Barrier", stream)._handle, Collective.BARRIER)

    def send(self, x: Tensor, peer: int, *, stream: Stream | None = None) -> None:
        """Holds the stream until the peer has received `x`."""
        self.send_receive([(x, peer)], [], stream=stream)

    def receive(self, x: Tensor, peer: int, *, stream: Stream | None = None) -> Tensor:
        """Overwrites `x` with the next tensor that the peer sends to this rank."""
        self.send_receive([], [(x, peer)], stream=stream)
        return x

    def send_receive(
        self,
        sends: Sequence[tuple[Tensor, int]],
        receives: Sequence[tuple[Tensor, int]],
        *,
        stream: Stream | None = None,
    ) -> None:
        """Several at once, each a tensor and its peer, so that none waits behind another. A ring needs this."""
        stream, messages = self._stream("SendReceive", stream), []
        for name, pairs in (("Send", sends), ("Recv", receives)):
            for x, peer in as_tuple(f"{name}: the list", pairs):
                tensor = self._used(f"{name}: x", x, stream)
                messages.append(Message(name == "Send", peer, tensor._address, tensor.size, tensor._spec.dtype))
        self._handle.send_receive(stream._handle, messages)

    def check(self) -> None:
        """Raises the `CollectiveError` that has broken the communicator, if any has. It waits for no work."""
        self._handle.check()

    def close(self) -> None:
        """Leaves the group. What is queued still runs, and whatever else needs this rank fails. So does dropping it."""
        self._handle.leave()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        with contextlib.suppress(*[AclError] if error else []):
            self.close()

    def __repr__(self) -> str:
        return f"<npuemu.Communicator rank {self.rank} of {self.size}>"

    def _stream(self, call: str, stream: Stream | None) -> Stream:
        device = self._device
        return current_stream(device) if stream is None else Stream._checked(f"{call}: stream", stream, device)

    def _used(self, subject: str, value: object, stream: Stream) -> Tensor:
        tensor = Tensor._checked(subject, value, self._device)
        tensor._require_contiguous(subject)
        tensor._checked_stream(subject, stream)
        return tensor


class _Call:
    """Checks one collective's arguments, and queues it."""

    def __init__(self, communicator: Communicator, kind: Collective, stream: Stream | None, x: Tensor | None) -> None:
        self._communicator = communicator
        self._kind = kind
        self._stream = communicator._stream(kind.title, stream)
        self._x = communicator._used(f"{kind.title}: x", x, self._stream)

    def row_shape(self) -> Shape:
        shape, size = self._x.shape, self._communicator.size
        if shape[:1] != (size,):
            raise Reason.SHAPE_INVALID.error(
                f"{self._kind.title}: x has shape {shape}; allowed: {size} rows, one a rank"
            )
        return shape[1:]

    def rows(self, name: str, given: Sequence[int] | None) -> Shape:
        counts = as_ints(f"{self._kind.title}: {name}", given, 0)
        if len(counts) != self._communicator.size:
            raise invalid(f"{self._kind.title}: {name}", counts, f"{self._communicator.size} counts, one a rank")
        return counts

    def output(self, out: Tensor | None, shape: Shape) -> Tensor:
        subject, x = f"{self._kind.title}: out", self._x
        if out is None:
            out = x._device._empty(row_major_spec(x._spec.dtype, shape), self._stream)
        self._communicator._used(subject, out, self._stream)
        if out.dtype != x.dtype:
            raise Reason.DTYPE_UNSUPPORTED.error(f"{subject} has type {out.dtype}; allowed: {x.dtype}")
        if out.size != prod(shape):
            raise Reason.SHAPE_INVALID.error(f"{subject} has shape {out.shape}; allowed: as many elements as {shape}")
        return out

    def run(
        self, out: Tensor, count: int, op: Op = "sum", root: int = 0, rows: tuple[Shape, Shape] = ((), ())
    ) -> Tensor:
        x, row = self._x, prod(self._x.shape[1:])
        allowed = ["sum", "product"] if x.dtype.kind == "c" else list(_REDUCTIONS)
        if op not in allowed:
            raise invalid(f"{self._kind.title}: op", op, ", ".join(allowed))
        send_parts, receive_parts = (
            [(first * row, length * row) for first, length in zip(accumulate(side, initial=0), side, strict=False)]
            for side in rows
        )
        self._communicator._handle.collective(
            self._stream._handle,
            self._kind,
            send=x._address,
            receive=out._address,
            count=count,
            dtype=x._spec.dtype,
            reduction=_REDUCTIONS[op],
            root=root,
            send_parts=send_parts,
            receive_parts=receive_parts,
        )
        return out
