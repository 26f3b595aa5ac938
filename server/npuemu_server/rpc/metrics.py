"""Prometheus metrics. Every label comes from a fixed list or from the tenants file, never from a client."""

from __future__ import annotations

import asyncio
import dataclasses
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from prometheus_client import CollectorRegistry, ProcessCollector, start_http_server
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from prometheus_client.registry import Collector

from npuemu_server.device.device import Device
from npuemu_server.device.sharing.meter import BUCKET_SECONDS, Histogram
from npuemu_server.device.sharing.tenant import Tenant
from npuemu_server.rpc.access import Access
from npuemu_server.rpc.errors import errors_sent
from npuemu_server.settings import Quota, SettingsError

_SCRAPE_SECONDS = 10
_BY_TENANT = ["device", "tenant"]


def start_metrics(listen: str, devices: Sequence[Device], access: Access) -> None:
    """It serves from threads of its own, until the process ends."""
    registry = CollectorRegistry(auto_describe=False)
    registry.register(_DeviceCollector(devices, access))
    ProcessCollector(registry=registry)
    host, _, port = listen.rpartition(":")
    try:
        start_http_server(int(port), host.strip("[]"), registry)
    except (OSError, UnicodeError) as error:
        raise SettingsError.cannot_listen(listen) from error


class _QuotaUse(NamedTuple):
    tenant: Tenant
    device: int | None
    kind: str
    amount: int


class _DeviceCollector(Collector):
    def __init__(self, devices: Sequence[Device], access: Access) -> None:
        self._devices = devices
        self._access = access
        self._loop = asyncio.get_running_loop()

    def collect(self) -> Iterable[Metric]:
        """Runs on the HTTP server's thread, and the devices belong to the loop's."""
        return asyncio.run_coroutine_threadsafe(self._snapshot(), self._loop).result(_SCRAPE_SECONDS)

    async def _snapshot(self) -> list[Metric]:
        families: dict[str, Metric] = {}

        def family(kind: Any, name: str, text: str, labels: list[str]) -> Any:
            return families.setdefault(name, kind(f"npuemu_{name}", text, labels=labels))

        errors = family(CounterMetricFamily, "errors", "Errors sent to clients.", ["tenant", "reason"])
        launches = family(CounterMetricFamily, "launches", "Launches that have ended.", [*_BY_TENANT, "operator"])
        moved = family(CounterMetricFamily, "moved_bytes", "Bytes that work has moved.", [*_BY_TENANT, "direction"])
        busy = family(CounterMetricFamily, "busy_seconds", "Time on the workers and the event loop.", _BY_TENANT)
        queue = family(HistogramMetricFamily, "queue_seconds", "From a launch's arrival to its start.", _BY_TENANT)
        run = family(HistogramMetricFamily, "run_seconds", "From a launch's start to its end.", _BY_TENANT)
        open_sessions = family(GaugeMetricFamily, "sessions", "Open sessions.", _BY_TENANT)
        depth = family(GaugeMetricFamily, "queued_commands", "Commands in streams.", _BY_TENANT)
        used = family(GaugeMetricFamily, "memory_used_bytes", "Live allocations.", _BY_TENANT)
        room = [
            family(GaugeMetricFamily, "memory_free_bytes", "Free device memory.", ["device"]),
            family(GaugeMetricFamily, "memory_total_bytes", "The device's size.", ["device"]),
            family(GaugeMetricFamily, "memory_largest_free_block_bytes", "The most for one allocation.", ["device"]),
        ]
        quota_used = family(GaugeMetricFamily, "quota_used", "What counts against a quota.", [*_BY_TENANT, "quota"])
        quota_limit = family(GaugeMetricFamily, "quota_limit", "A quota, if there is one.", [*_BY_TENANT, "quota"])
        for key, count in errors_sent.items():
            errors.add_metric(key, count)
        for owner, index, kind, amount in self._quota_use():
            labels = ["" if index is None else str(index), owner.name, kind]
            quota_used.add_metric(labels, amount)
            if (limit := getattr(owner.config.quota, kind)) is not None:
                quota_limit.add_metric(labels, limit)
        for device in self._devices:
            for gauge, size in zip(room, device.arena.room(None), strict=True):
                gauge.add_metric([str(device.index)], size)
            levels = Counter[tuple[str, str]]()
            for session in device.sessions.values():
                levels[session.tenant.name, open_sessions.name] += 1
                levels[session.tenant.name, depth.name] += session.streams.queued_commands
                levels[session.tenant.name, used.name] += session.space.held
            for tenant, totals in device.totals.items():
                labels = [str(device.index), tenant]
                for gauge in (open_sessions, depth, used):
                    gauge.add_metric(labels, levels[tenant, gauge.name])
                for counter, counts in ((launches, totals.launches), (moved, totals.bytes_moved)):
                    for label, count in counts.items():
                        counter.add_metric([*labels, label], count)
                busy.add_metric(labels, totals.busy_seconds)
                queue.add_metric(labels, _buckets(totals.queue_seconds), totals.queue_seconds.total)
                run.add_metric(labels, _buckets(totals.run_seconds), totals.run_seconds.total)
        return list(families.values())

    def _quota_use(self) -> Iterator[_QuotaUse]:
        """Where each session has the quotas to itself, this is of the one that is nearest to each."""
        usages = {tenant: {tenant.usage} for tenant in self._access.tenants}
        for device in self._devices:
            for session in device.sessions.values():
                usages[session.tenant].add(session.usage)
        for tenant, kind in itertools.product(usages, (field.name for field in dataclasses.fields(Quota))):
            for index in range(len(self._devices)) if kind == "memory" else [None]:
                yield _QuotaUse(tenant, index, kind, max(usage.used(kind, index) for usage in usages[tenant]))


def _buckets(histogram: Histogram) -> list[tuple[str, int]]:
    return list(zip([*map(str, BUCKET_SECONDS), "+Inf"], itertools.accumulate(histogram.counts), strict=True))
