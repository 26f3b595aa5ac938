"""The file of findings to ignore. Each line is a reason, a colon and a pattern."""

from __future__ import annotations

import codecs
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from npuemu._debug.stacks import stacks_in
from npuemu_common.errors import Reason, SanitizerError, quoted
from npuemu_common.types import File

_REASONS = [reason.name for reason in Reason if reason.exception is SanitizerError]


class Suppressions:
    def __init__(self, path: File | None) -> None:
        self._rules: list[tuple[str, str]] = []
        if path is None:
            return
        subject = f"suppressions file {quoted(str(path), 300)}"
        for number, line in enumerate(_read(subject, path).splitlines(), 1):
            rule = line.partition(" #")[0].strip()
            if not rule or rule.startswith("#"):
                continue
            reason, _, pattern = (part.strip() for part in rule.partition(":"))
            if reason.upper() not in ("*", *_REASONS) or not pattern:
                raise Reason.ARGUMENT_INVALID.error(
                    f"line {number} of {subject} is {quoted(rule)}; allowed: REASON:PATTERN, where REASON is * or "
                    f"one of {', '.join(_REASONS)}"
                )
            self._rules.append((reason.upper(), pattern))

    def covers(self, reason: str, subjects: Sequence[str]) -> bool:
        patterns = [pattern for wanted, pattern in self._rules if wanted in ("*", reason)]
        return any(_matches(name, pattern) for pattern in patterns for subject in subjects for name in _names(subject))


def _names(subject: str) -> list[str]:
    """A site goes by the line and the function of each of its frames."""
    frames = [frame for stack in stacks_in(subject) for frame in stack.frames]
    lines = [f"{frame.file}:{frame.line}" if frame.line else frame.file for frame in frames]
    return [*lines, *(frame.function for frame in frames)] or [subject]


def _matches(subject: str, pattern: str) -> bool:
    """A site matches by any whole ending of its path, with or without its line."""
    pattern = pattern.removeprefix("./").replace("[", "[[]")
    if subject.isalnum() and subject.lower() == pattern.lower().replace("_", ""):
        return True  # an operator, by its Python name
    names = subject, subject.rpartition(":")[0] or subject
    return any(fnmatchcase(name, pattern) or fnmatchcase(name, f"*/{pattern}") for name in names)


def _read(subject: str, path: File) -> str:
    try:
        content = Path(path).read_bytes()
        return content.decode("utf-16" if content[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig")
    except UnicodeDecodeError:
        raise Reason.ARGUMENT_INVALID.error(f"{subject} is not UTF-8; save it as that") from None
    except (OSError, TypeError, ValueError) as error:
        problem = getattr(error, "strerror", None) or "not a path"
        raise Reason.ARGUMENT_INVALID.error(f"cannot read {subject}: {problem}") from None
