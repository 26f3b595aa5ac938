from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Optional as _Optional

DESCRIPTOR: _descriptor.FileDescriptor

class BeginCaptureRequest(_message.Message):
    __slots__ = ("stream", "relaxed")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    RELAXED_FIELD_NUMBER: _ClassVar[int]
    stream: int
    relaxed: bool
    def __init__(self, stream: _Optional[int] = ..., relaxed: bool = ...) -> None: ...

class BeginCaptureResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EndCaptureRequest(_message.Message):
    __slots__ = ("stream",)
    STREAM_FIELD_NUMBER: _ClassVar[int]
    stream: int
    def __init__(self, stream: _Optional[int] = ...) -> None: ...

class EndCaptureResponse(_message.Message):
    __slots__ = ("graph",)
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    graph: int
    def __init__(self, graph: _Optional[int] = ...) -> None: ...

class ReplayRequest(_message.Message):
    __slots__ = ("graph", "stream")
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    graph: int
    stream: int
    def __init__(self, graph: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class ReplayResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DestroyGraphRequest(_message.Message):
    __slots__ = ("graph",)
    GRAPH_FIELD_NUMBER: _ClassVar[int]
    graph: int
    def __init__(self, graph: _Optional[int] = ...) -> None: ...

class DestroyGraphResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
