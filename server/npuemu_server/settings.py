"""What a server is started with."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

import platformdirs

from npuemu._errors import quoted

DEFAULT_MEMORY = "4GiB"

_SIZE = re.compile(r"\s*(\d{1,30}(?:\.\d{1,30})?)\s*(?:([kmgt])(ib|i|b)?|b)?\s*", re.IGNORECASE | re.ASCII)


def parse_size(text: str) -> int:
    """Bytes, from `4096`, `4GiB`, `4Gi` or `4g` (powers of 1024), or `4 GB` (powers of 1000)."""
    match = _SIZE.fullmatch(text)
    if not match:
        raise ValueError(f"{quoted(text)} is not a size; allowed: a number of bytes, or such as 512MiB or 4GB")
    number, prefix, suffix = (part.lower() for part in match.groups(""))
    power = " kmgt".index(prefix or " ")
    return int(Fraction(number) * (1000 if suffix == "b" else 1024) ** power)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def default_cache_dir() -> Path:
    return platformdirs.user_cache_path("npuemu")


@dataclass(frozen=True, kw_only=True)
class Settings:
    listen: str
    memory: int
    workers: int
    cache_dir: Path
