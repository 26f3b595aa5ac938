from npuemu.v1 import collectives_pb2 as _collectives_pb2
from npuemu.v1 import graphs_pb2 as _graphs_pb2
from npuemu.v1 import runtime_pb2 as _runtime_pb2
from npuemu.v1 import types_pb2 as _types_pb2
from npuemu.v1 import virtual_memory_pb2 as _virtual_memory_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from typing import ClassVar as _ClassVar, Iterable as _Iterable, Mapping as _Mapping, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class RunRequest(_message.Message):
    __slots__ = ("commands",)
    COMMANDS_FIELD_NUMBER: _ClassVar[int]
    commands: _containers.RepeatedCompositeFieldContainer[Command]
    def __init__(self, commands: _Optional[_Iterable[_Union[Command, _Mapping]]] = ...) -> None: ...

class RunResponse(_message.Message):
    __slots__ = ("replies",)
    REPLIES_FIELD_NUMBER: _ClassVar[int]
    replies: _containers.RepeatedCompositeFieldContainer[Reply]
    def __init__(self, replies: _Optional[_Iterable[_Union[Reply, _Mapping]]] = ...) -> None: ...

class Command(_message.Message):
    __slots__ = ("id", "launch", "plan", "drop_plan", "release", "checkpoint", "synchronize", "malloc", "free", "write", "read", "copy", "memset", "record_event", "wait_event", "query_event", "get_elapsed_time", "create_event", "destroy_event", "create_stream", "destroy_stream", "get_memory_info", "ping", "close_session", "enable_peer_access", "get_root_info", "join_communicator", "check_communicator", "leave_communicator", "collective", "send_receive", "begin_capture", "end_capture", "replay", "destroy_graph", "reserve_addresses", "release_addresses", "create_block", "destroy_block", "map_block", "unmap_block", "mark", "collect_findings", "site")
    ID_FIELD_NUMBER: _ClassVar[int]
    LAUNCH_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    DROP_PLAN_FIELD_NUMBER: _ClassVar[int]
    RELEASE_FIELD_NUMBER: _ClassVar[int]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    SYNCHRONIZE_FIELD_NUMBER: _ClassVar[int]
    MALLOC_FIELD_NUMBER: _ClassVar[int]
    FREE_FIELD_NUMBER: _ClassVar[int]
    WRITE_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    COPY_FIELD_NUMBER: _ClassVar[int]
    MEMSET_FIELD_NUMBER: _ClassVar[int]
    RECORD_EVENT_FIELD_NUMBER: _ClassVar[int]
    WAIT_EVENT_FIELD_NUMBER: _ClassVar[int]
    QUERY_EVENT_FIELD_NUMBER: _ClassVar[int]
    GET_ELAPSED_TIME_FIELD_NUMBER: _ClassVar[int]
    CREATE_EVENT_FIELD_NUMBER: _ClassVar[int]
    DESTROY_EVENT_FIELD_NUMBER: _ClassVar[int]
    CREATE_STREAM_FIELD_NUMBER: _ClassVar[int]
    DESTROY_STREAM_FIELD_NUMBER: _ClassVar[int]
    GET_MEMORY_INFO_FIELD_NUMBER: _ClassVar[int]
    PING_FIELD_NUMBER: _ClassVar[int]
    CLOSE_SESSION_FIELD_NUMBER: _ClassVar[int]
    ENABLE_PEER_ACCESS_FIELD_NUMBER: _ClassVar[int]
    GET_ROOT_INFO_FIELD_NUMBER: _ClassVar[int]
    JOIN_COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    CHECK_COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    LEAVE_COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    COLLECTIVE_FIELD_NUMBER: _ClassVar[int]
    SEND_RECEIVE_FIELD_NUMBER: _ClassVar[int]
    BEGIN_CAPTURE_FIELD_NUMBER: _ClassVar[int]
    END_CAPTURE_FIELD_NUMBER: _ClassVar[int]
    REPLAY_FIELD_NUMBER: _ClassVar[int]
    DESTROY_GRAPH_FIELD_NUMBER: _ClassVar[int]
    RESERVE_ADDRESSES_FIELD_NUMBER: _ClassVar[int]
    RELEASE_ADDRESSES_FIELD_NUMBER: _ClassVar[int]
    CREATE_BLOCK_FIELD_NUMBER: _ClassVar[int]
    DESTROY_BLOCK_FIELD_NUMBER: _ClassVar[int]
    MAP_BLOCK_FIELD_NUMBER: _ClassVar[int]
    UNMAP_BLOCK_FIELD_NUMBER: _ClassVar[int]
    MARK_FIELD_NUMBER: _ClassVar[int]
    COLLECT_FINDINGS_FIELD_NUMBER: _ClassVar[int]
    SITE_FIELD_NUMBER: _ClassVar[int]
    id: int
    launch: LaunchRequest
    plan: PlanRequest
    drop_plan: DropPlanRequest
    release: ReleaseRequest
    checkpoint: CheckpointRequest
    synchronize: _runtime_pb2.SynchronizeRequest
    malloc: _runtime_pb2.MallocRequest
    free: _runtime_pb2.FreeRequest
    write: _runtime_pb2.WriteRequest
    read: _runtime_pb2.ReadRequest
    copy: _runtime_pb2.CopyRequest
    memset: _runtime_pb2.MemsetRequest
    record_event: _runtime_pb2.RecordEventRequest
    wait_event: _runtime_pb2.WaitEventRequest
    query_event: _runtime_pb2.QueryEventRequest
    get_elapsed_time: _runtime_pb2.GetElapsedTimeRequest
    create_event: _runtime_pb2.CreateEventRequest
    destroy_event: _runtime_pb2.DestroyEventRequest
    create_stream: _runtime_pb2.CreateStreamRequest
    destroy_stream: _runtime_pb2.DestroyStreamRequest
    get_memory_info: _runtime_pb2.GetMemoryInfoRequest
    ping: _runtime_pb2.PingRequest
    close_session: _runtime_pb2.CloseSessionRequest
    enable_peer_access: _runtime_pb2.EnablePeerAccessRequest
    get_root_info: _collectives_pb2.GetRootInfoRequest
    join_communicator: _collectives_pb2.JoinCommunicatorRequest
    check_communicator: _collectives_pb2.CheckCommunicatorRequest
    leave_communicator: _collectives_pb2.LeaveCommunicatorRequest
    collective: _collectives_pb2.CollectiveRequest
    send_receive: _collectives_pb2.SendReceiveRequest
    begin_capture: _graphs_pb2.BeginCaptureRequest
    end_capture: _graphs_pb2.EndCaptureRequest
    replay: _graphs_pb2.ReplayRequest
    destroy_graph: _graphs_pb2.DestroyGraphRequest
    reserve_addresses: _virtual_memory_pb2.ReserveAddressesRequest
    release_addresses: _virtual_memory_pb2.ReleaseAddressesRequest
    create_block: _virtual_memory_pb2.CreateBlockRequest
    destroy_block: _virtual_memory_pb2.DestroyBlockRequest
    map_block: _virtual_memory_pb2.MapBlockRequest
    unmap_block: _virtual_memory_pb2.UnmapBlockRequest
    mark: MarkRequest
    collect_findings: CollectFindingsRequest
    site: str
    def __init__(self, id: _Optional[int] = ..., launch: _Optional[_Union[LaunchRequest, _Mapping]] = ..., plan: _Optional[_Union[PlanRequest, _Mapping]] = ..., drop_plan: _Optional[_Union[DropPlanRequest, _Mapping]] = ..., release: _Optional[_Union[ReleaseRequest, _Mapping]] = ..., checkpoint: _Optional[_Union[CheckpointRequest, _Mapping]] = ..., synchronize: _Optional[_Union[_runtime_pb2.SynchronizeRequest, _Mapping]] = ..., malloc: _Optional[_Union[_runtime_pb2.MallocRequest, _Mapping]] = ..., free: _Optional[_Union[_runtime_pb2.FreeRequest, _Mapping]] = ..., write: _Optional[_Union[_runtime_pb2.WriteRequest, _Mapping]] = ..., read: _Optional[_Union[_runtime_pb2.ReadRequest, _Mapping]] = ..., copy: _Optional[_Union[_runtime_pb2.CopyRequest, _Mapping]] = ..., memset: _Optional[_Union[_runtime_pb2.MemsetRequest, _Mapping]] = ..., record_event: _Optional[_Union[_runtime_pb2.RecordEventRequest, _Mapping]] = ..., wait_event: _Optional[_Union[_runtime_pb2.WaitEventRequest, _Mapping]] = ..., query_event: _Optional[_Union[_runtime_pb2.QueryEventRequest, _Mapping]] = ..., get_elapsed_time: _Optional[_Union[_runtime_pb2.GetElapsedTimeRequest, _Mapping]] = ..., create_event: _Optional[_Union[_runtime_pb2.CreateEventRequest, _Mapping]] = ..., destroy_event: _Optional[_Union[_runtime_pb2.DestroyEventRequest, _Mapping]] = ..., create_stream: _Optional[_Union[_runtime_pb2.CreateStreamRequest, _Mapping]] = ..., destroy_stream: _Optional[_Union[_runtime_pb2.DestroyStreamRequest, _Mapping]] = ..., get_memory_info: _Optional[_Union[_runtime_pb2.GetMemoryInfoRequest, _Mapping]] = ..., ping: _Optional[_Union[_runtime_pb2.PingRequest, _Mapping]] = ..., close_session: _Optional[_Union[_runtime_pb2.CloseSessionRequest, _Mapping]] = ..., enable_peer_access: _Optional[_Union[_runtime_pb2.EnablePeerAccessRequest, _Mapping]] = ..., get_root_info: _Optional[_Union[_collectives_pb2.GetRootInfoRequest, _Mapping]] = ..., join_communicator: _Optional[_Union[_collectives_pb2.JoinCommunicatorRequest, _Mapping]] = ..., check_communicator: _Optional[_Union[_collectives_pb2.CheckCommunicatorRequest, _Mapping]] = ..., leave_communicator: _Optional[_Union[_collectives_pb2.LeaveCommunicatorRequest, _Mapping]] = ..., collective: _Optional[_Union[_collectives_pb2.CollectiveRequest, _Mapping]] = ..., send_receive: _Optional[_Union[_collectives_pb2.SendReceiveRequest, _Mapping]] = ..., begin_capture: _Optional[_Union[_graphs_pb2.BeginCaptureRequest, _Mapping]] = ..., end_capture: _Optional[_Union[_graphs_pb2.EndCaptureRequest, _Mapping]] = ..., replay: _Optional[_Union[_graphs_pb2.ReplayRequest, _Mapping]] = ..., destroy_graph: _Optional[_Union[_graphs_pb2.DestroyGraphRequest, _Mapping]] = ..., reserve_addresses: _Optional[_Union[_virtual_memory_pb2.ReserveAddressesRequest, _Mapping]] = ..., release_addresses: _Optional[_Union[_virtual_memory_pb2.ReleaseAddressesRequest, _Mapping]] = ..., create_block: _Optional[_Union[_virtual_memory_pb2.CreateBlockRequest, _Mapping]] = ..., destroy_block: _Optional[_Union[_virtual_memory_pb2.DestroyBlockRequest, _Mapping]] = ..., map_block: _Optional[_Union[_virtual_memory_pb2.MapBlockRequest, _Mapping]] = ..., unmap_block: _Optional[_Union[_virtual_memory_pb2.UnmapBlockRequest, _Mapping]] = ..., mark: _Optional[_Union[MarkRequest, _Mapping]] = ..., collect_findings: _Optional[_Union[CollectFindingsRequest, _Mapping]] = ..., site: _Optional[str] = ...) -> None: ...

