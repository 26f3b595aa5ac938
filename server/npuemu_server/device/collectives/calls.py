"""What one rank asks of a collective or a send: its buffers, whether it matches the others', and what then moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from npuemu_common.collectives import Collective, Reduction
from npuemu_common.errors import Reason
from npuemu_common.types import DType
from npuemu_server.backends import Move
from npuemu_server.limits import check_shape
from npuemu_server.views import Operand, View

SEND, RECEIVE = "Send", "Recv"

_REDUCING = Collective.ALL_REDUCE, Collective.REDUCE, Collective.REDUCE_SCATTER
_ROOTED = Collective.REDUCE, Collective.BROADCAST, Collective.SCATTER
_ALL_TO_ALL = Collective.ALL_TO_ALL, Collective.ALL_TO_ALL_V


class Segment(NamedTuple):
    address: int
    length: int  # in elements


@dataclass(frozen=True, kw_only=True)
class Call:
    name: str
    dtype: DType
    # Each has none, one, or one for each rank.
    sends: Sequence[Segment] = ()
    receives: Sequence[Segment] = ()
    # None for a send or a receive, which has a peer instead.
    kind: Collective | None = None
    peer: int | None = None
    count: int = 0
    reduction: Reduction | None = None
    root: int | None = None

    def __str__(self) -> str:
        if self.kind is Collective.BARRIER:
            return self.name
        if self.kind is Collective.ALL_TO_ALL_V:
            sent, received = ([segment.length for segment in side] for side in (self.sends, self.receives))
            return f"{self.name}({self.dtype}, sending {sent}, receiving {received})"
        facts = [f"{self.count} x {self.dtype}"]
        if self.reduction:
            facts.append(self.reduction.name.lower())
        if self.root is not None:
            facts.append(f"root {self.root}")
        if self.peer is not None:
            facts.append(f"{'to' if self.sends else 'from'} rank {self.peer}")
        return f"{self.name}({', '.join(facts)})"

    @property
    def may_be_in_place(self) -> bool:
        return self.kind is not None and self.kind not in _ALL_TO_ALL

    def placed_operands(self, rank: int, first_slot: int) -> Iterator[tuple[Operand, int]]:
        """A lone buffer counts as this rank's part, which is the only one that it may share its bytes with."""
        slot = first_slot
        for side, segments in (("send", self.sends), ("receive", self.receives)):
            for index, (address, length) in enumerate(segments):
                name = side if len(segments) == 1 else f"{side}[{index}]"
                check_shape(f"{self.name}: {name}", (length,))
                view = View(slot, self.dtype, (length,), (1,))
                operand = Operand(name, view, reads=side == "send", writes=side == "receive")
                operand.member = rank if len(segments) == 1 else index
                yield operand, address
                slot += 1


class Request(NamedTuple):
    """A collective, as it came."""

    kind: Collective
    send: int
    receive: int
    length: int
    dtype: DType
    reduction: Reduction | None
    root: int
    # Offsets and lengths, in elements.
    send_parts: Sequence[tuple[int, int]]
    receive_parts: Sequence[tuple[int, int]]


