"""What a session can ask for to expose its program's bugs, and the variables that stand in for it."""

from __future__ import annotations

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from npuemu._debug.records import is_under_exec
from npuemu._debug.suppressions import Suppressions
from npuemu_common.chips import chip_called
from npuemu_common.errors import quoted
from npuemu_common.sizes import parse_size
from npuemu_common.types import File
from npuemu_common.values import as_bool, as_float, as_int, invalid

_ON = ("1", "true", "yes", "on")
_OFF = ("", "0", "false", "no", "off")


@dataclass(frozen=True, kw_only=True)
class Sanitizer:
    """How to sanitize, for ``sanitize=`` where True is not enough.

    Attributes:
        report_only: Log each finding to ``npuemu.sanitizer`` and go on, where it would be raised.
        leaks: Count what the program still holds when it closes the device as a finding.
        suppressions: A file of findings to ignore. By default ``$NPUEMU_SUPPRESSIONS``.
        strict: Count warnings as errors. ``$NPUEMU_STRICT`` asks for that too.
    """

    report_only: bool = False
    leaks: bool = False
    suppressions: File | None = None
    strict: bool = False


@dataclass(frozen=True)
class Dump:
    """Which launches' inputs and outputs to save, as .npy files.

    Attributes:
        folder: Where. The session makes a folder of its own in it.
        operators: Their names. With none, all.
        limit: The dump ends before it passes this size, in bytes or as text such as ``"200MiB"``.
    """

    folder: File
    operators: Collection[str] = ()
    limit: int | str = "1GiB"


@dataclass(frozen=True, kw_only=True)
class Faults:
    """Trouble to ask for, the same on every run. Counts start at 1.

    Attributes:
        fail_allocation: Which allocation runs out of memory.
        fault_operators: By an operator's name, which launch of it faults: ``{"take": 2}``.
        lose_device: At which launch the session is lost.
        slow_streams: By a stream's number, the seconds before each of its kernels and copies. The default stream
            is 0, and the rest count up in the order that they are made.
        shuffle: Hold queued work until the host waits, then run it in a random one of the orders that the
            program allows.
        seed: Decides that order.
    """

    fail_allocation: int | None = None
    fault_operators: Mapping[str, int] = field(default_factory=dict)
    lose_device: int | None = None
    slow_streams: Mapping[int, float] = field(default_factory=dict)
    shuffle: bool = False
    seed: int = 0


class Debugging(NamedTuple):
    # What is done with findings, with the sanitizer or without.
    reporting: Sanitizer
    suppressions: Suppressions
    launch_blocking: bool
    dump: Dump | None
    # As OpenSession has them, and only those that are asked for.
    checks: dict[str, Any]
    faults: dict[str, Any] | None
    relaxed_types: bool


def find_debugging(
    sanitize: bool | Sanitizer | None = None,
    launch_blocking: bool | None = None,
    faults: Faults | None = None,
    chip: str | None = None,
    check_numerics: bool | None = None,
    log_calls: bool | None = None,
    dump: Dump | File | None = None,
) -> Debugging:
    """Checks what is given, and takes the rest from the environment."""
    sanitizer = _sanitizer(sanitize)
    chosen_dump = _dump_from_environment() if dump is None else dump if isinstance(dump, Dump) else Dump(dump)
    variable_chip = os.environ.get("NPUEMU_CHIP", "").strip()
    checks = {
        "sanitize": sanitizer is not None,
        "chip": variable_chip and chip_called("NPUEMU_CHIP", variable_chip)
        if chip is None
        else chip_called("chip", chip),
        "check_numerics": _switch("check_numerics", check_numerics),
        "log_calls": _switch("log_calls", log_calls),
        "dump": chosen_dump and _dump_message(chosen_dump),
    }
    checks = {name: value for name, value in checks.items() if value}
    reporting = sanitizer or Sanitizer(report_only=is_under_exec())
    path = checks and (reporting.suppressions or os.environ.get("NPUEMU_SUPPRESSIONS"))
    faults = faults_from_text("NPUEMU_FAULTS", os.environ.get("NPUEMU_FAULTS", "")) if faults is None else faults
    return Debugging(
        replace(reporting, strict=reporting.strict or _is_switched_on("NPUEMU_STRICT")),
        Suppressions(path or None),
        _switch("launch_blocking", launch_blocking),
        chosen_dump,
        checks,
        None if faults is None else _faults_message(faults),
        relaxed_types=_is_switched_on("NPUEMU_RELAXED_TYPES"),
    )


