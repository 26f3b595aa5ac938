"""Phase two: binding a plan to addresses, and the executors that hold both for the unary API."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from npuemu_common.errors import Reason, quoted
from npuemu_server.backends import Backend
from npuemu_server.device.fault import Fault
from npuemu_server.device.memory.address_space import AddressSpace
from npuemu_server.device.tasks.work import KernelTask, Use, bind
from npuemu_server.ops.framework.planner import Plan
from npuemu_server.overlap import Overlap, overlap, same_elements
from npuemu_server.steps import WORKSPACE_SLOT, Operand, View

_TOKEN = Operand("workspace", View.of_bytes(WORKSPACE_SLOT, 32), writes=True)


def workspace_of(plan: Plan, *, is_sanitized: bool) -> Operand:
    """Hardware may need a workspace where we do not, so the sanitizer asks for a token one, which no kernel gets."""
    return _TOKEN if is_sanitized and plan.has_work and not plan.workspace.extent else plan.workspace


class PreparedPlan:
    """A plan whose steps a back end has made ready."""

    def __init__(self, plan: Plan, backend: Backend, *, is_sanitized: bool) -> None:
        self.plan = plan
        self.name = plan.operator.name
        self._has_work = plan.has_work
        self._bytes_moved = sum(step.bytes_moved for step in plan.steps)
        self._workspace = workspace_of(plan, is_sanitized=is_sanitized)
        self.workspace_size = self._workspace.extent
        self.workspace_is_token = self._workspace is _TOKEN
        self.reports_lengths = any(output.sized_by_data for output in plan.operator.outputs)
        self._operands = (*plan.operands, self._workspace)
        self._runners = [backend.prepare(step) for step in plan.steps]

    def bind(self, space: AddressSpace, addresses: Sequence[int], workspace: int) -> KernelTask:
        """What is wrong with the addresses is the task's fault, to be raised in stream order."""
        if len(addresses) != len(self.plan.operands):
            raise Reason.ARGUMENT_INVALID.error(
                f"{self.name}: {len(addresses)} addresses came; allowed: {len(self.plan.operands)}, one a tensor"
            )
        operands = self._operands if workspace else (*self.plan.operands, self.plan.workspace)
        binding = bind(
            self.name, space, zip(operands, (*addresses, workspace), strict=True), Reason.ACCESS_OUT_OF_BOUNDS
        )
        uses, _, _, fault = binding
        for operand, allocation, start in uses:
            if start % operand.alignment and not fault:
                address = allocation.address + start - allocation.start
                problem = f"{operand.name} is at {address:#x}; allowed: a multiple of {operand.alignment}"
                fault = Fault(Reason.ADDRESS_MISALIGNED, f"{self.name}: {problem}")
        task = KernelTask(self.name, space, binding, self._runners)
        task.plan, task.has_work, task.bytes_moved = self.plan, self._has_work, self._bytes_moved
        shares_an_allocation = len({use[1] for use in uses}) < len(uses)
        task.fault = fault or (self._overlap_fault(uses) if shares_an_allocation else None)
        return task

    def _overlap_fault(self, uses: list[Use]) -> Fault | None:
        for written, allocation, start in uses:
            if not written.writes:
                continue
            for other, other_allocation, other_start in uses:
                if other is written or other_allocation is not allocation:
                    continue
                if start >= other_start + other.extent or other_start >= start + written.extent:
                    continue
                may_alias = self.plan.operator.allows_aliasing and other.reads and written.view.slot != WORKSPACE_SLOT
                if may_alias and start == other_start and same_elements(written.view, other.view):
                    continue
                answer = overlap(written.view, start, other.view, other_start)
                if answer is Overlap.NO:
                    continue
                reason, problem = (
                    (Reason.ARGUMENTS_OVERLAP, "overlaps")
                    if answer is Overlap.YES
                    else (Reason.OVERLAP_UNDECIDED, "is too tangled to prove apart from")
                )
                allowed = "memory apart from it" + (", or exactly the same view" if may_alias else "")
                return Fault(reason, f"{self.name}: {written.name} {problem} {other.name}; allowed: {allowed}")
        return None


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
