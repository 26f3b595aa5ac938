"""Sends chosen launches' tensors to the client, which saves them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from npuemu_server.device.observers.contents import Contents, contents_of
from npuemu_server.device.observers.inspected_launch import InspectedLaunch

_WAIT_FOR_ROOM_SECONDS = 0.002
# What a tensor counts beyond its elements, since even the smallest takes a block of the client's disk.
_FILE_BYTES = 4096


class DumpPlan(NamedTuple):
    # By their C names. With none, all.
    operators: frozenset[str]
    limit: int


class Receiver(Protocol):
    @property
    def has_room(self) -> bool: ...

    def tell_of_tensor(self, task: InspectedLaunch, contents: Contents, *, is_output: bool) -> None: ...

    def tell_of_data(self, launch: int, data: bytes) -> None: ...

    def tell_of_full_dump(self, launch: int) -> None: ...


class Dump:
    def __init__(self, plan: DumpPlan) -> None:
        self._operators, self._room = plan

    def takes(self, task: InspectedLaunch, receiver: Receiver) -> bool:
        """It is asked in the order of the queueing, so that every run stops at the same launch."""
        if self._room < 0 or (self._operators and task.name not in self._operators):
            return False
        tensors = contents_of(task, written=False) + contents_of(task, written=True)
        self._room -= sum(contents.view.nbytes + _FILE_BYTES for contents in tensors)
        if self._room < 0:
            receiver.tell_of_full_dump(task.number)
        return self._room >= 0


class LaunchDump:
    def __init__(self, task: InspectedLaunch, receiver: Receiver) -> None:
        self._task = task
        self._receiver = receiver

    def before(self) -> Iterator[float | None]:
        return self._send(written=False)

    def after(self) -> Iterator[float | None]:
        return self._send(written=True)

    def _send(self, *, written: bool) -> Iterator[float | None]:
        for contents in contents_of(self._task, written=written):
            self._receiver.tell_of_tensor(self._task, contents, is_output=written)
            for _, elements in contents.chunks():
                self._receiver.tell_of_data(self._task.number, elements.tobytes())
                yield None
                while not self._receiver.has_room:
                    yield _WAIT_FOR_ROOM_SECONDS