def collective_call(request: Request, rank: int, size: int) -> Call:
    kind, dtype, count, name = request.kind, request.dtype, request.length, request.kind.title
    root = checked_rank(name, "root", request.root, size) if kind in _ROOTED else None
    reduction = _checked_reduction(name, request.reduction, dtype) if kind in _REDUCING else None

    def parts(address: int, how_many: int, given: Sequence[tuple[int, int]]) -> list[Segment]:
        if kind is not Collective.ALL_TO_ALL_V:
            given = [(index * count, count) for index in range(how_many)]
        elif len(given) != size:
            raise Reason.ARGUMENT_INVALID.error(f"{name}: a buffer has {len(given)} parts; allowed: {size}, one a rank")
        return [Segment(address + offset * dtype.itemsize, length) for offset, length in given]

    is_root = rank == root
    sent, received = {
        Collective.ALL_REDUCE: (1, 1),
        Collective.REDUCE: (1, 1 if is_root else 0),
        Collective.BROADCAST: (1, 0) if is_root else (0, 1),
        Collective.ALL_GATHER: (1, size),
        Collective.REDUCE_SCATTER: (size, 1),
        Collective.SCATTER: (size if is_root else 0, 1),
        Collective.ALL_TO_ALL: (size, size),
        Collective.ALL_TO_ALL_V: (size, size),
        Collective.BARRIER: (0, 0),
    }[kind]
    return Call(
        name=name,
        kind=kind,
        dtype=dtype,
        count=0 if kind in (Collective.ALL_TO_ALL_V, Collective.BARRIER) else count,
        reduction=reduction,
        root=root,
        sends=parts(request.send, sent, request.send_parts),
        receives=parts(request.receive, received, request.receive_parts),
    )


def message_call(*, is_send: bool, peer: int, segment: Segment, dtype: DType, size: int) -> Call:
    name = SEND if is_send else RECEIVE
    sends, receives = ([segment], []) if is_send else ([], [segment])
    peer = checked_rank(name, "peer", peer, size)
    return Call(name=name, dtype=dtype, sends=sends, receives=receives, peer=peer, count=segment.length)


def checked_rank(call: str, role: str, rank: int, size: int) -> int:
    if rank >= size:
        raise Reason.ARGUMENT_INVALID.error(f"{call}: {role} is {rank}; allowed: 0 to {size - 1}")
    return rank


def _checked_reduction(call: str, reduction: Reduction | None, dtype: DType) -> Reduction:
    if reduction is None:
        raise Reason.ARGUMENT_INVALID.error(
            f"{call}: reduction is missing or unknown; allowed: sum, product, max or min"
        )
    if dtype.kind == "c" and reduction in (Reduction.MAX, Reduction.MIN):
        raise Reason.DTYPE_UNSUPPORTED.error(f"{call}: {dtype} has no order; allowed for it: sum or product")
    return reduction


def difference(first: Call, first_rank: int, second: Call, second_rank: int) -> str | None:
    """What keeps two calls of one meeting from matching."""
    for noun, field in (("kind", "kind"), ("type", "dtype"), ("count", "count"), ("reduction",) * 2, ("root",) * 2):
        if getattr(first, field) != getattr(second, field):
            return noun
    if first.kind is Collective.ALL_TO_ALL_V:
        there = first.sends[second_rank].length == second.receives[first_rank].length
        back = second.sends[first_rank].length == first.receives[second_rank].length
        return None if there and back else "count"
    return None


class Placed(NamedTuple):
    """A call, with where each of its segments starts."""

    call: Call
    sends: Sequence[int]
    receives: Sequence[int]


def moves(ranks: Sequence[Placed]) -> list[Move]:
    """For calls that match. A send and its receive come in that order."""
    call = ranks[0].call

    def move(sources: list[int], destinations: list[int], length: int = call.count) -> Move:
        if len(sources) == 1:
            destinations = [start for start in destinations if start != sources[0]]
        return Move(call.dtype, length, sources, destinations, call.reduction)

    match call.kind:
        case Collective.ALL_GATHER:
            return [move([*sender.sends], [rank.receives[i] for rank in ranks]) for i, sender in enumerate(ranks)]
        case Collective.REDUCE_SCATTER | Collective.SCATTER:
            senders = [rank for rank in ranks if rank.sends]
            return [move([sender.sends[i] for sender in senders], [*rank.receives]) for i, rank in enumerate(ranks)]
        case Collective.ALL_TO_ALL | Collective.ALL_TO_ALL_V:
            return [
                move([sender.sends[j]], [receiver.receives[i]], sender.call.sends[j].length)
                for i, sender in enumerate(ranks)
                for j, receiver in enumerate(ranks)
            ]
        case _:
            return [move([x for rank in ranks for x in rank.sends], [x for rank in ranks for x in rank.receives])]
