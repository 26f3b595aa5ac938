"""What is particular to the C calls for collectives, graphs and virtual memory."""

import ctypes
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from harness.apis import raises
from harness.c_api import TO_DEVICE, TO_HOST, WITHIN, build, longs
from harness.processes import NPUEMU

NAMES = "int8 int16 int32 float16 float32 int64 uint64 uint8 uint16 uint32 float64 bfloat16"
HCCL_TYPES = NAMES.split()
GLOBAL, THREAD_LOCAL, RELAXED = range(3)
PAGE = 2 << 20


@pytest.fixture
def comms(c):
    handles = longs([0, 0])
    c.call("HcclCommInitAll", 2, (ctypes.c_int32 * 2)(0, 1), handles)
    return list(handles)


def on_each_rank(c, comms, values, call):
    """`call` gets the rank, its communicator and its tensor's address. Gives each rank's values afterwards."""
    tensors = []
    for rank, comm in enumerate(comms):
        c.call("aclrtSetDevice", rank)
        tensors.append(c.put(values[rank]))
        call(rank, comm, tensors[-1].address)
    c.synchronize()
    return [c.get(x).tolist() for x in tensors]


@pytest.mark.parametrize("name", HCCL_TYPES)
def test_hccls_own_numbers_for_types_and_reductions(c, comms, name):
    values = np.array([[3, -2], [5, 1]]).astype(name)
    for op, function in enumerate((np.add, np.multiply, np.maximum, np.minimum)):

        def call(_, comm, x, op=op):
            c.call("HcclAllReduce", x, x, 2, HCCL_TYPES.index(name), op, comm, 0)

        assert on_each_rank(c, comms, values, call) == [function(*values).tolist()] * 2


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("Broadcast", lambda r, x: (x, 2, 7, 1), [[5, 6, 3, 4], [5, 6, 7, 8]]),
        ("Reduce", lambda r, x: (x, x + 2, 2, 7, 0, 1), [[1, 2, 3, 4], [5, 6, 6, 8]]),
        ("AllGather", lambda r, x: (x, x + 2, 1, 7), [[1, 2, 1, 5], [5, 6, 1, 5]]),
        ("ReduceScatter", lambda r, x: (x, x + 3, 1, 7, 0), [[1, 2, 3, 6], [5, 6, 7, 8]]),
        ("Scatter", lambda r, x: (0 if r else x, x + 3, 1, 7, 0), [[1, 2, 3, 1], [5, 6, 7, 2]]),
        ("AlltoAll", lambda r, x: (x, 1, 7, x + 2, 1, 7), [[1, 2, 1, 5], [5, 6, 2, 6]]),
        (
            "AlltoAllV",
            lambda r, x: (x, longs([0, 1]), longs([0, 1]), 7, x, longs([r, r]), longs([3, 2]), 7),
            [[1, 2, 3, 4], [5, 6, 6, 2]],
        ),
        ("Barrier", lambda r, x: (), [[1, 2, 3, 4], [5, 6, 7, 8]]),
    ],
)
def test_each_calls_arguments(c, comms, name, arguments, expected):
    def call(rank, comm, x):
        c.call(f"Hccl{name}", *arguments(rank, x), comm, 0)

    assert on_each_rank(c, comms, np.arange(1, 9, dtype="uint8").reshape(2, 4), call) == expected


def test_a_group_makes_a_batch_of_sends_and_receives(c, comms):
    def call(rank, comm, x):
        c.call("HcclGroupStart")
        c.call("HcclSend", x, 1, 5, 1 - rank, comm, 0)
        c.call("HcclRecv", x + 8, 1, 5, 1 - rank, comm, 0)
        c.call("HcclGroupEnd")

    assert on_each_rank(c, comms, [[1, 0], [2, 0]], call) == [[1, 2], [2, 1]]
    assert c.status("HcclGroupEnd") == 1


def test_refusals_and_the_asynchronous_error(c, comms):
    x = c.put([1.0], "float32").address
    for arguments, words in [
        ((x, 1, 12, 0, comms[0], 0), "allowed: an HcclDataType"),
        ((x, 1, 4, 2, comms[0], 0), "root is 2"),
        ((x, 1, 4, 0, comms[1], 0), "two devices"),
        ((x, 1, 4, 0, x, 0), "no communicator"),
    ]:
        assert c.status("HcclBroadcast", *arguments) == 1
        assert words in c.library.aclGetRecentErrMsg().decode()
    assert c.give("HcclGetCommAsyncError", comms[0], at=1, kind=ctypes.c_int) == 0
    assert [c.give(f"HcclGetRank{what}", comms[1], at=1, kind=ctypes.c_uint32) for what in ("Id", "Size")] == [1, 2]
    c.call("HcclCommDestroy", comms[1])
    c.call("HcclSend", x, 1, 4, 1, comms[0], 0)
    assert c.give("HcclGetCommAsyncError", comms[0], at=1, kind=ctypes.c_int)
    with raises(507018, "RANK_FAILED", "rank 1 (device 1) has destroyed its communicator"):
        c.synchronize()


