"""Phase two: binding a plan to addresses and values, and the executors that hold all three for the unary API."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from npuemu_common.errors import Reason, quoted
from npuemu_common.launch_values import value_layout
from npuemu_common.types import Number, Shape
from npuemu_server.backends import Backend, Duration, Runner
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.queues.stream import Stream
from npuemu_server.device.tasks.binding import Binding, bind, new_record
from npuemu_server.device.tasks.work import KernelTask, writes_widely
from npuemu_server.ops.framework.plan import Plan
from npuemu_server.steps import ResultLength
from npuemu_server.views import WORKSPACE_SLOT, Operand, View

_TOKEN = Operand("workspace", View.of_bytes(WORKSPACE_SLOT, 32), writes=True)
_OUT_OF_BOUNDS = Reason.ACCESS_OUT_OF_BOUNDS
_BYTES_PER_QUEUED_COMMAND = 16 << 10
_FEW_STEPS = 6


def workspace_of(plan: Plan, *, is_sanitized: bool) -> Operand:
    """Hardware may need a workspace where we do not, so the sanitizer asks for a token one, which no kernel gets."""
    return _TOKEN if is_sanitized and plan.has_work and not plan.workspace.extent else plan.workspace


class PreparedPlan:
    """A plan whose steps a back end has made ready."""

    def __init__(self, plan: Plan, backend: Backend, runners: Iterable[Runner], *, is_sanitized: bool) -> None:
        self.plan = plan
        self.backend = backend
        self.name = plan.operator.name
        self.has_work = plan.has_work
        self.host_bytes = plan.host_bytes
        # A queued launch keeps its plan alive, and has a record for each operand.
        self.queue_surcharge = self.host_bytes // _BYTES_PER_QUEUED_COMMAND
        self.bytes_moved = sum(step.bytes_moved for step in plan.steps)
        self.runners = tuple(runners)
        self.is_tiny = all(runner.duration is Duration.TINY for runner in self.runners)
        workspace = workspace_of(plan, is_sanitized=is_sanitized)
        self.workspace_size = workspace.extent
        self.workspace_is_token = workspace is _TOKEN
        self.reports_shapes = any(output.sized_by_data for output in plan.operator.outputs)
        self._operands = (*plan.operands, workspace)
        self.toucher = backend if writes_widely(self._operands) else None
        if is_sanitized:
            # These are cached. A long list is planned on a worker, but launched on the loop.
            _ = [operand.footprint for operand in self._operands]
        self._allows_aliasing = plan.operator.allows_aliasing
        self._value_layout = value_layout(map(type, plan.values))

    def read_values(self, encoded: bytes) -> Sequence[Number]:
        """A launch's own values. One that brings none gets those that the plan was made with."""
        if not encoded:
            return self.plan.values
        if len(encoded) != self._value_layout.size:
            raise Reason.ARGUMENT_INVALID.error(
                f"{self.name}: {len(encoded)} bytes of values came; allowed: none, or {self._value_layout.size}"
            )
        values = self._value_layout.unpack(encoded)
        for limit in self.plan.limits:
            limit.check(values)
        return values

    def bind(
        self, space: AddressSpace, addresses: Sequence[int], values: Sequence[Number], workspace: int
    ) -> BoundLaunch:
        """What is wrong with the addresses is not raised here, but in stream order."""
        if len(addresses) != len(self.plan.operands):
            raise Reason.ARGUMENT_INVALID.error(
                f"{self.name}: {len(addresses)} addresses came; allowed: {len(self.plan.operands)}, one a tensor"
            )
        operands = self._operands if workspace else (*self.plan.operands, self.plan.workspace)
        placed = zip(operands, (*addresses, workspace), strict=True)
        binding = bind(self.name, space, placed, _OUT_OF_BOUNDS, self._allows_aliasing)
        return new_record(BoundLaunch, (self, binding, values))


