"""For older toolkits, whose library runs Python in the program and asks `find` for each function.

Toolkits outlive releases, so that call must stay as it is. Each function passes its call on to today's library.
"""

from __future__ import annotations

import ctypes
import functools
import importlib
from collections.abc import Callable


@functools.cache
def _library() -> ctypes.CDLL:
    # Whoever made that toolkit has the server's package, which the client otherwise never needs.
    toolkit = importlib.import_module("npuemu_server.toolkit")
    return ctypes.CDLL(str(toolkit.cached_toolkit() / "lib64" / toolkit.LIBRARY))


def find(name: str) -> Callable[..., int | float]:
    """What it gives takes the C caller's address, and then the C arguments as numbers."""
    if name == "exit":  # today's library sees to that itself
        return lambda _: 0
    function, set_caller = _library()[name], _library().npuemuSetCaller
    function.restype = ctypes.c_float if name == "aclFloat16ToFloat" else ctypes.c_uint64
    real = ctypes.c_float if name == "aclFloatToFloat16" else ctypes.c_double

    def call(caller: int, *arguments: float) -> int | float:
        set_caller(ctypes.c_uint64(caller))
        result: int | float = function(*(ctypes.c_uint64(a) if isinstance(a, int) else real(a) for a in arguments))
        return result

    return call
