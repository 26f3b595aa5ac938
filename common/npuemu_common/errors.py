"""The one table of errors: stable reason, ACL code, gRPC code and Python exception."""

from __future__ import annotations

from enum import Enum
from typing import Any


class AclError(Exception):
    """The base of every npuemu error.

    Attributes:
        code: The ACL status code, such as 161002.
        reason: A stable name for the cause, such as ``"DTYPE_UNSUPPORTED"``. Match on it, not on the message.
        message: For a person: one sentence, or the lines of a sanitizer's report.
    """

    def __init__(self, code: int, reason: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        first_line, separator, rest = self.message.partition("\n")
        return f"{first_line} [ACL {self.code} {self.reason}]{separator}{rest}"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.reason, self.message)


class ParameterError(AclError, ValueError):
    """A call was refused for its arguments, and changed nothing."""


class ResourceError(AclError):
    """The device, or the tenant's quota, has no room for what was asked."""


class OutOfMemoryError(ResourceError):
    """Memory cannot be had. The reason says whether quota, capacity or fragmentation is the cause."""


class StreamFaultError(AclError):
    """Queued work failed on its addresses or its data."""


class CollectiveError(StreamFaultError):
    """The ranks of a communicator cannot go on together. It is broken for good, on all of them."""


class CaptureError(AclError):
    """A call cannot be part of a graph, or a graph cannot be made or replayed."""


class SanitizerError(AclError):
    """The sanitizer found a mistake in the program. `Device.findings` has each one by itself."""


class SyncTimeoutError(AclError, TimeoutError):
    """A sync's time ran out. The work is still queued or running."""


class SessionError(AclError, ConnectionError):
    """There is no usable session: it could not be opened, or it is closed or lost."""


_INVALID = "INVALID_ARGUMENT", ParameterError
_TOO_EARLY = "FAILED_PRECONDITION", ParameterError
_NO_MEMORY = "RESOURCE_EXHAUSTED", OutOfMemoryError
_NO_ROOM = "RESOURCE_EXHAUSTED", ResourceError
_FAULT = "ABORTED", StreamFaultError
_COLLECTIVE = "ABORTED", CollectiveError
_CAPTURE = "FAILED_PRECONDITION", CaptureError
_FINDING = "ABORTED", SanitizerError
_TIMEOUT = "DEADLINE_EXCEEDED", SyncTimeoutError
_NO_SESSION = "FAILED_PRECONDITION", SessionError