class Reply(_message.Message):
    __slots__ = ("id", "error", "plan", "checkpoint", "synchronize", "malloc", "read", "query_event", "get_elapsed_time", "create_event", "create_stream", "get_memory_info", "ping", "finding", "get_root_info", "join_communicator", "end_capture", "reserve_addresses", "create_block", "collect_findings", "marks_reached", "logged_call", "dump_piece")
    ID_FIELD_NUMBER: _ClassVar[int]
    ERROR_FIELD_NUMBER: _ClassVar[int]
    PLAN_FIELD_NUMBER: _ClassVar[int]
    CHECKPOINT_FIELD_NUMBER: _ClassVar[int]
    SYNCHRONIZE_FIELD_NUMBER: _ClassVar[int]
    MALLOC_FIELD_NUMBER: _ClassVar[int]
    READ_FIELD_NUMBER: _ClassVar[int]
    QUERY_EVENT_FIELD_NUMBER: _ClassVar[int]
    GET_ELAPSED_TIME_FIELD_NUMBER: _ClassVar[int]
    CREATE_EVENT_FIELD_NUMBER: _ClassVar[int]
    CREATE_STREAM_FIELD_NUMBER: _ClassVar[int]
    GET_MEMORY_INFO_FIELD_NUMBER: _ClassVar[int]
    PING_FIELD_NUMBER: _ClassVar[int]
    FINDING_FIELD_NUMBER: _ClassVar[int]
    GET_ROOT_INFO_FIELD_NUMBER: _ClassVar[int]
    JOIN_COMMUNICATOR_FIELD_NUMBER: _ClassVar[int]
    END_CAPTURE_FIELD_NUMBER: _ClassVar[int]
    RESERVE_ADDRESSES_FIELD_NUMBER: _ClassVar[int]
    CREATE_BLOCK_FIELD_NUMBER: _ClassVar[int]
    COLLECT_FINDINGS_FIELD_NUMBER: _ClassVar[int]
    MARKS_REACHED_FIELD_NUMBER: _ClassVar[int]
    LOGGED_CALL_FIELD_NUMBER: _ClassVar[int]
    DUMP_PIECE_FIELD_NUMBER: _ClassVar[int]
    id: int
    error: Error
    plan: PlanResponse
    checkpoint: _runtime_pb2.SynchronizeResponse
    synchronize: _runtime_pb2.SynchronizeResponse
    malloc: _runtime_pb2.MallocResponse
    read: _runtime_pb2.ReadResponse
    query_event: _runtime_pb2.QueryEventResponse
    get_elapsed_time: _runtime_pb2.GetElapsedTimeResponse
    create_event: _runtime_pb2.CreateEventResponse
    create_stream: _runtime_pb2.CreateStreamResponse
    get_memory_info: _runtime_pb2.GetMemoryInfoResponse
    ping: _runtime_pb2.PingResponse
    finding: _runtime_pb2.Finding
    get_root_info: _collectives_pb2.GetRootInfoResponse
    join_communicator: _collectives_pb2.JoinCommunicatorResponse
    end_capture: _graphs_pb2.EndCaptureResponse
    reserve_addresses: _virtual_memory_pb2.ReserveAddressesResponse
    create_block: _virtual_memory_pb2.CreateBlockResponse
    collect_findings: CollectFindingsResponse
    marks_reached: MarksReached
    logged_call: LoggedCall
    dump_piece: DumpPiece
    def __init__(self, id: _Optional[int] = ..., error: _Optional[_Union[Error, _Mapping]] = ..., plan: _Optional[_Union[PlanResponse, _Mapping]] = ..., checkpoint: _Optional[_Union[_runtime_pb2.SynchronizeResponse, _Mapping]] = ..., synchronize: _Optional[_Union[_runtime_pb2.SynchronizeResponse, _Mapping]] = ..., malloc: _Optional[_Union[_runtime_pb2.MallocResponse, _Mapping]] = ..., read: _Optional[_Union[_runtime_pb2.ReadResponse, _Mapping]] = ..., query_event: _Optional[_Union[_runtime_pb2.QueryEventResponse, _Mapping]] = ..., get_elapsed_time: _Optional[_Union[_runtime_pb2.GetElapsedTimeResponse, _Mapping]] = ..., create_event: _Optional[_Union[_runtime_pb2.CreateEventResponse, _Mapping]] = ..., create_stream: _Optional[_Union[_runtime_pb2.CreateStreamResponse, _Mapping]] = ..., get_memory_info: _Optional[_Union[_runtime_pb2.GetMemoryInfoResponse, _Mapping]] = ..., ping: _Optional[_Union[_runtime_pb2.PingResponse, _Mapping]] = ..., finding: _Optional[_Union[_runtime_pb2.Finding, _Mapping]] = ..., get_root_info: _Optional[_Union[_collectives_pb2.GetRootInfoResponse, _Mapping]] = ..., join_communicator: _Optional[_Union[_collectives_pb2.JoinCommunicatorResponse, _Mapping]] = ..., end_capture: _Optional[_Union[_graphs_pb2.EndCaptureResponse, _Mapping]] = ..., reserve_addresses: _Optional[_Union[_virtual_memory_pb2.ReserveAddressesResponse, _Mapping]] = ..., create_block: _Optional[_Union[_virtual_memory_pb2.CreateBlockResponse, _Mapping]] = ..., collect_findings: _Optional[_Union[CollectFindingsResponse, _Mapping]] = ..., marks_reached: _Optional[_Union[MarksReached, _Mapping]] = ..., logged_call: _Optional[_Union[LoggedCall, _Mapping]] = ..., dump_piece: _Optional[_Union[DumpPiece, _Mapping]] = ...) -> None: ...

