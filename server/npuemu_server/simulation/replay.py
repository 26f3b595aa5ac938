"""A job that is a recorded trace: its commands, with the pauses that its host made between them."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from npuemu_common.errors import AclError, quoted
from npuemu_server.device.memory.allocator import aligned_size
from npuemu_server.device.observers.tracer import FIRST_STREAM_TRACK, OWN_PROCESS, TRACE_FORMAT
from npuemu_server.device.sharing.policy import Account
from npuemu_server.ops.framework.descriptions import plan_described
from npuemu_server.settings import SettingsError
from npuemu_server.simulation.jobs import Run, seconds_for
from npuemu_server.simulation.machine import Action, Block, Machine, Stream
from npuemu_server.simulation.scenario import DeviceTable


class _Command(NamedTuple):
    pause: float
    kind: str
    # None for the host's own.
    stream: int | None
    # Seconds of work, or bytes to allocate.
    amount: float
    # The allocation, record or stream that it is about.
    subject: str | None


class TraceJob:
    def __init__(self, path: Path, device: DeviceTable, *, round_trips: bool) -> None:
        self._commands, held = _read(path, device, round_trips)
        self.inputs = [held] * bool(held)
        self.seconds = 0.0
        alone = Machine(device.model_copy(update={"memory": 1 << 62, "time_slice": inf}), "fifo")

        def wake() -> None:
            next(run, None)

        run = self.run(alone, Stream(alone.add_tenant(Account(), None)), wake)
        alone.at(0, wake)
        alone.run_until(inf)
        self.seconds = alone.now

    def run(self, machine: Machine, stream: Stream, wake: Action) -> Run:
        replay, fits = _Replay(machine, stream), True
        for command in self._commands:
            if command.pause:
                machine.at(machine.now + command.pause, wake)
                yield
            if command.kind == "Malloc":
                while not (fits := replay.malloc(str(command.subject), int(command.amount))) and replay.pending_frees:
                    replay.on_free = wake
                    yield
                if not fits:
                    break
            elif replay.apply(command, wake):
                yield
        replay.after(replay.streams.values(), wake)
        yield
        machine.free(stream.tenant, list(replay.blocks.values()))
        return fits


class _Replay:
    def __init__(self, machine: Machine, own: Stream) -> None:
        self._machine = machine
        self._tenant = own.tenant
        self.streams: defaultdict[int | None, Stream] = defaultdict(partial(Stream, own.tenant))
        self.blocks: dict[str | None, Block] = {}
        # As on the server, a malloc waits for these before it fails.
        self.pending_frees = 0
        self.on_free: Action | None = None
        # Those not yet reached, with what awaits each.
        self._records: dict[str | None, list[Action]] = {}

    def malloc(self, address: str, size: int) -> bool:
        if block := self._machine.allocate(self._tenant, size, may_wait=self.pending_frees > 0):
            self.blocks[address] = block
        return block is not None

    def apply(self, command: _Command, wake: Action) -> bool:
        """Returns whether the host waits for it."""
        machine, (_, kind, number, seconds, subject) = self._machine, command
        stream = self.streams[number]
        if kind == "Free":
            if block := self.blocks.pop(subject, None):
                self.pending_frees += 1
                self.after(self.streams.values(), partial(self._free, block))
        elif kind == "record":
            self._records[subject] = []
            self.after([stream], partial(self._reach, subject))
        elif kind == "wait":
            machine.submit(stream, None, partial(self._await, subject, partial(machine.resume, stream)))
        elif kind == "event sync":
            self._await(subject, wake)
        elif kind == "sync":
            self.after([self.streams[int(subject)]] if subject else self.streams.values(), wake)
        else:
            machine.submit(stream, seconds, self._count_launch if kind == "launch" else lambda: None)
            if number is None:
                self.after([stream], wake)
        return number is None and kind != "Free"

    def after(self, streams: Iterable[Stream], action: Action) -> None:
        """Does it once all of them have got as far as they are now queued."""
        waiting = [stream for stream in streams if stream.is_active]
        left = len(waiting)

        def reached(stream: Stream) -> None:
            nonlocal left
            left -= 1
            self._machine.resume(stream)
            if not left:
                action()

        for stream in waiting:
            self._machine.submit(stream, None, partial(reached, stream))
        if not waiting:
            self._machine.at(self._machine.now, action)

    def _free(self, block: Block) -> None:
        self._machine.free(self._tenant, [block])
        self.pending_frees -= 1
        if waiter := self.on_free:
            self.on_free = None
            waiter()

    def _await(self, record: str | None, action: Action) -> None:
        if record in self._records:
            self._records[record].append(action)
        else:
            self._machine.at(self._machine.now, action)

    def _reach(self, record: str | None) -> None:
        for action in self._records.pop(record, ()):
            action()

    def _count_launch(self) -> None:
        self._tenant.launches += 1


def _read(path: Path, device: DeviceTable, round_trips: bool) -> tuple[list[_Command], int]:
    """The commands, and the bytes that the session held before the first."""
    subject = f"trace {quoted(str(path), 300)}"
    try:
        content = json.loads(path.read_bytes())
        if (version := content["npuemu"]["format"]) != TRACE_FORMAT:
            raise SettingsError(f"{subject} has format {quoted(version)}; allowed: {TRACE_FORMAT}, so upgrade npuemu")
        if dropped := content["npuemu"]["dropped"]:
            raise SettingsError(
                f"{subject} lacks its first {quoted(dropped)} events; record it again with more capacity"
            )
        if not round_trips and "round_trip" not in content["npuemu"]:
            raise SettingsError(f"{subject} does not time its round trips, so they cannot be left out; record it again")
        events = [event for event in content["traceEvents"] if event["pid"] == OWN_PROCESS]
        commands = _commands([event for event in events if event["ph"] == "X"], device, round_trips)
        held = next((int(event["args"]["bytes"]) for event in events if event["ph"] == "C"), 0)
    except OSError as error:
        raise SettingsError(f"cannot read {subject}: {error.strerror}") from None
    except AclError as error:
        raise SettingsError(f"{subject}: {error.message}") from None
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError):
        raise SettingsError(
            f"{subject} is damaged, or no trace; allowed: a file from Device.trace or exec --trace"
        ) from None
    if not any(command.kind in ("launch", "copy") for command in commands):
        raise SettingsError(f"{subject} holds no launch and no copy; allowed: a trace of some work")
    # What it frees of the memory that it began with, each replay must have anew.
    made = {command.subject for command in commands if command.kind == "Malloc"}
    inherited = [c._replace(pause=0, kind="Malloc") for c in commands if c.kind == "Free" and c.subject not in made]
    return inherited + commands, max(held - sum(aligned_size(int(command.amount)) for command in inherited), 0)


def _commands(slices: list[dict[str, Any]], device: DeviceTable, round_trips: bool) -> list[_Command]:
    commands, costs = [], dict[str, float]()
    host_time = slices[0]["args"]["queued_at"] if slices else 0
    for event in slices:
        details, kind = event["args"], event["cat"]
        stream = event["tid"] - FIRST_STREAM_TRACK if event["tid"] >= FIRST_STREAM_TRACK else None
        amount, subject = 0.0, details.get("record", details.get("stream"))
        if kind == "launch":
            if (call := repr(details["call"])) not in costs:
                costs[call] = seconds_for(plan_described(details["call"]), device)
            amount = costs[call]
        elif kind in ("copy", "collective"):
            kind, amount = "copy", device.seconds_for(max(details["bytes"], 0), 0)
        elif kind == "memory":
            kind, amount, subject = event["name"], max(int(details["bytes"]), 1), details["address"]
        elif kind == "sync" and "record" in details:
            kind = "event sync"
        left_out = 0 if round_trips else max(details.get("round_trips", 0), 0)
        pause = max(details["queued_at"] - host_time - left_out, 0) / 1e6
        host_time = max(host_time, event["ts"] + event["dur"] if stream is None else details["queued_at"])
        if details.get("after_writes"):
            commands.append(_Command(pause, "sync", None, 0, None))
            pause = 0
        commands.append(_Command(pause, kind, stream, amount, None if subject is None else str(subject)))
    return commands
