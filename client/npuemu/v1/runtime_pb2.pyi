from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class OpenSessionRequest(_message.Message):
    __slots__ = ("protocol_version", "track_unwritten", "device", "sanitize", "faults", "relaxed_types", "client", "program", "pid", "chip", "check_numerics", "log_calls", "dump")
    PROTOCOL_VERSION_FIELD_NUMBER: _ClassVar[int]
    TRACK_UNWRITTEN_FIELD_NUMBER: _ClassVar[int]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    SANITIZE_FIELD_NUMBER: _ClassVar[int]
    FAULTS_FIELD_NUMBER: _ClassVar[int]
    RELAXED_TYPES_FIELD_NUMBER: _ClassVar[int]
    CLIENT_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    PID_FIELD_NUMBER: _ClassVar[int]
    CHIP_FIELD_NUMBER: _ClassVar[int]
    CHECK_NUMERICS_FIELD_NUMBER: _ClassVar[int]
    LOG_CALLS_FIELD_NUMBER: _ClassVar[int]
    DUMP_FIELD_NUMBER: _ClassVar[int]
    protocol_version: int
    track_unwritten: bool
    device: int
    sanitize: bool
    faults: Faults
    relaxed_types: bool
    client: str
    program: str
    pid: int
    chip: str
    check_numerics: bool
    log_calls: bool
    dump: Dump
    def __init__(self, protocol_version: _Optional[int] = ..., track_unwritten: bool = ..., device: _Optional[int] = ..., sanitize: bool = ..., faults: _Optional[_Union[Faults, _Mapping]] = ..., relaxed_types: bool = ..., client: _Optional[str] = ..., program: _Optional[str] = ..., pid: _Optional[int] = ..., chip: _Optional[str] = ..., check_numerics: bool = ..., log_calls: bool = ..., dump: _Optional[_Union[Dump, _Mapping]] = ...) -> None: ...

class Dump(_message.Message):
    __slots__ = ("operators", "limit")
    OPERATORS_FIELD_NUMBER: _ClassVar[int]
    LIMIT_FIELD_NUMBER: _ClassVar[int]
    operators: _containers.RepeatedScalarFieldContainer[str]
    limit: int
    def __init__(self, operators: _Optional[_Iterable[str]] = ..., limit: _Optional[int] = ...) -> None: ...

class Faults(_message.Message):
    __slots__ = ("seed", "fail_allocation", "fault_operators", "lose_device", "slow_streams", "shuffle")
    class FaultOperatorsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: str
        value: int
        def __init__(self, key: _Optional[str] = ..., value: _Optional[int] = ...) -> None: ...
    class SlowStreamsEntry(_message.Message):
        __slots__ = ("key", "value")
        KEY_FIELD_NUMBER: _ClassVar[int]
        VALUE_FIELD_NUMBER: _ClassVar[int]
        key: int
        value: float
        def __init__(self, key: _Optional[int] = ..., value: _Optional[float] = ...) -> None: ...
    SEED_FIELD_NUMBER: _ClassVar[int]
    FAIL_ALLOCATION_FIELD_NUMBER: _ClassVar[int]
    FAULT_OPERATORS_FIELD_NUMBER: _ClassVar[int]
    LOSE_DEVICE_FIELD_NUMBER: _ClassVar[int]
    SLOW_STREAMS_FIELD_NUMBER: _ClassVar[int]
    SHUFFLE_FIELD_NUMBER: _ClassVar[int]
    seed: int
    fail_allocation: int
    fault_operators: _containers.ScalarMap[str, int]
    lose_device: int
    slow_streams: _containers.ScalarMap[int, float]
    shuffle: bool
    def __init__(self, seed: _Optional[int] = ..., fail_allocation: _Optional[int] = ..., fault_operators: _Optional[_Mapping[str, int]] = ..., lose_device: _Optional[int] = ..., slow_streams: _Optional[_Mapping[int, float]] = ..., shuffle: bool = ...) -> None: ...