class Reason(Enum):
    """A row of the table. The member's name is the stable reason."""

    ARGUMENT_MISSING = 161001, *_INVALID, "A required argument, executor or workspace is left out."
    ARGUMENT_INVALID = 161002, *_INVALID, "An argument has the wrong kind or value."
    DTYPE_UNSUPPORTED = 161002, *_INVALID, "A tensor's type is not one that the call allows."
    FORMAT_UNSUPPORTED = 161002, *_INVALID, "A tensor's format is not a plain row-major label."
    SHAPE_INVALID = 161002, *_INVALID, "A rank or a shape does not fit the call."
    STRIDES_INVALID = 161002, *_INVALID, "Strides are negative, or not one for each axis."
    OUTPUT_OVERLAPS_ITSELF = 161002, *_INVALID, "Two elements of an output share memory."
    LAYOUT_UNDECIDED = 161002, *_INVALID, "An output's strides are too tangled to rule out self-overlap."
    LIMIT_EXCEEDED = 161002, *_INVALID, "A size is past one of the server's fixed limits."
    WORKSPACE_TOO_SMALL = 161002, *_INVALID, "The workspace size is less than phase one reported."
    EXECUTOR_INVALID = 161002, *_INVALID, "The executor is spent, destroyed or not fit for the call."

    REQUEST_INVALID = 100000, *_INVALID, "A runtime call has a bad value."
    ADDRESS_INVALID = 107000, *_INVALID, "A copy, memset or free is not within one live allocation."
    HANDLE_INVALID = 107017, *_INVALID, "No such stream, event, plan or other handle is in this session."
    EVENT_NOT_RECORDED = 107006, *_TOO_EARLY, "Elapsed time needs an event that was recorded."
    EVENT_NOT_COMPLETE = 507006, *_TOO_EARLY, "Elapsed time needs an event that its stream has reached."
    ALREADY_INITIALISED = 100002, *_TOO_EARLY, "A C program called aclInit twice."
    ALREADY_FINALISED = 100037, *_TOO_EARLY, "A C program called aclFinalize twice."
    FILE_INVALID = 100003, *_INVALID, "The configuration that a C program named cannot be read."
    DEVICE_MISMATCH = 107003, *_INVALID, "A C call mixes two devices where it cannot."
    FEATURE_UNSUPPORTED = 200006, "UNIMPLEMENTED", AclError, "A C program needs something that npuemu lacks."
    NOT_SUPPORTED = 207000, "UNIMPLEMENTED", AclError, "The server has no such operator, command or feature."

    OUT_OF_MEMORY = 207001, *_NO_MEMORY, "The device has too few free bytes."
    MEMORY_FRAGMENTED = 207001, *_NO_MEMORY, "The device has enough free bytes, but not in one block."
    MEMORY_QUOTA_EXCEEDED = 207001, *_NO_MEMORY, "The tenant would hold more memory or allocations than its quota."
    STREAM_QUOTA_EXCEEDED = 207008, *_NO_ROOM, "The tenant has all the streams that its quota allows."
    EVENT_QUOTA_EXCEEDED = 207007, *_NO_ROOM, "The tenant has all the events that its quota allows."
    QUOTA_EXCEEDED = 207005, *_NO_ROOM, "The tenant has all the sessions, plans, graphs or the like that it may."
    STREAM_FULL = 507002, *_NO_ROOM, "The stream holds all the commands that it can."
    TOO_MANY_OUTSTANDING = 207005, *_NO_ROOM, "Too many calls are open, or too many shapes are uncollected."

    INDEX_OUT_OF_RANGE = 507035, *_FAULT, "An index is outside the tensor that it indexes."
    MASK_VALUE_INVALID = 507035, *_FAULT, "A uint8 mask holds a value above 1, or a mask does not fit its result."
    VALUE_INVALID = 507035, *_FAULT, "A probability, weight or bound is not one that the operator allows."
    ACCESS_OUT_OF_BOUNDS = 507035, *_FAULT, "A tensor or workspace is not within one live allocation."
    ADDRESS_MISALIGNED = 507035, *_FAULT, "An address is not a multiple of the element size."
    ARGUMENTS_OVERLAP = 507035, *_FAULT, "An output or the workspace shares bytes with another argument."
    OVERLAP_UNDECIDED = 507035, *_FAULT, "Two arguments' strides are too tangled to rule out overlap."
    INPUT_UNWRITTEN = 507035, *_FAULT, "An input is the output of work that faulted or was dropped."
    TRANSFER_INTERRUPTED = 507013, *_FAULT, "An upload ended before its last byte."
    FAULT_INJECTED = 507035, *_FAULT, "The session asked for this launch to fault."

    RANKS_DISAGREE = 507018, *_COLLECTIVE, "Ranks made calls that do not match."
    RANKS_DEADLOCKED = 507018, *_COLLECTIVE, "Ranks wait for each other in a cycle."
    RANK_FAILED = 507018, *_COLLECTIVE, "A rank that is needed has faulted, ended or left."
    RANK_MISSING = 107020, *_COLLECTIVE, "A rank did not arrive in time."
    RANKS_APART = 507018, *_COLLECTIVE, "The root info is from another server."

    NOT_CAPTURABLE = 107027, *_CAPTURE, "A sync, a blocking copy or the like was made during a capture."
    STREAM_NOT_JOINED = 107025, *_CAPTURE, "A capture ended without waiting for a stream that had joined it."
    NOT_CAPTURING = 107029, *_CAPTURE, "No capture was begun on the stream."
    GRAPH_MEMORY_FREED = 507011, *_CAPTURE, "Memory that a graph uses has been freed or unmapped."

    DATA_RACE = 507035, *_FINDING, "Nothing orders two accesses to the same bytes, and one of them writes."
    USE_AFTER_FREE = 507035, *_FINDING, "Work or a copy names memory that was freed."
    BUFFER_OVERRUN = 507035, *_FINDING, "A tensor, workspace or copy reaches past its allocation or storage."
    UNWRITTEN_READ = 507035, *_FINDING, "Work or a copy reads bytes that nothing wrote."
    DOUBLE_FREE = 107000, *_FINDING, "Memory was freed twice."
    FREED_IN_USE = 207002, *_FINDING, "A warning: memory was freed before the host had waited for its work."
    WORKSPACE_MISSING = 161001, *_FINDING, "A launch lacks the workspace that phase one asked for."
    EXECUTOR_MISUSED = 161002, *_FINDING, "An executor was used after it was spent or destroyed."
    EVENT_MISUSED = 107006, *_FINDING, "A stream or the host waited for an event that was never recorded."
    COPY_IN_FLIGHT = 507013, *_FINDING, "The host used or freed pinned memory before it had waited for its copy."
    HOST_POINTER = 507035, *_FINDING, "A tensor or workspace has a host address."
    SHAPE_READ_EARLY = 161002, *_FINDING, "A shape that the data decides was read before a sync."
    HANDLE_MISUSED = 161002, *_FINDING, "A descriptor, list or other handle was used or destroyed after it was gone."
    STREAM_MISUSED = 107003, *_FINDING, "Work was queued on a stream while another device was current."
    NOT_FINITE = 507035, *_FINDING, "An operator turned finite inputs into NaN or infinity."
    HARDWARE_LIMIT = 161002, *_FINDING, "A warning: users report that hardware refuses this call, or gets it wrong."
    TOO_MANY_FINDINGS = 207005, *_FINDING, "A warning: there were more findings than could be reported."
    LEAK = 148051, *_FINDING, "The session still held memory or handles when it was closed."

    STREAM_TIMEOUT = 507046, *_TIMEOUT, "A stream or device sync ran out of time."
    EVENT_TIMEOUT = 507047, *_TIMEOUT, "An event sync ran out of time."

    SERVER_UNREACHABLE = 207004, "UNAVAILABLE", SessionError, "No server answered, or none could start."
    SERVER_DRAINING = 207004, "UNAVAILABLE", SessionError, "The server is shutting down, and opens no sessions."
    UNAUTHENTICATED = 507033, "UNAUTHENTICATED", SessionError, "The token or certificate is missing or unknown."
    PERMISSION_DENIED = 507033, "PERMISSION_DENIED", AclError, "The call needs an admin."
    DEVICE_INVALID = 107001, *_INVALID, "The server has no device of that number."
    VERSION_MISMATCH = 200006, *_NO_SESSION, "Client and server speak different protocol versions."
    SESSION_MISSING = 107002, *_NO_SESSION, "The call names no session."
    SESSION_LOST = 107002, "NOT_FOUND", SessionError, "The session has ended, or its server is gone."
    SESSION_CLOSED = 107002, *_NO_SESSION, "The program has closed this device."
    SESSION_FORKED = 107002, *_NO_SESSION, "A child that was forked while a device was open used it, or connected."

    INTERNAL = 500000, "INTERNAL", AclError, "A bug in npuemu; the server's log has the details."

    def __init__(self, code: int, grpc_code: str, exception: type[AclError], meaning: str) -> None:
        self.code = code
        self.grpc_code = grpc_code
        self.exception = exception
        self.meaning = meaning

    def error(self, message: str) -> AclError:
        return self.exception(self.code, self.name, message)


def error_from_wire(code: int, reason: str, message: str) -> AclError:
    """The exception for a server's error. A newer server may send a reason that this table lacks."""
    known = Reason.__members__.get(reason)
    return (known.exception if known else AclError)(code, reason, message)


def printable(text: str) -> str:
    """The text on one line, with its control characters escaped so that no terminal or log acts on them."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(value: object, limit: int = 80) -> str:
    """A user's value, made short and safe for a message."""
    text = repr(value)
    return printable(text if len(text) <= limit else text[: limit - 3] + "...")
