"""How much of the machine this process may use."""

from __future__ import annotations

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path


def usable_cores(root: Path = Path("/")) -> int:
    """Those that it may run on, or fewer under a container's CPU limit."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *map(math.ceil, _cpu_limits(root))])


def memory_limit(root: Path = Path("/")) -> int | None:
    """A container's limit in bytes, if there is one."""
    limits = []
    for folder in _control_groups(root, "memory"):
        for name in ("memory.max", "memory.limit_in_bytes"):
            with contextlib.suppress(OSError, ValueError):
                limits.append(int((folder / name).read_text()))
    # No limit is "max" in version 2 of control groups, and nearly 2^63 in version 1.
    return min((limit for limit in limits if limit < 1 << 60), default=None)


def usable_memory() -> int:
    installed = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return min(installed, memory_limit() or installed)


def _cpu_limits(root: Path) -> Iterator[float]:
    for folder in _control_groups(root, "cpu"):
        for names in (["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]):
            # No limit is "max" in version 2 of control groups, and -1 in version 1.
            with contextlib.suppress(OSError, ValueError):
                quota, period = map(int, " ".join((folder / name).read_text() for name in names).split())
                if quota > 0:
                    yield quota / period


def _control_groups(root: Path, controller: str) -> Iterator[Path]:
    """The folders of this process's group and of all above it, since any of them may hold the limit."""
    try:
        lines = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    for line in lines:
        _, controllers, group = line.split(":", 2)
        if not controllers or controller in controllers.split(","):
            path = Path(group.lstrip("/"))
            for level in (path, *path.parents):
                yield root / "sys/fs/cgroup" / controllers / level
