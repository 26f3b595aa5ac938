"""One session's streams, and the faults that wait in them to be reported."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from functools import partial

from npuemu_common.errors import Reason
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.arena import Owner
from npuemu_server.device.observers.sanitizer import Sanitizer
from npuemu_server.device.queues.scheduler import Scheduler
from npuemu_server.device.queues.stream import MAX_STREAM_CAPACITY, Stream, Task
from npuemu_server.device.sharing.handles import Handles


class StreamSet:
    def __init__(
        self, owner: Owner, scheduler: Scheduler, sanitizer: Sanitizer | None, on_drained: Callable[[], None]
    ) -> None:
        self._scheduling_key, self._usage = owner
        self._scheduler = scheduler
        self._sanitizer = sanitizer
        self._on_drained = on_drained
        self.capacity = min(self._usage.quota.queued_commands, MAX_STREAM_CAPACITY)
        self.named: Handles[Stream] = Handles("stream", self._usage)
        self._numbers = itertools.count()
        self._default = self._numbered(self._new())
        # With destroyed ones that still have work. A dict, to report faults in a fixed order.
        self._all = {self._default: None}
        self._blocking: set[Stream] = set()
        # A fault that no live stream holds.
        self._stray_fault: Fault | None = None

    @property
    def queued_commands(self) -> int:
        return sum(stream.length for stream in self._all)

    @property
    def load(self) -> int:
        return sum(stream.load for stream in self._all)

    @property
    def last_tasks(self) -> list[Task | None]:
        return [stream.last_task for stream in self._all]

    @property
    def is_busy(self) -> bool:
        return bool(self._blocking) or any(self.last_tasks)

    def get(self, call: str, handle: int) -> Stream:
        return self.named.get(call, handle) if handle else self._default

    def create(self, priority: int) -> int:
        stream = self._new(priority)
        handle = self.named.add("CreateStream", stream)
        self._all[self._numbered(stream)] = None
        return handle

    def create_unnamed(self, call: str, priority: int) -> Stream:
        self._usage.take(call, "streams")
        self._all[stream := self._numbered(self._new(priority))] = None
        return stream

    def create_for(self, blocking_task: Task) -> Stream:
        """It has no handle, and lasts until the task is done."""
        self._blocking.add(stream := self._new())
        blocking_task.watch(lambda: self._blocking.discard(stream))
        return stream

    def destroy(self, handle: int) -> None:
        if not handle:
            raise Reason.HANDLE_INVALID.error("DestroyStream: stream is the default one; allowed: any other")
        stream = self.named.remove("DestroyStream", handle)
        self._usage.give_back("streams", -1)  # it counts until its work is done
        self.destroy_unnamed(stream)

    def destroy_unnamed(self, stream: Stream) -> None:
        if stream.timeline:
            stream.timeline.waited_for = {}  # or each would keep alive all that went before it
        self._forget_when_drained(stream)

    def abort(self, fault: Fault) -> None:
        for stream in (*self._all, *self._blocking):
            stream.abort(fault)
        self.named.clear()

    def defer(self, fault: Fault, handle: int | None) -> None:
        """Keeps the refusal of a command that wants no reply, for a later sync."""
        if handle is not None and (not handle or handle in self.named):
            self.get("", handle).fail_in_order(fault)
        else:
            self._stray_fault = self._stray_fault or fault

    def acknowledge(self, fault: Fault | None) -> Fault | None:
        if fault:
            for stream in self._all:
                stream.acknowledge(fault)
            if self._stray_fault is fault:
                self._stray_fault = None
        return fault

    def take_stray_fault(self) -> Fault | None:
        fault, self._stray_fault = self._stray_fault, None
        return fault

    def take_all_faults(self) -> Fault | None:
        taken = [*(stream.take_fault() for stream in self._all), self.take_stray_fault()]
        faults = list(dict.fromkeys(fault for fault in taken if fault))
        if len(faults) < 2:
            return faults[0] if faults else None
        others = f" ({len(faults) - 1} more on other streams, first: {faults[1].message})"
        return Fault(faults[0].reason, faults[0].message + others)

    def _new(self, priority: int = 0) -> Stream:
        scheduling_key = self._scheduling_key._replace(priority=priority)
        return Stream(self._scheduler, scheduling_key, self._usage, self.capacity, self._on_drained)

    def _numbered(self, stream: Stream) -> Stream:
        stream.number = next(self._numbers)
        stream.timeline = self._sanitizer.new_timeline(stream) if self._sanitizer else None
        return stream

    def _forget_when_drained(self, stream: Stream) -> None:
        if last := stream.last_task:
            last.watch(partial(self._forget_when_drained, stream))
        else:
            del self._all[stream]
            self._usage.give_back("streams")
            self._stray_fault = self._stray_fault or stream.fault