class Error(_message.Message):
    __slots__ = ("code", "reason", "message")
    CODE_FIELD_NUMBER: _ClassVar[int]
    REASON_FIELD_NUMBER: _ClassVar[int]
    MESSAGE_FIELD_NUMBER: _ClassVar[int]
    code: int
    reason: str
    message: str
    def __init__(self, code: _Optional[int] = ..., reason: _Optional[str] = ..., message: _Optional[str] = ...) -> None: ...

class PlanRequest(_message.Message):
    __slots__ = ("operator", "arguments")
    OPERATOR_FIELD_NUMBER: _ClassVar[int]
    ARGUMENTS_FIELD_NUMBER: _ClassVar[int]
    operator: str
    arguments: _containers.RepeatedCompositeFieldContainer[Argument]
    def __init__(self, operator: _Optional[str] = ..., arguments: _Optional[_Iterable[_Union[Argument, _Mapping]]] = ...) -> None: ...

class Argument(_message.Message):
    __slots__ = ("tensor", "tensor_list", "integer", "real", "flag", "text", "dtype", "int_array", "float_array", "bool_array", "scalar", "scalar_list")
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    TENSOR_LIST_FIELD_NUMBER: _ClassVar[int]
    INTEGER_FIELD_NUMBER: _ClassVar[int]
    REAL_FIELD_NUMBER: _ClassVar[int]
    FLAG_FIELD_NUMBER: _ClassVar[int]
    TEXT_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    INT_ARRAY_FIELD_NUMBER: _ClassVar[int]
    FLOAT_ARRAY_FIELD_NUMBER: _ClassVar[int]
    BOOL_ARRAY_FIELD_NUMBER: _ClassVar[int]
    SCALAR_FIELD_NUMBER: _ClassVar[int]
    SCALAR_LIST_FIELD_NUMBER: _ClassVar[int]
    tensor: _types_pb2.Tensor
    tensor_list: _types_pb2.TensorList
    integer: int
    real: float
    flag: bool
    text: str
    dtype: _types_pb2.DataType
    int_array: _types_pb2.IntArray
    float_array: _types_pb2.FloatArray
    bool_array: _types_pb2.BoolArray
    scalar: _types_pb2.Scalar
    scalar_list: _types_pb2.ScalarList
    def __init__(self, tensor: _Optional[_Union[_types_pb2.Tensor, _Mapping]] = ..., tensor_list: _Optional[_Union[_types_pb2.TensorList, _Mapping]] = ..., integer: _Optional[int] = ..., real: _Optional[float] = ..., flag: bool = ..., text: _Optional[str] = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., int_array: _Optional[_Union[_types_pb2.IntArray, _Mapping]] = ..., float_array: _Optional[_Union[_types_pb2.FloatArray, _Mapping]] = ..., bool_array: _Optional[_Union[_types_pb2.BoolArray, _Mapping]] = ..., scalar: _Optional[_Union[_types_pb2.Scalar, _Mapping]] = ..., scalar_list: _Optional[_Union[_types_pb2.ScalarList, _Mapping]] = ...) -> None: ...