class Finding(_message.Message):
    __slots__ = ("code", "reason", "message", "is_warning", "subjects")
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    IS_WARNING_FIELD_NUMBER: _ClassVar[int]
    SUBJECTS_FIELD_NUMBER: _ClassVar[int]
    code: int
    reason: str
    message: str
    is_warning: bool
    subjects: _containers.RepeatedScalarFieldContainer[str]
    def __init__(self, code: _Optional[int] = ..., reason: _Optional[str] = ..., message: _Optional[str] = ..., is_warning: bool = ..., subjects: _Optional[_Iterable[str]] = ...) -> None: ...

class OpenSessionResponse(_message.Message):
    __slots__ = ("session", "protocol_version", "server_version", "stream_capacity", "lease_seconds", "device_count", "tenant", "admin", "takes_launch_values", "memory_granularity", "has_peer_access", "has_debugger")
    SESSION_FIELD_NUMBER: _ClassVar[int]
    PROTOCOL_VERSION_FIELD_NUMBER: _ClassVar[int]
    SERVER_VERSION_FIELD_NUMBER: _ClassVar[int]
    STREAM_CAPACITY_FIELD_NUMBER: _ClassVar[int]
    LEASE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    DEVICE_COUNT_FIELD_NUMBER: _ClassVar[int]
    TENANT_FIELD_NUMBER: _ClassVar[int]
    ADMIN_FIELD_NUMBER: _ClassVar[int]
    TAKES_LAUNCH_VALUES_FIELD_NUMBER: _ClassVar[int]
    MEMORY_GRANULARITY_FIELD_NUMBER: _ClassVar[int]
    HAS_PEER_ACCESS_FIELD_NUMBER: _ClassVar[int]
    HAS_DEBUGGER_FIELD_NUMBER: _ClassVar[int]
    session: str
    protocol_version: int
    server_version: str
    stream_capacity: int
    lease_seconds: float
    device_count: int
    tenant: str
    admin: bool
    takes_launch_values: bool
    memory_granularity: int
    has_peer_access: bool
    has_debugger: bool
    def __init__(self, session: _Optional[str] = ..., protocol_version: _Optional[int] = ..., server_version: _Optional[str] = ..., stream_capacity: _Optional[int] = ..., lease_seconds: _Optional[float] = ..., device_count: _Optional[int] = ..., tenant: _Optional[str] = ..., admin: bool = ..., takes_launch_values: bool = ..., memory_granularity: _Optional[int] = ..., has_peer_access: bool = ..., has_debugger: bool = ...) -> None: ...

class CloseSessionRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CloseSessionResponse(_message.Message):
    __slots__ = ("findings",)
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    def __init__(self, findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ...) -> None: ...

class PingRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PingResponse(_message.Message):
    __slots__ = ("lease_seconds",)
    LEASE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    lease_seconds: float
    def __init__(self, lease_seconds: _Optional[float] = ...) -> None: ...

class MallocRequest(_message.Message):
    __slots__ = ("size",)
    SIZE_FIELD_NUMBER: _ClassVar[int]
    size: int
    def __init__(self, size: _Optional[int] = ...) -> None: ...

class MallocResponse(_message.Message):
    __slots__ = ("address",)
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    address: int
    def __init__(self, address: _Optional[int] = ...) -> None: ...

class FreeRequest(_message.Message):
    __slots__ = ("address",)
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    address: int
    def __init__(self, address: _Optional[int] = ...) -> None: ...

class FreeResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetMemoryInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetMemoryInfoResponse(_message.Message):
    __slots__ = ("free", "total")
    FREE_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    free: int
    total: int
    def __init__(self, free: _Optional[int] = ..., total: _Optional[int] = ...) -> None: ...

