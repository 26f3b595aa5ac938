"""The lock: what callers rely on in each operator, which no declaration may then change.

The command stream and the C call are positional, and buf sees neither of them.
"""

from __future__ import annotations

import gzip
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.toolkit.headers import c_type

LOCK_FILE = Path("protos/operators.lock")
RELEASED_LOCK_FILE = Path("protos/released/operators.lock.gz")

_PREAMBLE = """\
# `make generate` adds to this file, and refuses to change what is in it. See docs/compatibility.md.
#
# Operator header
# Operator.parameter field-number kind role required|optional [at-launch] C-type
"""
_OPERATOR_LINE = re.compile(r"(\w+) (\S+\.h)")
_PARAMETER_LINE = re.compile(r"(\w+)\.(\w+) (\d+) (\w+) (\w+) (required|optional)( at-launch)? (.+)")


class LockError(Exception):
    """The lock cannot be read, or something in it would be lost or changed."""


@dataclass(frozen=True)
class LockedParameter:
    field_number: int
    kind: str
    role: str
    optional: bool
    at_launch: bool
    c_type: str

    def __str__(self) -> str:
        presence = "optional" if self.optional else "required"
        travel = " at-launch" if self.at_launch else ""
        return f"{self.field_number} {self.kind} {self.role} {presence}{travel} {self.c_type}"


@dataclass(frozen=True)
class LockedOperator:
    header: str
    # By name, in the order of the call.
    parameters: dict[str, LockedParameter]


Lock: TypeAlias = dict[str, LockedOperator]


def updated_lock(operators: Iterable[Operator]) -> Lock:
    """The checkout's lock, with new operators and compatible changes recorded."""
    released = _parse(RELEASED_LOCK_FILE, gzip.decompress(RELEASED_LOCK_FILE.read_bytes()).decode())
    current = _parse(LOCK_FILE, LOCK_FILE.read_text("utf-8"))
    known = released | current
    updated = {operator.name: _entry(operator, known.get(operator.name)) for operator in operators}
    # The release's copy is checked too, so that editing the lock lets no change through.
    _check(released, updated, "Released operators cannot change. Undo this, or add an operator under a new name:")
    _check(
        current,
        updated,
        f"This differs from {LOCK_FILE}. To change what is not yet released, first delete that operator's lines there:",
    )
    return updated


def lock_text(lock: Lock) -> str:
    lines = [_PREAMBLE]
    # In order of name, so that branches that add operators can be merged.
    for name, operator in sorted(lock.items()):
        lines.append(f"\n{name} {operator.header}\n")
        lines += [f"{name}.{parameter} {entry}\n" for parameter, entry in operator.parameters.items()]
    return "".join(lines)


def _parse(path: Path, text: str) -> Lock:
    lock: Lock = {}
    for line_number, line in enumerate(text.splitlines(), 1):
        if not line or line.startswith("#"):
            continue
        if match := _OPERATOR_LINE.fullmatch(line):
            lock[match[1]] = LockedOperator(match[2], {})
        elif (match := _PARAMETER_LINE.fullmatch(line)) and match[1] in lock:
            operator, name, number, kind, role, presence, travel, spelling = match.groups()
            lock[operator].parameters[name] = LockedParameter(
                int(number), kind, role, presence == "optional", bool(travel), spelling
            )
        else:
            raise LockError(f"{path}:{line_number}: {line!r} is neither an operator nor a parameter of one above it")
    return lock


def _entry(operator: Operator, locked: LockedOperator | None) -> LockedOperator:
    parameters = {}
    for position, parameter in enumerate(operator.parameters, 1):
        known = locked.parameters.get(parameter.name) if locked else None
        parameters[parameter.name] = LockedParameter(
            field_number=known.field_number if known else position,
            kind=parameter.kind.value,
            role=parameter.role.name.lower(),
            optional=parameter.optional,
            at_launch=parameter.at_launch,
            c_type=c_type(parameter).strip(),
        )
    return LockedOperator(f"aclnn_{operator.header}.h", parameters)


def _check(old: Lock, new: Lock, advice: str) -> None:
    problems = [problem for name, operator in old.items() for problem in _problems(name, operator, new.get(name))]
    if problems:
        raise LockError("\n  ".join([advice, *problems]))


def _problems(name: str, old: LockedOperator, new: LockedOperator | None) -> Iterator[str]:
    if new is None:
        yield f"{name} is no longer declared"
        return
    if new.header != old.header:
        yield f"{name}'s header was {old.header}, and is now {new.header}"
    if list(new.parameters) != list(old.parameters):
        yield f"{name}'s parameters were ({', '.join(old.parameters)}), and are now ({', '.join(new.parameters)})"
        return
    # A launch's values go by position. A client that sends none is not upset by some becoming possible.
    had_values = any(entry.at_launch for entry in old.parameters.values())
    for parameter, before in old.parameters.items():
        after = new.parameters[parameter]
        if not had_values:
            before = replace(before, at_launch=after.at_launch)
        if not _is_compatible(before, after):
            yield f"{name}.{parameter} was `{before}`, and is now `{after}`"


def _is_compatible(old: LockedParameter, new: LockedParameter) -> bool:
    if new.optional:
        old = replace(old, optional=True)
    # C converts T * to const T *, but not T ** to const T **.
    if old.c_type.count("*") == 1 and new.c_type == f"const {old.c_type}":
        old = replace(old, c_type=new.c_type)
    return new == old