class PlanResponse(_message.Message):
    __slots__ = ("plan", "workspace_size", "outputs", "workspace_is_token", "bounds")
    PLAN_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_IS_TOKEN_FIELD_NUMBER: _ClassVar[int]
    BOUNDS_FIELD_NUMBER: _ClassVar[int]
    plan: int
    workspace_size: int
    outputs: _containers.RepeatedCompositeFieldContainer[_types_pb2.Output]
    workspace_is_token: bool
    bounds: _containers.RepeatedCompositeFieldContainer[ValueBounds]
    def __init__(self, plan: _Optional[int] = ..., workspace_size: _Optional[int] = ..., outputs: _Optional[_Iterable[_Union[_types_pb2.Output, _Mapping]]] = ..., workspace_is_token: bool = ..., bounds: _Optional[_Iterable[_Union[ValueBounds, _Mapping]]] = ...) -> None: ...

class ValueBounds(_message.Message):
    __slots__ = ("position", "lowest", "highest", "must_be_whole")
    POSITION_FIELD_NUMBER: _ClassVar[int]
    LOWEST_FIELD_NUMBER: _ClassVar[int]
    HIGHEST_FIELD_NUMBER: _ClassVar[int]
    MUST_BE_WHOLE_FIELD_NUMBER: _ClassVar[int]
    position: int
    lowest: int
    highest: int
    must_be_whole: bool
    def __init__(self, position: _Optional[int] = ..., lowest: _Optional[int] = ..., highest: _Optional[int] = ..., must_be_whole: bool = ...) -> None: ...

