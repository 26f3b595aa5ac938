"""Jobs: when they come, and those that are a list of operators."""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Callable, Generator
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

from npuemu_server.ops.framework.plan import Plan
from npuemu_server.simulation.machine import Action, Block, Machine, Stream, Tenant
from npuemu_server.simulation.scenario import DeviceTable, OperatorTable, TenantTable

# It yields when it has to wait, having arranged for its `wake` to be called. It returns whether it had the memory.
Run: TypeAlias = Generator[None, None, bool]

_RETRY_SECONDS = 0.01


class Job(Protocol):
    # How long it takes on an idle device.
    seconds: float
    # The sizes that it needs from its tenant's first job on.
    inputs: list[int]

    def run(self, machine: Machine, stream: Stream, wake: Action) -> Run: ...


def seconds_for(plan: Plan, device: DeviceTable) -> float:
    return device.seconds_for(sum(s.bytes_moved for s in plan.steps), sum(s.operations for s in plan.steps))


class _Launch(NamedTuple):
    seconds: float
    outputs: list[int]
    workspace: int
    repeat: int
    keep: float


class OperatorJob:
    """Each launch allocates its outputs and workspace, and frees them when it ends."""

    def __init__(self, operators: list[OperatorTable], device: DeviceTable) -> None:
        self._launches = []
        self.inputs = []
        for table in operators:
            operands = [operand for operand in table.plan.operands if operand.extent]
            outputs = [operand.extent for operand in operands if not operand.reads]
            self.inputs += [operand.extent for operand in operands if operand.reads]
            seconds = seconds_for(table.plan, device)
            self._launches.append(_Launch(seconds, outputs, table.plan.workspace.extent, table.repeat, table.keep))
        self.seconds = sum(launch.seconds * launch.repeat for launch in self._launches)

    def run(self, machine: Machine, stream: Stream, wake: Action) -> Run:
        tenant = stream.tenant
        for seconds, outputs, workspace, repeat, keep in self._launches:
            sizes = [*outputs, workspace] if workspace else outputs
            for _ in range(repeat):
                blocks = allocate_all(machine, tenant, sizes)
                if blocks is None:
                    return False
                machine.submit(stream, seconds, wake)
                yield
                tenant.launches += 1
                if keep:
                    machine.at(machine.now + keep, partial(machine.free, tenant, blocks[: len(outputs)]))
                machine.free(tenant, blocks[len(outputs) :] if keep else blocks)
        return True


def allocate_all(machine: Machine, tenant: Tenant, sizes: list[int]) -> list[Block] | None:
    blocks: list[Block] = []
    for size in sizes:
        if (block := machine.allocate(tenant, size)) is None:
            machine.free(tenant, blocks)
            return None
        blocks.append(block)
    return blocks


class Client:
    """One tenant's program: jobs arrive, and each takes the first of its streams that is free."""

    def __init__(self, machine: Machine, tenant: Tenant, table: TenantTable, job: Job, rng: random.Random) -> None:
        self._machine = machine
        self._tenant = tenant
        self._job = job
        self._think = table.arrivals.think
        self._unallocated = [table.resident] * bool(table.resident) + job.inputs
        self._arrived: deque[float] = deque()
        self._running: dict[Stream, float] = {}
        self._idle: list[Action] = []
        for _ in range(table.streams):
            self._add_stream()
        self._gap: Callable[[], float] | None = None
        rate, every = table.arrivals.rate, table.arrivals.every
        if rate:
            self._gap, firsts = partial(rng.expovariate, rate), [rng.expovariate(rate)]
        elif every:
            self._gap, firsts = lambda: every, [rng.random() * every]
        else:
            firsts = [0] * table.streams
        for first in firsts:
            machine.at(table.start + first, self._arrive)

    def waits_so_far(self, now: float) -> list[float]:
        """The least that each unfinished job will have waited."""
        return [max(now - arrival - self._job.seconds, 0) for arrival in (*self._running.values(), *self._arrived)]

    def _add_stream(self) -> None:
        def wake() -> None:
            next(server)

        server = self._serve(Stream(self._tenant), wake)
        wake()

    def _arrive(self) -> None:
        machine = self._machine
        self._arrived.append(machine.now)
        if self._gap:
            machine.at(machine.now + self._gap(), self._arrive)
        if self._idle:
            self._idle.pop()()

    def _serve(self, stream: Stream, wake: Action) -> Generator[None, None, None]:
        machine, tenant, job = self._machine, self._tenant, self._job
        while True:
            if not self._arrived:
                self._idle.append(wake)
                yield
            arrival = self._running[stream] = self._arrived.popleft()
            if self._unallocated and allocate_all(machine, tenant, self._unallocated) is not None:
                self._unallocated = []
            has_run = not self._unallocated and (yield from job.run(machine, stream, wake))
            del self._running[stream]
            if has_run:
                tenant.waits.append(max(machine.now - arrival - job.seconds, 0))
            if self._think is not None:
                machine.at(machine.now + (self._think if has_run else max(self._think, _RETRY_SECONDS)), self._arrive)
