"""Tables and quantities for people. Rich is imported late, to keep `serve` quick to start."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

_PIPED_WIDTH = 200


def plain_console() -> Console:
    """It shows text as it is, with no markup."""
    from rich.console import Console

    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    return console


def table(first: str, *figures: str) -> Table:
    from rich.table import Column, Table

    columns = [Column(name, justify="right", overflow="fold") for name in figures]
    return Table(Column(first, overflow="fold"), *columns, box=None, pad_edge=False)


def size_text(size: int) -> str:
    power = min(max(size.bit_length() - 1, 0) // 10, 4)
    return f"{size / 1024**power:.1f} {' KMGT'[power]}iB" if power else f"{size} B"


def seconds_text(seconds: float | None) -> str:
    if seconds is None:
        return "-"
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "us")
    return f"{seconds * scale:,.1f} {unit}"