class DropPlanRequest(_message.Message):
    __slots__ = ("plan",)
    PLAN_FIELD_NUMBER: _ClassVar[int]
    plan: int
    def __init__(self, plan: _Optional[int] = ...) -> None: ...

class LaunchRequest(_message.Message):
    __slots__ = ("plan", "addresses", "workspace", "workspace_size", "stream", "tag", "has_new_outputs", "values")
    PLAN_FIELD_NUMBER: _ClassVar[int]
    ADDRESSES_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_FIELD_NUMBER: _ClassVar[int]
    WORKSPACE_SIZE_FIELD_NUMBER: _ClassVar[int]
    STREAM_FIELD_NUMBER: _ClassVar[int]
    TAG_FIELD_NUMBER: _ClassVar[int]
    HAS_NEW_OUTPUTS_FIELD_NUMBER: _ClassVar[int]
    VALUES_FIELD_NUMBER: _ClassVar[int]
    plan: int
    addresses: _containers.RepeatedScalarFieldContainer[int]
    workspace: int
    workspace_size: int
    stream: int
    tag: int
    has_new_outputs: bool
    values: bytes
    def __init__(self, plan: _Optional[int] = ..., addresses: _Optional[_Iterable[int]] = ..., workspace: _Optional[int] = ..., workspace_size: _Optional[int] = ..., stream: _Optional[int] = ..., tag: _Optional[int] = ..., has_new_outputs: bool = ..., values: _Optional[bytes] = ...) -> None: ...

