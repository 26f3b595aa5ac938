"""Graphs, from Python and on the wire."""

import gc
import json

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.ranks import ranks
from harness.tenants import tenant_server
from npuemu import aclnn, ops
from npuemu.v1 import graphs_pb2 as wire
from npuemu.v1.graphs_pb2_grpc import GraphServiceStub


@pytest.fixture(params=[False, True], ids=["plain", "sanitized"])
def dev(npu_connect, request):
    with npu_connect(sanitize=request.param) as device:
        yield device


def test_nothing_runs_until_a_replay_and_each_reads_its_inputs_anew(dev):
    x, count = dev.tensor(np.ones((300, 300), "float32")), dev.tensor(0)
    with dev.capture() as graph:
        y = ops.relu(ops.adds(ops.matmul(x, x), -600))
        ops.inplace_adds(count, 1)
    assert count.numpy() == 0
    for value in (1, 2, 3):
        x.copy_from(np.full((300, 300), value, "float32"))
        graph.replay()
        assert (y.numpy() == max(300 * value**2 - 600, 0)).all()
    assert count.numpy() == 3


def test_a_long_graph_across_streams(dev):
    x, sides = dev.tensor([0.0, 0.0], "float32"), [dev.stream(), dev.stream()]
    with dev.capture() as graph:
        for _ in range(30):
            fork, parts = dev.default_stream.record(), []
            for side in sides:
                side.wait(fork)
                with side:
                    y = x
                    for _ in range(10):
                        y = ops.adds(y, 1)
                dev.default_stream.wait(side.record())
                parts.append(y)
            x.copy_from(ops.muls(ops.add(*parts), 0.5), dev.default_stream)
    other = dev.stream()
    for _ in range(4):
        graph.replay(other)
    assert x.numpy().tolist() == [1200, 1200]


@pytest.mark.parametrize("length", [3, 400_000])
def test_copies_of_host_memory_happen_at_each_replay(dev, length):
    source, result = np.zeros((2, length), "float32"), np.zeros((length, 2), "float32")
    x, stream = dev.empty((2, length), "float32"), dev.stream()
    with dev.capture(stream) as graph:
        x.copy_from(source, stream)
        x[1].memset(0, stream)
        ops.inplace_add(x, np.ones(1, "float32")).T.copy_to(result, stream)
    for value in (4, 7):
        source[...] = value
        graph.replay(stream)
        stream.synchronize()
        assert (result == [value + 1, 1]).all()


def test_a_replay_reads_the_array_that_the_one_before_filled(dev):
    host, x, stream = np.zeros(3), dev.empty(3, "float64"), dev.stream()
    with dev.capture(stream) as graph:
        x.copy_from(host, stream)
        ops.inplace_adds(x, 1).copy_to(host, stream)
    for _ in range(20):
        graph.replay(stream)
    stream.synchronize()
    assert host.tolist() == [20] * 3


def test_one_thread_replays_each_ranks_graph_though_they_fill_large_arrays(cards):
    with ranks(cards, 2, timeout=20) as comms:
        graphs, results = [], np.zeros((2, 400_000))
        for comm in comms:
            x = comm.device.tensor(np.arange(400_000.0))
            with comm.device.capture() as graph:
                comm.all_reduce(x).copy_to(results[comm.rank], comm.device.default_stream)
            graphs.append(graph)
        for graph in graphs:
            graph.replay()
        for comm in comms:
            comm.device.synchronize()
        assert (results == 2 * np.arange(400_000)).all()


def test_a_fault_from_before_the_capture_does_not_come_back(dev):
    x = dev.tensor([1.0], "float32")
    ops.take(x, [5])
    earlier = dev.default_stream.record()
    with raises(507035, "INDEX_OUT_OF_RANGE"):
        dev.synchronize()
    with dev.capture() as graph:
        dev.default_stream.wait(earlier)
        ops.inplace_neg(x)
    graph.replay()
    assert x.numpy() == -1


def test_random_numbers_follow_an_offset_on_the_device(dev):
    seed, offset, x = dev.tensor([5]), dev.tensor([0]), dev.empty(8, "float32")
    with dev.capture() as graph:
        ops.inplace_uniform_tensor(x, 0, 1, seed, offset)
        ops.inplace_adds(offset, 4)
    for eager_offset in (0, 4):
        graph.replay()
        assert (x.numpy() == ops.inplace_uniform(dev.empty(8, "float32"), 0, 1, 5, eager_offset).numpy()).all()


