"""`npuemu diff`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, NamedTuple

import numpy as np
import typer

from npuemu_common.errors import printable, quoted
from npuemu_common.protocol import DUMP_FORMAT, DUMP_INDEX
from npuemu_common.reports import at, report
from npuemu_common.types import Array
from npuemu_server.cli import npy
from npuemu_server.cli.errors import CommandError

_CHUNK_ELEMENTS = 1 << 20


class Tolerance(NamedTuple):
    relative: float
    absolute: float


@dataclass
class _Launch:
    number: int
    operator: str
    line: str
    # By role, and then by argument.
    files: dict[str, dict[str, Path]] = field(default_factory=lambda: {"input": {}, "output": {}})

    def __str__(self) -> str:
        return f"#{self.number} {printable(self.operator)}{at(self.line)}"


class _Run(NamedTuple):
    launches: list[_Launch]
    is_cut_short: bool


def diff(
    first: Annotated[Path, typer.Argument(metavar="A", help="A folder from `npuemu exec --dump`.")],
    second: Annotated[Path, typer.Argument(metavar="B", help="Another.")],
    rtol: Annotated[float, typer.Option(min=0, help="The difference to allow, as a share of B's element.")] = 0,
    atol: Annotated[float, typer.Option(min=0, help="The difference to allow beyond that.")] = 0,
) -> None:
    """Name the first operator at which two dumped runs differ, and then fail."""
    ours, theirs = _sessions(first), _sessions(second)
    if len(ours) == len(theirs) == 1:
        theirs = dict(zip(ours, theirs.values(), strict=True))
    if ours.keys() != theirs.keys():
        raise CommandError(f"A has the sessions {quoted(list(ours), 300)}, and B has {quoted(list(theirs), 300)}")
    have_parted = False
    for name in ours:
        a, b = _read(ours[name]), _read(theirs[name])
        parting = _parting(a, b, Tolerance(rtol, atol))
        limit = ", up to a dump's size limit" * (a.is_cut_short or b.is_cut_short)
        agreement = f"the runs agree in all {min(len(a.launches), len(b.launches))} dumped launches{limit}"
        print(f"{printable(name)}: " * (len(ours) > 1) + (parting or agreement))
        have_parted |= bool(parting)
    raise typer.Exit(int(have_parted))


def _sessions(folder: Path) -> dict[str, Path]:
    indexes = sorted(folder.glob(DUMP_INDEX)) or sorted(folder.glob(f"*/{DUMP_INDEX}"))
    if not indexes:
        raise CommandError(f"{quoted(str(folder), 300)} holds no dump; allowed: a folder from `npuemu exec --dump`")
    return {index.parent.name: index for index in indexes}


def _read(index: Path) -> _Run:
    launches: dict[int, _Launch] = {}
    try:
        head, *entries = map(json.loads, index.read_bytes().splitlines())
        if head["format"] != DUMP_FORMAT:
            raise CommandError(f"{quoted(str(index), 300)} has format {quoted(head['format'])}; allowed: {DUMP_FORMAT}")
        tensors = [entry for entry in entries if "past_limit" not in entry]
        for entry in tensors:
            number = int(entry["launch"])
            launch = launches.setdefault(number, _Launch(number, str(entry["operator"]), str(entry["line"])))
            launch.files[entry["role"]][str(entry["argument"])] = index.with_name(entry["file"])
    except (ValueError, TypeError, LookupError):
        raise CommandError(f"{quoted(str(index), 300)} is damaged") from None
    return _Run([launches[number] for number in sorted(launches)], len(tensors) < len(entries))


def _parting(a: _Run, b: _Run, tolerance: Tolerance) -> str:
    for ours, theirs in zip(a.launches, b.launches, strict=False):
        if ours.operator != theirs.operator:
            return report("the runs differ where they call different operators", f"A calls {ours}", f"B calls {theirs}")
        # An input may hold bytes that nothing wrote and nothing reads, so only outputs count.
        if outputs := list(_differences(ours, theirs, "output", tolerance)):
            inputs = list(_differences(ours, theirs, "input", tolerance)) or ["its input tensors agree"]
            other_line = [f"in B it is {theirs}"] * (str(ours) != str(theirs))
            return report(f"the runs first differ at {ours}", *other_line, *outputs, *inputs)
    for shorter, longer, name in ((a, b, "B"), (b, a, "A")):
        if len(shorter.launches) < len(longer.launches) and not shorter.is_cut_short:
            return f"the runs differ where only {name} goes on, with {longer.launches[len(shorter.launches)]}"
    return ""


def _differences(a: _Launch, b: _Launch, role: str, tolerance: Tolerance) -> Iterator[str]:
    ours, theirs = a.files[role], b.files[role]
    for name in ours | theirs:
        if name not in ours or name not in theirs:
            yield f"{role} {printable(name)} is only in {'A' if name in ours else 'B'}"
        elif difference := _difference(npy.load(ours[name]), npy.load(theirs[name]), tolerance):
            yield f"{role} {printable(name)} {difference}"


def _difference(a: Array, b: Array, tolerance: Tolerance) -> str:
    if a.shape != b.shape:
        return f"has shape {list(a.shape)} in A, and {list(b.shape)} in B"
    count, first, flat_a, flat_b = 0, 0, a.reshape(-1), b.reshape(-1)
    wide = np.result_type(a, b, np.float64)
    for start in range(0, a.size, _CHUNK_ELEMENTS):
        ours, theirs = flat_a[start : start + _CHUNK_ELEMENTS], flat_b[start : start + _CHUNK_ELEMENTS]
        with np.errstate(all="ignore"):
            if any(tolerance) or a.dtype.kind in "fc":
                differs = ~np.isclose(ours.astype(wide), theirs.astype(wide), *tolerance, equal_nan=True)
            else:
                differs = ours != theirs
        first = first if count else start + int(differs.argmax())
        count += int(differs.sum())
    if not count:
        return ""
    place = list(map(int, np.unravel_index(first, a.shape)))
    return (
        f"differs in {count} of {a.size} elements, first at {place}: {flat_a[first]!s} in A, and {flat_b[first]!s} in B"
    )
