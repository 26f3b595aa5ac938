"""Collectives give NumPy's results."""

import functools
import json

import ml_dtypes
import numpy as np
import pytest

from harness.apis import GrpcApi, raises
from harness.holding import held
from harness.processes import npuemu_command
from harness.ranks import ranks
from npuemu import ops
from npuemu.v1 import collectives_pb2 as wire
from npuemu.v1.collectives_pb2_grpc import CollectiveServiceStub

NAMES = "int8 int16 int32 int64 uint8 uint16 uint32 uint64 float16 float32 float64 bool complex64 complex128"
TYPES = [*map(np.dtype, NAMES.split()), np.dtype(ml_dtypes.bfloat16)]
FUNCTIONS = {"sum": np.add, "product": np.multiply, "max": np.maximum, "min": np.minimum}


def drawn(rng, dtype, *shape):
    if dtype.kind in "iu":
        return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)
    if dtype.kind == "b":
        return rng.random(shape) < 0.5
    values = rng.normal(size=shape) * 2
    return (values + 1j * rng.normal(size=shape) if dtype.kind == "c" else values).astype(dtype)


def reduced(arrays, op):
    dtype = arrays[0].dtype
    working = np.float32 if dtype.name in ("float16", "bfloat16") else dtype
    with np.errstate(all="ignore"):
        return functools.reduce(FUNCTIONS[op], [array.astype(working) for array in arrays]).astype(dtype)


def every_collective(comms, dtype, length):
    """Yields each one's name, and each rank's result with the right one."""
    size, rng = len(comms), np.random.default_rng(len(comms))
    data = drawn(rng, dtype, size, size, length)
    root, everyone = size // 2, list(enumerate(comms))

    def fresh(rank):
        return comms[rank].device.tensor(data[rank])

    for op in list(FUNCTIONS)[: 2 if dtype.kind == "c" else 4]:
        total = reduced(list(data), op)
        yield f"all_reduce {op}", [(comm.all_reduce(fresh(rank), op), total) for rank, comm in everyone]
        yield f"reduce {op}", [(c.reduce(fresh(r), root, op), total if r == root else data[r]) for r, c in everyone]
        yield f"reduce_scatter {op}", [(comm.reduce_scatter(fresh(rank), op), total[rank]) for rank, comm in everyone]
    yield "broadcast", [(comm.broadcast(fresh(rank), root), data[root]) for rank, comm in everyone]
    yield "all_gather", [(comm.all_gather(fresh(rank)), data) for rank, comm in everyone]
    yield "all_to_all", [(comm.all_to_all(fresh(rank)), data[:, rank]) for rank, comm in everyone]
    yield (
        "scatter",
        [(c.scatter(fresh(r) if r == root else None, root, out=fresh(r)[0]), data[root, r]) for r, c in everyone],
    )
    rows = rng.integers(0, 3, (size, size))
    sent = [[drawn(rng, dtype, count, length) for count in counts] for counts in rows]
    uneven = []
    for rank, comm in everyone:
        x = comm.device.tensor(np.concatenate(sent[rank]))
        result = comm.all_to_all(x, send_rows=rows[rank], receive_rows=rows[:, rank])
        uneven.append((result, np.concatenate([parts[rank] for parts in sent])))
    yield "all_to_all with rows", uneven
    ring = [(fresh(rank), data[rank - 1]) for rank in range(size)]
    for rank, comm in everyone:
        comm.send_receive([(fresh(rank), (rank + 1) % size)], [(ring[rank][0], (rank - 1) % size)])
    yield "a ring", ring


def check_every_collective(comms, dtype, length):
    for name, results in every_collective(comms, dtype, length):
        for rank, (found, expected) in enumerate(results):
            assert found.shape == expected.shape
            assert found.numpy().tobytes() == expected.tobytes(), f"{name} of {dtype} on rank {rank}"


@pytest.mark.parametrize("size", [1, 2, 3, *(pytest.param(n, marks=pytest.mark.exhaustive) for n in range(4, 9))])
def test_every_collective_matches_numpy_bit_for_bit_in_each_type(cards, size):
    with ranks(cards, size) as comms:
        for dtype in TYPES:
            check_every_collective(comms, dtype, 5)


@pytest.mark.parametrize(("dtype", "length"), [("float32", 200_001), ("float16", 70_001), ("int8", 0)])
def test_of_many_tiles_and_of_none(cards, dtype, length):
    with ranks(cards, 3) as comms:
        check_every_collective(comms, np.dtype(dtype), length)


def test_on_eight_ranks(cards):
    with ranks(cards, 8) as comms:
        check_every_collective(comms, np.dtype("float32"), 5)


def test_the_sanitizer_finds_nothing_in_them(cards):
    with ranks(cards, 3, sanitize=True) as comms:
        check_every_collective(comms, np.dtype("float32"), 5)


def test_the_order_of_a_sum_is_the_ranks_and_not_their_arrivals(cards):
    with ranks(cards, 3) as comms:
        tensors = [comm.device.tensor([value], "float32") for comm, value in zip(comms, (1e8, -1e8, 1), strict=True)]
        for rank in (2, 1, 0):
            comms[rank].all_reduce(tensors[rank])
            comms[rank].check()
        assert [x.numpy().item() for x in tensors] == [1, 1, 1]


