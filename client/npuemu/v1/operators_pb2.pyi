from npuemu.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class ArgMaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ArgMaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ArgMaxServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class ArgMaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FracServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("input", "out")
    INPUT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    input: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FracServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FracServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class FracServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceFracServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("input_ref",)
    INPUT_REF_FIELD_NUMBER: _ClassVar[int]
    input_ref: _types_pb2.Tensor
    def __init__(self, input_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceFracServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceFracServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class InplaceFracServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaskedSelectServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mask", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MASK_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mask: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaskedSelectServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaskedSelectServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class MaskedSelectServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReplicationPad1dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad1dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad1dServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class ReplicationPad1dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TakeServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "index", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    index: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TakeServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TakeServiceExecuteRequest(_message.Message):
    __slots__ = ("workspace", "workspace_size", "executor", "stream")
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    workspace: int
    workspace_size: int
    executor: int
    stream: int
    def __init__(self, workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., stream: _Optional[int] = ...) -> None: ...

class TakeServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
