from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, raises
from harness.commands import RawCommands
from harness.holding import held, held_by_upload
from harness.internals import handle_of
from harness.processes import wait_until
from harness.tenants import tenant_server
from npuemu import aclnn, ops
from npuemu.v1 import runtime_pb2

MIB = 1 << 20
QUOTA = """[tenants.small.quota]
memory = "2MiB"
allocations = 6
sessions = 3
streams = 2
events = 2
executors = 2
plans = 3
queued_commands = 512
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with tenant_server(tmp_path_factory.mktemp("quotas"), "--memory=16MiB", small=QUOTA, large="") as process:
        yield process


@pytest.fixture
def pair(shared):
    """Two sessions of the tenant with a quota."""
    with shared.connect("small") as first, shared.connect("small") as second:
        yield first, second


def test_memory_is_limited_across_a_tenants_sessions_and_memory_info_says_so(shared, pair):
    first, second = pair
    held_memory = first.malloc(MIB + MIB // 2)
    assert second.memory_info() == (MIB // 2, 2 * MIB)
    with raises(207001, "MEMORY_QUOTA_EXCEEDED", "your quota", f"largest free block is {MIB // 2}"):
        second.malloc(MIB)
    with shared.connect("large") as large:
        assert large.memory_info() == (16 * MIB - held_memory.size, 16 * MIB)
    first.close()
    assert second.malloc(2 * MIB)


def test_freed_memory_counts_until_queued_work_lets_go_of_it(pair):
    first, second = pair
    with held(first.default_stream):
        ops.inplace_frac(first.empty(2 * MIB, np.uint8))
        first.memory_info()
        with raises(207001, "MEMORY_QUOTA_EXCEEDED"):
            second.malloc(1)
    assert second.malloc(2 * MIB)


@pytest.mark.parametrize(
    ("make", "limit", "code", "reason"),
    [
        (lambda device: device.stream(), 2, 207008, "STREAM_QUOTA_EXCEEDED"),
        (lambda device: device.event(), 2, 207007, "EVENT_QUOTA_EXCEEDED"),
        (lambda device: device.malloc(1), 6, 207001, "MEMORY_QUOTA_EXCEEDED"),
    ],
    ids=["streams", "events", "allocations"],
)
def test_counts_are_limited_and_come_back(pair, make, limit, code, reason):
    first, second = pair
    made = [make(first) for _ in range(limit)]
    with raises(code, reason, f"quota of {limit}"):
        make(second)
    made.pop()
    assert make(first)
    first.close()
    assert [make(second) for _ in range(limit)]


def test_sessions_are_limited(shared, pair):
    with shared.connect("small"), raises(207005, "QUOTA_EXCEEDED", "quota of 3 sessions"):
        shared.connect("small")
    shared.connect("small").close()


def test_executors_are_limited(shared):
    with GrpcApi(shared.address, "small-token") as api:
        x = api.put([1], "int8")
        executors = [api.phase_one("InplaceFrac", input_ref=x)[1] for _ in range(2)]
        with raises(207005, "QUOTA_EXCEEDED", "quota of 2 executors"):
            api.phase_one("InplaceFrac", input_ref=x)
        api.phase_two("InplaceFrac", 0, 0, executors[0])
        api.phase_one("InplaceFrac", input_ref=x)


def test_plans_are_limited_and_the_client_sheds_its_cache_to_fit(pair):
    x = pair[0].empty(20, np.int8)
    for length in range(20):
        ops.inplace_frac(x[:length])
    with raises(207005, "QUOTA_EXCEEDED", "quota of 3 plans"):
        list(map(aclnn.inplace_frac_get_workspace_size, (x[:length] for length in range(4))))


def test_a_full_queue_pushes_back_on_both_apis_and_on_nobody_else(shared, pair):
    first, second = pair
    x, y = first.empty(1, np.uint8), second.empty(1, np.uint8)
    with ThreadPoolExecutor() as pool, GrpcApi(shared.address, "small-token") as api:
        with held(first.default_stream):
            flood = pool.submit(lambda: [x.memset(n % 256, first.default_stream) for n in range(2000)])
            wait_until(lambda: handle_of(first.default_stream).queued >= 512)
            address = api.malloc(1)

            def is_pushed_back():
                request = runtime_pb2.MemsetRequest(address=address, size=1)
                failure = api.runtime.Memset.future(request, metadata=api.metadata, timeout=0.2).exception()
                return failure and failure.code() is grpc.StatusCode.DEADLINE_EXCEEDED

            wait_until(is_pushed_back)
            sibling, unary = pool.submit(y.memset, 7), api.start("Memset", address=address, size=1)
            with shared.connect("large") as large:
                assert ops.frac(np.float32([1.5]), device=large).numpy() == 0.5
            assert not any(call.done() for call in (flood, sibling, unary))
        flood.result(), sibling.result(), unary.result()
    assert (x.numpy(), y.numpy()) == (1999 % 256, 7)


def test_a_client_that_reads_no_replies_is_held_up_not_buffered_for(shared):
    with GrpcApi(shared.address, "large-token") as api, RawCommands(api) as commands:
        source, marker = api.malloc(MIB), api.put([0], "uint8")
        read = {"id": 1, "read": {"address": source, "size": MIB}}
        commands.send(*[read] * 1000, {"id": 2, "memset": {"address": marker.address, "size": 1, "value": 1}})
        next(commands.replies)
        for _ in range(300):
            assert api.get(marker) == 0
        commands.finish()
        assert sorted(reply.id for reply in commands.replies) == [1] * 999 + [2]


def test_a_destroyed_stream_counts_until_its_work_is_done(pair):
    device = pair[0]
    with held(device.default_stream):
        event = device.default_stream.record()
        for _ in range(2):
            device.stream().wait(event)
        with raises(207008, "STREAM_QUOTA_EXCEEDED"):
            device.stream()
    device.synchronize()
    assert device.stream()


def test_syncs_on_many_streams_are_bounded(shared):
    with GrpcApi(shared.address, "large-token") as api, RawCommands(api) as commands:
        event = api.call("CreateEvent").event
        with held_by_upload(api.runtime, api.metadata, 0):
            api.call("RecordEvent", event=event)
            for _ in range(63):
                api.call("WaitEvent", event=event, stream=api.call("CreateStream").stream)
            commands.send(*[{"synchronize": {}}] * 1024)
            assert commands.ask(synchronize={}).error.reason == "TOO_MANY_OUTSTANDING"


def test_open_calls_and_waiting_mallocs_are_bounded(shared):
    with GrpcApi(shared.address, "large-token") as api, held_by_upload(api.runtime, api.metadata, 0):
        address = api.malloc(16 * MIB)
        api.call("Memset", address=address, size=1, stream=0)
        api.free(address)
        for method, fields, count, refusal in [
            ("Malloc", {"size": 1}, 129, (207001, "OUT_OF_MEMORY")),
            ("Synchronize", {}, 1024, (207005, "TOO_MANY_OUTSTANDING")),
        ]:
            calls = [api.start(method, **fields) for _ in range(count)]
            wait_until(lambda calls=calls: any(call.done() for call in calls))
            with raises(*refusal):
                next(call for call in calls if call.done()).result()
            api.call("Ping")
            for call in calls:
                call.cancel()


def test_past_a_fixed_limit_the_refusal_comes_from_metadata_alone(npu, unary):
    one = npu.tensor(np.float32([[1]]))
    with raises(161002, "LIMIT_EXCEEDED", "2^48 elements"):
        ops.argmax(one.as_strided((2**25, 2**25), (0, 0)), 0)
    with raises(161002, "LIMIT_EXCEEDED", "broadcast of self and mask"):
        ops.masked_select(one.as_strided((2**30, 1), (0, 0)), npu.tensor([True]).as_strided((2**30,), (0,)))
    with pytest.raises(npuemu.OutOfMemoryError):
        ops.argmax(one.as_strided((2**40,), (0,)), 0)
    with raises(161002, "LIMIT_EXCEEDED", "33 entries"):
        ops.frac(one.reshape([1] * 33))
    with raises(161002, "LIMIT_EXCEEDED", "padding has 1025 entries"):
        ops.replication_pad1d(one, [0] * 1025)
    with raises(161002, "LIMIT_EXCEEDED", "Upload takes any size"):
        unary.call("Write", address=unary.malloc(2 * MIB), data=bytes(MIB + 1))
    with pytest.raises(grpc.RpcError, match="RESOURCE_EXHAUSTED"):
        unary.call("Write", data=bytes(5 * MIB))
    unary.call("Ping")


def test_shapes_that_no_sync_collects_are_bounded(unary):
    empty = {"tensor": {"dtype": "DATA_TYPE_BOOL", "shape": [0]}}
    with RawCommands(unary) as commands:
        plan = commands.ask(plan={"operator": "MaskedSelect", "arguments": [empty] * 3}).plan.plan
        launches = [{"launch": {"plan": plan, "addresses": [0] * 3, "tag": tag}} for tag in range(1, 32_770)]
        for start in range(0, 32_768, 4096):
            commands.send(*launches[start : start + 4096])
            commands.ask(read={"stream": 0})
        assert commands.ask(**launches[-1]).error.reason == "TOO_MANY_OUTSTANDING"
        assert len(commands.ask(synchronize={}).synchronize.shapes) == 32_768