def test_in_place_forms(cards):
    with ranks(cards, 3) as comms:
        tensors = [comm.device.tensor(np.full((3, 2), comm.rank + 1)) for comm in comms]
        for comm, x in zip(comms, tensors, strict=True):
            comm.reduce_scatter(ops.inplace_muls(x, 10), out=x[comm.rank])
            comm.all_gather(ops.inplace_adds(x[comm.rank], comm.rank), out=x)
        assert all(x.numpy().tolist() == [[60, 60], [61, 61], [62, 62]] for x in tensors)


def test_a_collective_holds_its_stream_and_neither_the_host_nor_a_worker(cards):
    with ranks(cards, 2) as (first, second):
        x, y = first.device.tensor([1]), second.device.tensor([2])
        streams = [first.device.stream() for _ in range(20)]
        for stream in streams:
            first.barrier(stream=stream)
        doubled = ops.muls(first.all_reduce(x, stream=streams[0]), 2, stream=streams[0])
        with raises(507046, "STREAM_TIMEOUT"):
            streams[0].synchronize(0)
        assert ops.matmul(*[first.device.tensor(np.ones((600, 600), "float32"))] * 2).numpy()[0, 0] == 600
        with held(second.device.default_stream):
            for _ in streams:
                second.barrier()
            second.all_reduce(ops.inplace_adds(y, 10))
        assert doubled.numpy() == 26


def test_memory_that_is_freed_meanwhile_lasts_for_the_others(cards):
    with ranks(cards, 2) as (first, second):
        x = first.broadcast(first.device.tensor([7, 8]), 0)
        x.buffer.free()
        assert first.device.tensor([0, 0]).numpy().tolist() == [0, 0]
        assert second.broadcast(second.device.tensor([0, 0]), 0).numpy().tolist() == [7, 8]


@pytest.mark.parametrize(
    ("call", "reason", "words"),
    [
        (lambda comm, x: comm.broadcast(x, 2), "ARGUMENT_INVALID", "root is 2; allowed: 0 to 1"),
        (lambda comm, x: comm.send(x, -1), "ARGUMENT_INVALID", "peer is -1"),
        (lambda comm, x: comm.all_reduce(x, "mean"), "ARGUMENT_INVALID", "sum, product, max, min"),
        (lambda comm, x: comm.all_reduce(x.T), "STRIDES_INVALID", "a contiguous one"),
        (lambda comm, x: comm.all_reduce([1]), "ARGUMENT_INVALID", "an npuemu.Tensor"),
        (lambda comm, x: comm.reduce_scatter(x), "SHAPE_INVALID", "2 rows, one a rank"),
        (lambda comm, x: comm.all_gather(x, out=x), "SHAPE_INVALID", "as many elements as (2, 3, 4)"),
        (lambda comm, x: comm.all_to_all(x, send_rows=[1, 1], receive_rows=[1, 1]), "SHAPE_INVALID", "2 rows to send"),
    ],
)
def test_a_bad_call_is_refused_and_breaks_nothing(cards, call, reason, words):
    with ranks(cards, 2) as comms:
        with raises(161002, reason, words):
            call(comms[0], comms[0].device.empty((3, 4), "float32"))
        assert [x.numpy() for x in [comm.all_reduce(comm.device.tensor(2)) for comm in comms]] == [4, 4]


def test_through_the_unary_api(cards):
    with GrpcApi(cards) as first, GrpcApi(cards) as second:
        apis = first, second
        stubs = [CollectiveServiceStub(api.channel) for api in apis]
        root = stubs[0].GetRootInfo(wire.GetRootInfoRequest(), metadata=first.metadata).root_info
        joins = [
            stub.JoinCommunicator.future(
                wire.JoinCommunicatorRequest(root_info=root, rank=rank, size=2), metadata=apis[rank].metadata
            )
            for rank, stub in enumerate(stubs)
        ]
        tensors = [api.put([rank + 1, 5], "int32") for rank, api in enumerate(apis)]
        for api, stub, join, x in zip(apis, stubs, joins, tensors, strict=True):
            request = wire.CollectiveRequest(
                communicator=join.result().communicator,
                kind="COLLECTIVE_KIND_ALL_REDUCE",
                send=x.address,
                receive=x.address,
                count=2,
                dtype="DATA_TYPE_INT32",
                reduction="REDUCTION_PRODUCT",
            )
            stub.Collective(request, metadata=api.metadata)
        second.synchronize()
        assert second.get(tensors[1]).tolist() == [2, 25]


def test_a_trace_shows_the_ranks_side_by_side_and_the_simulator_takes_it(cards, tmp_path):
    with ranks(cards, 3) as comms, comms[1].device.trace(path := tmp_path / "ranks.json"):
        for x in [comm.all_reduce(ops.neg(comm.device.tensor([1.0]))) for comm in comms]:
            assert x.numpy() == -3
    events = json.loads(path.read_text())["traceEvents"]
    names = {event["pid"]: event["args"]["name"] for event in events if event["name"] == "process_name"}
    assert sorted(names.values()) == [f"rank {rank} (device {rank})" for rank in range(3)]
    assert names[1] == "rank 1 (device 1)"
    for process in names:
        work = [event for event in events if event["pid"] == process and event.get("cat") in ("launch", "collective")]
        assert [event["name"] for event in work] == ["Neg", "AllReduce"]
        assert work[1]["args"]["calls"] == ["AllReduce(1 x float64, sum), collective 1 of communicator 1"]
    (scenario := tmp_path / "scenario.toml").write_text("""
        duration = 1
        device = { memory = "1MiB", bandwidth = 1e9, launch_cost = "1ms" }
        tenants.a = { arrivals.think = "0.1s", trace = "ranks.json" }
    """)
    assert (result := npuemu_command("simulate", scenario)).returncode == 0, result.stderr