def test_the_example_with_a_process_for_each_rank(toolkit, tmp_path):
    program = build(toolkit, Path(__file__).parents[2] / "examples/c/ranks.c", tmp_path / "ranks", "-lhccl")
    command = [*NPUEMU, "exec", "--sanitize", "--devices=3", "--memory=16MiB", "--", program, "3"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    assert sorted(re.findall(r"rank \d has \d+", result.stdout)) == [f"rank {rank} has 54" for rank in range(3)]


def info(c, stream):
    status, graph = ctypes.c_int(), ctypes.c_int64()
    c.call("aclmdlRICaptureGetInfo", stream, ctypes.byref(status), ctypes.byref(graph))
    return status.value, graph.value


def test_a_graph_of_two_streams_with_copies_of_pinned_memory(c):
    host, x = c.give("aclrtMallocHost", 32), c.put(np.zeros((2, 2), "float32"))
    pinned = np.ctypeslib.as_array((ctypes.c_float * 8).from_address(host))
    first, second, event = c.give("aclrtCreateStream"), c.give("aclrtCreateStream"), c.give("aclrtCreateEvent")
    c.call("aclmdlRICaptureBegin", first, GLOBAL)
    c.call("aclrtMemcpyAsync", x.address, 16, host, 16, TO_DEVICE, first)
    assert info(c, second) == (0, 0)
    c.call("aclrtRecordEvent", event, first)
    c.call("aclrtStreamWaitEvent", second, event)
    c.phase_two("InplaceNeg", 0, *c.phase_one("InplaceNeg", self_ref=x), second)
    c.call("aclrtMemcpy2dAsync", host + 16, 4, x.address, 8, 4, 2, TO_HOST, second)
    status, handle = info(c, second)
    with raises(107029, "NOT_CAPTURING", "only joined"):
        c.give("aclmdlRICaptureEnd", second, at=1)
    c.call("aclrtRecordEvent", event, second)
    c.call("aclrtStreamWaitEvent", first, event)
    assert (status, handle) == (1, c.give("aclmdlRICaptureEnd", first, at=1))
    assert info(c, second) == (0, 0)
    for start in (1, 11):
        pinned[:4] = range(start, start + 4)
        c.call("aclmdlRIExecuteAsync", handle, 0)
        c.synchronize()
        assert pinned[4:6].tolist() == [-start, -start - 2]
    c.call("aclrtFreeHost", host)
    with raises(507011, "GRAPH_MEMORY_FREED", "host memory"):
        c.call("aclmdlRIExecuteAsync", handle, 0)
    c.call("aclmdlRIDestroy", handle)
    with raises(107017, "HANDLE_INVALID"):
        c.call("aclmdlRIExecuteAsync", handle, 0)


@pytest.mark.parametrize(
    ("mode", "is_own_thread", "thread_mode", "is_allowed"),
    [
        (GLOBAL, True, GLOBAL, False),
        (GLOBAL, False, GLOBAL, False),
        (GLOBAL, True, RELAXED, True),
        (THREAD_LOCAL, True, GLOBAL, False),
        (THREAD_LOCAL, False, GLOBAL, True),
        (RELAXED, True, GLOBAL, True),
    ],
)
def test_whose_blocking_copies_a_capture_forbids(c, mode, is_own_thread, thread_mode, is_allowed):
    def copy():
        exchanged = ctypes.c_int(thread_mode)
        c.call("aclmdlRICaptureThreadExchangeMode", ctypes.byref(exchanged))
        status = c.status("aclrtMemcpy", x + 4, 4, x, 4, WITHIN)
        c.call("aclmdlRICaptureThreadExchangeMode", ctypes.byref(exchanged))
        return status

    x = c.put([1, 2], "int32").address
    c.call("aclmdlRICaptureBegin", 0, mode)
    with ThreadPoolExecutor() as pool:
        assert (copy() if is_own_thread else pool.submit(copy).result()) == (0 if is_allowed else 107027)
    assert info(c, 0)[0] == (1 if is_allowed else 2)
    assert c.status("aclmdlRICaptureEnd", 0, ctypes.byref(ctypes.c_int64())) == (0 if is_allowed else 107027)
    assert info(c, 0) == (0, 0)


def test_a_sync_during_a_capture_and_a_replay_over_freed_memory(c):
    x = c.put([1.0], "float32")
    c.call("aclmdlRICaptureBegin", 0, GLOBAL)
    with raises(107027, "NOT_CAPTURABLE", "during a capture"):
        c.call("aclrtSynchronizeStream", 0)
    assert info(c, 0)[0] == 2
    with raises(107027, "NOT_CAPTURABLE", "spoiled"):
        c.give("aclmdlRICaptureEnd", 0, at=1)
    c.call("aclmdlRICaptureBegin", 0, GLOBAL)
    c.call("aclrtMemsetAsync", x.address, 4, 0, 4, 0)
    graph = c.give("aclmdlRICaptureEnd", 0, at=1)
    c.free(x.address)
    with raises(507011, "GRAPH_MEMORY_FREED", "Memset"):
        c.call("aclmdlRIExecuteAsync", graph, 0)


def test_virtual_memory(c):
    on_device_0 = (ctypes.c_uint32 * 8)(0, 0, 4, 0, 1)
    assert c.give("aclrtMemGetAllocationGranularity", on_device_0, 1, at=2) == PAGE
    base = c.give("aclrtReserveMemAddress", 3 * PAGE, 0, 0, 1)
    blocks = [c.give("aclrtMallocPhysical", PAGE, on_device_0, 0) for _ in range(2)]
    with raises(100000, "REQUEST_INVALID", "the whole of"):
        c.call("aclrtMapMem", base, 512, 0, blocks[0], 0)
    for place, block in enumerate(blocks):
        c.call("aclrtMapMem", base + place * PAGE, PAGE, 0, block, 0)
    c.write(base + PAGE - 3, b"across")
    assert c.read(base + PAGE - 3, 6) == b"across"
    with raises(107000, "ADDRESS_INVALID", "reserved range"):
        c.free(base)
    for place, block in enumerate(blocks):
        c.call("aclrtUnmapMem", base + place * PAGE)
        c.call("aclrtFreePhysical", block)
    c.call("aclrtReleaseMemAddress", base)
    with raises(107000, "ADDRESS_INVALID"):
        c.read(base, 1)