def test_collectives_on_parallel_branches(cards):
    with ranks(cards, 2) as comms:
        graphs, tensors = [], []
        for comm in comms:
            dev, peer = comm.device, 1 - comm.rank
            x, y, side = dev.tensor(comm.rank + 1), dev.tensor(0), dev.stream()
            with dev.capture() as graph:
                side.wait(dev.default_stream.record())
                comm.send(x, peer, stream=side)
                comm.receive(y, peer)
                dev.default_stream.wait(side.record())
                comm.all_reduce(ops.inplace_mul(x, y))
            graphs.append(graph)
            tensors.append(x)
        for graph in graphs * 2:
            graph.replay()
        assert [x.numpy() for x in tensors] == [32, 32]
        comms[0].close()
        graphs[0].replay()
        with raises(107017, "HANDLE_INVALID", "has destroyed the communicator"):
            comms[0].device.synchronize()


def test_a_graph_keeps_its_memory_from_the_pool_and_reuses_its_own(npu_connect):
    with npu_connect() as dev:
        before = dev.memory_info().free
        x = ops.adds(dev.tensor(np.zeros(1 << 18, "float32")), 1)
        with dev.capture() as graph:
            y = ops.muls(x, 2)
            for _ in range(50):
                y = ops.adds(y, 1)
        del x
        assert before - dev.memory_info().free <= 4 << 20
        bystanders = [ops.inplace_zero(ops.neg(y)) for _ in range(4)]
        graph.replay()
        assert (y.numpy() == 52).all()
        assert not any(tensor.numpy().any() for tensor in bystanders)
        del graph, bystanders
        gc.collect()
        assert before - dev.memory_info().free == y.nbytes
        del y
        gc.collect()
        assert dev.memory_info().free == before


def test_two_phases_in_a_graph(dev):
    x, y = dev.tensor([[3.0, 1.0]]), dev.empty((1, 2), "float64")
    with dev.capture() as graph:
        size, executor = aclnn.neg_get_workspace_size(x, y)
        aclnn.neg(dev.malloc(size), size, executor, None)
    graph.replay()
    assert y.numpy().tolist() == [[-3, -1]]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda dev, x: dev.default_stream.synchronize(), "cannot wait for the default stream during a capture"),
        (lambda dev, x: dev.synchronize(), "cannot wait for the whole device"),
        (lambda dev, x: dev.default_stream.record().synchronize(), "an event that was recorded during the capture"),
        (lambda dev, x: dev.default_stream.record().query(), "an event that was recorded during the capture"),
        (lambda dev, x: x.numpy(), "a blocking copy or memset is not allowed"),
        (lambda dev, x: dev.tensor([1]), "a blocking copy or memset is not allowed"),
        (lambda dev, x: dev.tensor(np.ones(1 << 18)), "a blocking copy or memset is not allowed"),
        (lambda dev, x: x.memset(0), "a blocking copy or memset is not allowed"),
        (lambda dev, x: ops.nonzero(x), "during a capture"),
    ],
)
def test_a_wait_or_a_blocking_copy_fails_and_spoils_the_capture(dev, mistake, words):
    x = dev.tensor([1.0])

    def capture():
        with dev.capture():
            ops.inplace_neg(x)
            with raises(107027, "NOT_CAPTURABLE", words):
                mistake(dev, x)

    with raises(107027, "NOT_CAPTURABLE", "an earlier call spoiled the capture"):
        capture()
    assert ops.inplace_adds(x, 1).numpy() == 2


def test_a_relaxed_capture_allows_blocking_copies_and_other_streams_run_on(dev):
    x, other = dev.tensor([1.0]), dev.stream()
    with dev.capture(relaxed=True) as graph:
        ops.inplace_neg(x)
        assert ops.adds(dev.tensor([5.0]), 1, stream=other).numpy() == 6
        other.synchronize()
    graph.replay()
    assert x.numpy() == -1


@pytest.mark.parametrize("is_joined_early", [False, True])
def test_a_stream_that_is_not_joined_back(dev, is_joined_early):
    x, side = dev.tensor([1.0]), dev.stream()

    def capture():
        with dev.capture():
            side.wait(dev.default_stream.record())
            if is_joined_early:
                dev.default_stream.wait(side.record())
            ops.inplace_neg(x, stream=side)

    with raises(107025, "STREAM_NOT_JOINED", "stream 1", "is not joined back"):
        capture()
    assert ops.inplace_adds(x, 1, stream=side).numpy() == 2


def test_a_replay_over_freed_memory_runs_nothing(dev):
    x, y = dev.tensor([1.0]), dev.tensor([2.0])
    with dev.capture() as graph:
        ops.inplace_neg(x)
        ops.inplace_neg(y)
    y.buffer.free()
    with raises(507011, "GRAPH_MEMORY_FREED", "the graph's InplaceNeg", "has been freed"):
        graph.replay()
    assert x.numpy() == 1