class EnablePeerAccessRequest(_message.Message):
    __slots__ = ("peer_session",)
    PEER_SESSION_FIELD_NUMBER: _ClassVar[int]
    peer_session: str
    def __init__(self, peer_session: _Optional[str] = ...) -> None: ...

class EnablePeerAccessResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Layout(_message.Message):
    __slots__ = ("item_size", "shape", "strides")
    ITEM_SIZE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    STRIDES_FIELD_NUMBER: _ClassVar[int]
    item_size: int
    shape: _containers.RepeatedScalarFieldContainer[int]
    strides: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, item_size: _Optional[int] = ..., shape: _Optional[_Iterable[int]] = ..., strides: _Optional[_Iterable[int]] = ...) -> None: ...

class WriteRequest(_message.Message):
    __slots__ = ("address", "data", "stream", "layout")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    address: int
    data: bytes
    stream: int
    layout: Layout
    def __init__(self, address: _Optional[int] = ..., data: _Optional[bytes] = ..., stream: _Optional[int] = ..., layout: _Optional[_Union[Layout, _Mapping]] = ...) -> None: ...

class WriteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReadRequest(_message.Message):
    __slots__ = ("address", "size", "stream", "layout", "after_writes", "peeks")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    AFTER_WRITES_FIELD_NUMBER: _ClassVar[int]
    PEEKS_FIELD_NUMBER: _ClassVar[int]
    address: int
    size: int
    stream: int
    layout: Layout
    after_writes: bool
    peeks: bool
    def __init__(self, address: _Optional[int] = ..., size: _Optional[int] = ..., stream: _Optional[int] = ..., layout: _Optional[_Union[Layout, _Mapping]] = ..., after_writes: bool = ..., peeks: bool = ...) -> None: ...

class ReadResponse(_message.Message):
    __slots__ = ("data",)
    DATA_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    def __init__(self, data: _Optional[bytes] = ...) -> None: ...

class UploadRequest(_message.Message):
    __slots__ = ("address", "size", "stream", "layout", "offset", "data")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    address: int
    size: int
    stream: int
    layout: Layout
    offset: int
    data: bytes
    def __init__(self, address: _Optional[int] = ..., size: _Optional[int] = ..., stream: _Optional[int] = ..., layout: _Optional[_Union[Layout, _Mapping]] = ..., offset: _Optional[int] = ..., data: _Optional[bytes] = ...) -> None: ...

class UploadResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DownloadRequest(_message.Message):
    __slots__ = ("address", "size", "stream", "layout", "after_writes")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    LAYOUT_FIELD_NUMBER: _ClassVar[int]
    AFTER_WRITES_FIELD_NUMBER: _ClassVar[int]
    address: int
    size: int
    stream: int
    layout: Layout
    after_writes: bool
    def __init__(self, address: _Optional[int] = ..., size: _Optional[int] = ..., stream: _Optional[int] = ..., layout: _Optional[_Union[Layout, _Mapping]] = ..., after_writes: bool = ...) -> None: ...

class DownloadResponse(_message.Message):
    __slots__ = ("offset", "data")
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    offset: int
    data: bytes
    def __init__(self, offset: _Optional[int] = ..., data: _Optional[bytes] = ...) -> None: ...