class ReleaseRequest(_message.Message):
    __slots__ = ("address",)
    ADDRESS_FIELD_NUMBER: _ClassVar[int]
    address: int
    def __init__(self, address: _Optional[int] = ...) -> None: ...

class CheckpointRequest(_message.Message):
    __slots__ = ("stream", "takes_fault")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    TAKES_FAULT_FIELD_NUMBER: _ClassVar[int]
    stream: int
    takes_fault: bool
    def __init__(self, stream: _Optional[int] = ..., takes_fault: bool = ...) -> None: ...

class MarkRequest(_message.Message):
    __slots__ = ("stream", "number")
    STREAM_FIELD_NUMBER: _ClassVar[int]
    NUMBER_FIELD_NUMBER: _ClassVar[int]
    stream: int
    number: int
    def __init__(self, stream: _Optional[int] = ..., number: _Optional[int] = ...) -> None: ...

class MarksReached(_message.Message):
    __slots__ = ("numbers",)
    NUMBERS_FIELD_NUMBER: _ClassVar[int]
    numbers: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, numbers: _Optional[_Iterable[int]] = ...) -> None: ...

class CollectFindingsRequest(_message.Message):
    __slots__ = ("lists_leaks", "is_patient")
    LISTS_LEAKS_FIELD_NUMBER: _ClassVar[int]
    IS_PATIENT_FIELD_NUMBER: _ClassVar[int]
    lists_leaks: bool
    is_patient: bool
    def __init__(self, lists_leaks: bool = ..., is_patient: bool = ...) -> None: ...

