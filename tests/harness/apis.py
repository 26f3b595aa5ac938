"""The Python and gRPC APIs behind one interface, so that a test can go through either."""

import contextlib
from dataclasses import dataclass

import grpc
import numpy as np
import pytest
from google.rpc import error_details_pb2, status_pb2

import npuemu
from npuemu.v1 import monitor_pb2, monitor_pb2_grpc, operators_pb2, operators_pb2_grpc, runtime_pb2, runtime_pb2_grpc
from npuemu_server.ops import operators

CHANNEL_OPTIONS = [("grpc.enable_http_proxy", 0), ("grpc.use_local_subchannel_pool", 1)]

# What the sanitizer, and only it, calls the mistake behind each of these errors.
FINDINGS_FOR = {
    "ACCESS_OUT_OF_BOUNDS": ("BUFFER_OVERRUN", "USE_AFTER_FREE"),
    "EXECUTOR_INVALID": ("EXECUTOR_MISUSED",),
    "WORKSPACE_TOO_SMALL": ("WORKSPACE_MISSING",),
    "ARGUMENT_MISSING": ("WORKSPACE_MISSING",),
}
FINDING_CODES = {
    "BUFFER_OVERRUN": 507035,
    "USE_AFTER_FREE": 507035,
    "EXECUTOR_MISUSED": 161002,
    "WORKSPACE_MISSING": 161001,
}


@dataclass(frozen=True)
class Descriptor:
    address: int
    dtype: np.dtype
    shape: tuple
    strides: tuple
    offset: int = 0
    format: str = "ND"


def kinds(operator):
    """The kind of each parameter, such as "TENSOR_LIST", by its name and in the C order."""
    return {parameter.name: parameter.kind.name for parameter in operators()[operator].parameters}


def sized_by_data(operator):
    return [parameter.name for parameter in operators()[operator].outputs if parameter.sized_by_data]


def acl_error(failure):
    """Reads a status as a stock client would, from its ErrorInfo."""
    status = status_pb2.Status.FromString(dict(failure.trailing_metadata())["grpc-status-details-bin"])
    info = error_details_pb2.ErrorInfo()
    assert status.details[0].Unpack(info)
    return npuemu.AclError(int(info.metadata["code"]), info.reason, status.message)


@contextlib.contextmanager
def raises(code, reason, *words, sanitized=False):
    """In a `sanitized` session the mistake may come as a finding instead, which has its own code and words."""
    with pytest.raises((npuemu.AclError, grpc.RpcError)) as caught:
        yield
    error = caught.value if isinstance(caught.value, npuemu.AclError) else acl_error(caught.value)
    if sanitized and error.reason in FINDINGS_FOR.get(reason, ()):
        assert error.code == FINDING_CODES[error.reason], error
        return
    assert (error.code, error.reason) == (code, reason), error
    for word in words:
        assert word in error.message


