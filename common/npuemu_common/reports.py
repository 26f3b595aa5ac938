"""The words of the findings that both the client and the server make."""

from __future__ import annotations

from npuemu_common.errors import printable


def at(site: str) -> str:
    return f" at {printable(site)}" if site else ""


def report(title: str, *lines: str) -> str:
    return "\n  ".join((title, *lines))


def missing_workspace(operator: str, site: str, needed: int, given: int) -> str:
    return report(
        "launch without the workspace that phase one asked for",
        f"{operator}{at(site)} was given {given} bytes of the {needed}",
        "to mend it: allocate and pass the size that phase one gives; hardware may need it where we do not",
    )


def leak(noun: str, site: str, count: int, size: int = 0) -> str:
    amount = f"{count} {noun}{'s' * (count > 1)}" + (f" of {size} bytes in all" if size else "")
    return f"leak: the program still held {amount}" + (f", made{at(site)}" if site else "")
