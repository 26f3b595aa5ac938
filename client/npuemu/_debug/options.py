"""What a session can ask for to expose its program's bugs, and the variables that stand in for it."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from npuemu._debug.suppressions import Suppressions
from npuemu_common.errors import quoted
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
    """

    report_only: bool = False
    leaks: bool = False
    suppressions: File | None = None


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
    sanitizer: Sanitizer | None
    suppressions: Suppressions
    launch_blocking: bool
    # As the wire has them.
    faults: dict[str, Any] | None
    relaxed_types: bool


def find_debugging(sanitize: bool | Sanitizer | None, launch_blocking: bool | None, faults: Faults | None) -> Debugging:
    """Checks what is given, and takes the rest from the environment."""
    if sanitize is None:
        sanitizer = sanitizer_from_environment()
    elif isinstance(sanitize, Sanitizer):
        sanitizer = sanitize
        as_bool("sanitize: report_only", sanitize.report_only)
        as_bool("sanitize: leaks", sanitize.leaks)
    elif isinstance(sanitize, bool):
        sanitizer = Sanitizer() if sanitize else None
    else:
        raise invalid("sanitize", sanitize, "True, False or an npuemu.Sanitizer")
    if launch_blocking is None:
        launch_blocking = _is_switched_on("NPUEMU_LAUNCH_BLOCKING")
    path = sanitizer and (sanitizer.suppressions or os.environ.get("NPUEMU_SUPPRESSIONS"))
    return Debugging(
        sanitizer,
        Suppressions(path or None),
        as_bool("launch_blocking", launch_blocking),
        None if faults is None else _faults_message(faults),
        relaxed_types=_is_switched_on("NPUEMU_RELAXED_TYPES"),
    )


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