class Api(contextlib.AbstractContextManager):
    """A session. After a sync, `shapes(executor)` gives the shapes that the data decided, by their outputs' names."""

    def put(self, values, dtype=None):
        array = np.array(values, dtype, order="C")
        address = self.malloc(array.nbytes) if array.size else 0
        self.write(address, array.tobytes())
        return Descriptor(address, array.dtype, array.shape, tuple(s // array.itemsize for s in array.strides))

    def get(self, tensor):
        """A row-major tensor's values."""
        size = int(np.prod(tensor.shape)) * tensor.dtype.itemsize
        return np.frombuffer(self.read(tensor.address, size), tensor.dtype).reshape(tensor.shape)

    def run(self, operator, /, **arguments):
        """Both phases and a sync. Returns the shapes that the data decided."""
        size, executor = self.phase_one(operator, **arguments)
        self.launch(operator, size, executor)
        self.synchronize()
        return self.shapes(executor)

    def launch(self, operator, size, executor):
        self.phase_two(operator, self.malloc(size) if size else 0, size, executor)


class PythonApi(Api):
    def __init__(self, address, sanitize=False):
        self.device = npuemu.connect(address, sanitize=sanitize)
        self.is_sanitized = sanitize
        self._buffers = {}
        self._anchor = self.device.malloc(1)
        self._sized_by_data = {}

    def __exit__(self, *_):
        self.device.close()

    def malloc(self, size):
        buffer = self.device.malloc(size)
        self._buffers[buffer.address] = buffer
        return buffer.address

    def free(self, address):
        self._buffers.pop(address).free()

    def write(self, address, data):
        self._bytes(address, len(data)).copy_from(np.frombuffer(data, np.uint8))

    def read(self, address, size):
        array = np.empty(size, np.uint8)
        self._bytes(address, size).copy_to(array)
        return array.tobytes()

    def phase_one(self, operator, /, **arguments):
        given = {name: self._argument(value) for name, value in arguments.items()}
        size, executor = getattr(npuemu.aclnn, f"{operators()[operator].python_name}_get_workspace_size")(**given)
        if names := sized_by_data(operator):
            self._sized_by_data[executor] = {name: given[name] for name in names}
        return size, executor

    def phase_two(self, operator, workspace, size, executor):
        getattr(npuemu.aclnn, operators()[operator].python_name)(workspace, size, executor, None)

    def synchronize(self):
        self.device.synchronize()

    def shapes(self, executor):
        return {name: tensor.shape for name, tensor in self._sized_by_data.get(executor, {}).items()}

    def set_repeatable(self, executor):
        executor.set_repeatable()

    def rebind(self, executor, name, tensor):
        executor.rebind(**{name: self._tensor(tensor)})

    def destroy(self, executor):
        executor.destroy()

    def _argument(self, value):
        if isinstance(value, list):
            return [self._argument(member) for member in value]
        return self._tensor(value) if isinstance(value, Descriptor) else value

    def _bytes(self, address, size):
        return self._anchor.tensor(size, np.uint8, byte_offset=address - self._anchor.address)

    def _tensor(self, tensor):
        base = self._anchor.tensor((), tensor.dtype, byte_offset=tensor.address - self._anchor.address)
        return base.as_strided(tensor.shape, tensor.strides, tensor.offset).with_format(npuemu.Format[tensor.format])


def memory_held(address):
    """By anyone. Unlike memory info, it counts what is freed but still used by running work."""
    with grpc.insecure_channel(address, CHANNEL_OPTIONS) as channel:
        status = monitor_pb2_grpc.MonitorServiceStub(channel).GetStatus(monitor_pb2.GetStatusRequest())
    return sum(device.memory_total - device.memory_free for device in status.devices)


class GrpcApi(Api):
    """Uses stock stubs and none of the client library."""

    def __init__(self, address, token=None, **session):
        self.channel = grpc.insecure_channel(address, CHANNEL_OPTIONS)
        self.runtime = runtime_pb2_grpc.RuntimeServiceStub(self.channel)
        bearer = [("authorization", f"Bearer {token}")] if token else []
        self.opened = self.runtime.OpenSession(runtime_pb2.OpenSessionRequest(**session), metadata=bearer)
        self.metadata = [("npuemu-session", self.opened.session), *bearer]
        self.is_sanitized = session.get("sanitize", False)
        self._shapes = []

    def __exit__(self, *_):
        with contextlib.suppress(grpc.RpcError):
            self.call("CloseSession")
        self.channel.close()

    def call(self, method, **fields):
        return self.start(method, **fields).result()

    def start(self, method, **fields):
        request = getattr(runtime_pb2, f"{method}Request")(**fields)
        return getattr(self.runtime, method).future(request, metadata=self.metadata)

    def call_operator(self, operator, method, fields):
        stub = getattr(operators_pb2_grpc, f"{operator}ServiceStub")(self.channel)
        request = getattr(operators_pb2, f"{operator}Service{method}Request")(**fields)
        return getattr(stub, method)(request, metadata=self.metadata)

    def malloc(self, size):
        return self.call("Malloc", size=size).address

    def free(self, address):
        self.call("Free", address=address)

    def write(self, address, data):
        chunks = [runtime_pb2.UploadRequest(offset=i, data=data[i : i + 2**20]) for i in range(0, len(data), 2**20)]
        first = runtime_pb2.UploadRequest(address=address, size=len(data))
        self.runtime.Upload(iter([first, *chunks]), metadata=self.metadata)

    def read(self, address, size):
        request = runtime_pb2.DownloadRequest(address=address, size=size)
        return b"".join(chunk.data for chunk in self.runtime.Download(request, metadata=self.metadata))

    def phase_one(self, operator, /, **arguments):
        kind_of = kinds(operator)
        fields = {name: field(value, kind_of[name]) for name, value in arguments.items()}
        response = self.call_operator(operator, "GetWorkspaceSize", fields)
        return response.workspace_size, response.executor

    def phase_two(self, operator, workspace, size, executor, stream=0):
        fields = {"workspace": workspace, "workspace_size": size, "executor": executor, "stream": stream}
        self.call_operator(operator, "Execute", fields)

    def synchronize(self):
        self._shapes = self.call("Synchronize").shapes

    def shapes(self, executor):
        return {result.argument: tuple(result.shape) for result in self._shapes if result.executor == executor}

    def set_repeatable(self, executor):
        self.call("SetExecutorRepeatable", executor=executor)

    def rebind(self, executor, name, tensor):
        self.call("RebindExecutor", executor=executor, argument=name, address=tensor.address)

    def destroy(self, executor):
        self.call("DestroyExecutor", executor=executor)


def field(value, kind=None):
    """An argument as protobuf takes it. Only scalars need their `kind` told."""
    if value is None:
        return None
    if isinstance(value, complex):
        return {"complex": {"real": value.real, "imaginary": value.imag}}
    if kind == "SCALAR":
        return {{bool: "flag", int: "integer", float: "real"}[type(value)]: value}
    if kind == "SCALAR_LIST":
        return {"scalars": [field(member, "SCALAR") for member in value]}
    if isinstance(value, np.dtype):
        return f"DATA_TYPE_{value.name.upper()}"
    if kind == "TENSOR_LIST" or (isinstance(value, list) and value and isinstance(value[0], Descriptor)):
        return {"tensors": list(map(field, value))}
    if isinstance(value, Descriptor):
        return vars(value) | {"dtype": f"DATA_TYPE_{value.dtype.name.upper()}", "format": f"FORMAT_{value.format}"}
    return {"values": value} if isinstance(value, list | tuple) else value
