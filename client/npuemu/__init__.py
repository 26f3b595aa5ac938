"""The client for npuemu, an emulated Ascend-style NPU.

Open a device with `connect` or `local`. Call operators in two phases through `npuemu.aclnn`, or in one through
`npuemu.ops`.
"""

from npuemu import aclnn, ops
from npuemu._buffer import Buffer
from npuemu._debugging import Faults, Sanitizer
from npuemu._device import Device, MemoryInfo, connect, local
from npuemu._errors import (
    AclError,
    OutOfMemoryError,
    ParameterError,
    ResourceError,
    SanitizerError,
    SessionError,
    StreamFaultError,
    SyncTimeoutError,
)
from npuemu._executor import Executor
from npuemu._findings import Finding, SanitizerWarning
from npuemu._streams import Event, Stream
from npuemu._tensor import Tensor
from npuemu._types import Format
from npuemu._version import __version__

__all__ = [
    "AclError",
    "Buffer",
    "Device",
    "Event",
    "Executor",
    "Faults",
    "Finding",
    "Format",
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
    "connect",
    "local",
    "ops",
]