class BoundLaunch(NamedTuple):
    """All that a launch is. It never changes, so any number of tasks can run it while its memory lives."""

    prepared: PreparedPlan
    binding: Binding
    values: Sequence[Number]

    def direct_calls(self) -> list[Callable[[], object]]:
        """Calls of machine code that do all of it, or none. Ask after its first run, when its kernels are loaded."""
        prepared, binding, values = self
        is_plain = not (binding.fault or prepared.toucher) and len(prepared.runners) <= _FEW_STEPS
        calls = [runner.bind(binding.starts, values) for runner in prepared.runners] if is_plain else []
        return list(filter(None, calls)) if all(calls) else []


class Repeat:
    """A launch on a stream, for a program that sends it again and again. A brief one needs no task if nothing waits."""

    __slots__ = ("_calls", "_space", "latest_values", "launch", "stream")

    def __init__(self, launch: BoundLaunch, stream: Stream, space: AddressSpace) -> None:
        self.launch = launch
        self.stream = stream
        # Encoded, as they came with the latest launch that differed from this in nothing else.
        self.latest_values = b""
        self._space = space
        self._calls: list[Callable[[], object]] | None = None

    def with_values(self, values: Sequence[Number]) -> Repeat:
        return Repeat(new_record(BoundLaunch, (*self.launch[:2], values)), self.stream, self._space)

    def run_if_brief(self) -> bool:
        stream, space = self.stream, self._space
        if not stream.is_ready or space.has_poison:
            return False
        if self._calls is None:
            self._calls = self.launch.direct_calls()
        calls, prepared = self._calls, self.launch.prepared
        if not calls or not (prepared.is_tiny or not stream.scheduler.is_shared):
            return False
        began = perf_counter()
        for call in calls:
            call()
        space.meter.add_launch(prepared.name, 0.0, perf_counter() - began)
        space.meter.totals.bytes_moved["within"] += prepared.bytes_moved
        return True


class LaunchTask(KernelTask):
    """One run of a launch."""

    # Told each output's name and shape, where the data decides that.
    on_shape: Callable[[str, Shape], None] | None = None
    _shortened: tuple[View, ...] = ()

    def __init__(self, launch: BoundLaunch, space: AddressSpace) -> None:
        prepared, binding, values = launch
        KernelTask.__init__(self, prepared.name, space, binding, prepared.runners, values, prepared.bytes_moved)
        self.launch = launch
        self.has_work = prepared.has_work
        self.surcharge = prepared.queue_surcharge
        self._toucher = prepared.toucher

    def written_part(self, operand: Operand) -> View:
        return next((view for view in self._shortened if view.slot == operand.view.slot), operand.view)

    def _note_length(self, report: ResultLength, length: int) -> None:
        self._shortened += (report.result(length),)

    def note_outcome(self, stream: Stream) -> None:
        self._space.meter.add_launch(self.name, self.began_at - self.queued_at, perf_counter() - self.began_at)
        if self.on_shape and not stream.fault:
            for view in self._shortened:
                self.on_shape(self.launch.prepared.plan.operands[view.slot].name, view.shape)
        KernelTask.note_outcome(self, stream)


@dataclass
class Executor:
    prepared: PreparedPlan
    # For each tensor: its address, and the elements from there to its first.
    places: list[tuple[int, int]]
    site: str
    is_repeatable: bool = False

    @property
    def addresses(self) -> list[int]:
        operands = self.prepared.plan.operands
        return [
            address + offset * operand.view.dtype.itemsize
            for operand, (address, offset) in zip(operands, self.places, strict=True)
        ]

    def rebind(self, argument: str, address: int) -> None:
        name = self.prepared.name
        if not self.is_repeatable:
            raise Reason.EXECUTOR_INVALID.error(
                f"{name}: executor is single-use; allowed for rebinding: one that was made repeatable"
            )
        names = [operand.name for operand in self.prepared.plan.operands]
        if argument not in names:
            raise Reason.ARGUMENT_INVALID.error(
                f"{name}: no tensor is called {quoted(argument)}; allowed: {', '.join(names[:16])}"
            )
        slot = names.index(argument)
        self.places[slot] = address, self.places[slot][1]