class CopyRequest(_message.Message):
    __slots__ = ("destination", "source", "size", "stream")
    DESTINATION_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    destination: int
    source: int
    size: int
    stream: int
    def __init__(self, destination: _Optional[int] = ..., source: _Optional[int] = ..., size: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class CopyResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MemsetRequest(_message.Message):
    __slots__ = ("address", "size", "value", "stream")
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    address: int
    size: int
    value: int
    stream: int
    def __init__(self, address: _Optional[int] = ..., size: _Optional[int] = ..., value: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class MemsetResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CreateStreamRequest(_message.Message):
    __slots__ = ("priority",)
    PRIORITY_FIELD_NUMBER: _ClassVar[int]
    priority: int
    def __init__(self, priority: _Optional[int] = ...) -> None: ...

class CreateStreamResponse(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: int
    def __init__(self, stream: _Optional[int] = ...) -> None: ...

class DestroyStreamRequest(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: int
    def __init__(self, stream: _Optional[int] = ...) -> None: ...

class DestroyStreamResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CreateEventRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CreateEventResponse(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: int
    def __init__(self, event: _Optional[int] = ...) -> None: ...

class DestroyEventRequest(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: int
    def __init__(self, event: _Optional[int] = ...) -> None: ...

class DestroyEventResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RecordEventRequest(_message.Message):
    __slots__ = ("event", "stream")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    event: int
    stream: int
    def __init__(self, event: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class RecordEventResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class WaitEventRequest(_message.Message):
    __slots__ = ("event", "stream")
    EVENT_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    event: int
    stream: int
    def __init__(self, event: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class WaitEventResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class QueryEventRequest(_message.Message):
    __slots__ = ("event",)
    EVENT_FIELD_NUMBER: _ClassVar[int]
    event: int
    def __init__(self, event: _Optional[int] = ...) -> None: ...

class QueryEventResponse(_message.Message):
    __slots__ = ("complete",)
    COMPLETE_FIELD_NUMBER: _ClassVar[int]
    complete: bool
    def __init__(self, complete: bool = ...) -> None: ...

class GetElapsedTimeRequest(_message.Message):
    __slots__ = ("start", "end")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    start: int
    end: int
    def __init__(self, start: _Optional[int] = ..., end: _Optional[int] = ...) -> None: ...

class GetElapsedTimeResponse(_message.Message):
    __slots__ = ("milliseconds",)
    MILLISECONDS_FIELD_NUMBER: _ClassVar[int]
    milliseconds: float
    def __init__(self, milliseconds: _Optional[float] = ...) -> None: ...

class SynchronizeRequest(_message.Message):
    __slots__ = ("stream", "event", "address", "timeout_ms")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    EVENT_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_MS_FIELD_NUMBER: _ClassVar[int]
    stream: int
    event: int
    address: int
    timeout_ms: int
    def __init__(self, stream: _Optional[int] = ..., event: _Optional[int] = ..., address: _Optional[int] = ..., timeout_ms: _Optional[int] = ...) -> None: ...

class SynchronizeResponse(_message.Message):
    __slots__ = ("shapes", "findings")
    SHAPES_FIELD_NUMBER: _ClassVar[int]
    FINDINGS_FIELD_NUMBER: _ClassVar[int]
    shapes: _containers.RepeatedCompositeFieldContainer[ResultShape]
    findings: _containers.RepeatedCompositeFieldContainer[Finding]
    def __init__(self, shapes: _Optional[_Iterable[_Union[ResultShape, _Mapping]]] = ..., findings: _Optional[_Iterable[_Union[Finding, _Mapping]]] = ...) -> None: ...

class ResultShape(_message.Message):
    __slots__ = ("executor", "argument", "shape")
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    ARGUMENT_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    executor: int
    argument: str
    shape: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, executor: _Optional[int] = ..., argument: _Optional[str] = ..., shape: _Optional[_Iterable[int]] = ...) -> None: ...

class SetExecutorRepeatableRequest(_message.Message):
    __slots__ = ("executor",)
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    executor: int
    def __init__(self, executor: _Optional[int] = ...) -> None: ...

class SetExecutorRepeatableResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RebindExecutorRequest(_message.Message):
    __slots__ = ("executor", "argument", "address")
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    ARGUMENT_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    executor: int
    argument: str
    address: int
    def __init__(self, executor: _Optional[int] = ..., argument: _Optional[str] = ..., address: _Optional[int] = ...) -> None: ...

class RebindExecutorResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DestroyExecutorRequest(_message.Message):
    __slots__ = ("executor",)
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    executor: int
    def __init__(self, executor: _Optional[int] = ...) -> None: ...

class DestroyExecutorResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
