"""Runs a scenario under a policy, and sums up what each tenant got."""

from __future__ import annotations

import random
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from npuemu_common.errors import Reason
from npuemu_server.device.sharing.policy import Account
from npuemu_server.settings import PolicyName
from npuemu_server.simulation.jobs import Client, Job, OperatorJob
from npuemu_server.simulation.machine import Machine, Tenant
from npuemu_server.simulation.replay import TraceJob
from npuemu_server.simulation.scenario import Scenario

SAMPLES = 100

_CAUSES = {
    "quota": Reason.MEMORY_QUOTA_EXCEEDED,
    "capacity": Reason.OUT_OF_MEMORY,
    "fragmentation": Reason.MEMORY_FRAGMENTED,
}


class Sample(NamedTuple):
    """One entry of the scenario's tenants, over one stretch of time."""

    busy_seconds: float
    longest_wait: float | None
    shortages: int
    # At its end.
    memory: int


@dataclass
class Outcome:
    policy: PolicyName
    summary: dict[str, Any] = field(default_factory=dict)
    samples: dict[str, list[Sample]] = field(default_factory=dict)
    largest_free_blocks: list[int] = field(default_factory=list)


def prepare_jobs(scenario: Scenario, folder: Path) -> dict[str, Job]:
    return {
        name: OperatorJob(table.operators, scenario.device)
        if table.operators
        else TraceJob(folder / str(table.trace), scenario.device, round_trips=table.round_trips)
        for name, table in scenario.tenants.items()
    }


def simulate(scenario: Scenario, jobs: dict[str, Job], policy: PolicyName) -> Outcome:
    machine, outcome = Machine(scenario.device, policy), Outcome(policy)
    groups: dict[str, _Group] = {}
    for name, table in scenario.tenants.items():
        members = [
            machine.add_tenant(Account(table.weight, table.priority), table.quota.memory) for _ in range(table.count)
        ]
        groups[name], outcome.samples[name] = _Group(members), []
        for index, tenant in enumerate(members):
            # Each has its own generator, so its arrivals are the same under every policy and beside any others.
            rng = random.Random(f"{scenario.seed}/{name}/{index}")
            groups[name].clients.append(Client(machine, tenant, table, jobs[name], rng))
    for step in range(1, SAMPLES + 1):
        machine.run_until(scenario.duration * step / SAMPLES)
        outcome.largest_free_blocks.append(machine.allocator.largest_free_block)
        for name, group in groups.items():
            outcome.samples[name].append(group.sample())
    tenants = {name: group.summary(scenario) for name, group in groups.items()}
    outcome.summary = {
        "utilisation": sum(tenant["device_share"] for tenant in tenants.values()),
        "fairness": _fairness(machine, [tenant for group in groups.values() for tenant in group.members]),
        "tenants": tenants,
    }
    return outcome


def _fairness(machine: Machine, tenants: list[Tenant]) -> float | None:
    """Jain's index of the time that each got, as a share of its due."""
    ratios = [min(tenant.busy_seconds / due, 1) for tenant in tenants if (due := machine.entitlement(tenant)) > 0]
    return sum(ratios) ** 2 / len(ratios) / sum(ratio**2 for ratio in ratios) if any(ratios) else None


class _Group:
    def __init__(self, members: list[Tenant]) -> None:
        self.members = members
        self.clients: list[Client] = []
        self._busy_seconds, self._shortages = 0.0, 0
        self._jobs_seen = [0] * len(members)

    def sample(self) -> Sample:
        busy = sum(tenant.busy_seconds for tenant in self.members)
        shortages = sum(tenant.shortages.total() for tenant in self.members)
        waits = [
            max(t.waits[seen:]) for t, seen in zip(self.members, self._jobs_seen, strict=True) if len(t.waits) > seen
        ]
        memory = sum(tenant.memory for tenant in self.members)
        sample = Sample(busy - self._busy_seconds, max(waits, default=None), shortages - self._shortages, memory)
        self._busy_seconds, self._shortages = busy, shortages
        self._jobs_seen = [len(tenant.waits) for tenant in self.members]
        return sample

    def summary(self, scenario: Scenario) -> dict[str, Any]:
        members = self.members
        unfinished = [wait for client in self.clients for wait in client.waits_so_far(scenario.duration)]
        waits = np.concatenate([unfinished, *(tenant.waits for tenant in members)]).round(12)
        jobs = waits.size - len(unfinished)
        shortages = sum((tenant.shortages for tenant in members), Counter[Reason]())
        figures = [waits.mean(), *np.percentile(waits, [50, 99])] if waits.size else [None] * 3
        return {
            "count": len(members),
            "jobs": jobs,
            "unfinished_jobs": len(unfinished),
            "jobs_per_second": jobs / scenario.duration,
            "launches_per_second": sum(tenant.launches for tenant in members) / scenario.duration,
            "device_share": self._busy_seconds / scenario.duration / scenario.device.slots,
            "wait_seconds": dict(zip(("mean", "p50", "p99"), figures, strict=True)),
            "peak_memory": max(tenant.peak_memory for tenant in members),
            "out_of_memory": {cause: shortages[reason] for cause, reason in _CAUSES.items()},
        }