class CollectFindingsResponse(_message.Message):
    __slots__ = ("leaks",)
    LEAKS_FIELD_NUMBER: _ClassVar[int]
    leaks: _containers.RepeatedCompositeFieldContainer[_runtime_pb2.Finding]
    def __init__(self, leaks: _Optional[_Iterable[_Union[_runtime_pb2.Finding, _Mapping]]] = ...) -> None: ...

class LoggedCall(_message.Message):
    __slots__ = ("line",)
    LINE_FIELD_NUMBER: _ClassVar[int]
    line: str
    def __init__(self, line: _Optional[str] = ...) -> None: ...

class DumpPiece(_message.Message):
    __slots__ = ("launch", "tensor", "data", "is_past_limit")
    LAUNCH_FIELD_NUMBER: _ClassVar[int]
    TENSOR_FIELD_NUMBER: _ClassVar[int]
    DATA_FIELD_NUMBER: _ClassVar[int]
    IS_PAST_LIMIT_FIELD_NUMBER: _ClassVar[int]
    launch: int
    tensor: DumpedTensor
    data: bytes
    is_past_limit: bool
    def __init__(self, launch: _Optional[int] = ..., tensor: _Optional[_Union[DumpedTensor, _Mapping]] = ..., data: _Optional[bytes] = ..., is_past_limit: bool = ...) -> None: ...

class DumpedTensor(_message.Message):
    __slots__ = ("operator", "site", "argument", "is_output", "dtype", "shape")
    OPERATOR_FIELD_NUMBER: _ClassVar[int]
    SITE_FIELD_NUMBER: _ClassVar[int]
    ARGUMENT_FIELD_NUMBER: _ClassVar[int]
    IS_OUTPUT_FIELD_NUMBER: _ClassVar[int]
    DTYPE_FIELD_NUMBER: _ClassVar[int]
    SHAPE_FIELD_NUMBER: _ClassVar[int]
    operator: str
    site: str
    argument: str
    is_output: bool
    dtype: _types_pb2.DataType
    shape: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, operator: _Optional[str] = ..., site: _Optional[str] = ..., argument: _Optional[str] = ..., is_output: bool = ..., dtype: _Optional[_Union[_types_pb2.DataType, str]] = ..., shape: _Optional[_Iterable[int]] = ...) -> None: ...
