"""What a server is started with."""

from __future__ import annotations

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import platformdirs

from npuemu_common.errors import quoted

_log = logging.getLogger(__name__)

PolicyName = Literal["fifo", "fair", "priority"]

DEFAULT_MEMORY = 4 << 30
DEFAULT_LEASE_SECONDS = 60.0
MIN_LEASE_SECONDS = 0.5
MAX_SECONDS = 1e9

DEFAULT_PLAN_MEMORY = 256 << 20

# What the server needs beside its devices and its plans: for its own code and buffers, and for each worker's tile.
_SERVER_BYTES = 128 << 20
_WORKER_BYTES = 32 << 20


def default_workers(cores: int, limit: int | None) -> int:
    """Their tiles may take a quarter of a container's `limit`."""
    return cores if limit is None else min(cores, max(limit // 4 // _WORKER_BYTES, 1))


def default_plan_memory(limit: int | None) -> int:
    return DEFAULT_PLAN_MEMORY if limit is None else min(DEFAULT_PLAN_MEMORY, limit // 16)


def device_memory(asked: int | None, devices: int, workers: int, limit: int | None) -> int:
    """Each device's size. Past a container's `limit`, the system would kill the server once clients filled them."""
    if limit is None:
        return asked or DEFAULT_MEMORY
    needed = _SERVER_BYTES + workers * _WORKER_BYTES + default_plan_memory(limit)
    share = (limit - max(needed, limit // 8)) // devices >> 20 << 20
    if asked is None and share > 0:
        return share
    if asked is None:
        raise SettingsError(
            f"the container's memory limit of {limit} bytes leaves none for devices, as the server itself needs "
            f"{needed >> 20} MiB; raise the limit"
        )
    if asked * devices > limit:
        raise SettingsError(
            f"the devices' memory, {devices} x {asked} bytes, is more than the container's limit of {limit}; "
            "lower --memory, leave it out, or raise the limit"
        )
    if asked > share:
        _log.warning("full devices would leave the server only %d bytes of the container's", limit - asked * devices)
    return asked


def default_cache_dir() -> Path:
    return platformdirs.user_cache_path("npuemu")


@dataclass(frozen=True, kw_only=True)
class Quota:
    """What all of a tenant's sessions may hold together."""

    memory: int | None = None  # on each device
    allocations: int = 262_144
    sessions: int = 4096
    streams: int = 1024
    events: int = 65_536
    executors: int = 16_384
    plans: int = 65_536
    plan_memory: int = DEFAULT_PLAN_MEMORY
    queued_commands: int = 65_536
    trace_events: int = 1_000_000
    communicators: int = 1024
    graphs: int = 4096
    blocks: int = 4096
    reserved_ranges: int = 1024
    reserved_bytes: int = 2 << 40


@dataclass(frozen=True, kw_only=True)
class TenantConfig:
    """How a tenant is served."""

    weight: float = 1
    priority: int = 0
    admin: bool = False
    lease_seconds: float = DEFAULT_LEASE_SECONDS
    idle_seconds: float = 0  # no limit
    quota: Quota = Quota()


@dataclass(frozen=True, kw_only=True)
class Tls:
    certificate: Path
    key: Path
    client_ca: Path | None


@dataclass(frozen=True, kw_only=True)
class Settings:
    listen: str
    health_listen: str | None
    agent_listen: str | None
    metrics_listen: str | None
    replica: str | None
    devices: int
    memory: int
    workers: int
    policy: PolicyName
    cache_dir: Path
    precompiled: Path | None
    compiled_kernels: bool
    # Whether to warn, once, that the first results will have to wait for the compiler.
    announces_compiling: bool = False
    config: TenantConfig
    tenants_file: Path | None
    token: str | None = field(repr=False)
    tls: Tls | None
    insecure: bool


class SettingsError(Exception):
    """A setting, or a file that one names, cannot be used."""

    @classmethod
    def cannot_listen(cls, address: str) -> SettingsError:
        return cls(f"cannot listen on {quoted(address)}: it is in use, or not an address of this machine")