@pytest.mark.parametrize("new_size", [None, 4096, 4097])
def test_only_a_temporary_that_was_replaced_by_a_larger_one_lasts(npu_connect, new_size):
    with npu_connect(sanitize=npuemu.Sanitizer(report_only=True)) as dev:
        before = dev.memory_info().free
        x, table = dev.tensor(np.ones(512)), dev.empty(512, "float64")
        with dev.capture() as graph:
            ops.inplace_add(x, ops.muls(x, 2, out=table))
        table.buffer.free()
        replacement = dev.malloc(new_size or 0)
        if new_size == 4097:
            graph.replay()
            assert (x.numpy() == 3).all()
            assert {finding.reason for finding in dev.findings} == {"USE_AFTER_FREE"}
        else:
            with raises(507011, "GRAPH_MEMORY_FREED"):
                graph.replay()
        del graph, x, replacement
        gc.collect()
        assert dev.memory_info().free == before


def test_a_queued_replay_outlives_its_graph_and_its_memory(npu):
    x, y = npu.tensor([1.0]), npu.tensor([2.0])
    with npu.capture() as graph:
        ops.inplace_add(x, y)
    with held(npu.default_stream):
        graph.replay()
        graph.destroy()
        y.buffer.free()
        npu.tensor([100.0])
    assert x.numpy() == 3
    with raises(107017, "HANDLE_INVALID", "destroyed"):
        graph.replay()


def test_a_fault_on_a_branch_reaches_the_stream_and_spares_the_next_replay(dev):
    index, values, side = dev.tensor([0]), dev.tensor([4.0, 5.0], "float32"), dev.stream()
    with dev.capture() as graph:
        side.wait(dev.default_stream.record())
        taken = ops.take(values, index, stream=side)
        dev.default_stream.wait(side.record())
        result = ops.neg(taken)
    for position in (0, 7, 1):
        dev.synchronize()
        index.copy_from([position])
        graph.replay()
        if position == 7:
            with raises(507035, "INDEX_OUT_OF_RANGE"):
                result.numpy()
    dev.synchronize()
    assert result.numpy() == -5


def test_the_sanitizer_finds_a_race_within_a_graph_at_the_captured_lines(npu_connect):
    with npu_connect(sanitize=True) as dev:
        x, side = dev.tensor([1.0]), dev.stream()
        with dev.capture() as graph:
            side.wait(dev.default_stream.record())
            ops.inplace_neg(x, stream=side)
            ops.inplace_adds(x, 1)
            dev.default_stream.wait(side.record())
        graph.replay()
        with raises(507035, "DATA_RACE", "InplaceNeg", "InplaceAdds", "test_graphs.py"):
            dev.synchronize()


def test_a_trace_has_each_replayed_launch(npu, tmp_path):
    x = npu.tensor([1.0])
    with npu.capture() as graph:
        ops.inplace_neg(x)
    with npu.trace(path := tmp_path / "trace.json"):
        graph.replay()
        graph.replay()
    launches = [event["name"] for event in json.loads(path.read_text())["traceEvents"] if event.get("cat") == "launch"]
    assert launches == ["InplaceNeg"] * 2


def test_graphs_count_towards_quotas(tmp_path):
    def capture(launches):
        with dev.capture() as graph:
            for _ in range(launches):
                ops.inplace_neg(x)
        return graph

    with tenant_server(
        tmp_path, "--memory=16MiB", ours='quota.graphs = 2\nquota.streams = 1\nquota.plan_memory = "1MiB"'
    ) as process:
        dev = process.connect("ours")
        x, kept = dev.tensor([1.0]), []
        kept += capture(500), capture(1)
        with raises(207005, "QUOTA_EXCEEDED", "2 graphs"):
            capture(1)
        kept.pop().destroy()
        with raises(207005, "QUOTA_EXCEEDED", "plan_memory"):
            capture(500)
        kept.pop().destroy()
        capture(501).replay()
        assert x.numpy() == -1
        for _ in range(2):  # a graph keeps no hold on the stream that it came from
            with dev.capture(dev.stream()) as graph:
                kept.append(graph)


def test_through_the_unary_api(unary):
    graphs, x = GraphServiceStub(unary.channel), unary.put([1.0, 2.0], "float32")
    graphs.BeginCapture(wire.BeginCaptureRequest(), metadata=unary.metadata)
    unary.call("Write", address=x.address, data=np.float32(7).tobytes(), stream=0)
    unary.launch("InplaceNeg", *unary.phase_one("InplaceNeg", self_ref=x))
    graph = graphs.EndCapture(wire.EndCaptureRequest(), metadata=unary.metadata).graph
    for _ in range(2):
        graphs.Replay(wire.ReplayRequest(graph=graph), metadata=unary.metadata)
    unary.synchronize()
    assert unary.get(x).tolist() == [-7, 2]
    with raises(107029, "NOT_CAPTURING"):
        graphs.EndCapture(wire.EndCaptureRequest(), metadata=unary.metadata)
