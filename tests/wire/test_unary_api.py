import grpc
import pytest
from grpc_health.v1 import health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from harness.apis import GrpcApi, raises
from harness.holding import held_by_upload
from npuemu.v1 import runtime_pb2, types_pb2
from npuemu_server.ops import operators


def test_health_and_reflection(unary):
    health = health_pb2_grpc.HealthStub(unary.channel)
    services = ProtoReflectionDescriptorDatabase(unary.channel).get_services()
    for name in ["Runtime", "Command", *operators()]:
        assert f"npuemu.v1.{name}Service" in services
    for name in ("", "npuemu.v1.TakeService"):
        assert (
            health.Check(health_pb2.HealthCheckRequest(service=name)).status == health_pb2.HealthCheckResponse.SERVING
        )


def test_a_call_needs_a_live_session(unary, npu_address):
    with raises(200006, "VERSION_MISMATCH", "protocol 99"):
        GrpcApi(npu_address, protocol_version=99)
    with raises(107002, "SESSION_MISSING", "npuemu-session"):
        unary.runtime.Ping(runtime_pb2.PingRequest())
    with raises(107002, "SESSION_LOST", "another server"):
        unary.runtime.Ping(runtime_pb2.PingRequest(), metadata=[("npuemu-session", "guess")])
    unary.call("CloseSession")
    with raises(107002, "SESSION_LOST", "it was closed"):
        unary.call("Ping")


def test_phase_one_without_outputs_gives_their_shapes(unary):
    source = {"dtype": "DATA_TYPE_FLOAT16", "shape": [2, 3, 4]}
    response = unary.call_operator("ArgMax", "GetWorkspaceSize", {"self": source, "dim": -2})
    assert list(response.outputs) == [types_pb2.Output(argument="out", dtype="DATA_TYPE_INT64", shape=[2, 4])]
    assert response.executor == 0


@pytest.mark.parametrize(
    ("tensor", "reason", "words"),
    [
        ({}, "DTYPE_UNSUPPORTED", "has no type"),
        ({"dtype": 99}, "DTYPE_UNSUPPORTED", "an unknown type"),
        ({"dtype": 1, "format": 99}, "FORMAT_UNSUPPORTED", "allowed: ND"),
        ({"dtype": 1, "shape": [-1]}, "SHAPE_INVALID", "(-1,)"),
        ({"dtype": 1, "shape": [1, 2], "strides": [1]}, "STRIDES_INVALID", "for each axis"),
        ({"dtype": 1, "shape": [2**62] * 100_000}, "LIMIT_EXCEEDED", "100000 entries"),
    ],
)
def test_descriptors_that_the_library_would_never_send(unary, tensor, reason, words):
    with raises(161002, reason, "Frac: input", words):
        unary.call_operator("Frac", "GetWorkspaceSize", {"input": tensor})


@pytest.mark.parametrize("is_queued", [False, True])
def test_copies_in_all_directions(unary, is_queued):
    stream = unary.call("CreateStream").stream if is_queued else None
    first, second = unary.malloc(8), unary.malloc(8)
    unary.call("Write", address=first, data=b"abcdefgh", stream=stream)
    unary.call("Memset", address=first + 2, size=2, value=ord("-"), stream=stream)
    unary.call("Copy", destination=second, source=first, size=8, stream=stream)
    assert unary.call("Read", address=second, size=8, stream=stream).data == b"ab--efgh"
    layout = {"item_size": 2, "shape": [2], "strides": [3]}
    assert unary.call("Read", address=second, size=4, layout=layout, stream=stream).data == b"abgh"


def test_large_transfers_keep_their_place_in_a_stream(unary):
    size = 3 << 20
    address = unary.malloc(size)
    with held_by_upload(unary.runtime, unary.metadata, 0):
        unary.call("Memset", address=address, size=size, value=7, stream=0)
        request = runtime_pb2.DownloadRequest(address=address, size=size, stream=0)
        chunks = unary.runtime.Download(request, metadata=unary.metadata)
    assert b"".join(chunk.data for chunk in chunks) == b"\7" * size


def test_an_upload_that_stops_short_or_skips_is_an_error(unary):
    def upload(*chunks, stream=None):
        first = runtime_pb2.UploadRequest(address=address, size=4, stream=stream)
        rest = [runtime_pb2.UploadRequest(offset=offset, data=data) for offset, data in chunks]
        unary.runtime.Upload(iter([first, *rest]), metadata=unary.metadata)

    address = unary.malloc(8)
    with raises(100000, "REQUEST_INVALID", "at offset 0"):
        upload((1, b"abc"))
    with raises(100000, "REQUEST_INVALID", "at most 1 bytes"):
        upload((0, b"abc"), (3, b"de"))
    with raises(507013, "TRANSFER_INTERRUPTED", "3 of 4"):
        upload((0, b"abc"), stream=0)
    with raises(507013, "TRANSFER_INTERRUPTED"):
        unary.synchronize()


@pytest.mark.parametrize(
    ("method", "fields", "code", "reason"),
    [
        ("Memset", {"value": 256}, 100000, "REQUEST_INVALID"),
        ("Memset", {"stream": 5}, 107017, "HANDLE_INVALID"),
        ("Read", {"size": 4, "layout": {"item_size": 3}}, 100000, "REQUEST_INVALID"),
        ("Read", {"size": 4, "layout": {"item_size": 2}}, 100000, "REQUEST_INVALID"),
        ("Malloc", {"size": 2**64 - 1}, 207001, "OUT_OF_MEMORY"),
        ("DestroyStream", {}, 107017, "HANDLE_INVALID"),
        ("Synchronize", {"event": 5}, 107017, "HANDLE_INVALID"),
        ("DestroyExecutor", {"executor": 5}, 161002, "EXECUTOR_INVALID"),
    ],
)
def test_bad_runtime_calls(unary, method, fields, code, reason):
    with raises(code, reason, f"{method}: "):
        unary.call(method, **fields)


def test_a_cancelled_sync_does_not_swallow_the_fault(unary):
    with held_by_upload(unary.runtime, unary.metadata, 0):
        size, executor = unary.phase_one("Take", self=unary.put([1]), index=unary.put([4]), out=unary.put([0]))
        unary.phase_two("Take", 0, size, executor)
        with pytest.raises(grpc.RpcError, match="DEADLINE_EXCEEDED"):
            unary.runtime.Synchronize(runtime_pb2.SynchronizeRequest(), metadata=unary.metadata, timeout=0.1)
        for _ in range(3):
            unary.call("Ping")
    with raises(507035, "INDEX_OUT_OF_RANGE"):
        unary.synchronize()
