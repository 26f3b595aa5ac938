"""The client for npuemu, an emulated Ascend-style NPU.

Open a device with `connect` or `local`. Call operators in two phases through `npuemu.aclnn`, or in one through
`npuemu.ops`.
"""

import importlib
from typing import TYPE_CHECKING

from npuemu._api.buffer import Buffer
from npuemu._api.communicator import Communicator
from npuemu._api.device import Device, MemoryInfo, communicators, connect, local
from npuemu._api.executor import Executor
from npuemu._api.graphs import Graph
from npuemu._api.streams import Event, Stream
from npuemu._api.tensor import Tensor
from npuemu._api.virtual_memory import AddressRange, Block
from npuemu._debug.findings import Finding, SanitizerWarning
from npuemu._debug.options import Dump, Faults, Sanitizer
from npuemu._version import __version__
from npuemu_common.errors import (
    AclError,
    CaptureError,
    CollectiveError,
    OutOfMemoryError,
    ParameterError,
    ResourceError,
    SanitizerError,
    SessionError,
    StreamFaultError,
    SyncTimeoutError,
)
from npuemu_common.types import Format

__all__ = [
    "AclError",
    "AddressRange",
    "Block",
    "Buffer",
    "CaptureError",
    "CollectiveError",
    "Communicator",
    "Device",
    "Dump",
    "Event",
    "Executor",
    "Faults",
    "Finding",
    "Format",
    "Graph",
    "MemoryInfo",
    "OutOfMemoryError",
    "ParameterError",
    "ResourceError",
    "Sanitizer",
    "SanitizerError",
    "SanitizerWarning",
    "SessionError",
    "Stream",
    "StreamFaultError",
    "SyncTimeoutError",
    "Tensor",
    "__version__",
    "aclnn",
    "communicators",
    "connect",
    "local",
    "ops",
]

# The operators' modules are long, and a C program needs neither, so each is loaded when it is first used. Type checkers
# must not see __getattr__, or they would accept any name.
if TYPE_CHECKING:
    from npuemu import aclnn, ops
else:

    def __getattr__(name: str) -> object:
        if name in ("aclnn", "ops"):
            return importlib.import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
