"""The calls about the process, its devices and its contexts."""

from __future__ import annotations

import ctypes
import json
import os
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from npuemu._capi import executors, queued_copies, streams
from npuemu._capi.calls import exports, host_pointer, result, thread
from npuemu._capi.devices import Context, contexts, current_context, default_context, defaults, first_addresses
from npuemu_common.errors import AclError, Reason, SanitizerError, StreamFaultError, quoted
from npuemu_common.types import DTYPE_NAMES, dtype_of

_API_VERSION = 1, 4, 0
# Frameworks refuse a name that they do not know.
_SOC_NAME = ctypes.create_string_buffer(b"Ascend910B3")
_LAST_SYNC_SECONDS = 3
_RUNS_ON_HOST = 1
_INFINITY_AND_NAN = 1

_stage = "new"


@exports("aclInit")
def initialise(configuration: int) -> None:
    global _stage
    if _stage == "initialised":
        raise Reason.ALREADY_INITIALISED.error("it was called before; allowed: once, until aclFinalize")
    check_configuration(configuration)
    _stage = "initialised"


@exports("aclnnInit")
def check_configuration(pointer: int) -> None:
    if not pointer or not (path := os.fsdecode(ctypes.string_at(host_pointer("configuration", pointer)))):
        return
    try:
        settings = json.loads(Path(path).read_bytes().strip() or b"{}")
    except (OSError, ValueError) as error:
        problem = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else "is not JSON"
        raise Reason.FILE_INVALID.error(f"{quoted(path, 300)} {problem}; allowed: null, or a JSON file") from None
    if settings:
        raise Reason.NOT_SUPPORTED.error(f"{quoted(path, 300)} has settings, and npuemu honours none; allowed: {{}}")


@exports("aclnnFinalize")
def finalise_operators() -> None:
    """They hold nothing of their own."""


@exports("aclFinalize")
def finalise() -> None:
    global _stage
    if _stage == "finalised" and not defaults:
        raise Reason.ALREADY_FINALISED.error("it was called before; allowed: once for each aclInit")
    _stage = "finalised"
    with ExitStack() as stack:
        # Last in, first out: what the program still holds must be there when the sanitizer looks for leaks.
        tables = streams.streams, streams.events, executors.executors
        for state in (defaults, first_addresses, executors.spent, *(table.held for table in tables)):
            stack.callback(state.clear)
        for context in defaults.values():
            stack.callback(context.session.close)
        for context in defaults.values():
            stack.callback(context.session.synchronize)
        queued_copies.forget_all()
        contexts.held.clear()
        thread.context = None


@exports("exit")
def report_at_exit() -> None:
    """Sessions stay open, since other threads may still be using them. The server ends them with the process."""
    for context in list(defaults.values()):
        if findings := context.session.findings:
            try:
                context.session.synchronize(_LAST_SYNC_SECONDS)
            except (SanitizerError, StreamFaultError) as error:
                findings.log_unheard(error)
            except AclError:
                pass


@exports("aclGetRecentErrMsg", gives_status=False)
def recent_message() -> int:
    return ctypes.addressof(thread.message)


@exports("aclrtPeekAtLastError")
def peek_at_last_error(_level: int) -> int:
    return thread.last_code


@exports("aclrtGetLastError")
def take_last_error(_level: int) -> int:
    code, thread.last_code = thread.last_code, 0
    return code


@exports("aclrtGetVersion")
def version(*pointers: int) -> None:
    for place, number in zip([result("a part", p, ctypes.c_int32) for p in pointers], _API_VERSION, strict=True):
        place.value = number


@exports("aclrtGetSocName", gives_status=False)
def soc_name() -> int:
    return ctypes.addressof(_SOC_NAME)


@exports("aclrtGetRunMode")
def run_mode(mode: int) -> None:
    result("mode", mode, ctypes.c_int).value = _RUNS_ON_HOST


@exports("aclDataTypeSize", gives_status=False)
def item_size(code: int) -> int:
    return dtype_of(code).itemsize if code in DTYPE_NAMES else 0


@exports("aclFloat16ToFloat", gives_status=False)
def widen(bits: int) -> float:
    return float(np.uint16(bits).view(np.float16))


@exports("aclFloatToFloat16", gives_status=False)
def narrow(value: float) -> int:
    with np.errstate(over="ignore"):
        return int(np.float16(value).view(np.uint16))


@exports("aclrtGetDeviceCount")
def device_count(count: int) -> None:
    place = result("count", count, ctypes.c_uint32)
    place.value = default_context(next(iter(defaults), 0)).session.connection.device_count


@exports("aclrtSetDevice")
def set_device(index: int) -> None:
    thread.context = default_context(index)


@exports("aclrtGetDevice")
def get_device(index: int) -> None:
    result("device", index, ctypes.c_int32).value = current_context().index


@exports("aclrtResetDevice")
def reset_device(index: int) -> None:
    """It only waits, since real programs go on to destroy their streams and free their memory."""
    default_context(index).session.synchronize()


@exports("aclrtSynchronizeDevice", "aclrtSynchronizeDeviceWithTimeout")
def synchronize_device(milliseconds: int = -1) -> None:
    current_context().session.synchronize(streams.seconds(milliseconds))


@exports("aclrtCreateContext")
def create_context(handle: int, index: int) -> None:
    place = result("context", handle)
    thread.context = Context(index, session := default_context(index).session, session.create_stream())
    place.value = thread.context.handle


@exports("aclrtDestroyContext")
def destroy_context(handle: int) -> None:
    context = contexts.get(handle)
    if context is defaults[context.index]:
        raise Reason.REQUEST_INVALID.error("context is a device's default one; allowed: one from aclrtCreateContext")
    contexts.remove(handle)
    queued_copies.await_on(context.stream)
    del context.stream  # other threads may still name the context


@exports("aclrtSetCurrentContext")
def set_context(handle: int) -> None:
    thread.context = contexts.get(handle)


@exports("aclrtGetCurrentContext")
def get_context(handle: int) -> None:
    result("context", handle).value = current_context().handle


@exports("aclrtSetDeviceSatMode")
def set_overflow_mode(mode: int) -> None:
    if mode != _INFINITY_AND_NAN:
        raise Reason.NOT_SUPPORTED.error(f"mode is {mode}; allowed: ACL_RT_OVERFLOW_MODE_INFNAN")


@exports("aclrtDeviceCanAccessPeer")
def can_access_peer(answer: int, device: int, peer: int) -> None:
    count = default_context(device).session.connection.device_count
    if not 0 <= peer < count:
        raise Reason.DEVICE_INVALID.error(f"peer is {peer}; allowed: 0 to {count - 1}")
    result("answer", answer, ctypes.c_int32).value = 0
