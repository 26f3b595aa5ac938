"""The C interface over this client. The toolkit's library asks `find` for each of its functions, by name.

Toolkits outlive releases, so that one call must stay as it is. What it gives takes the C caller's address, and then
the C arguments as numbers.
"""

from __future__ import annotations

from collections.abc import Callable

from npuemu._capi import descriptors, executors, memory, process, streams
from npuemu._capi.calls import EXPORTS, Export, guarded
from npuemu_common.errors import Reason

__all__ = ["descriptors", "find", "memory", "process", "streams"]


def find(name: str) -> Callable[..., int | float]:
    return guarded(name, EXPORTS.get(name) or executors.operator_call(name) or Export(_unsupported))


def _unsupported(*_: int) -> None:
    raise Reason.NOT_SUPPORTED.error("npuemu does not support this call")
