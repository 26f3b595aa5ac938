"""Facts of the wire that the client and the server must agree on, beyond the protos."""

PROTOCOL_VERSION = 1
DEFAULT_ADDRESS = "127.0.0.1:50051"

SESSION_KEY = "npuemu-session"
SITE_KEY = "npuemu-site-bin"
# A proxy sends all sessions that are opened with one value of this to one replica.
JOB_KEY = "npuemu-job"
TOKEN_KEY = "authorization"
TOKEN_SCHEME = "Bearer"
REASON_KEY = "npuemu-reason"
CODE_KEY = "npuemu-code"

# The most data in a Write, a Read or a chunk that we send; gRPC refuses messages over 4 MiB.
CHUNK_BYTES = 1 << 20

# `npuemu exec` sets these for its own use. The first names a file that gets a line for each finding.
FINDINGS_VARIABLE = "NPUEMU_FINDINGS_TALLY"
# The process that reads this one's findings and fails for them: exec, or pytest.
JUDGE_VARIABLE = "NPUEMU_FINDINGS_JUDGE"
# How many events each session's trace keeps, a colon, and the folder that it goes to.
TRACES_VARIABLE = "NPUEMU_TRACES"
# A folder that gets a file from each program's agent: why PyTorch was refused a device, or empty once one is open.
REFUSALS_VARIABLE = "NPUEMU_REFUSALS"
# What a program that had findings ends with.
FINDINGS_STATUS = 66

DUMP_FORMAT = 1
DUMP_INDEX = "index.jsonl"

# No host pointer is this high, and device addresses still fit an int64.
LOWEST_DEVICE_ADDRESS = 1 << 62

# The lease alone decides how long a side may be silent. With gRPC's keepalive, a minute without an answer to one of its
# own pings ends the connection, and so do a few seconds of data that a paused peer has not read (TCP_USER_TIMEOUT).
_NEVER = (1 << 31) - 1
NO_KEEPALIVE = ("grpc.keepalive_time_ms", _NEVER), ("grpc.keepalive_timeout_ms", _NEVER)

# The line that a server prints once it takes calls, followed by its address.
READY_PREFIX = "npuemu is listening on "


def is_token(text: str) -> bool:
    """Whether gRPC metadata can carry it as a bearer token."""
    return bool(text) and text.isascii() and text.isprintable() and " " not in text


def queue_cost(carried_bytes: int) -> int:
    """How much of a stream's capacity a Write or Read of this size takes."""
    return 1 + carried_bytes // 4096
