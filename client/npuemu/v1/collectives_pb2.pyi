from npuemu.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class CollectiveKind(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    COLLECTIVE_KIND_UNSPECIFIED: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_ALL_REDUCE: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_REDUCE: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_BROADCAST: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_ALL_GATHER: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_REDUCE_SCATTER: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_SCATTER: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_ALL_TO_ALL: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_ALL_TO_ALL_V: _ClassVar[CollectiveKind]
    COLLECTIVE_KIND_BARRIER: _ClassVar[CollectiveKind]

class Reduction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    REDUCTION_UNSPECIFIED: _ClassVar[Reduction]
    REDUCTION_SUM: _ClassVar[Reduction]
    REDUCTION_PRODUCT: _ClassVar[Reduction]
    REDUCTION_MAX: _ClassVar[Reduction]
    REDUCTION_MIN: _ClassVar[Reduction]
COLLECTIVE_KIND_UNSPECIFIED: CollectiveKind
COLLECTIVE_KIND_ALL_REDUCE: CollectiveKind
COLLECTIVE_KIND_REDUCE: CollectiveKind
COLLECTIVE_KIND_BROADCAST: CollectiveKind
COLLECTIVE_KIND_ALL_GATHER: CollectiveKind
COLLECTIVE_KIND_REDUCE_SCATTER: CollectiveKind
COLLECTIVE_KIND_SCATTER: CollectiveKind
COLLECTIVE_KIND_ALL_TO_ALL: CollectiveKind
COLLECTIVE_KIND_ALL_TO_ALL_V: CollectiveKind
COLLECTIVE_KIND_BARRIER: CollectiveKind
REDUCTION_UNSPECIFIED: Reduction
REDUCTION_SUM: Reduction
REDUCTION_PRODUCT: Reduction
REDUCTION_MAX: Reduction
REDUCTION_MIN: Reduction

class GetRootInfoRequest(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GetRootInfoResponse(_message.Message):
    __slots__ = ("root_info",)
    ROOT_INFO_FIELD_NUMBER: _ClassVar[int]
    root_info: str
    def __init__(self, root_info: _Optional[str] = ...) -> None: ...

class JoinCommunicatorRequest(_message.Message):
    __slots__ = ("root_info", "rank", "size", "join_seconds", "wait_seconds", "deadlock_seconds")
    ROOT_INFO_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    JOIN_SECONDS_FIELD_NUMBER: _ClassVar[int]
    WAIT_SECONDS_FIELD_NUMBER: _ClassVar[int]
    DEADLOCK_SECONDS_FIELD_NUMBER: _ClassVar[int]
    root_info: str
    rank: int
    size: int
    join_seconds: float
    wait_seconds: float
    deadlock_seconds: float
    def __init__(self, root_info: _Optional[str] = ..., rank: _Optional[int] = ..., size: _Optional[int] = ..., join_seconds: _Optional[float] = ..., wait_seconds: _Optional[float] = ..., deadlock_seconds: _Optional[float] = ...) -> None: ...

class JoinCommunicatorResponse(_message.Message):
    __slots__ = ("communicator",)
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    def __init__(self, communicator: _Optional[int] = ...) -> None: ...

class CheckCommunicatorRequest(_message.Message):
    __slots__ = ("communicator",)
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    def __init__(self, communicator: _Optional[int] = ...) -> None: ...

class CheckCommunicatorResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LeaveCommunicatorRequest(_message.Message):
    __slots__ = ("communicator",)
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    def __init__(self, communicator: _Optional[int] = ...) -> None: ...

class LeaveCommunicatorResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CollectiveRequest(_message.Message):
    __slots__ = ("communicator", "stream", "kind", "send", "receive", "count", "dtype", "reduction", "root", "send_parts", "receive_parts")
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    KIND_FIELD_NUMBER: _ClassVar[int]
    SEND_FIELD_NUMBER: _ClassVar[int]
    RECEIVE_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    ROOT_FIELD_NUMBER: _ClassVar[int]
    SEND_PARTS_FIELD_NUMBER: _ClassVar[int]
    RECEIVE_PARTS_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    stream: int
    kind: CollectiveKind
    send: int
    receive: int
    count: int
    dtype: _types_pb2.DataType
    reduction: Reduction
    root: int
    send_parts: _containers.RepeatedCompositeFieldContainer[Part]
    receive_parts: _containers.RepeatedCompositeFieldContainer[Part]
    def __init__(self, communicator: _Optional[int] = ..., stream: _Optional[int] = ..., kind: _Optional[_Union[CollectiveKind, str]] = ..., send: _Optional[int] = ..., receive: _Optional[int] = ..., count: _Optional[int] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., reduction: _Optional[_Union[Reduction, str]] = ..., root: _Optional[int] = ..., send_parts: _Optional[_Iterable[_Union[Part, _Mapping]]] = ..., receive_parts: _Optional[_Iterable[_Union[Part, _Mapping]]] = ...) -> None: ...

class Part(_message.Message):
    __slots__ = ("offset", "count")
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    offset: int
    count: int
    def __init__(self, offset: _Optional[int] = ..., count: _Optional[int] = ...) -> None: ...

class CollectiveResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SendReceiveRequest(_message.Message):
    __slots__ = ("communicator", "stream", "messages")
    COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    MESSAGES_FIELD_NUMBER: _ClassVar[int]
    communicator: int
    stream: int
    messages: _containers.RepeatedCompositeFieldContainer[PeerMessage]
    def __init__(self, communicator: _Optional[int] = ..., stream: _Optional[int] = ..., messages: _Optional[_Iterable[_Union[PeerMessage, _Mapping]]] = ...) -> None: ...

class PeerMessage(_message.Message):
    __slots__ = ("is_send", "peer", "address", "count", "dtype")
    IS_SEND_FIELD_NUMBER: _ClassVar[int]
    PEER_FIELD_NUMBER: _ClassVar[int]
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    is_send: bool
    peer: int
    address: int
    count: int
    dtype: _types_pb2.DataType
    def __init__(self, is_send: bool = ..., peer: _Optional[int] = ..., address: _Optional[int] = ..., count: _Optional[int] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ...) -> None: ...

class SendReceiveResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
