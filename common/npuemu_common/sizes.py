"""Sizes as people write them."""

from __future__ import annotations

import re

from npuemu_common.errors import quoted

_SIZE = re.compile(r"\s*(\d{1,30}(?:\.\d{1,30})?)\s*(?:([kmgt])(ib|i|b)?|b)?\s*", re.IGNORECASE | re.ASCII)


def parse_size(text: str) -> int:
    """Bytes, from `4096`, `4GiB`, `4Gi` or `4g` (powers of 1024), or `4 GB` (powers of 1000)."""
    match = _SIZE.fullmatch(text)
    if not match:
        raise ValueError(f"{quoted(text)} is not a size; allowed: a number of bytes, or such as 512MiB or 4GB")
    number, prefix, suffix = (part.lower() for part in match.groups(""))
    power = " kmgt".index(prefix or " ")
    whole, _, decimals = number.partition(".")
    return int(int(whole + decimals) * (1000 if suffix == "b" else 1024) ** power // 10 ** len(decimals))
