"""What a session says of itself, for whoever runs the server."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from npuemu._version import __version__
from npuemu_common.errors import printable

_PYTHON_OPTIONS_WITH_VALUES = "-W", "-X", "--check-hash-based-pycs"


class Identity(NamedTuple):
    client: str
    program: str
    pid: int


def identity_of(library: str, command: Sequence[str], pid: int) -> Identity:
    return Identity(f"npuemu-{library}/{__version__}", printable(_program(command)), pid)


def own_identity() -> Identity:
    return identity_of("python", sys.orig_argv, os.getpid())


def _program(command: Sequence[str]) -> str:
    """Its file's name or, for Python, its script's or module's. Folders and arguments may be private."""
    words = iter(command)
    name = PurePath(next(words, "")).name
    if name.lower().startswith("python"):
        for word in words:
            if word in _PYTHON_OPTIONS_WITH_VALUES:
                next(words, None)
            elif not word.startswith("-"):
                return PurePath(word).name
            elif (option := word[1:].lstrip("bBdEiIOPqRsSuvx")).startswith("m"):
                return option[1:] or next(words, name)
            elif option.startswith("c") or word == "-":
                break
    return name
