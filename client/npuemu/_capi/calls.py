"""What every C call has in common: its status, its thread's state, and its pointers."""

from __future__ import annotations

import ctypes
import logging
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from npuemu._debug.sites import native_caller
from npuemu_common.errors import AclError, Reason
from npuemu_common.protocol import LOWEST_DEVICE_ADDRESS

if TYPE_CHECKING:
    from npuemu._capi.devices import Context

_log = logging.getLogger("npuemu")

Function = TypeVar("Function", bound=Callable[..., Any])


class _ThreadState(threading.local):
    context: Context | None = None
    last_code = 0
    message = ctypes.create_string_buffer(1)


thread = _ThreadState()


class Export(NamedTuple):
    function: Callable[..., Any]
    # Otherwise it gives a value, which is 0 if it fails.
    gives_status: bool = True


EXPORTS: dict[str, Export] = {}


def exports(*names: str, gives_status: bool = True) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        EXPORTS.update(dict.fromkeys(names, Export(function, gives_status)))
        return function

    return register


class NullPointerError(Exception):
    """Its code depends on whose call it is: the runtime's, or an operator's or descriptor's."""


def guarded(name: str, export: Export) -> Callable[..., int | float]:
    function, gives_status = export
    null_reason = Reason.REQUEST_INVALID if name.startswith("aclrt") else Reason.ARGUMENT_MISSING

    def call(caller: int, *arguments: Any) -> int | float:
        outer = native_caller.set(caller)
        try:
            value: int | float | None = function(*arguments)
            return 0 if value is None else value
        except NullPointerError as null:
            error = null_reason.error(f"{null} is null; allowed: a valid pointer")
        except AclError as raised:
            error = AclError(raised.code, raised.reason, raised.message)  # with no traceback to keep frames alive
        except Exception as raised:
            _log.exception("npuemu: %s failed unexpectedly", name)
            error = Reason.INTERNAL.error(f"npuemu failed unexpectedly, with {type(raised).__name__}")
        finally:
            native_caller.reset(outer)
        thread.last_code = error.code
        thread.message = ctypes.create_string_buffer(f"{name}: {error}".encode(errors="replace"))
        return error.code if gives_status else 0

    return call


def is_on_device(address: int) -> bool:
    return address >= LOWEST_DEVICE_ADDRESS


def host_pointer(name: str, address: int) -> int:
    if not address:
        raise NullPointerError(name)
    if is_on_device(address):
        raise Reason.REQUEST_INVALID.error(f"{name} is the device address {address:#x}; allowed: host memory")
    return address


def result(name: str, address: int, kind: Any = ctypes.c_uint64) -> Any:
    """Where to put a result: set its `value`. Take it first, so that a null pointer is refused before any work."""
    return kind.from_address(host_pointer(name, address))
