"""What the library tells of the program's mistakes, and what debuggers and test runners ask."""

from __future__ import annotations

import contextlib
import struct
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

from npuemu._agent import deliveries, host_memory
from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import device, devices, host_findings, report_of_host
from npuemu._agent.keys import read_argument
from npuemu._debug import records
from npuemu._debug.stacks import site_of, with_stacks
from npuemu._session.previews import preview
from npuemu_common.errors import AclError, Reason, SanitizerError, StreamFaultError, quoted
from npuemu_common.reports import leak
from npuemu_common.types import DTYPE_NAMES, Format, TensorSpec, dtype_of

_LAST_SYNC_SECONDS = 3
_MAX_LEAKS = 100
_PLACE = struct.Struct("2Q")


def receive_finding(content: bytes) -> None:
    reason, call, message = content.decode(errors="replace").split("\n", 2)
    report_of_host(Reason[reason], message, call)


@handles("end_test")
def end_test(_: Call) -> None:
    for opened in list(devices.values()):
        opened.session.connection.end_test()


@handles("report_at_exit")
def report_at_exit(call: Call) -> list[bool]:
    """Whether the program must fail. The payload has a line for each descriptor or pinned block that it still holds."""
    is_finalised = not devices
    for opened in list(devices.values()):
        if findings := opened.session.findings:
            try:
                opened.session.synchronize(_LAST_SYNC_SECONDS)
            except (SanitizerError, StreamFaultError) as error:
                findings.log_unheard(error)
            except AclError:
                pass
            opened.session.connection.collect_findings(warns_of_leaks=findings.options.leaks)
    deliveries.discard()  # the memory that they were for may be gone
    host_memory.end_watches(call.caller)
    if (findings := host_findings()).options.leaks:
        for noun, site, sizes in _leaks(call.payload.decode()):
            findings.add_leak_at_exit(leak(noun, site, len(sizes), sum(sizes)), (noun, site), is_finalised=is_finalised)
    findings.log_unraised()
    return [records.has_failed()]


def _leaks(listing: str) -> list[tuple[str, str, list[int]]]:
    """One for each kind and line, with the sizes of all that it made."""
    groups: dict[tuple[str, str], tuple[str, str, list[int]]] = {}
    for line, count in Counter(listing.splitlines()).items():
        stack, size, noun = line.split(maxsplit=2)
        site = site_of(int(stack))
        groups.setdefault((noun, with_stacks(site)), (noun, site, []))[2].extend([int(size)] * count)
    return sorted(groups.values(), key=lambda group: -len(group[2]))[:_MAX_LEAKS]


@handles("print")
def print_descriptor(call: Call, tensor_count: int) -> None:
    """The payload has each tensor's device and address, and then the descriptor as in a plan's key."""
    end = tensor_count * _PLACE.size
    print(_described(read_argument(call.payload[end:]), _PLACE.iter_unpack(call.payload[:end])), file=sys.stderr)


def _described(argument: Any, places: Iterator[tuple[Any, ...]]) -> str:
    if isinstance(argument, list) and any(isinstance(member, TensorSpec) for member in argument):
        return "\n".join(f"[{index}]: {_described(member, places)}" for index, member in enumerate(argument))
    if not isinstance(argument, TensorSpec):
        return quoted(argument, 1000)
    index, address = next(places)
    dtype, shape, strides, label = argument
    with contextlib.suppress(ValueError):
        label = Format(label).name  # type: ignore[assignment]
    try:
        values = preview(device(index).session.connection, address, dtype_of(dtype), shape, strides)
    except (AclError, ValueError) as error:
        values = f"its values cannot be read: {error}"
    return f"{DTYPE_NAMES[dtype]}{list(shape)} with strides {list(strides)}, in {label}, at {address:#x}\n{values}"
