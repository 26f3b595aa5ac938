"""Libraries that take too long to import at start-up, or on the event loop."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

Function = TypeVar("Function", bound=Callable[..., Any])

_importer = ThreadPoolExecutor(1, "npuemu-import")


class Library:
    """Stands for a module. A step waits for it to be imported if its kernel, or its formula, is marked `needed_by`."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._importing: Future[Any] | None = None

    def __getattr__(self, attribute: str) -> Any:
        return getattr(importlib.import_module(self._name), attribute)

    def needed_by(self, function: Function) -> Function:
        vars(function).setdefault("libraries", []).append(self)
        return function

    def loading(self) -> Future[Any] | None:
        """What to wait for, unless it is imported."""
        self._importing = self._importing or _importer.submit(importlib.import_module, self._name)
        return None if self._importing.done() and not self._importing.exception() else self._importing


def libraries_of(functions: Iterable[object]) -> list[Library]:
    return [library for function in functions for library in getattr(function, "libraries", ())]


special = Library("scipy.special")


# A back end that traces formulas registers its own type for these two, and so never waits for SciPy.
@functools.singledispatch
def erf(x: Any) -> Any:
    return special.erf(x)


@functools.singledispatch
def erfc(x: Any) -> Any:
    return special.erfc(x)
