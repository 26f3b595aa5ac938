from npuemu.v1 import types_pb2 as _types_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class AbsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AbsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AbsServiceExecuteRequest(_message.Message):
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

class AbsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AcosServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AcosServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AcosServiceExecuteRequest(_message.Message):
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

class AcosServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveAvgPool2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveAvgPool2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveAvgPool2dServiceExecuteRequest(_message.Message):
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

class AdaptiveAvgPool2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveAvgPool2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveAvgPool2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveAvgPool2dBackwardServiceExecuteRequest(_message.Message):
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

class AdaptiveAvgPool2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveAvgPool3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveAvgPool3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveAvgPool3dServiceExecuteRequest(_message.Message):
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

class AdaptiveAvgPool3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveAvgPool3dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveAvgPool3dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveAvgPool3dBackwardServiceExecuteRequest(_message.Message):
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

class AdaptiveAvgPool3dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveMaxPool2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "output_size", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveMaxPool2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveMaxPool2dServiceExecuteRequest(_message.Message):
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

class AdaptiveMaxPool2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveMaxPool2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "indices", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveMaxPool2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveMaxPool2dBackwardServiceExecuteRequest(_message.Message):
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

class AdaptiveMaxPool2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveMaxPool3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "output_size", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveMaxPool3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveMaxPool3dServiceExecuteRequest(_message.Message):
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

class AdaptiveMaxPool3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AdaptiveMaxPool3dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "indices", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AdaptiveMaxPool3dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AdaptiveMaxPool3dBackwardServiceExecuteRequest(_message.Message):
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

class AdaptiveMaxPool3dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddServiceExecuteRequest(_message.Message):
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

class AddServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddRmsNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "gamma", "eps", "out", "rstd", "total")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    GAMMA_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    gamma: _types_pb2.Tensor
    eps: float
    out: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    total: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., gamma: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., total: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddRmsNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddRmsNormServiceExecuteRequest(_message.Message):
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

class AddRmsNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddbmmServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "batch1", "batch2", "beta", "alpha", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    BATCH1_FIELD_NUMBER: _ClassVar[int]
    BATCH2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    batch1: _types_pb2.Tensor
    batch2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class AddbmmServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddbmmServiceExecuteRequest(_message.Message):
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

class AddbmmServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddcdivServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "tensor1", "tensor2", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TENSOR1_FIELD_NUMBER: _ClassVar[int]
    TENSOR2_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    tensor1: _types_pb2.Tensor
    tensor2: _types_pb2.Tensor
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddcdivServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddcdivServiceExecuteRequest(_message.Message):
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

class AddcdivServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddcmulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "tensor1", "tensor2", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TENSOR1_FIELD_NUMBER: _ClassVar[int]
    TENSOR2_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    tensor1: _types_pb2.Tensor
    tensor2: _types_pb2.Tensor
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddcmulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddcmulServiceExecuteRequest(_message.Message):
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

class AddcmulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddmmServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mat1", "mat2", "beta", "alpha", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAT1_FIELD_NUMBER: _ClassVar[int]
    MAT2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mat1: _types_pb2.Tensor
    mat2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class AddmmServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddmmServiceExecuteRequest(_message.Message):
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

class AddmmServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddmvServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mat", "vec", "alpha", "beta", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAT_FIELD_NUMBER: _ClassVar[int]
    VEC_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mat: _types_pb2.Tensor
    vec: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    beta: _types_pb2.Scalar
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class AddmvServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddmvServiceExecuteRequest(_message.Message):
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

class AddmvServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddrServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "vec1", "vec2", "beta", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    VEC1_FIELD_NUMBER: _ClassVar[int]
    VEC2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    vec1: _types_pb2.Tensor
    vec2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddrServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddrServiceExecuteRequest(_message.Message):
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

class AddrServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AddsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AddsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AddsServiceExecuteRequest(_message.Message):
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

class AddsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AllServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AllServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AllServiceExecuteRequest(_message.Message):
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

class AllServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AmaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AmaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AmaxServiceExecuteRequest(_message.Message):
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

class AmaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AminServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AminServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AminServiceExecuteRequest(_message.Message):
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

class AminServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AminmaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "min_out", "max_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    MIN_OUT_FIELD_NUMBER: _ClassVar[int]
    MAX_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    keep_dim: bool
    min_out: _types_pb2.Tensor
    max_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keep_dim: bool = ..., min_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AminmaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AminmaxServiceExecuteRequest(_message.Message):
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

class AminmaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AminmaxAllServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "min_out", "max_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MIN_OUT_FIELD_NUMBER: _ClassVar[int]
    MAX_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    min_out: _types_pb2.Tensor
    max_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AminmaxAllServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AminmaxAllServiceExecuteRequest(_message.Message):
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

class AminmaxAllServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AminmaxDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "min_out", "max_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    MIN_OUT_FIELD_NUMBER: _ClassVar[int]
    MAX_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keep_dim: bool
    min_out: _types_pb2.Tensor
    max_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keep_dim: bool = ..., min_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AminmaxDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AminmaxDimServiceExecuteRequest(_message.Message):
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

class AminmaxDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AmpUpdateScaleServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("current_scale", "growth_tracker", "found_inf", "growth_factor", "backoff_factor", "growth_interval", "scale_out", "growth_tracker_out")
    CURRENT_SCALE_FIELD_NUMBER: _ClassVar[int]
    GROWTH_TRACKER_FIELD_NUMBER: _ClassVar[int]
    FOUND_INF_FIELD_NUMBER: _ClassVar[int]
    GROWTH_FACTOR_FIELD_NUMBER: _ClassVar[int]
    BACKOFF_FACTOR_FIELD_NUMBER: _ClassVar[int]
    GROWTH_INTERVAL_FIELD_NUMBER: _ClassVar[int]
    SCALE_OUT_FIELD_NUMBER: _ClassVar[int]
    GROWTH_TRACKER_OUT_FIELD_NUMBER: _ClassVar[int]
    current_scale: _types_pb2.Tensor
    growth_tracker: _types_pb2.Tensor
    found_inf: _types_pb2.Tensor
    growth_factor: float
    backoff_factor: float
    growth_interval: int
    scale_out: _types_pb2.Tensor
    growth_tracker_out: _types_pb2.Tensor
    def __init__(self, current_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., growth_tracker: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., found_inf: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., growth_factor: _Optional[float] = ..., backoff_factor: _Optional[float] = ..., growth_interval: _Optional[int] = ..., scale_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., growth_tracker_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AmpUpdateScaleServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AmpUpdateScaleServiceExecuteRequest(_message.Message):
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

class AmpUpdateScaleServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AnyServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AnyServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AnyServiceExecuteRequest(_message.Message):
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

class AnyServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ApplyAdamWV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("var_ref", "m_ref", "v_ref", "max_grad_norm_optional_ref", "grad", "step", "lr", "beta1", "beta2", "weight_decay", "eps", "amsgrad", "maximize")
    VAR_REF_FIELD_NUMBER: _ClassVar[int]
    M_REF_FIELD_NUMBER: _ClassVar[int]
    V_REF_FIELD_NUMBER: _ClassVar[int]
    MAX_GRAD_NORM_OPTIONAL_REF_FIELD_NUMBER: _ClassVar[int]
    GRAD_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    LR_FIELD_NUMBER: _ClassVar[int]
    BETA1_FIELD_NUMBER: _ClassVar[int]
    BETA2_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_DECAY_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    AMSGRAD_FIELD_NUMBER: _ClassVar[int]
    MAXIMIZE_FIELD_NUMBER: _ClassVar[int]
    var_ref: _types_pb2.Tensor
    m_ref: _types_pb2.Tensor
    v_ref: _types_pb2.Tensor
    max_grad_norm_optional_ref: _types_pb2.Tensor
    grad: _types_pb2.Tensor
    step: _types_pb2.Tensor
    lr: float
    beta1: float
    beta2: float
    weight_decay: float
    eps: float
    amsgrad: bool
    maximize: bool
    def __init__(self, var_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., m_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., v_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_grad_norm_optional_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., step: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lr: _Optional[float] = ..., beta1: _Optional[float] = ..., beta2: _Optional[float] = ..., weight_decay: _Optional[float] = ..., eps: _Optional[float] = ..., amsgrad: bool = ..., maximize: bool = ...) -> None: ...

class ApplyAdamWV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ApplyAdamWV2ServiceExecuteRequest(_message.Message):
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

class ApplyAdamWV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ArangeServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("start", "end", "step", "out")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    start: _types_pb2.Scalar
    end: _types_pb2.Scalar
    step: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, start: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., step: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ArangeServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ArangeServiceExecuteRequest(_message.Message):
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

class ArangeServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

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

class ArgMinServiceGetWorkspaceSizeRequest(_message.Message):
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

class ArgMinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ArgMinServiceExecuteRequest(_message.Message):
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

class ArgMinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ArgsortServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "descending", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    DESCENDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    descending: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., descending: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ArgsortServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ArgsortServiceExecuteRequest(_message.Message):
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

class ArgsortServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AsinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AsinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AsinServiceExecuteRequest(_message.Message):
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

class AsinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AtanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AtanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AtanServiceExecuteRequest(_message.Message):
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

class AtanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AvgPool2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override", "cube_math_type", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    COUNT_INCLUDE_PAD_FIELD_NUMBER: _ClassVar[int]
    DIVISOR_OVERRIDE_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    ceil_mode: bool
    count_include_pad: bool
    divisor_override: int
    cube_math_type: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., count_include_pad: bool = ..., divisor_override: _Optional[int] = ..., cube_math_type: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AvgPool2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AvgPool2dServiceExecuteRequest(_message.Message):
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

class AvgPool2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AvgPool2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override", "cube_math_type", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    COUNT_INCLUDE_PAD_FIELD_NUMBER: _ClassVar[int]
    DIVISOR_OVERRIDE_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    ceil_mode: bool
    count_include_pad: bool
    divisor_override: int
    cube_math_type: int
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., count_include_pad: bool = ..., divisor_override: _Optional[int] = ..., cube_math_type: _Optional[int] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AvgPool2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AvgPool2dBackwardServiceExecuteRequest(_message.Message):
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

class AvgPool2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AvgPool3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    COUNT_INCLUDE_PAD_FIELD_NUMBER: _ClassVar[int]
    DIVISOR_OVERRIDE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    ceil_mode: bool
    count_include_pad: bool
    divisor_override: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., count_include_pad: bool = ..., divisor_override: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AvgPool3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AvgPool3dServiceExecuteRequest(_message.Message):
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

class AvgPool3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class AvgPool3dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "kernel_size", "stride", "padding", "ceil_mode", "count_include_pad", "divisor_override", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    COUNT_INCLUDE_PAD_FIELD_NUMBER: _ClassVar[int]
    DIVISOR_OVERRIDE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    ceil_mode: bool
    count_include_pad: bool
    divisor_override: int
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., count_include_pad: bool = ..., divisor_override: _Optional[int] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class AvgPool3dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class AvgPool3dBackwardServiceExecuteRequest(_message.Message):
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

class AvgPool3dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BaddbmmServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "batch1", "batch2", "beta", "alpha", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    BATCH1_FIELD_NUMBER: _ClassVar[int]
    BATCH2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    batch1: _types_pb2.Tensor
    batch2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class BaddbmmServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BaddbmmServiceExecuteRequest(_message.Message):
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

class BaddbmmServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchMatMulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mat2", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAT2_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mat2: _types_pb2.Tensor
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class BatchMatMulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchMatMulServiceExecuteRequest(_message.Message):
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

class BatchMatMulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "bias", "running_mean", "running_var", "training", "momentum", "eps", "out", "save_mean", "save_invstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    RUNNING_MEAN_FIELD_NUMBER: _ClassVar[int]
    RUNNING_VAR_FIELD_NUMBER: _ClassVar[int]
    TRAINING_FIELD_NUMBER: _ClassVar[int]
    MOMENTUM_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    SAVE_MEAN_FIELD_NUMBER: _ClassVar[int]
    SAVE_INVSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    running_mean: _types_pb2.Tensor
    running_var: _types_pb2.Tensor
    training: bool
    momentum: float
    eps: float
    out: _types_pb2.Tensor
    save_mean: _types_pb2.Tensor
    save_invstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_var: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., training: bool = ..., momentum: _Optional[float] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., save_mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., save_invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormServiceExecuteRequest(_message.Message):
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

class BatchNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "weight", "running_mean", "running_var", "save_mean", "save_invstd", "training", "eps", "output_mask", "grad_input", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    RUNNING_MEAN_FIELD_NUMBER: _ClassVar[int]
    RUNNING_VAR_FIELD_NUMBER: _ClassVar[int]
    SAVE_MEAN_FIELD_NUMBER: _ClassVar[int]
    SAVE_INVSTD_FIELD_NUMBER: _ClassVar[int]
    TRAINING_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_MASK_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    running_mean: _types_pb2.Tensor
    running_var: _types_pb2.Tensor
    save_mean: _types_pb2.Tensor
    save_invstd: _types_pb2.Tensor
    training: bool
    eps: float
    output_mask: _types_pb2.BoolArray
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_var: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., save_mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., save_invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., training: bool = ..., eps: _Optional[float] = ..., output_mask: _Optional[_Union[_types_pb2.BoolArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormBackwardServiceExecuteRequest(_message.Message):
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

class BatchNormBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormElemtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "bias", "mean", "invstd", "eps", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    INVSTD_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    invstd: _types_pb2.Tensor
    eps: float
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormElemtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormElemtServiceExecuteRequest(_message.Message):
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

class BatchNormElemtServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormElemtBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "mean", "invstd", "weight", "sum_dy", "sum_dy_xmu", "counter", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    INVSTD_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    SUM_DY_FIELD_NUMBER: _ClassVar[int]
    SUM_DY_XMU_FIELD_NUMBER: _ClassVar[int]
    COUNTER_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    invstd: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    sum_dy: _types_pb2.Tensor
    sum_dy_xmu: _types_pb2.Tensor
    counter: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sum_dy: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sum_dy_xmu: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., counter: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormElemtBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormElemtBackwardServiceExecuteRequest(_message.Message):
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

class BatchNormElemtBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormGatherStatsWithCountsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mean", "invstd", "running_mean", "running_var", "momentum", "eps", "counts", "mean_all", "invstd_all")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    INVSTD_FIELD_NUMBER: _ClassVar[int]
    RUNNING_MEAN_FIELD_NUMBER: _ClassVar[int]
    RUNNING_VAR_FIELD_NUMBER: _ClassVar[int]
    MOMENTUM_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    COUNTS_FIELD_NUMBER: _ClassVar[int]
    MEAN_ALL_FIELD_NUMBER: _ClassVar[int]
    INVSTD_ALL_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    invstd: _types_pb2.Tensor
    running_mean: _types_pb2.Tensor
    running_var: _types_pb2.Tensor
    momentum: float
    eps: float
    counts: _types_pb2.Tensor
    mean_all: _types_pb2.Tensor
    invstd_all: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., running_var: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., momentum: _Optional[float] = ..., eps: _Optional[float] = ..., counts: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean_all: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd_all: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormGatherStatsWithCountsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormGatherStatsWithCountsServiceExecuteRequest(_message.Message):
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

class BatchNormGatherStatsWithCountsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormReduceBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "mean", "invstd", "weight", "input_g", "weight_g", "bias_g", "sum_dy", "sum_dy_xmu", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    INVSTD_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    INPUT_G_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_G_FIELD_NUMBER: _ClassVar[int]
    BIAS_G_FIELD_NUMBER: _ClassVar[int]
    SUM_DY_FIELD_NUMBER: _ClassVar[int]
    SUM_DY_XMU_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    invstd: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    input_g: bool
    weight_g: bool
    bias_g: bool
    sum_dy: _types_pb2.Tensor
    sum_dy_xmu: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., input_g: bool = ..., weight_g: bool = ..., bias_g: bool = ..., sum_dy: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sum_dy_xmu: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormReduceBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormReduceBackwardServiceExecuteRequest(_message.Message):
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

class BatchNormReduceBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BatchNormStatsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "eps", "mean", "invstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    INVSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    eps: float
    mean: _types_pb2.Tensor
    invstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., invstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BatchNormStatsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BatchNormStatsServiceExecuteRequest(_message.Message):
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

class BatchNormStatsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BinaryCrossEntropyServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "weight", "reduction", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BinaryCrossEntropyServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BinaryCrossEntropyServiceExecuteRequest(_message.Message):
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

class BinaryCrossEntropyServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BinaryCrossEntropyBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "weight", "reduction", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BinaryCrossEntropyBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BinaryCrossEntropyBackwardServiceExecuteRequest(_message.Message):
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

class BinaryCrossEntropyBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BinaryCrossEntropyWithLogitsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "weight", "pos_weight", "reduction", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    POS_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    pos_weight: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pos_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BinaryCrossEntropyWithLogitsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BinaryCrossEntropyWithLogitsServiceExecuteRequest(_message.Message):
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

class BinaryCrossEntropyWithLogitsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BinaryCrossEntropyWithLogitsBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "weight", "pos_weight", "reduction", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    POS_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    pos_weight: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pos_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BinaryCrossEntropyWithLogitsBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BinaryCrossEntropyWithLogitsBackwardServiceExecuteRequest(_message.Message):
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

class BinaryCrossEntropyWithLogitsBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BincountServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weights", "minlength", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    MINLENGTH_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weights: _types_pb2.Tensor
    minlength: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weights: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., minlength: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BincountServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BincountServiceExecuteRequest(_message.Message):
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

class BincountServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BitwiseAndScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BitwiseAndScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BitwiseAndScalarServiceExecuteRequest(_message.Message):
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

class BitwiseAndScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BitwiseAndTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BitwiseAndTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BitwiseAndTensorServiceExecuteRequest(_message.Message):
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

class BitwiseAndTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BitwiseNotServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BitwiseNotServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BitwiseNotServiceExecuteRequest(_message.Message):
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

class BitwiseNotServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BitwiseOrScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BitwiseOrScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BitwiseOrScalarServiceExecuteRequest(_message.Message):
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

class BitwiseOrScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class BitwiseOrTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class BitwiseOrTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class BitwiseOrTensorServiceExecuteRequest(_message.Message):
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

class BitwiseOrTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CastServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CastServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CastServiceExecuteRequest(_message.Message):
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

class CastServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CatServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("tensors", "dim", "out")
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    tensors: _types_pb2.TensorList
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, tensors: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CatServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CatServiceExecuteRequest(_message.Message):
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

class CatServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CeilServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CeilServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CeilServiceExecuteRequest(_message.Message):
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

class CeilServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CeluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CeluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CeluServiceExecuteRequest(_message.Message):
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

class CeluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ChannelShuffleServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "groups", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    groups: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., groups: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ChannelShuffleServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ChannelShuffleServiceExecuteRequest(_message.Message):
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

class ChannelShuffleServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ChunkCatServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("tensors", "dim", "num_chunks", "out")
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    NUM_CHUNKS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    tensors: _types_pb2.TensorList
    dim: int
    num_chunks: int
    out: _types_pb2.Tensor
    def __init__(self, tensors: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., dim: _Optional[int] = ..., num_chunks: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ChunkCatServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ChunkCatServiceExecuteRequest(_message.Message):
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

class ChunkCatServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ClampServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "min_value", "max_value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    min_value: _types_pb2.Scalar
    max_value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ClampServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ClampServiceExecuteRequest(_message.Message):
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

class ClampServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ClampMaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "max_value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    max_value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ClampMaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ClampMaxServiceExecuteRequest(_message.Message):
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

class ClampMaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ClampMinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "min_value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    min_value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ClampMinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ClampMinServiceExecuteRequest(_message.Message):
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

class ClampMinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConstantPadNdServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "pad", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    pad: _types_pb2.IntArray
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pad: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ConstantPadNdServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConstantPadNdServiceExecuteRequest(_message.Message):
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

class ConstantPadNdServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConvDepthwise2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "kernel_size", "bias", "stride", "padding", "dilation", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    bias: _types_pb2.Tensor
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class ConvDepthwise2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConvDepthwise2dServiceExecuteRequest(_message.Message):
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

class ConvDepthwise2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConvTbcServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "bias", "pad", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    pad: int
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pad: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class ConvTbcServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConvTbcServiceExecuteRequest(_message.Message):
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

class ConvTbcServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConvTbcBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "weight", "bias", "pad", "cube_math_type", "grad_input", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    PAD_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    pad: int
    cube_math_type: int
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pad: _Optional[int] = ..., cube_math_type: _Optional[int] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ConvTbcBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConvTbcBackwardServiceExecuteRequest(_message.Message):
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

class ConvTbcBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConvolutionServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "bias", "stride", "padding", "dilation", "transposed", "output_padding", "groups", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSED_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_PADDING_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    transposed: bool
    output_padding: _types_pb2.IntArray
    groups: int
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., transposed: bool = ..., output_padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., groups: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class ConvolutionServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConvolutionServiceExecuteRequest(_message.Message):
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

class ConvolutionServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ConvolutionBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "weight", "bias_sizes", "stride", "padding", "dilation", "transposed", "output_padding", "groups", "output_mask", "cube_math_type", "grad_input", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_SIZES_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSED_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_PADDING_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_MASK_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias_sizes: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    transposed: bool
    output_padding: _types_pb2.IntArray
    groups: int
    output_mask: _types_pb2.BoolArray
    cube_math_type: int
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias_sizes: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., transposed: bool = ..., output_padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., groups: _Optional[int] = ..., output_mask: _Optional[_Union[_types_pb2.BoolArray, _Mapping]] = ..., cube_math_type: _Optional[int] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ConvolutionBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ConvolutionBackwardServiceExecuteRequest(_message.Message):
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

class ConvolutionBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CosServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CosServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CosServiceExecuteRequest(_message.Message):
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

class CosServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CoshServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CoshServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CoshServiceExecuteRequest(_message.Message):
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

class CoshServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CtcLossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("log_probs", "targets", "input_lengths", "target_lengths", "blank", "zero_infinity", "neg_log_likelihood", "log_alpha")
    LOG_PROBS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    INPUT_LENGTHS_FIELD_NUMBER: _ClassVar[int]
    TARGET_LENGTHS_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    ZERO_INFINITY_FIELD_NUMBER: _ClassVar[int]
    NEG_LOG_LIKELIHOOD_FIELD_NUMBER: _ClassVar[int]
    LOG_ALPHA_FIELD_NUMBER: _ClassVar[int]
    log_probs: _types_pb2.Tensor
    targets: _types_pb2.Tensor
    input_lengths: _types_pb2.IntArray
    target_lengths: _types_pb2.IntArray
    blank: int
    zero_infinity: bool
    neg_log_likelihood: _types_pb2.Tensor
    log_alpha: _types_pb2.Tensor
    def __init__(self, log_probs: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., targets: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., input_lengths: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., target_lengths: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., blank: _Optional[int] = ..., zero_infinity: bool = ..., neg_log_likelihood: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., log_alpha: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CtcLossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CtcLossServiceExecuteRequest(_message.Message):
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

class CtcLossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CtcLossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "log_probs", "targets", "input_lengths", "target_lengths", "neg_log_likelihood", "log_alpha", "blank", "zero_infinity", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    LOG_PROBS_FIELD_NUMBER: _ClassVar[int]
    TARGETS_FIELD_NUMBER: _ClassVar[int]
    INPUT_LENGTHS_FIELD_NUMBER: _ClassVar[int]
    TARGET_LENGTHS_FIELD_NUMBER: _ClassVar[int]
    NEG_LOG_LIKELIHOOD_FIELD_NUMBER: _ClassVar[int]
    LOG_ALPHA_FIELD_NUMBER: _ClassVar[int]
    BLANK_FIELD_NUMBER: _ClassVar[int]
    ZERO_INFINITY_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    log_probs: _types_pb2.Tensor
    targets: _types_pb2.Tensor
    input_lengths: _types_pb2.IntArray
    target_lengths: _types_pb2.IntArray
    neg_log_likelihood: _types_pb2.Tensor
    log_alpha: _types_pb2.Tensor
    blank: int
    zero_infinity: bool
    out: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., log_probs: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., targets: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., input_lengths: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., target_lengths: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., neg_log_likelihood: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., log_alpha: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., blank: _Optional[int] = ..., zero_infinity: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CtcLossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CtcLossBackwardServiceExecuteRequest(_message.Message):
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

class CtcLossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CummaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CummaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CummaxServiceExecuteRequest(_message.Message):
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

class CummaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CumminServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CumminServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CumminServiceExecuteRequest(_message.Message):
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

class CumminServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CumprodServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("input", "dim", "dtype", "out")
    INPUT_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    input: _types_pb2.Tensor
    dim: _types_pb2.Scalar
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CumprodServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CumprodServiceExecuteRequest(_message.Message):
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

class CumprodServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class CumsumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class CumsumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class CumsumServiceExecuteRequest(_message.Message):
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

class CumsumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DivServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class DivServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class DivServiceExecuteRequest(_message.Message):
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

class DivServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DivsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class DivsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class DivsServiceExecuteRequest(_message.Message):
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

class DivsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DotServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "tensor", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    tensor: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class DotServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class DotServiceExecuteRequest(_message.Message):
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

class DotServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DropoutDoMaskServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mask", "prob", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MASK_FIELD_NUMBER: _ClassVar[int]
    PROB_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mask: _types_pb2.Tensor
    prob: float
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., prob: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class DropoutDoMaskServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class DropoutDoMaskServiceExecuteRequest(_message.Message):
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

class DropoutDoMaskServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class DropoutGenMaskV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("shape", "prob", "seed", "offset", "prob_data_type", "out")
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    PROB_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    PROB_DATA_TYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    shape: _types_pb2.IntArray
    prob: float
    seed: int
    offset: int
    prob_data_type: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, shape: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., prob: _Optional[float] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., prob_data_type: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class DropoutGenMaskV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class DropoutGenMaskV2ServiceExecuteRequest(_message.Message):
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

class DropoutGenMaskV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "alpha", "scale", "input_scale", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    INPUT_SCALE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    scale: _types_pb2.Scalar
    input_scale: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., input_scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EluServiceExecuteRequest(_message.Message):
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

class EluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "alpha", "scale", "input_scale", "is_result", "self_or_result", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    INPUT_SCALE_FIELD_NUMBER: _ClassVar[int]
    IS_RESULT_FIELD_NUMBER: _ClassVar[int]
    SELF_OR_RESULT_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    scale: _types_pb2.Scalar
    input_scale: _types_pb2.Scalar
    is_result: bool
    self_or_result: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., input_scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., is_result: bool = ..., self_or_result: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EluBackwardServiceExecuteRequest(_message.Message):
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

class EluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EmbeddingServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("weight", "indices", "out")
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    weight: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EmbeddingServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EmbeddingServiceExecuteRequest(_message.Message):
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

class EmbeddingServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EmbeddingBagServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("weight", "indices", "offsets", "scale_grad_by_freq", "mode", "sparse", "per_sample_weights", "include_last_offset", "padding_idx", "output", "offset2bag", "bag_size", "max_indices")
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    OFFSETS_FIELD_NUMBER: _ClassVar[int]
    SCALE_GRAD_BY_FREQ_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    SPARSE_FIELD_NUMBER: _ClassVar[int]
    PER_SAMPLE_WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_LAST_OFFSET_FIELD_NUMBER: _ClassVar[int]
    PADDING_IDX_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    OFFSET2BAG_FIELD_NUMBER: _ClassVar[int]
    BAG_SIZE_FIELD_NUMBER: _ClassVar[int]
    MAX_INDICES_FIELD_NUMBER: _ClassVar[int]
    weight: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    offsets: _types_pb2.Tensor
    scale_grad_by_freq: bool
    mode: int
    sparse: bool
    per_sample_weights: _types_pb2.Tensor
    include_last_offset: bool
    padding_idx: int
    output: _types_pb2.Tensor
    offset2bag: _types_pb2.Tensor
    bag_size: _types_pb2.Tensor
    max_indices: _types_pb2.Tensor
    def __init__(self, weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., offsets: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., scale_grad_by_freq: bool = ..., mode: _Optional[int] = ..., sparse: bool = ..., per_sample_weights: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., include_last_offset: bool = ..., padding_idx: _Optional[int] = ..., output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., offset2bag: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bag_size: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EmbeddingBagServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EmbeddingBagServiceExecuteRequest(_message.Message):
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

class EmbeddingBagServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EmbeddingDenseBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad", "indices", "num_weights", "padding_idx", "scale_grad_by_freq", "out")
    GRAD_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    NUM_WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    PADDING_IDX_FIELD_NUMBER: _ClassVar[int]
    SCALE_GRAD_BY_FREQ_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    num_weights: int
    padding_idx: int
    scale_grad_by_freq: bool
    out: _types_pb2.Tensor
    def __init__(self, grad: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., num_weights: _Optional[int] = ..., padding_idx: _Optional[int] = ..., scale_grad_by_freq: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EmbeddingDenseBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EmbeddingDenseBackwardServiceExecuteRequest(_message.Message):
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

class EmbeddingDenseBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EmbeddingRenormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "indices", "max_norm", "norm_type")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    MAX_NORM_FIELD_NUMBER: _ClassVar[int]
    NORM_TYPE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    max_norm: float
    norm_type: float
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_norm: _Optional[float] = ..., norm_type: _Optional[float] = ...) -> None: ...

class EmbeddingRenormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EmbeddingRenormServiceExecuteRequest(_message.Message):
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

class EmbeddingRenormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EqScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EqScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EqScalarServiceExecuteRequest(_message.Message):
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

class EqScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EqTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EqTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EqTensorServiceExecuteRequest(_message.Message):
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

class EqTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ErfServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ErfServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ErfServiceExecuteRequest(_message.Message):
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

class ErfServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ExpServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ExpServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ExpServiceExecuteRequest(_message.Message):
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

class ExpServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Expm1ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Expm1ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Expm1ServiceExecuteRequest(_message.Message):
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

class Expm1ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class EyeServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("n", "m", "out")
    N_FIELD_NUMBER: _ClassVar[int]
    M_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    n: int
    m: int
    out: _types_pb2.Tensor
    def __init__(self, n: _Optional[int] = ..., m: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class EyeServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class EyeServiceExecuteRequest(_message.Message):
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

class EyeServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FastLayerNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "normalized_shape", "weight", "bias", "eps", "out", "mean", "rstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NORMALIZED_SHAPE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    normalized_shape: _types_pb2.IntArray
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    eps: float
    out: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., normalized_shape: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FastLayerNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FastLayerNormServiceExecuteRequest(_message.Message):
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

class FastLayerNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FlashAttentionScoreServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("query", "key", "value", "pse", "drop_mask", "padding_mask", "atten_mask", "prefix", "scale", "keep_prob", "pre_tokens", "next_tokens", "head_num", "input_layout", "inner_precise", "sparse_mode", "softmax_max", "softmax_sum", "softmax_out", "out")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    PSE_FIELD_NUMBER: _ClassVar[int]
    DROP_MASK_FIELD_NUMBER: _ClassVar[int]
    PADDING_MASK_FIELD_NUMBER: _ClassVar[int]
    ATTEN_MASK_FIELD_NUMBER: _ClassVar[int]
    PREFIX_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    KEEP_PROB_FIELD_NUMBER: _ClassVar[int]
    PRE_TOKENS_FIELD_NUMBER: _ClassVar[int]
    NEXT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    HEAD_NUM_FIELD_NUMBER: _ClassVar[int]
    INPUT_LAYOUT_FIELD_NUMBER: _ClassVar[int]
    INNER_PRECISE_FIELD_NUMBER: _ClassVar[int]
    SPARSE_MODE_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_MAX_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_SUM_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_OUT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    query: _types_pb2.Tensor
    key: _types_pb2.Tensor
    value: _types_pb2.Tensor
    pse: _types_pb2.Tensor
    drop_mask: _types_pb2.Tensor
    padding_mask: _types_pb2.Tensor
    atten_mask: _types_pb2.Tensor
    prefix: _types_pb2.IntArray
    scale: float
    keep_prob: float
    pre_tokens: int
    next_tokens: int
    head_num: int
    input_layout: str
    inner_precise: int
    sparse_mode: int
    softmax_max: _types_pb2.Tensor
    softmax_sum: _types_pb2.Tensor
    softmax_out: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, query: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pse: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., drop_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., atten_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., prefix: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., scale: _Optional[float] = ..., keep_prob: _Optional[float] = ..., pre_tokens: _Optional[int] = ..., next_tokens: _Optional[int] = ..., head_num: _Optional[int] = ..., input_layout: _Optional[str] = ..., inner_precise: _Optional[int] = ..., sparse_mode: _Optional[int] = ..., softmax_max: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_sum: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FlashAttentionScoreServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FlashAttentionScoreServiceExecuteRequest(_message.Message):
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

class FlashAttentionScoreServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FlashAttentionScoreGradServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("query", "key", "value", "grad_output", "pse", "drop_mask", "padding_mask", "atten_mask", "softmax_max", "softmax_sum", "softmax_in", "attention_in", "prefix", "scale", "keep_prob", "pre_tokens", "next_tokens", "head_num", "input_layout", "inner_precise", "sparse_mode", "grad_query", "grad_key", "grad_value", "grad_pse")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    PSE_FIELD_NUMBER: _ClassVar[int]
    DROP_MASK_FIELD_NUMBER: _ClassVar[int]
    PADDING_MASK_FIELD_NUMBER: _ClassVar[int]
    ATTEN_MASK_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_MAX_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_SUM_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_IN_FIELD_NUMBER: _ClassVar[int]
    ATTENTION_IN_FIELD_NUMBER: _ClassVar[int]
    PREFIX_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    KEEP_PROB_FIELD_NUMBER: _ClassVar[int]
    PRE_TOKENS_FIELD_NUMBER: _ClassVar[int]
    NEXT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    HEAD_NUM_FIELD_NUMBER: _ClassVar[int]
    INPUT_LAYOUT_FIELD_NUMBER: _ClassVar[int]
    INNER_PRECISE_FIELD_NUMBER: _ClassVar[int]
    SPARSE_MODE_FIELD_NUMBER: _ClassVar[int]
    GRAD_QUERY_FIELD_NUMBER: _ClassVar[int]
    GRAD_KEY_FIELD_NUMBER: _ClassVar[int]
    GRAD_VALUE_FIELD_NUMBER: _ClassVar[int]
    GRAD_PSE_FIELD_NUMBER: _ClassVar[int]
    query: _types_pb2.Tensor
    key: _types_pb2.Tensor
    value: _types_pb2.Tensor
    grad_output: _types_pb2.Tensor
    pse: _types_pb2.Tensor
    drop_mask: _types_pb2.Tensor
    padding_mask: _types_pb2.Tensor
    atten_mask: _types_pb2.Tensor
    softmax_max: _types_pb2.Tensor
    softmax_sum: _types_pb2.Tensor
    softmax_in: _types_pb2.Tensor
    attention_in: _types_pb2.Tensor
    prefix: _types_pb2.IntArray
    scale: float
    keep_prob: float
    pre_tokens: int
    next_tokens: int
    head_num: int
    input_layout: str
    inner_precise: int
    sparse_mode: int
    grad_query: _types_pb2.Tensor
    grad_key: _types_pb2.Tensor
    grad_value: _types_pb2.Tensor
    grad_pse: _types_pb2.Tensor
    def __init__(self, query: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., pse: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., drop_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., atten_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_max: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_sum: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_in: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., attention_in: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., prefix: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., scale: _Optional[float] = ..., keep_prob: _Optional[float] = ..., pre_tokens: _Optional[int] = ..., next_tokens: _Optional[int] = ..., head_num: _Optional[int] = ..., input_layout: _Optional[str] = ..., inner_precise: _Optional[int] = ..., sparse_mode: _Optional[int] = ..., grad_query: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_key: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_pse: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FlashAttentionScoreGradServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FlashAttentionScoreGradServiceExecuteRequest(_message.Message):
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

class FlashAttentionScoreGradServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FlipServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FlipServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FlipServiceExecuteRequest(_message.Message):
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

class FlipServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class FloorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FloorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FloorServiceExecuteRequest(_message.Message):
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

class FloorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachAddListV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x1", "x2", "alpha", "out")
    X1_FIELD_NUMBER: _ClassVar[int]
    X2_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x1: _types_pb2.TensorList
    x2: _types_pb2.TensorList
    alpha: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x1: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., x2: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachAddListV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachAddListV2ServiceExecuteRequest(_message.Message):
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

class ForeachAddListV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachAddScalarV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x", "scalar", "out")
    X_FIELD_NUMBER: _ClassVar[int]
    SCALAR_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x: _types_pb2.TensorList
    scalar: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., scalar: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachAddScalarV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachAddScalarV2ServiceExecuteRequest(_message.Message):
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

class ForeachAddScalarV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachAddcmulScalarV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x1", "x2", "x3", "scalar", "out")
    X1_FIELD_NUMBER: _ClassVar[int]
    X2_FIELD_NUMBER: _ClassVar[int]
    X3_FIELD_NUMBER: _ClassVar[int]
    SCALAR_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x1: _types_pb2.TensorList
    x2: _types_pb2.TensorList
    x3: _types_pb2.TensorList
    scalar: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x1: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., x2: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., x3: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., scalar: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachAddcmulScalarV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachAddcmulScalarV2ServiceExecuteRequest(_message.Message):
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

class ForeachAddcmulScalarV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachDivScalarListServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x", "scalars", "out")
    X_FIELD_NUMBER: _ClassVar[int]
    SCALARS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x: _types_pb2.TensorList
    scalars: _types_pb2.ScalarList
    out: _types_pb2.TensorList
    def __init__(self, x: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., scalars: _Optional[_Union[_types_pb2.ScalarList, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachDivScalarListServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachDivScalarListServiceExecuteRequest(_message.Message):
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

class ForeachDivScalarListServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachLerpScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x1", "x2", "weight", "out")
    X1_FIELD_NUMBER: _ClassVar[int]
    X2_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x1: _types_pb2.TensorList
    x2: _types_pb2.TensorList
    weight: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x1: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., x2: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachLerpScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachLerpScalarServiceExecuteRequest(_message.Message):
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

class ForeachLerpScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachMulScalarV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x", "scalar", "out")
    X_FIELD_NUMBER: _ClassVar[int]
    SCALAR_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x: _types_pb2.TensorList
    scalar: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., scalar: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachMulScalarV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachMulScalarV2ServiceExecuteRequest(_message.Message):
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

class ForeachMulScalarV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachNonFiniteCheckAndUnscaleServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("scaled_grads_ref", "found_inf_ref", "inv_scale")
    SCALED_GRADS_REF_FIELD_NUMBER: _ClassVar[int]
    FOUND_INF_REF_FIELD_NUMBER: _ClassVar[int]
    INV_SCALE_FIELD_NUMBER: _ClassVar[int]
    scaled_grads_ref: _types_pb2.TensorList
    found_inf_ref: _types_pb2.Tensor
    inv_scale: _types_pb2.Tensor
    def __init__(self, scaled_grads_ref: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., found_inf_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., inv_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ForeachNonFiniteCheckAndUnscaleServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachNonFiniteCheckAndUnscaleServiceExecuteRequest(_message.Message):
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

class ForeachNonFiniteCheckAndUnscaleServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x", "ord", "out")
    X_FIELD_NUMBER: _ClassVar[int]
    ORD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x: _types_pb2.TensorList
    ord: _types_pb2.Scalar
    out: _types_pb2.TensorList
    def __init__(self, x: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., ord: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachNormServiceExecuteRequest(_message.Message):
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

class ForeachNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ForeachSqrtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("x", "out")
    X_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    x: _types_pb2.TensorList
    out: _types_pb2.TensorList
    def __init__(self, x: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class ForeachSqrtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ForeachSqrtServiceExecuteRequest(_message.Message):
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

class ForeachSqrtServiceExecuteResponse(_message.Message):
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

class FusedInferAttentionScoreV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("query", "key", "value", "pse_shift", "atten_mask", "actual_seq_lengths", "actual_seq_lengths_kv", "deq_scale1", "quant_scale1", "deq_scale2", "quant_scale2", "quant_offset2", "antiquant_scale", "antiquant_offset", "block_table", "query_padding_size", "kv_padding_size", "key_antiquant_scale", "key_antiquant_offset", "value_antiquant_scale", "value_antiquant_offset", "key_shared_prefix", "value_shared_prefix", "actual_shared_prefix_len", "num_heads", "scale_value", "pre_tokens", "next_tokens", "input_layout", "num_key_value_heads", "sparse_mode", "inner_precise", "block_size", "antiquant_mode", "softmax_lse_flag", "key_antiquant_mode", "value_antiquant_mode", "out", "softmax_lse")
    QUERY_FIELD_NUMBER: _ClassVar[int]
    KEY_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    PSE_SHIFT_FIELD_NUMBER: _ClassVar[int]
    ATTEN_MASK_FIELD_NUMBER: _ClassVar[int]
    ACTUAL_SEQ_LENGTHS_FIELD_NUMBER: _ClassVar[int]
    ACTUAL_SEQ_LENGTHS_KV_FIELD_NUMBER: _ClassVar[int]
    DEQ_SCALE1_FIELD_NUMBER: _ClassVar[int]
    QUANT_SCALE1_FIELD_NUMBER: _ClassVar[int]
    DEQ_SCALE2_FIELD_NUMBER: _ClassVar[int]
    QUANT_SCALE2_FIELD_NUMBER: _ClassVar[int]
    QUANT_OFFSET2_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_SCALE_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_OFFSET_FIELD_NUMBER: _ClassVar[int]
    BLOCK_TABLE_FIELD_NUMBER: _ClassVar[int]
    QUERY_PADDING_SIZE_FIELD_NUMBER: _ClassVar[int]
    KV_PADDING_SIZE_FIELD_NUMBER: _ClassVar[int]
    KEY_ANTIQUANT_SCALE_FIELD_NUMBER: _ClassVar[int]
    KEY_ANTIQUANT_OFFSET_FIELD_NUMBER: _ClassVar[int]
    VALUE_ANTIQUANT_SCALE_FIELD_NUMBER: _ClassVar[int]
    VALUE_ANTIQUANT_OFFSET_FIELD_NUMBER: _ClassVar[int]
    KEY_SHARED_PREFIX_FIELD_NUMBER: _ClassVar[int]
    VALUE_SHARED_PREFIX_FIELD_NUMBER: _ClassVar[int]
    ACTUAL_SHARED_PREFIX_LEN_FIELD_NUMBER: _ClassVar[int]
    NUM_HEADS_FIELD_NUMBER: _ClassVar[int]
    SCALE_VALUE_FIELD_NUMBER: _ClassVar[int]
    PRE_TOKENS_FIELD_NUMBER: _ClassVar[int]
    NEXT_TOKENS_FIELD_NUMBER: _ClassVar[int]
    INPUT_LAYOUT_FIELD_NUMBER: _ClassVar[int]
    NUM_KEY_VALUE_HEADS_FIELD_NUMBER: _ClassVar[int]
    SPARSE_MODE_FIELD_NUMBER: _ClassVar[int]
    INNER_PRECISE_FIELD_NUMBER: _ClassVar[int]
    BLOCK_SIZE_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_MODE_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_LSE_FLAG_FIELD_NUMBER: _ClassVar[int]
    KEY_ANTIQUANT_MODE_FIELD_NUMBER: _ClassVar[int]
    VALUE_ANTIQUANT_MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    SOFTMAX_LSE_FIELD_NUMBER: _ClassVar[int]
    query: _types_pb2.Tensor
    key: _types_pb2.TensorList
    value: _types_pb2.TensorList
    pse_shift: _types_pb2.Tensor
    atten_mask: _types_pb2.Tensor
    actual_seq_lengths: _types_pb2.IntArray
    actual_seq_lengths_kv: _types_pb2.IntArray
    deq_scale1: _types_pb2.Tensor
    quant_scale1: _types_pb2.Tensor
    deq_scale2: _types_pb2.Tensor
    quant_scale2: _types_pb2.Tensor
    quant_offset2: _types_pb2.Tensor
    antiquant_scale: _types_pb2.Tensor
    antiquant_offset: _types_pb2.Tensor
    block_table: _types_pb2.Tensor
    query_padding_size: _types_pb2.Tensor
    kv_padding_size: _types_pb2.Tensor
    key_antiquant_scale: _types_pb2.Tensor
    key_antiquant_offset: _types_pb2.Tensor
    value_antiquant_scale: _types_pb2.Tensor
    value_antiquant_offset: _types_pb2.Tensor
    key_shared_prefix: _types_pb2.Tensor
    value_shared_prefix: _types_pb2.Tensor
    actual_shared_prefix_len: _types_pb2.IntArray
    num_heads: int
    scale_value: float
    pre_tokens: int
    next_tokens: int
    input_layout: str
    num_key_value_heads: int
    sparse_mode: int
    inner_precise: int
    block_size: int
    antiquant_mode: int
    softmax_lse_flag: bool
    key_antiquant_mode: int
    value_antiquant_mode: int
    out: _types_pb2.Tensor
    softmax_lse: _types_pb2.Tensor
    def __init__(self, query: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., pse_shift: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., atten_mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., actual_seq_lengths: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., actual_seq_lengths_kv: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., deq_scale1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., quant_scale1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., deq_scale2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., quant_scale2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., quant_offset2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., antiquant_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., antiquant_offset: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., block_table: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., query_padding_size: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kv_padding_size: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key_antiquant_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key_antiquant_offset: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value_antiquant_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value_antiquant_offset: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., key_shared_prefix: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value_shared_prefix: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., actual_shared_prefix_len: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., num_heads: _Optional[int] = ..., scale_value: _Optional[float] = ..., pre_tokens: _Optional[int] = ..., next_tokens: _Optional[int] = ..., input_layout: _Optional[str] = ..., num_key_value_heads: _Optional[int] = ..., sparse_mode: _Optional[int] = ..., inner_precise: _Optional[int] = ..., block_size: _Optional[int] = ..., antiquant_mode: _Optional[int] = ..., softmax_lse_flag: bool = ..., key_antiquant_mode: _Optional[int] = ..., value_antiquant_mode: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., softmax_lse: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class FusedInferAttentionScoreV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class FusedInferAttentionScoreV2ServiceExecuteRequest(_message.Message):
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

class FusedInferAttentionScoreV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GatherServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GatherServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GatherServiceExecuteRequest(_message.Message):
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

class GatherServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GatherV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GatherV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GatherV2ServiceExecuteRequest(_message.Message):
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

class GatherV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeGluV3ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "approximate", "activate_left", "out", "out_gelu")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    APPROXIMATE_FIELD_NUMBER: _ClassVar[int]
    ACTIVATE_LEFT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    OUT_GELU_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    approximate: int
    activate_left: bool
    out: _types_pb2.Tensor
    out_gelu: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., approximate: _Optional[int] = ..., activate_left: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out_gelu: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeGluV3ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeGluV3ServiceExecuteRequest(_message.Message):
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

class GeGluV3ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeScalarServiceExecuteRequest(_message.Message):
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

class GeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeTensorServiceExecuteRequest(_message.Message):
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

class GeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeluServiceExecuteRequest(_message.Message):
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

class GeluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeluBackwardServiceExecuteRequest(_message.Message):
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

class GeluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeluBackwardV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "approximate", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    APPROXIMATE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    approximate: str
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., approximate: _Optional[str] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeluBackwardV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeluBackwardV2ServiceExecuteRequest(_message.Message):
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

class GeluBackwardV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GeluV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "approximate", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    APPROXIMATE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    approximate: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., approximate: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GeluV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GeluV2ServiceExecuteRequest(_message.Message):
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

class GeluV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GerServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "vec2", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    VEC2_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    vec2: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GerServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GerServiceExecuteRequest(_message.Message):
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

class GerServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GluServiceExecuteRequest(_message.Message):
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

class GluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "dim", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GluBackwardServiceExecuteRequest(_message.Message):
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

class GluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GroupNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "bias", "batch", "channels", "area", "groups", "eps", "out", "mean", "rstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    AREA_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    batch: int
    channels: int
    area: int
    groups: int
    eps: float
    out: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch: _Optional[int] = ..., channels: _Optional[int] = ..., area: _Optional[int] = ..., groups: _Optional[int] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GroupNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GroupNormServiceExecuteRequest(_message.Message):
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

class GroupNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GroupNormBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "mean", "rstd", "weight", "batch", "channels", "area", "groups", "output_mask", "grad_input", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BATCH_FIELD_NUMBER: _ClassVar[int]
    CHANNELS_FIELD_NUMBER: _ClassVar[int]
    AREA_FIELD_NUMBER: _ClassVar[int]
    GROUPS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_MASK_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    batch: int
    channels: int
    area: int
    groups: int
    output_mask: _types_pb2.BoolArray
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., batch: _Optional[int] = ..., channels: _Optional[int] = ..., area: _Optional[int] = ..., groups: _Optional[int] = ..., output_mask: _Optional[_Union[_types_pb2.BoolArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GroupNormBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GroupNormBackwardServiceExecuteRequest(_message.Message):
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

class GroupNormBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GtScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GtScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GtScalarServiceExecuteRequest(_message.Message):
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

class GtScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class GtTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class GtTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class GtTensorServiceExecuteRequest(_message.Message):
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

class GtTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardshrinkServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "lambd", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    LAMBD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    lambd: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lambd: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardshrinkServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardshrinkServiceExecuteRequest(_message.Message):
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

class HardshrinkServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardshrinkBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "lambd", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    LAMBD_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    lambd: _types_pb2.Scalar
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lambd: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardshrinkBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardshrinkBackwardServiceExecuteRequest(_message.Message):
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

class HardshrinkBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardsigmoidServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardsigmoidServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardsigmoidServiceExecuteRequest(_message.Message):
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

class HardsigmoidServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardsigmoidBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardsigmoidBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardsigmoidBackwardServiceExecuteRequest(_message.Message):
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

class HardsigmoidBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardswishServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardswishServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardswishServiceExecuteRequest(_message.Message):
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

class HardswishServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardswishBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardswishBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardswishBackwardServiceExecuteRequest(_message.Message):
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

class HardswishBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardswishBackwardV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardswishBackwardV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardswishBackwardV2ServiceExecuteRequest(_message.Message):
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

class HardswishBackwardV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardtanhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "min_value", "max_value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    min_value: _types_pb2.Scalar
    max_value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardtanhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardtanhServiceExecuteRequest(_message.Message):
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

class HardtanhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HardtanhBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "min_value", "max_value", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    MIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    min_value: _types_pb2.Scalar
    max_value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HardtanhBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HardtanhBackwardServiceExecuteRequest(_message.Message):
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

class HardtanhBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class HistcServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "bins", "min", "max", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    BINS_FIELD_NUMBER: _ClassVar[int]
    MIN_FIELD_NUMBER: _ClassVar[int]
    MAX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    bins: int
    min: _types_pb2.Scalar
    max: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bins: _Optional[int] = ..., min: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., max: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class HistcServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class HistcServiceExecuteRequest(_message.Message):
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

class HistcServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Im2colServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "dilation", "padding", "stride", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Im2colServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Im2colServiceExecuteRequest(_message.Message):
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

class Im2colServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Im2colBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "input_size", "kernel_size", "dilation", "padding", "stride", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    INPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    input_size: _types_pb2.IntArray
    kernel_size: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., input_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Im2colBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Im2colBackwardServiceExecuteRequest(_message.Message):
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

class Im2colBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "indices", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    indices: _types_pb2.TensorList
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexServiceExecuteRequest(_message.Message):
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

class IndexServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexAddServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "source", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    source: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., source: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexAddServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexAddServiceExecuteRequest(_message.Message):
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

class IndexAddServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexCopyServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "source", "out_ref")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    OUT_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    source: _types_pb2.Tensor
    out_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., source: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexCopyServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexCopyServiceExecuteRequest(_message.Message):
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

class IndexCopyServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexFillServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexFillServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexFillServiceExecuteRequest(_message.Message):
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

class IndexFillServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexFillTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.IntArray
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexFillTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexFillTensorServiceExecuteRequest(_message.Message):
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

class IndexFillTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexPutImplServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "indices", "values", "accumulate", "unsafe")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    ACCUMULATE_FIELD_NUMBER: _ClassVar[int]
    UNSAFE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    indices: _types_pb2.TensorList
    values: _types_pb2.Tensor
    accumulate: bool
    unsafe: bool
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., values: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., accumulate: bool = ..., unsafe: bool = ...) -> None: ...

class IndexPutImplServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexPutImplServiceExecuteRequest(_message.Message):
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

class IndexPutImplServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IndexSelectServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IndexSelectServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IndexSelectServiceExecuteRequest(_message.Message):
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

class IndexSelectServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAcosServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceAcosServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAcosServiceExecuteRequest(_message.Message):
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

class InplaceAcosServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceAddServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddServiceExecuteRequest(_message.Message):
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

class InplaceAddServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddcdivServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "tensor1", "tensor2", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    TENSOR1_FIELD_NUMBER: _ClassVar[int]
    TENSOR2_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    tensor1: _types_pb2.Tensor
    tensor2: _types_pb2.Tensor
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceAddcdivServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddcdivServiceExecuteRequest(_message.Message):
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

class InplaceAddcdivServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddcmulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "tensor1", "tensor2", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    TENSOR1_FIELD_NUMBER: _ClassVar[int]
    TENSOR2_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    tensor1: _types_pb2.Tensor
    tensor2: _types_pb2.Tensor
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceAddcmulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddcmulServiceExecuteRequest(_message.Message):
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

class InplaceAddcmulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddmmServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "mat1", "mat2", "beta", "alpha", "cube_math_type")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MAT1_FIELD_NUMBER: _ClassVar[int]
    MAT2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    mat1: _types_pb2.Tensor
    mat2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    cube_math_type: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class InplaceAddmmServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddmmServiceExecuteRequest(_message.Message):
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

class InplaceAddmmServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddrServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "vec1", "vec2", "beta", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    VEC1_FIELD_NUMBER: _ClassVar[int]
    VEC2_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    vec1: _types_pb2.Tensor
    vec2: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec1: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceAddrServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddrServiceExecuteRequest(_message.Message):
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

class InplaceAddrServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAddsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceAddsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAddsServiceExecuteRequest(_message.Message):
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

class InplaceAddsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAsinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceAsinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAsinServiceExecuteRequest(_message.Message):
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

class InplaceAsinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceAtanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceAtanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceAtanServiceExecuteRequest(_message.Message):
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

class InplaceAtanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBernoulliServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "prob", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    PROB_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    prob: _types_pb2.Scalar
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., prob: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceBernoulliServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBernoulliServiceExecuteRequest(_message.Message):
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

class InplaceBernoulliServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBernoulliTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "prob", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    PROB_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    prob: _types_pb2.Tensor
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., prob: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceBernoulliTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBernoulliTensorServiceExecuteRequest(_message.Message):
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

class InplaceBernoulliTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBitwiseAndScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceBitwiseAndScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBitwiseAndScalarServiceExecuteRequest(_message.Message):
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

class InplaceBitwiseAndScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBitwiseAndTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceBitwiseAndTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBitwiseAndTensorServiceExecuteRequest(_message.Message):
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

class InplaceBitwiseAndTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBitwiseOrScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceBitwiseOrScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBitwiseOrScalarServiceExecuteRequest(_message.Message):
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

class InplaceBitwiseOrScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceBitwiseOrTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceBitwiseOrTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceBitwiseOrTensorServiceExecuteRequest(_message.Message):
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

class InplaceBitwiseOrTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceCeilServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceCeilServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceCeilServiceExecuteRequest(_message.Message):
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

class InplaceCeilServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceCeluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceCeluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceCeluServiceExecuteRequest(_message.Message):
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

class InplaceCeluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceClampMaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "max_value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    max_value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceClampMaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceClampMaxServiceExecuteRequest(_message.Message):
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

class InplaceClampMaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceCopyServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "src")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    src: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceCopyServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceCopyServiceExecuteRequest(_message.Message):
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

class InplaceCopyServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceCosServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceCosServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceCosServiceExecuteRequest(_message.Message):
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

class InplaceCosServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceCoshServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceCoshServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceCoshServiceExecuteRequest(_message.Message):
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

class InplaceCoshServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceDivServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceDivServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceDivServiceExecuteRequest(_message.Message):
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

class InplaceDivServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceDivsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceDivsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceDivsServiceExecuteRequest(_message.Message):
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

class InplaceDivsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceEluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "alpha", "scale", "input_scale")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    SCALE_FIELD_NUMBER: _ClassVar[int]
    INPUT_SCALE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    scale: _types_pb2.Scalar
    input_scale: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., input_scale: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceEluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceEluServiceExecuteRequest(_message.Message):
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

class InplaceEluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceEqScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceEqScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceEqScalarServiceExecuteRequest(_message.Message):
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

class InplaceEqScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceEqTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceEqTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceEqTensorServiceExecuteRequest(_message.Message):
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

class InplaceEqTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceErfServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceErfServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceErfServiceExecuteRequest(_message.Message):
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

class InplaceErfServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceExpServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceExpServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceExpServiceExecuteRequest(_message.Message):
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

class InplaceExpServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceExpm1ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceExpm1ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceExpm1ServiceExecuteRequest(_message.Message):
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

class InplaceExpm1ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceFillDiagonalServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "fill_value", "wrap")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    FILL_VALUE_FIELD_NUMBER: _ClassVar[int]
    WRAP_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    fill_value: _types_pb2.Scalar
    wrap: bool
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., fill_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., wrap: bool = ...) -> None: ...

class InplaceFillDiagonalServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceFillDiagonalServiceExecuteRequest(_message.Message):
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

class InplaceFillDiagonalServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceFillScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceFillScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceFillScalarServiceExecuteRequest(_message.Message):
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

class InplaceFillScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceFillTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    value: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceFillTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceFillTensorServiceExecuteRequest(_message.Message):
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

class InplaceFillTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceFloorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceFloorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceFloorServiceExecuteRequest(_message.Message):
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

class InplaceFloorServiceExecuteResponse(_message.Message):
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

class InplaceGeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceGeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceGeScalarServiceExecuteRequest(_message.Message):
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

class InplaceGeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceGeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceGeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceGeTensorServiceExecuteRequest(_message.Message):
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

class InplaceGeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceGtScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceGtScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceGtScalarServiceExecuteRequest(_message.Message):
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

class InplaceGtScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceGtTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceGtTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceGtTensorServiceExecuteRequest(_message.Message):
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

class InplaceGtTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceHardsigmoidServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceHardsigmoidServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceHardsigmoidServiceExecuteRequest(_message.Message):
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

class InplaceHardsigmoidServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceHardswishServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceHardswishServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceHardswishServiceExecuteRequest(_message.Message):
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

class InplaceHardswishServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceHardtanhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "min_value", "max_value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MIN_VALUE_FIELD_NUMBER: _ClassVar[int]
    MAX_VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    min_value: _types_pb2.Scalar
    max_value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., min_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., max_value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceHardtanhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceHardtanhServiceExecuteRequest(_message.Message):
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

class InplaceHardtanhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceIndexCopyServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "source")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    source: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., source: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceIndexCopyServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceIndexCopyServiceExecuteRequest(_message.Message):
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

class InplaceIndexCopyServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceIndexFillServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceIndexFillServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceIndexFillServiceExecuteRequest(_message.Message):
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

class InplaceIndexFillServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceIndexFillTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.IntArray
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceIndexFillTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceIndexFillTensorServiceExecuteRequest(_message.Message):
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

class InplaceIndexFillTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceLeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLeScalarServiceExecuteRequest(_message.Message):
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

class InplaceLeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLeTensorServiceExecuteRequest(_message.Message):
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

class InplaceLeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLeakyReluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "negative_slope")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    NEGATIVE_SLOPE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    negative_slope: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., negative_slope: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceLeakyReluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLeakyReluServiceExecuteRequest(_message.Message):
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

class InplaceLeakyReluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLerpsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "end", "weight")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    end: _types_pb2.Tensor
    weight: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceLerpsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLerpsServiceExecuteRequest(_message.Message):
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

class InplaceLerpsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLogServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLogServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLogServiceExecuteRequest(_message.Message):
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

class InplaceLogServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLog10ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLog10ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLog10ServiceExecuteRequest(_message.Message):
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

class InplaceLog10ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLog1pServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLog1pServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLog1pServiceExecuteRequest(_message.Message):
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

class InplaceLog1pServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLog2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLog2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLog2ServiceExecuteRequest(_message.Message):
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

class InplaceLog2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLogicalAndServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLogicalAndServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLogicalAndServiceExecuteRequest(_message.Message):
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

class InplaceLogicalAndServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLogicalNotServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLogicalNotServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLogicalNotServiceExecuteRequest(_message.Message):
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

class InplaceLogicalNotServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLogicalOrServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLogicalOrServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLogicalOrServiceExecuteRequest(_message.Message):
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

class InplaceLogicalOrServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLtScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceLtScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLtScalarServiceExecuteRequest(_message.Message):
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

class InplaceLtScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceLtTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceLtTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceLtTensorServiceExecuteRequest(_message.Message):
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

class InplaceLtTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceMaskedFillScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "mask", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MASK_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    mask: _types_pb2.Tensor
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceMaskedFillScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceMaskedFillScalarServiceExecuteRequest(_message.Message):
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

class InplaceMaskedFillScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceMaskedScatterServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "mask", "source")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MASK_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    mask: _types_pb2.Tensor
    source: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mask: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., source: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceMaskedScatterServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceMaskedScatterServiceExecuteRequest(_message.Message):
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

class InplaceMaskedScatterServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceMishServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceMishServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceMishServiceExecuteRequest(_message.Message):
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

class InplaceMishServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceMulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceMulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceMulServiceExecuteRequest(_message.Message):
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

class InplaceMulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceMulsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceMulsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceMulsServiceExecuteRequest(_message.Message):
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

class InplaceMulsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceNeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceNeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceNeScalarServiceExecuteRequest(_message.Message):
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

class InplaceNeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceNeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceNeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceNeTensorServiceExecuteRequest(_message.Message):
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

class InplaceNeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceNegServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceNegServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceNegServiceExecuteRequest(_message.Message):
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

class InplaceNegServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceNormalServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "mean", "std", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    STD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    mean: float
    std: float
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[float] = ..., std: _Optional[float] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceNormalServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceNormalServiceExecuteRequest(_message.Message):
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

class InplaceNormalServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceOneServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceOneServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceOneServiceExecuteRequest(_message.Message):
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

class InplaceOneServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplacePowTensorScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "exponent")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    exponent: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., exponent: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplacePowTensorScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplacePowTensorScalarServiceExecuteRequest(_message.Message):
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

class InplacePowTensorScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplacePowTensorTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "exponent")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    exponent: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., exponent: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplacePowTensorTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplacePowTensorTensorServiceExecuteRequest(_message.Message):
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

class InplacePowTensorTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplacePutServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "index", "source", "accumulate")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SOURCE_FIELD_NUMBER: _ClassVar[int]
    ACCUMULATE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    index: _types_pb2.Tensor
    source: _types_pb2.Tensor
    accumulate: bool
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., source: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., accumulate: bool = ...) -> None: ...

class InplacePutServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplacePutServiceExecuteRequest(_message.Message):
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

class InplacePutServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceRReluWithNoiseServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "noise", "lower", "upper", "training", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    NOISE_FIELD_NUMBER: _ClassVar[int]
    LOWER_FIELD_NUMBER: _ClassVar[int]
    UPPER_FIELD_NUMBER: _ClassVar[int]
    TRAINING_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    noise: _types_pb2.Tensor
    lower: _types_pb2.Scalar
    upper: _types_pb2.Scalar
    training: bool
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., noise: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lower: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., upper: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., training: bool = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceRReluWithNoiseServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceRReluWithNoiseServiceExecuteRequest(_message.Message):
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

class InplaceRReluWithNoiseServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceRandomServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "low", "high", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    low: int
    high: int
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., low: _Optional[int] = ..., high: _Optional[int] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceRandomServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceRandomServiceExecuteRequest(_message.Message):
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

class InplaceRandomServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceReciprocalServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceReciprocalServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceReciprocalServiceExecuteRequest(_message.Message):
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

class InplaceReciprocalServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceReluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceReluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceReluServiceExecuteRequest(_message.Message):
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

class InplaceReluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceRenormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "p", "dim", "max_norm")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    MAX_NORM_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    p: _types_pb2.Scalar
    dim: int
    max_norm: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., p: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., dim: _Optional[int] = ..., max_norm: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceRenormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceRenormServiceExecuteRequest(_message.Message):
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

class InplaceRenormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceRoundServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceRoundServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceRoundServiceExecuteRequest(_message.Message):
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

class InplaceRoundServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceRsqrtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceRsqrtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceRsqrtServiceExecuteRequest(_message.Message):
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

class InplaceRsqrtServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceScatterServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "src", "reduce")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    src: _types_pb2.Tensor
    reduce: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduce: _Optional[int] = ...) -> None: ...

class InplaceScatterServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceScatterServiceExecuteRequest(_message.Message):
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

class InplaceScatterServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceScatterReduceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "src", "reduction", "include_self")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_SELF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    src: _types_pb2.Tensor
    reduction: int
    include_self: bool
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., include_self: bool = ...) -> None: ...

class InplaceScatterReduceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceScatterReduceServiceExecuteRequest(_message.Message):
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

class InplaceScatterReduceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceScatterValueServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "dim", "index", "value", "reduce")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    value: _types_pb2.Scalar
    reduce: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., reduce: _Optional[int] = ...) -> None: ...

class InplaceScatterValueServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceScatterValueServiceExecuteRequest(_message.Message):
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

class InplaceScatterValueServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSigmoidServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceSigmoidServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSigmoidServiceExecuteRequest(_message.Message):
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

class InplaceSigmoidServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceSinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSinServiceExecuteRequest(_message.Message):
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

class InplaceSinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSinhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceSinhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSinhServiceExecuteRequest(_message.Message):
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

class InplaceSinhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSqrtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceSqrtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSqrtServiceExecuteRequest(_message.Message):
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

class InplaceSqrtServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSubServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceSubServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSubServiceExecuteRequest(_message.Message):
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

class InplaceSubServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceSubsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "other", "alpha")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    other: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceSubsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceSubsServiceExecuteRequest(_message.Message):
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

class InplaceSubsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceTanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceTanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceTanServiceExecuteRequest(_message.Message):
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

class InplaceTanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceTanhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceTanhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceTanhServiceExecuteRequest(_message.Message):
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

class InplaceTanhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceThresholdServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "threshold", "value")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    threshold: _types_pb2.Scalar
    value: _types_pb2.Scalar
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., threshold: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ...) -> None: ...

class InplaceThresholdServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceThresholdServiceExecuteRequest(_message.Message):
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

class InplaceThresholdServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceTrilServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "diagonal")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIAGONAL_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    diagonal: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., diagonal: _Optional[int] = ...) -> None: ...

class InplaceTrilServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceTrilServiceExecuteRequest(_message.Message):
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

class InplaceTrilServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceTriuServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "diagonal")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    DIAGONAL_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    diagonal: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., diagonal: _Optional[int] = ...) -> None: ...

class InplaceTriuServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceTriuServiceExecuteRequest(_message.Message):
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

class InplaceTriuServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceTruncServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceTruncServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceTruncServiceExecuteRequest(_message.Message):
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

class InplaceTruncServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceUniformServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref", "low", "high", "seed", "offset")
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    LOW_FIELD_NUMBER: _ClassVar[int]
    HIGH_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    low: float
    high: float
    seed: int
    offset: int
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., low: _Optional[float] = ..., high: _Optional[float] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ...) -> None: ...

class InplaceUniformServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceUniformServiceExecuteRequest(_message.Message):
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

class InplaceUniformServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class InplaceZeroServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self_ref",)
    SELF_REF_FIELD_NUMBER: _ClassVar[int]
    self_ref: _types_pb2.Tensor
    def __init__(self, self_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class InplaceZeroServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class InplaceZeroServiceExecuteRequest(_message.Message):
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

class InplaceZeroServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IsFiniteServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IsFiniteServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IsFiniteServiceExecuteRequest(_message.Message):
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

class IsFiniteServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IsInScalarTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("element", "test_elements", "assume_unique", "invert", "out")
    ELEMENT_FIELD_NUMBER: _ClassVar[int]
    TEST_ELEMENTS_FIELD_NUMBER: _ClassVar[int]
    ASSUME_UNIQUE_FIELD_NUMBER: _ClassVar[int]
    INVERT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    element: _types_pb2.Scalar
    test_elements: _types_pb2.Tensor
    assume_unique: bool
    invert: bool
    out: _types_pb2.Tensor
    def __init__(self, element: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., test_elements: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., assume_unique: bool = ..., invert: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IsInScalarTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IsInScalarTensorServiceExecuteRequest(_message.Message):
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

class IsInScalarTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IsInTensorScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("element", "test_element", "assume_unique", "invert", "out")
    ELEMENT_FIELD_NUMBER: _ClassVar[int]
    TEST_ELEMENT_FIELD_NUMBER: _ClassVar[int]
    ASSUME_UNIQUE_FIELD_NUMBER: _ClassVar[int]
    INVERT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    element: _types_pb2.Tensor
    test_element: _types_pb2.Scalar
    assume_unique: bool
    invert: bool
    out: _types_pb2.Tensor
    def __init__(self, element: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., test_element: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., assume_unique: bool = ..., invert: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IsInTensorScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IsInTensorScalarServiceExecuteRequest(_message.Message):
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

class IsInTensorScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class IsNegInfServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class IsNegInfServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class IsNegInfServiceExecuteRequest(_message.Message):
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

class IsNegInfServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class KlDivServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "log_target", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    LOG_TARGET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    log_target: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., log_target: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class KlDivServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class KlDivServiceExecuteRequest(_message.Message):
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

class KlDivServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class KlDivBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "log_target", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    LOG_TARGET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    log_target: bool
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., log_target: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class KlDivBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class KlDivBackwardServiceExecuteRequest(_message.Message):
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

class KlDivBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class KlDivTargetBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "log_target", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    LOG_TARGET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    log_target: bool
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., log_target: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class KlDivTargetBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class KlDivTargetBackwardServiceExecuteRequest(_message.Message):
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

class KlDivTargetBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class KthvalueServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "k", "dim", "keepdim", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    k: int
    dim: int
    keepdim: bool
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., k: _Optional[int] = ..., dim: _Optional[int] = ..., keepdim: bool = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class KthvalueServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class KthvalueServiceExecuteRequest(_message.Message):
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

class KthvalueServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class L1LossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class L1LossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class L1LossServiceExecuteRequest(_message.Message):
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

class L1LossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class L1LossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class L1LossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class L1LossBackwardServiceExecuteRequest(_message.Message):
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

class L1LossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LayerNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "normalized_shape", "weight", "bias", "eps", "out", "mean", "rstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NORMALIZED_SHAPE_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    normalized_shape: _types_pb2.IntArray
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    eps: float
    out: _types_pb2.Tensor
    mean: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., normalized_shape: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LayerNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LayerNormServiceExecuteRequest(_message.Message):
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

class LayerNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LayerNormBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "normalized_shape", "mean", "rstd", "weight", "bias", "output_mask", "grad_input", "grad_weight", "grad_bias")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    NORMALIZED_SHAPE_FIELD_NUMBER: _ClassVar[int]
    MEAN_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_MASK_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_BIAS_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    normalized_shape: _types_pb2.IntArray
    mean: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    output_mask: _types_pb2.BoolArray
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    grad_bias: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., normalized_shape: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_mask: _Optional[_Union[_types_pb2.BoolArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LayerNormBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LayerNormBackwardServiceExecuteRequest(_message.Message):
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

class LayerNormBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LeScalarServiceExecuteRequest(_message.Message):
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

class LeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LeTensorServiceExecuteRequest(_message.Message):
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

class LeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LeakyReluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "negative_slope", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NEGATIVE_SLOPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    negative_slope: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., negative_slope: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LeakyReluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LeakyReluServiceExecuteRequest(_message.Message):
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

class LeakyReluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LeakyReluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "negative_slope", "self_is_result", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    NEGATIVE_SLOPE_FIELD_NUMBER: _ClassVar[int]
    SELF_IS_RESULT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    negative_slope: _types_pb2.Scalar
    self_is_result: bool
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., negative_slope: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., self_is_result: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LeakyReluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LeakyReluBackwardServiceExecuteRequest(_message.Message):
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

class LeakyReluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LerpsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "end", "weight", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    end: _types_pb2.Tensor
    weight: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LerpsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LerpsServiceExecuteRequest(_message.Message):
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

class LerpsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LinalgCrossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LinalgCrossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LinalgCrossServiceExecuteRequest(_message.Message):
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

class LinalgCrossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LinalgVectorNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "ord", "dims", "keep_dims", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    ORD_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIMS_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    ord: _types_pb2.Scalar
    dims: _types_pb2.IntArray
    keep_dims: bool
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., ord: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keep_dims: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LinalgVectorNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LinalgVectorNormServiceExecuteRequest(_message.Message):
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

class LinalgVectorNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LinspaceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("start", "end", "steps", "out")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    start: _types_pb2.Scalar
    end: _types_pb2.Scalar
    steps: int
    out: _types_pb2.Tensor
    def __init__(self, start: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., steps: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LinspaceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LinspaceServiceExecuteRequest(_message.Message):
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

class LinspaceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogServiceExecuteRequest(_message.Message):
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

class LogServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Log10ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Log10ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Log10ServiceExecuteRequest(_message.Message):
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

class Log10ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Log1pServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Log1pServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Log1pServiceExecuteRequest(_message.Message):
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

class Log1pServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Log2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Log2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Log2ServiceExecuteRequest(_message.Message):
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

class Log2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSigmoidServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSigmoidServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSigmoidServiceExecuteRequest(_message.Message):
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

class LogSigmoidServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSigmoidBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "buffer", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    BUFFER_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    buffer: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., buffer: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSigmoidBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSigmoidBackwardServiceExecuteRequest(_message.Message):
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

class LogSigmoidBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSigmoidForwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out", "buffer")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    BUFFER_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    buffer: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., buffer: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSigmoidForwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSigmoidForwardServiceExecuteRequest(_message.Message):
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

class LogSigmoidForwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSoftmaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSoftmaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSoftmaxServiceExecuteRequest(_message.Message):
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

class LogSoftmaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSoftmaxBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "output", "dim", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    output: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSoftmaxBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSoftmaxBackwardServiceExecuteRequest(_message.Message):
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

class LogSoftmaxBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSpaceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("start", "end", "steps", "base", "out")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    STEPS_FIELD_NUMBER: _ClassVar[int]
    BASE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    start: _types_pb2.Scalar
    end: _types_pb2.Scalar
    steps: int
    base: float
    out: _types_pb2.Tensor
    def __init__(self, start: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., steps: _Optional[int] = ..., base: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSpaceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSpaceServiceExecuteRequest(_message.Message):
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

class LogSpaceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogSumExpServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    keep_dim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keep_dim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogSumExpServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogSumExpServiceExecuteRequest(_message.Message):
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

class LogSumExpServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogicalAndServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogicalAndServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogicalAndServiceExecuteRequest(_message.Message):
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

class LogicalAndServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogicalNotServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogicalNotServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogicalNotServiceExecuteRequest(_message.Message):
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

class LogicalNotServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LogicalOrServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LogicalOrServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LogicalOrServiceExecuteRequest(_message.Message):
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

class LogicalOrServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LtScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LtScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LtScalarServiceExecuteRequest(_message.Message):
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

class LtScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class LtTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class LtTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class LtTensorServiceExecuteRequest(_message.Message):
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

class LtTensorServiceExecuteResponse(_message.Message):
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

class MatmulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mat2", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAT2_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mat2: _types_pb2.Tensor
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class MatmulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MatmulServiceExecuteRequest(_message.Message):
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

class MatmulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxServiceExecuteRequest(_message.Message):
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

class MaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keepdim", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keepdim: bool
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxDimServiceExecuteRequest(_message.Message):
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

class MaxDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPoolServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "auto_pad", "pads", "dilation", "ceil_mode", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    AUTO_PAD_FIELD_NUMBER: _ClassVar[int]
    PADS_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    auto_pad: int
    pads: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., auto_pad: _Optional[int] = ..., pads: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPoolServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPoolServiceExecuteRequest(_message.Message):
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

class MaxPoolServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool2dWithIndicesServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool2dWithIndicesServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool2dWithIndicesServiceExecuteRequest(_message.Message):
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

class MaxPool2dWithIndicesServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool2dWithIndicesBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "indices", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool2dWithIndicesBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool2dWithIndicesBackwardServiceExecuteRequest(_message.Message):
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

class MaxPool2dWithIndicesBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool2dWithMaskServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool2dWithMaskServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool2dWithMaskServiceExecuteRequest(_message.Message):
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

class MaxPool2dWithMaskServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool2dWithMaskBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "indices", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool2dWithMaskBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool2dWithMaskBackwardServiceExecuteRequest(_message.Message):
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

class MaxPool2dWithMaskBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool3dWithArgmaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool3dWithArgmaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool3dWithArgmaxServiceExecuteRequest(_message.Message):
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

class MaxPool3dWithArgmaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxPool3dWithArgmaxBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "indices", "kernel_size", "stride", "padding", "dilation", "ceil_mode", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    KERNEL_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    DILATION_FIELD_NUMBER: _ClassVar[int]
    CEIL_MODE_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    kernel_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    dilation: _types_pb2.IntArray
    ceil_mode: bool
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., kernel_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dilation: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., ceil_mode: bool = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxPool3dWithArgmaxBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxPool3dWithArgmaxBackwardServiceExecuteRequest(_message.Message):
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

class MaxPool3dWithArgmaxBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxUnpool2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "indices", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxUnpool2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxUnpool2dServiceExecuteRequest(_message.Message):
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

class MaxUnpool2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaxUnpool3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "indices", "output_size", "stride", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    STRIDE_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    stride: _types_pb2.IntArray
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., stride: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaxUnpool3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaxUnpool3dServiceExecuteRequest(_message.Message):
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

class MaxUnpool3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MaximumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MaximumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MaximumServiceExecuteRequest(_message.Message):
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

class MaximumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MeanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "keepdim", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    keepdim: bool
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MeanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MeanServiceExecuteRequest(_message.Message):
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

class MeanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MedianServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "values_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    values_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MedianServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MedianServiceExecuteRequest(_message.Message):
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

class MedianServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MedianDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keep_dim: bool
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keep_dim: bool = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MedianDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MedianDimServiceExecuteRequest(_message.Message):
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

class MedianDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MinServiceExecuteRequest(_message.Message):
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

class MinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MinDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keepdim", "out", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keepdim: bool
    out: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MinDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MinDimServiceExecuteRequest(_message.Message):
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

class MinDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MinimumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MinimumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MinimumServiceExecuteRequest(_message.Message):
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

class MinimumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MishServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MishServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MishServiceExecuteRequest(_message.Message):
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

class MishServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MishBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MishBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MishBackwardServiceExecuteRequest(_message.Message):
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

class MishBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MmServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "mat2", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    MAT2_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    mat2: _types_pb2.Tensor
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mat2: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class MmServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MmServiceExecuteRequest(_message.Message):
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

class MmServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MseLossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MseLossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MseLossServiceExecuteRequest(_message.Message):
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

class MseLossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MseLossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MseLossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MseLossBackwardServiceExecuteRequest(_message.Message):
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

class MseLossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MulServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MulServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MulServiceExecuteRequest(_message.Message):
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

class MulServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MulsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MulsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MulsServiceExecuteRequest(_message.Message):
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

class MulsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MultilabelMarginLossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "out", "is_target")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    IS_TARGET_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    is_target: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., is_target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MultilabelMarginLossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MultilabelMarginLossServiceExecuteRequest(_message.Message):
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

class MultilabelMarginLossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MultinomialServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "numsamples", "replacement", "seed", "offset", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NUMSAMPLES_FIELD_NUMBER: _ClassVar[int]
    REPLACEMENT_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    numsamples: int
    replacement: bool
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., numsamples: _Optional[int] = ..., replacement: bool = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class MultinomialServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MultinomialServiceExecuteRequest(_message.Message):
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

class MultinomialServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class MvServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "vec", "out", "cube_math_type")
    SELF_FIELD_NUMBER: _ClassVar[int]
    VEC_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    CUBE_MATH_TYPE_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    vec: _types_pb2.Tensor
    out: _types_pb2.Tensor
    cube_math_type: int
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., vec: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cube_math_type: _Optional[int] = ...) -> None: ...

class MvServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class MvServiceExecuteRequest(_message.Message):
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

class MvServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NLLLossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "weight", "reduction", "ignore_index", "out", "total_weight")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    IGNORE_INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    ignore_index: int
    out: _types_pb2.Tensor
    total_weight: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., ignore_index: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., total_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NLLLossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NLLLossServiceExecuteRequest(_message.Message):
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

class NLLLossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NLLLoss2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "weight", "reduction", "ignore_index", "out", "total_weight")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    IGNORE_INDEX_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    TOTAL_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    ignore_index: int
    out: _types_pb2.Tensor
    total_weight: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., ignore_index: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., total_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NLLLoss2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NLLLoss2dServiceExecuteRequest(_message.Message):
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

class NLLLoss2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NLLLoss2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "weight", "reduction", "ignore_index", "total_weight", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    IGNORE_INDEX_FIELD_NUMBER: _ClassVar[int]
    TOTAL_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    ignore_index: int
    total_weight: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., ignore_index: _Optional[int] = ..., total_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NLLLoss2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NLLLoss2dBackwardServiceExecuteRequest(_message.Message):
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

class NLLLoss2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NLLLossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "weight", "reduction", "ignore_index", "total_weight", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    IGNORE_INDEX_FIELD_NUMBER: _ClassVar[int]
    TOTAL_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    reduction: int
    ignore_index: int
    total_weight: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., ignore_index: _Optional[int] = ..., total_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NLLLossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NLLLossBackwardServiceExecuteRequest(_message.Message):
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

class NLLLossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NanMedianServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NanMedianServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NanMedianServiceExecuteRequest(_message.Message):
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

class NanMedianServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NanMedianDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keep_dim: bool
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keep_dim: bool = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NanMedianDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NanMedianDimServiceExecuteRequest(_message.Message):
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

class NanMedianDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NeScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NeScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NeScalarServiceExecuteRequest(_message.Message):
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

class NeScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NeTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NeTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NeTensorServiceExecuteRequest(_message.Message):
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

class NeTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NegServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NegServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NegServiceExecuteRequest(_message.Message):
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

class NegServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NonzeroServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NonzeroServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NonzeroServiceExecuteRequest(_message.Message):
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

class NonzeroServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NonzeroV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NonzeroV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NonzeroV2ServiceExecuteRequest(_message.Message):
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

class NonzeroV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "p", "dims", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    p: _types_pb2.Scalar
    dims: _types_pb2.IntArray
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., p: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NormServiceExecuteRequest(_message.Message):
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

class NormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NormalFloatFloatServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("mean", "std", "seed", "offset", "out")
    MEAN_FIELD_NUMBER: _ClassVar[int]
    STD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    mean: float
    std: float
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, mean: _Optional[float] = ..., std: _Optional[float] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NormalFloatFloatServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NormalFloatFloatServiceExecuteRequest(_message.Message):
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

class NormalFloatFloatServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NormalFloatTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("mean", "std", "seed", "offset", "out")
    MEAN_FIELD_NUMBER: _ClassVar[int]
    STD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    mean: float
    std: _types_pb2.Tensor
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, mean: _Optional[float] = ..., std: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NormalFloatTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NormalFloatTensorServiceExecuteRequest(_message.Message):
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

class NormalFloatTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NormalTensorFloatServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("mean", "std", "seed", "offset", "out")
    MEAN_FIELD_NUMBER: _ClassVar[int]
    STD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    mean: _types_pb2.Tensor
    std: float
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., std: _Optional[float] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NormalTensorFloatServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NormalTensorFloatServiceExecuteRequest(_message.Message):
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

class NormalTensorFloatServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class NormalTensorTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("mean", "std", "seed", "offset", "out")
    MEAN_FIELD_NUMBER: _ClassVar[int]
    STD_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    mean: _types_pb2.Tensor
    std: _types_pb2.Tensor
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, mean: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., std: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class NormalTensorTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class NormalTensorTensorServiceExecuteRequest(_message.Message):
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

class NormalTensorTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class OneHotServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "num_classes", "on_value", "off_value", "axis", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NUM_CLASSES_FIELD_NUMBER: _ClassVar[int]
    ON_VALUE_FIELD_NUMBER: _ClassVar[int]
    OFF_VALUE_FIELD_NUMBER: _ClassVar[int]
    AXIS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    num_classes: int
    on_value: _types_pb2.Tensor
    off_value: _types_pb2.Tensor
    axis: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., num_classes: _Optional[int] = ..., on_value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., off_value: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., axis: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class OneHotServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class OneHotServiceExecuteRequest(_message.Message):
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

class OneHotServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PermuteServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PermuteServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PermuteServiceExecuteRequest(_message.Message):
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

class PermuteServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PowScalarTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "exponent", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Scalar
    exponent: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., exponent: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PowScalarTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PowScalarTensorServiceExecuteRequest(_message.Message):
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

class PowScalarTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PowTensorScalarServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "exponent", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    exponent: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., exponent: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PowTensorScalarServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PowTensorScalarServiceExecuteRequest(_message.Message):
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

class PowTensorScalarServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PowTensorTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "exponent", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    EXPONENT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    exponent: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., exponent: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PowTensorTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PowTensorTensorServiceExecuteRequest(_message.Message):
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

class PowTensorTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PreluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PreluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PreluServiceExecuteRequest(_message.Message):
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

class PreluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class PreluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "weight", "grad_input", "grad_weight")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_WEIGHT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    grad_weight: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class PreluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class PreluBackwardServiceExecuteRequest(_message.Message):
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

class PreluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ProdServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ProdServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ProdServiceExecuteRequest(_message.Message):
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

class ProdServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ProdDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    keep_dim: bool
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., keep_dim: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ProdDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ProdDimServiceExecuteRequest(_message.Message):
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

class ProdDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RReluWithNoiseServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "noise", "lower", "upper", "training", "seed", "offset", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    NOISE_FIELD_NUMBER: _ClassVar[int]
    LOWER_FIELD_NUMBER: _ClassVar[int]
    UPPER_FIELD_NUMBER: _ClassVar[int]
    TRAINING_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    noise: _types_pb2.Tensor
    lower: _types_pb2.Scalar
    upper: _types_pb2.Scalar
    training: bool
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., noise: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lower: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., upper: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., training: bool = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RReluWithNoiseServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RReluWithNoiseServiceExecuteRequest(_message.Message):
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

class RReluWithNoiseServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RandpermServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("n", "seed", "offset", "out")
    N_FIELD_NUMBER: _ClassVar[int]
    SEED_FIELD_NUMBER: _ClassVar[int]
    OFFSET_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    n: int
    seed: int
    offset: int
    out: _types_pb2.Tensor
    def __init__(self, n: _Optional[int] = ..., seed: _Optional[int] = ..., offset: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RandpermServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RandpermServiceExecuteRequest(_message.Message):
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

class RandpermServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RangeServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("start", "end", "step", "out")
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    start: _types_pb2.Scalar
    end: _types_pb2.Scalar
    step: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, start: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., end: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., step: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RangeServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RangeServiceExecuteRequest(_message.Message):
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

class RangeServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReciprocalServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReciprocalServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReciprocalServiceExecuteRequest(_message.Message):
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

class ReciprocalServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReduceNansumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "keep_dim", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    KEEP_DIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    keep_dim: bool
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keep_dim: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReduceNansumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReduceNansumServiceExecuteRequest(_message.Message):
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

class ReduceNansumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReduceSumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dims", "keepdim", "dtype", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dims: _types_pb2.IntArray
    keepdim: bool
    dtype: _types_pb2.DataType
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., keepdim: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReduceSumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReduceSumServiceExecuteRequest(_message.Message):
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

class ReduceSumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad1dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad1dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad1dServiceExecuteRequest(_message.Message):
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

class ReflectionPad1dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad1dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad1dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad1dBackwardServiceExecuteRequest(_message.Message):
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

class ReflectionPad1dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad2dServiceExecuteRequest(_message.Message):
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

class ReflectionPad2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad2dBackwardServiceExecuteRequest(_message.Message):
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

class ReflectionPad2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad3dServiceExecuteRequest(_message.Message):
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

class ReflectionPad3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReflectionPad3dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReflectionPad3dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReflectionPad3dBackwardServiceExecuteRequest(_message.Message):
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

class ReflectionPad3dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReluServiceExecuteRequest(_message.Message):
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

class ReluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RenormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "p", "dim", "max_norm", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    P_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    MAX_NORM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    p: _types_pb2.Scalar
    dim: int
    max_norm: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., p: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., dim: _Optional[int] = ..., max_norm: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RenormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RenormServiceExecuteRequest(_message.Message):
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

class RenormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "repeats", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    repeats: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatServiceExecuteRequest(_message.Message):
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

class RepeatServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "repeats", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    repeats: _types_pb2.Tensor
    output_size: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveGradServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad", "repeats", "dim", "out")
    GRAD_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad: _types_pb2.Tensor
    repeats: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, grad: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveGradServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveGradServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveGradServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveIntServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "repeats", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    repeats: int
    output_size: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[int] = ..., output_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveIntServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveIntServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveIntServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveIntWithDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "repeats", "dim", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    repeats: int
    dim: int
    output_size: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[int] = ..., dim: _Optional[int] = ..., output_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveIntWithDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveIntWithDimServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveIntWithDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveTensorServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("repeats", "output_size", "out")
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    repeats: _types_pb2.Tensor
    output_size: int
    out: _types_pb2.Tensor
    def __init__(self, repeats: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveTensorServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveTensorServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveTensorServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RepeatInterleaveWithDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "repeats", "dim", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    REPEATS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    repeats: _types_pb2.Tensor
    dim: int
    output_size: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., repeats: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., output_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RepeatInterleaveWithDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RepeatInterleaveWithDimServiceExecuteRequest(_message.Message):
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

class RepeatInterleaveWithDimServiceExecuteResponse(_message.Message):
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

class ReplicationPad1dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad1dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad1dBackwardServiceExecuteRequest(_message.Message):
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

class ReplicationPad1dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReplicationPad2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad2dServiceExecuteRequest(_message.Message):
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

class ReplicationPad2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReplicationPad2dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad2dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad2dBackwardServiceExecuteRequest(_message.Message):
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

class ReplicationPad2dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReplicationPad3dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "padding", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad3dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad3dServiceExecuteRequest(_message.Message):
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

class ReplicationPad3dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ReplicationPad3dBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "padding", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    PADDING_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    padding: _types_pb2.IntArray
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., padding: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ReplicationPad3dBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ReplicationPad3dBackwardServiceExecuteRequest(_message.Message):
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

class ReplicationPad3dBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RmsNormServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "gamma", "eps", "out", "rstd")
    SELF_FIELD_NUMBER: _ClassVar[int]
    GAMMA_FIELD_NUMBER: _ClassVar[int]
    EPS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    gamma: _types_pb2.Tensor
    eps: float
    out: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., gamma: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., eps: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RmsNormServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RmsNormServiceExecuteRequest(_message.Message):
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

class RmsNormServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RmsNormGradServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "rstd", "gamma", "grad_input", "grad_gamma")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    RSTD_FIELD_NUMBER: _ClassVar[int]
    GAMMA_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_GAMMA_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    rstd: _types_pb2.Tensor
    gamma: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    grad_gamma: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., rstd: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., gamma: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_gamma: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RmsNormGradServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RmsNormGradServiceExecuteRequest(_message.Message):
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

class RmsNormGradServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RollServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "shifts", "dims", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    SHIFTS_FIELD_NUMBER: _ClassVar[int]
    DIMS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    shifts: _types_pb2.IntArray
    dims: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., shifts: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dims: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RollServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RollServiceExecuteRequest(_message.Message):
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

class RollServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RotaryPositionEmbeddingServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "cos", "sin", "mode", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    COS_FIELD_NUMBER: _ClassVar[int]
    SIN_FIELD_NUMBER: _ClassVar[int]
    MODE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    cos: _types_pb2.Tensor
    sin: _types_pb2.Tensor
    mode: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., cos: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sin: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mode: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RotaryPositionEmbeddingServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RotaryPositionEmbeddingServiceExecuteRequest(_message.Message):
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

class RotaryPositionEmbeddingServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RoundServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RoundServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RoundServiceExecuteRequest(_message.Message):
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

class RoundServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RsqrtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RsqrtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RsqrtServiceExecuteRequest(_message.Message):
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

class RsqrtServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class RsubsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class RsubsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class RsubsServiceExecuteRequest(_message.Message):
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

class RsubsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SWhereServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("condition", "self", "other", "out")
    CONDITION_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    condition: _types_pb2.Tensor
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, condition: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SWhereServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SWhereServiceExecuteRequest(_message.Message):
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

class SWhereServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ScatterServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "src", "reduce", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    src: _types_pb2.Tensor
    reduce: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduce: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ScatterServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ScatterServiceExecuteRequest(_message.Message):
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

class ScatterServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ScatterAddServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "src", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    src: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ScatterAddServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ScatterAddServiceExecuteRequest(_message.Message):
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

class ScatterAddServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ScatterReduceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "src", "reduction", "include_self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    SRC_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    INCLUDE_SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    src: _types_pb2.Tensor
    reduction: int
    include_self: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., src: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., include_self: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ScatterReduceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ScatterReduceServiceExecuteRequest(_message.Message):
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

class ScatterReduceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ScatterValueServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "index", "value", "reduce", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    INDEX_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    REDUCE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    index: _types_pb2.Tensor
    value: _types_pb2.Scalar
    reduce: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., index: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., reduce: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ScatterValueServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ScatterValueServiceExecuteRequest(_message.Message):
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

class ScatterValueServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SearchSortedServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("sorted_sequence", "self", "out_int32", "right", "sorter", "out")
    SORTED_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_INT32_FIELD_NUMBER: _ClassVar[int]
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    SORTER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    sorted_sequence: _types_pb2.Tensor
    self: _types_pb2.Tensor
    out_int32: bool
    right: bool
    sorter: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, sorted_sequence: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out_int32: bool = ..., right: bool = ..., sorter: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SearchSortedServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SearchSortedServiceExecuteRequest(_message.Message):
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

class SearchSortedServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SearchSortedsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("sorted_sequence", "self", "out_int32", "right", "sorter", "out")
    SORTED_SEQUENCE_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_INT32_FIELD_NUMBER: _ClassVar[int]
    RIGHT_FIELD_NUMBER: _ClassVar[int]
    SORTER_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    sorted_sequence: _types_pb2.Tensor
    self: _types_pb2.Scalar
    out_int32: bool
    right: bool
    sorter: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self_, sorted_sequence: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out_int32: bool = ..., right: bool = ..., sorter: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SearchSortedsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SearchSortedsServiceExecuteRequest(_message.Message):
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

class SearchSortedsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SigmoidServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SigmoidServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SigmoidServiceExecuteRequest(_message.Message):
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

class SigmoidServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SigmoidBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "output", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    output: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SigmoidBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SigmoidBackwardServiceExecuteRequest(_message.Message):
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

class SigmoidBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SignServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SignServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SignServiceExecuteRequest(_message.Message):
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

class SignServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SiluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SiluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SiluServiceExecuteRequest(_message.Message):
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

class SiluServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SiluBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SiluBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SiluBackwardServiceExecuteRequest(_message.Message):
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

class SiluBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SinServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SinServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SinServiceExecuteRequest(_message.Message):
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

class SinServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SinhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SinhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SinhServiceExecuteRequest(_message.Message):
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

class SinhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SliceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "start", "end", "step", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    START_FIELD_NUMBER: _ClassVar[int]
    END_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    start: int
    end: int
    step: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., start: _Optional[int] = ..., end: _Optional[int] = ..., step: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SliceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SliceServiceExecuteRequest(_message.Message):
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

class SliceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SmoothL1LossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "beta", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    beta: float
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., beta: _Optional[float] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SmoothL1LossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SmoothL1LossServiceExecuteRequest(_message.Message):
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

class SmoothL1LossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SmoothL1LossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "beta", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    beta: float
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., beta: _Optional[float] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SmoothL1LossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SmoothL1LossBackwardServiceExecuteRequest(_message.Message):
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

class SmoothL1LossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftMarginLossServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "target", "reduction", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftMarginLossServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftMarginLossServiceExecuteRequest(_message.Message):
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

class SoftMarginLossServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftMarginLossBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "target", "reduction", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    TARGET_FIELD_NUMBER: _ClassVar[int]
    REDUCTION_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    target: _types_pb2.Tensor
    reduction: int
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., target: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., reduction: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftMarginLossBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftMarginLossBackwardServiceExecuteRequest(_message.Message):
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

class SoftMarginLossBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftmaxServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftmaxServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftmaxServiceExecuteRequest(_message.Message):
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

class SoftmaxServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftmaxBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "output", "dim", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    output: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftmaxBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftmaxBackwardServiceExecuteRequest(_message.Message):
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

class SoftmaxBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftmaxCrossEntropyWithLogitsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("features", "labels", "loss", "backprop")
    FEATURES_FIELD_NUMBER: _ClassVar[int]
    LABELS_FIELD_NUMBER: _ClassVar[int]
    LOSS_FIELD_NUMBER: _ClassVar[int]
    BACKPROP_FIELD_NUMBER: _ClassVar[int]
    features: _types_pb2.Tensor
    labels: _types_pb2.Tensor
    loss: _types_pb2.Tensor
    backprop: _types_pb2.Tensor
    def __init__(self, features: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., labels: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., loss: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., backprop: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftmaxCrossEntropyWithLogitsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftmaxCrossEntropyWithLogitsServiceExecuteRequest(_message.Message):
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

class SoftmaxCrossEntropyWithLogitsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftplusServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "beta", "threshold", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    threshold: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., threshold: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftplusServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftplusServiceExecuteRequest(_message.Message):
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

class SoftplusServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftplusBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "beta", "threshold", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    BETA_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    beta: _types_pb2.Scalar
    threshold: _types_pb2.Scalar
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., beta: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., threshold: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftplusBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftplusBackwardServiceExecuteRequest(_message.Message):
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

class SoftplusBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftshrinkServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "lambd", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    LAMBD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    lambd: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lambd: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftshrinkServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftshrinkServiceExecuteRequest(_message.Message):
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

class SoftshrinkServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SoftshrinkBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "lambd", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    LAMBD_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    lambd: _types_pb2.Scalar
    grad_input: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., lambd: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SoftshrinkBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SoftshrinkBackwardServiceExecuteRequest(_message.Message):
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

class SoftshrinkBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SortServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "stable", "dim", "descending", "values", "indices")
    SELF_FIELD_NUMBER: _ClassVar[int]
    STABLE_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    DESCENDING_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    INDICES_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    stable: bool
    dim: int
    descending: bool
    values: _types_pb2.Tensor
    indices: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., stable: bool = ..., dim: _Optional[int] = ..., descending: bool = ..., values: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SortServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SortServiceExecuteRequest(_message.Message):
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

class SortServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SplitWithSizeServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "split_size", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    SPLIT_SIZE_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    split_size: _types_pb2.IntArray
    dim: int
    out: _types_pb2.TensorList
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., split_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ...) -> None: ...

class SplitWithSizeServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SplitWithSizeServiceExecuteRequest(_message.Message):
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

class SplitWithSizeServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SqrtServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SqrtServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SqrtServiceExecuteRequest(_message.Message):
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

class SqrtServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StackServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("tensors", "dim", "out")
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    tensors: _types_pb2.TensorList
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, tensors: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class StackServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class StackServiceExecuteRequest(_message.Message):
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

class StackServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StdServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "correction", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    correction: int
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., correction: _Optional[int] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class StdServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class StdServiceExecuteRequest(_message.Message):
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

class StdServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class StdMeanCorrectionServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "correction", "keepdim", "std_out", "mean_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    STD_OUT_FIELD_NUMBER: _ClassVar[int]
    MEAN_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    correction: int
    keepdim: bool
    std_out: _types_pb2.Tensor
    mean_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., correction: _Optional[int] = ..., keepdim: bool = ..., std_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class StdMeanCorrectionServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class StdMeanCorrectionServiceExecuteRequest(_message.Message):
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

class StdMeanCorrectionServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SubServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Tensor
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SubServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SubServiceExecuteRequest(_message.Message):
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

class SubServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SubsServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "other", "alpha", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OTHER_FIELD_NUMBER: _ClassVar[int]
    ALPHA_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    other: _types_pb2.Scalar
    alpha: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., other: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., alpha: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SubsServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SubsServiceExecuteRequest(_message.Message):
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

class SubsServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SumServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("tensors", "out")
    TENSORS_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    tensors: _types_pb2.TensorList
    out: _types_pb2.Tensor
    def __init__(self, tensors: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SumServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SumServiceExecuteRequest(_message.Message):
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

class SumServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class SwiGluServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class SwiGluServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class SwiGluServiceExecuteRequest(_message.Message):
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

class SwiGluServiceExecuteResponse(_message.Message):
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

class TanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TanServiceExecuteRequest(_message.Message):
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

class TanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TanhServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TanhServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TanhServiceExecuteRequest(_message.Message):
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

class TanhServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TanhBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "output", "grad_input")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_FIELD_NUMBER: _ClassVar[int]
    GRAD_INPUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    output: _types_pb2.Tensor
    grad_input: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., grad_input: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TanhBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TanhBackwardServiceExecuteRequest(_message.Message):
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

class TanhBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ThresholdServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "threshold", "value", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    VALUE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    threshold: _types_pb2.Scalar
    value: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., threshold: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., value: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ThresholdServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ThresholdServiceExecuteRequest(_message.Message):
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

class ThresholdServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class ThresholdBackwardServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "self", "threshold", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    SELF_FIELD_NUMBER: _ClassVar[int]
    THRESHOLD_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    self: _types_pb2.Tensor
    threshold: _types_pb2.Scalar
    out: _types_pb2.Tensor
    def __init__(self_, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., self: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., threshold: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class ThresholdBackwardServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class ThresholdBackwardServiceExecuteRequest(_message.Message):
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

class ThresholdBackwardServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TopkV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "k", "dim", "largest", "sorted", "sort_policy", "values_out", "indices_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    K_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    LARGEST_FIELD_NUMBER: _ClassVar[int]
    SORTED_FIELD_NUMBER: _ClassVar[int]
    SORT_POLICY_FIELD_NUMBER: _ClassVar[int]
    VALUES_OUT_FIELD_NUMBER: _ClassVar[int]
    INDICES_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    k: int
    dim: int
    largest: bool
    sorted: bool
    sort_policy: int
    values_out: _types_pb2.Tensor
    indices_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., k: _Optional[int] = ..., dim: _Optional[int] = ..., largest: bool = ..., sorted: bool = ..., sort_policy: _Optional[int] = ..., values_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., indices_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TopkV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TopkV2ServiceExecuteRequest(_message.Message):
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

class TopkV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TraceServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TraceServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TraceServiceExecuteRequest(_message.Message):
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

class TraceServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TransMatmulWeightServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("weight_ref",)
    WEIGHT_REF_FIELD_NUMBER: _ClassVar[int]
    weight_ref: _types_pb2.Tensor
    def __init__(self, weight_ref: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TransMatmulWeightServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TransMatmulWeightServiceExecuteRequest(_message.Message):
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

class TransMatmulWeightServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TriangularSolveServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "a", "upper", "transpose", "unitriangular", "out", "a_copy")
    SELF_FIELD_NUMBER: _ClassVar[int]
    A_FIELD_NUMBER: _ClassVar[int]
    UPPER_FIELD_NUMBER: _ClassVar[int]
    TRANSPOSE_FIELD_NUMBER: _ClassVar[int]
    UNITRIANGULAR_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    A_COPY_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    a: _types_pb2.Tensor
    upper: bool
    transpose: bool
    unitriangular: bool
    out: _types_pb2.Tensor
    a_copy: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., a: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., upper: bool = ..., transpose: bool = ..., unitriangular: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., a_copy: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TriangularSolveServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TriangularSolveServiceExecuteRequest(_message.Message):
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

class TriangularSolveServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TrilServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "diagonal", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIAGONAL_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    diagonal: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., diagonal: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TrilServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TrilServiceExecuteRequest(_message.Message):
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

class TrilServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TriuServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "diagonal", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIAGONAL_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    diagonal: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., diagonal: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TriuServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TriuServiceExecuteRequest(_message.Message):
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

class TriuServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class TruncServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class TruncServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class TruncServiceExecuteRequest(_message.Message):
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

class TruncServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class UnfoldGradServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("grad_output", "input_sizes", "dim", "size", "step", "out")
    GRAD_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    INPUT_SIZES_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    SIZE_FIELD_NUMBER: _ClassVar[int]
    STEP_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    grad_output: _types_pb2.Tensor
    input_sizes: _types_pb2.IntArray
    dim: int
    size: int
    step: int
    out: _types_pb2.Tensor
    def __init__(self, grad_output: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., input_sizes: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., dim: _Optional[int] = ..., size: _Optional[int] = ..., step: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class UnfoldGradServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class UnfoldGradServiceExecuteRequest(_message.Message):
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

class UnfoldGradServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class UniqueServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "sorted", "return_inverse", "value_out", "inverse_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    SORTED_FIELD_NUMBER: _ClassVar[int]
    RETURN_INVERSE_FIELD_NUMBER: _ClassVar[int]
    VALUE_OUT_FIELD_NUMBER: _ClassVar[int]
    INVERSE_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    sorted: bool
    return_inverse: bool
    value_out: _types_pb2.Tensor
    inverse_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sorted: bool = ..., return_inverse: bool = ..., value_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., inverse_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class UniqueServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class UniqueServiceExecuteRequest(_message.Message):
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

class UniqueServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class Unique2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "sorted", "return_inverse", "return_counts", "value_out", "inverse_out", "counts_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    SORTED_FIELD_NUMBER: _ClassVar[int]
    RETURN_INVERSE_FIELD_NUMBER: _ClassVar[int]
    RETURN_COUNTS_FIELD_NUMBER: _ClassVar[int]
    VALUE_OUT_FIELD_NUMBER: _ClassVar[int]
    INVERSE_OUT_FIELD_NUMBER: _ClassVar[int]
    COUNTS_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    sorted: bool
    return_inverse: bool
    return_counts: bool
    value_out: _types_pb2.Tensor
    inverse_out: _types_pb2.Tensor
    counts_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sorted: bool = ..., return_inverse: bool = ..., return_counts: bool = ..., value_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., inverse_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., counts_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class Unique2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class Unique2ServiceExecuteRequest(_message.Message):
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

class Unique2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class UniqueConsecutiveServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "return_inverse", "return_counts", "dim", "value_out", "inverse_out", "counts_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    RETURN_INVERSE_FIELD_NUMBER: _ClassVar[int]
    RETURN_COUNTS_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    VALUE_OUT_FIELD_NUMBER: _ClassVar[int]
    INVERSE_OUT_FIELD_NUMBER: _ClassVar[int]
    COUNTS_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    return_inverse: bool
    return_counts: bool
    dim: int
    value_out: _types_pb2.Tensor
    inverse_out: _types_pb2.Tensor
    counts_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., return_inverse: bool = ..., return_counts: bool = ..., dim: _Optional[int] = ..., value_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., inverse_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., counts_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class UniqueConsecutiveServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class UniqueConsecutiveServiceExecuteRequest(_message.Message):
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

class UniqueConsecutiveServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class UniqueDimServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "sorted", "return_inverse", "dim", "value_out", "inverse_out", "counts_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    SORTED_FIELD_NUMBER: _ClassVar[int]
    RETURN_INVERSE_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    VALUE_OUT_FIELD_NUMBER: _ClassVar[int]
    INVERSE_OUT_FIELD_NUMBER: _ClassVar[int]
    COUNTS_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    sorted: bool
    return_inverse: bool
    dim: int
    value_out: _types_pb2.Tensor
    inverse_out: _types_pb2.Tensor
    counts_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., sorted: bool = ..., return_inverse: bool = ..., dim: _Optional[int] = ..., value_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., inverse_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., counts_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class UniqueDimServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class UniqueDimServiceExecuteRequest(_message.Message):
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

class UniqueDimServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class UpsampleNearest2dServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "output_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    OUTPUT_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    output_size: _types_pb2.IntArray
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., output_size: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class UpsampleNearest2dServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class UpsampleNearest2dServiceExecuteRequest(_message.Message):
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

class UpsampleNearest2dServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class VarCorrectionServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "correction", "keepdim", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    correction: int
    keepdim: bool
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., correction: _Optional[int] = ..., keepdim: bool = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class VarCorrectionServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class VarCorrectionServiceExecuteRequest(_message.Message):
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

class VarCorrectionServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class VarMeanServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "dim", "correction", "keepdim", "var_out", "mean_out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    DIM_FIELD_NUMBER: _ClassVar[int]
    CORRECTION_FIELD_NUMBER: _ClassVar[int]
    KEEPDIM_FIELD_NUMBER: _ClassVar[int]
    VAR_OUT_FIELD_NUMBER: _ClassVar[int]
    MEAN_OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    dim: _types_pb2.IntArray
    correction: int
    keepdim: bool
    var_out: _types_pb2.Tensor
    mean_out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., dim: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., correction: _Optional[int] = ..., keepdim: bool = ..., var_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., mean_out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class VarMeanServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class VarMeanServiceExecuteRequest(_message.Message):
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

class VarMeanServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...

class WeightQuantBatchMatmulV2ServiceGetWorkspaceSizeRequest(_message.Message):
    __slots__ = ("self", "weight", "antiquant_scale", "antiquant_offset", "quant_scale", "quant_offset", "bias", "antiquant_group_size", "out")
    SELF_FIELD_NUMBER: _ClassVar[int]
    WEIGHT_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_SCALE_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_OFFSET_FIELD_NUMBER: _ClassVar[int]
    QUANT_SCALE_FIELD_NUMBER: _ClassVar[int]
    QUANT_OFFSET_FIELD_NUMBER: _ClassVar[int]
    BIAS_FIELD_NUMBER: _ClassVar[int]
    ANTIQUANT_GROUP_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUT_FIELD_NUMBER: _ClassVar[int]
    self: _types_pb2.Tensor
    weight: _types_pb2.Tensor
    antiquant_scale: _types_pb2.Tensor
    antiquant_offset: _types_pb2.Tensor
    quant_scale: _types_pb2.Tensor
    quant_offset: _types_pb2.Tensor
    bias: _types_pb2.Tensor
    antiquant_group_size: int
    out: _types_pb2.Tensor
    def __init__(self, self_: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., weight: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., antiquant_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., antiquant_offset: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., quant_scale: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., quant_offset: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., bias: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., antiquant_group_size: _Optional[int] = ..., out: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ...) -> None: ...

class WeightQuantBatchMatmulV2ServiceGetWorkspaceSizeResponse(_message.Message):
    __slots__ = ("workspace_size", "executor", "outputs")
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    EXECUTOR_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    workspace_size: int
    executor: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    def __init__(self, workspace_size: _Optional[int] = ..., executor: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ...) -> None: ...

class WeightQuantBatchMatmulV2ServiceExecuteRequest(_message.Message):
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

class WeightQuantBatchMatmulV2ServiceExecuteResponse(_message.Message):
    __slots__ = ()
    def __init__(self) -> None: ...
