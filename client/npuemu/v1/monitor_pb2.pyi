from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class GetStatusRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetStatusResponse(_message.Message):
    __slots__ = ("seconds", "workers", "devices", "sessions")
    SECONDS_FIELD_NUMBER: _ClassVar[int]
    WORKERS_FIELD_NUMBER: _ClassVar[int]
    DEVICES_FIELD_NUMBER: _ClassVar[int]
    SESSIONS_FIELD_NUMBER: _ClassVar[int]
    seconds: float
    workers: int
    devices: _containers.RepeatedCompositeFieldContainer[DeviceStatus]
    sessions: _containers.RepeatedCompositeFieldContainer[SessionStatus]
    def __init__(self, seconds: _Optional[float] = ..., workers: _Optional[int] = ..., devices: _Optional[_Iterable[_Union[DeviceStatus, _Mapping]]] = ..., sessions: _Optional[_Iterable[_Union[SessionStatus, _Mapping]]] = ...) -> None: ...

class Activity(_message.Message):
    __slots__ = ("memory_used", "queued_commands", "launches", "busy_seconds")
    MEMORY_USED_FIELD_NUMBER: _ClassVar[int]
    QUEUED_COMMANDS_FIELD_NUMBER: _ClassVar[int]
    LAUNCHES_FIELD_NUMBER: _ClassVar[int]
    BUSY_SECONDS_FIELD_NUMBER: _ClassVar[int]
    memory_used: int
    queued_commands: int
    launches: int
    busy_seconds: float
    def __init__(self, memory_used: _Optional[int] = ..., queued_commands: _Optional[int] = ..., launches: _Optional[int] = ..., busy_seconds: _Optional[float] = ...) -> None: ...

class DeviceStatus(_message.Message):
    __slots__ = ("index", "memory_total", "memory_free", "largest_free_block", "activity")
    INDEX_FIELD_NUMBER: _ClassVar[int]
    MEMORY_TOTAL_FIELD_NUMBER: _ClassVar[int]
    MEMORY_FREE_FIELD_NUMBER: _ClassVar[int]
    LARGEST_FREE_BLOCK_FIELD_NUMBER: _ClassVar[int]
    ACTIVITY_FIELD_NUMBER: _ClassVar[int]
    index: int
    memory_total: int
    memory_free: int
    largest_free_block: int
    activity: Activity
    def __init__(self, index: _Optional[int] = ..., memory_total: _Optional[int] = ..., memory_free: _Optional[int] = ..., largest_free_block: _Optional[int] = ..., activity: _Optional[_Union[Activity, _Mapping]] = ...) -> None: ...

class SessionStatus(_message.Message):
    __slots__ = ("number", "tenant", "device", "activity", "client", "program", "pid", "peer", "age_seconds")
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    TENANT_FIELD_NUMBER: _ClassVar[int]
    DEVICE_FIELD_NUMBER: _ClassVar[int]
    ACTIVITY_FIELD_NUMBER: _ClassVar[int]
    CLIENT_FIELD_NUMBER: _ClassVar[int]
    PROGRAM_FIELD_NUMBER: _ClassVar[int]
    PID_FIELD_NUMBER: _ClassVar[int]
    PEER_FIELD_NUMBER: _ClassVar[int]
    AGE_SECONDS_FIELD_NUMBER: _ClassVar[int]
    number: int
    tenant: str
    device: int
    activity: Activity
    client: str
    program: str
    pid: int
    peer: str
    age_seconds: float
    def __init__(self, number: _Optional[int] = ..., tenant: _Optional[str] = ..., device: _Optional[int] = ..., activity: _Optional[_Union[Activity, _Mapping]] = ..., client: _Optional[str] = ..., program: _Optional[str] = ..., pid: _Optional[int] = ..., peer: _Optional[str] = ..., age_seconds: _Optional[float] = ...) -> None: ...

class EndSessionRequest(_message.Message):
    __slots__ = ("number",)
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    number: int
    def __init__(self, number: _Optional[int] = ...) -> None: ...

class EndSessionResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StartTraceRequest(_message.Message):
    __slots__ = ("capacity", "round_trip_nanoseconds")
    CAPACITY_FIELD_NUMBER: _ClassVar[int]
    ROUND_TRIP_NANOSECONDS_FIELD_NUMBER: _ClassVar[int]
    capacity: int
    round_trip_nanoseconds: int
    def __init__(self, capacity: _Optional[int] = ..., round_trip_nanoseconds: _Optional[int] = ...) -> None: ...

class StartTraceResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StopTraceRequest(_message.Message):
    __slots__ = ("waits",)
    WAITS_FIELD_NUMBER: _ClassVar[int]
    waits: bool
    def __init__(self, waits: bool = ...) -> None: ...

class StopTraceResponse(_message.Message):
    __slots__ = ("data",)
    DATA_FIELD_NUMBER: _ClassVar[int]
    data: bytes
    def __init__(self, data: _Optional[bytes] = ...) -> None: ...