def _sanitizer(sanitize: bool | Sanitizer | None) -> Sanitizer | None:
    if sanitize is None:
        return sanitizer_from_environment()
    if isinstance(sanitize, Sanitizer):
        for name in ("report_only", "leaks", "strict"):
            as_bool(f"sanitize: {name}", getattr(sanitize, name))
        return sanitize
    if isinstance(sanitize, bool):
        return Sanitizer() if sanitize else None
    raise invalid("sanitize", sanitize, "True, False or an npuemu.Sanitizer")


def _switch(name: str, given: bool | None) -> bool:
    return _is_switched_on(f"NPUEMU_{name.upper()}") if given is None else as_bool(name, given)


def _is_switched_on(variable: str) -> bool:
    text = os.environ.get(variable, "").strip().lower()
    if text not in (*_ON, *_OFF):
        raise invalid(variable, text, "0 or 1")
    return text in _ON


def sanitizer_from_environment(default: str = "") -> Sanitizer | None:
    text = os.environ.get("NPUEMU_SANITIZE", "").strip() or default
    if text.lower() in _OFF:
        return None
    sanitizer = Sanitizer()
    for word in text.lower().replace(",", " ").split():
        if word == "report":
            sanitizer = replace(sanitizer, report_only=True)
        elif word == "leaks":
            sanitizer = replace(sanitizer, leaks=True)
        elif word not in _ON:
            raise invalid("NPUEMU_SANITIZE", text, "0, 1, report, leaks, or report,leaks")
    return sanitizer


def _dump_from_environment() -> Dump | None:
    if not (folder := os.environ.get("NPUEMU_DUMP")):
        return None
    operators = os.environ.get("NPUEMU_DUMP_OPERATORS", "").replace(",", " ").split()
    return Dump(folder, operators, os.environ.get("NPUEMU_DUMP_LIMIT") or Dump.limit)


def _dump_message(dump: Dump) -> dict[str, Any]:
    operators = [dump.operators] if isinstance(dump.operators, str) else dump.operators
    if not isinstance(operators, Collection) or not all(isinstance(name, str) and name.isascii() for name in operators):
        raise invalid("dump: operators", operators, 'names, such as ["mul", "softmax"]')
    try:
        limit = parse_size(dump.limit) if isinstance(dump.limit, str) else dump.limit
    except ValueError:
        raise invalid("dump: limit", dump.limit, "a number of bytes, or such as 512MiB or 4GB") from None
    return {"operators": list(operators), "limit": as_int("dump: limit", limit, 1)}


def faults_from_text(subject: str, text: str) -> Faults | None:
    """The text is the inside of a TOML table, with Faults' keywords."""
    if not text.strip():
        return None
    import tomllib

    try:
        faults = Faults(**tomllib.loads(f"faults = {{{text}}}")["faults"])
        return replace(faults, slow_streams={int(number): delay for number, delay in faults.slow_streams.items()})
    except (TypeError, ValueError, AttributeError):
        allowed = (
            "fail_allocation=N, fault_operators.NAME=N, lose_device=N, slow_streams.N=SECONDS, shuffle=true, seed=N"
        )
        raise invalid(subject, text, f"any of {allowed}") from None


def _faults_message(faults: Faults) -> dict[str, Any]:
    if not isinstance(faults, Faults):
        raise invalid("faults", faults, "an npuemu.Faults")
    operators, streams = faults.fault_operators, faults.slow_streams
    if not isinstance(operators, Mapping) or not all(isinstance(name, str) and name.isascii() for name in operators):
        raise invalid("faults: fault_operators", operators, 'names with a launch each, such as {"take": 1}')
    if not isinstance(streams, Mapping):
        raise invalid("faults: slow_streams", streams, "stream numbers with seconds each, such as {0: 0.01}")

    def count(name: str, value: int | None) -> int:
        return 0 if value is None else as_int(f"faults: {name}", value, 1)

    return {
        "fail_allocation": count("fail_allocation", faults.fail_allocation),
        "fault_operators": {
            name: as_int(f"faults: the launch of {quoted(name)}", launch, 1) for name, launch in operators.items()
        },
        "lose_device": count("lose_device", faults.lose_device),
        "slow_streams": {
            as_int("faults: a stream's number", number, 0): as_float("faults: a stream's delay", seconds)
            for number, seconds in streams.items()
        },
        "shuffle": as_bool("faults: shuffle", faults.shuffle),
        "seed": as_int("faults: seed", faults.seed, 0, (1 << 64) - 1),
    }
