import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import npuemu
from harness.apis import raises
from harness.holding import held
from npuemu import ops

SIZES = (8, 600_000)  # one runs on the event loop, the other on the workers

step = st.tuples(
    st.sampled_from(["memset", "copy", "take", "write", "read"]),
    st.integers(0, 2),  # the stream
    st.integers(0, 1),  # the size
    st.permutations(range(3)),  # which buffers
    st.integers(0, 255),
)


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(step, min_size=8, max_size=30))
def test_streams_linked_by_events_give_the_serial_result(npu_address, program):
    with npuemu.connect(npu_address) as device:
        streams = [device.stream() for _ in range(3)]
        model = {(size, i): (np.arange(SIZES[size]) * (i + 1)).astype(np.uint8) for size in (0, 1) for i in range(3)}
        tensors = {key: device.tensor(array) for key, array in model.items()}
        rolls = [device.tensor(np.roll(np.arange(size), 1)) for size in SIZES]
        last_use = {key: device.event() for key in model}
        reads = []
        # Holding one stream back lets the others run as far ahead as the events allow.
        with held(streams[0]):
            for action, number, size, buffers, value in program:
                stream, target, source = streams[number], (size, buffers[0]), (size, buffers[1])
                for key in (target, source):
                    stream.wait(last_use[key])
                if action == "memset":
                    tensors[target][1:4].memset(value, stream)
                    model[target][1:4] = value
                elif action == "copy":
                    tensors[target].copy_from(tensors[source], stream)
                    model[target] = model[source].copy()
                elif action == "take":
                    ops.take(tensors[source], rolls[size], out=tensors[target], stream=stream)
                    model[target] = np.roll(model[source], 1)
                elif action == "write":
                    tensors[target][:8:2].copy_from([value] * 4, stream)
                    model[target][:8:2] = value
                else:
                    reads.append((np.zeros(8, np.uint8), model[source][:8].copy()))
                    tensors[source][:8].copy_to(reads[-1][0], stream)
                for key in (target, source):
                    stream.record(last_use[key])
        device.synchronize()
        for seen, expected in [*reads, *((tensors[key].numpy(), model[key]) for key in model)]:
            np.testing.assert_array_equal(seen, expected)


def test_a_held_stream_holds_only_those_that_wait_on_it(npu):
    first = npu.stream()
    waiters = [npu.stream() for _ in range(20)]  # more than there are workers
    with held(first):
        event = first.record()
        for waiter in waiters:
            waiter.wait(event)
        assert ops.frac(npu.tensor(np.full(1 << 20, 1.5, np.float32))).numpy()[-1] == 0.5
        assert not event.query()
        with raises(507046, "STREAM_TIMEOUT"):
            waiters[0].synchronize(timeout=0.01)
        with raises(507047, "EVENT_TIMEOUT"):
            event.synchronize(timeout=0)
        with pytest.raises(TimeoutError):
            npu.synchronize(timeout=0)
    npu.synchronize()
    assert event.query()


def test_a_wait_binds_to_the_record_before_it(npu):
    slow, waiter, event = npu.stream(), npu.stream(), npu.event()
    with held(slow):
        waiter.wait(event)  # never recorded
        npu.default_stream.record(event)
        waiter.wait(event)
        slow.record(event)
        waiter.synchronize()
        assert not event.query()
        waiter.wait(event)
        npu.default_stream.record(event)
        event.synchronize()
        with raises(507046, "STREAM_TIMEOUT"):
            waiter.synchronize(timeout=0.01)


def test_elapsed_time_needs_two_reached_records(npu):
    stream, start, end = npu.stream(), npu.event(), npu.event()
    with raises(107006, "EVENT_NOT_RECORDED", "start"):
        start.elapsed_time(end)
    stream.record(start)
    with held(stream):
        stream.record(end)
        with raises(507006, "EVENT_NOT_COMPLETE", "end"):
            start.elapsed_time(end)
    end.synchronize()
    assert start.elapsed_time(end) == -end.elapsed_time(start) > 0


def test_a_blocking_copy_does_not_wait_for_streams_and_numpy_does(npu):
    x, seen = npu.tensor(np.float32([1.5])), np.zeros(1, np.float32)
    with held(npu.default_stream):
        ops.inplace_frac(x)
        x.copy_to(seen)
    assert (seen[0], x.numpy()[0]) == (1.5, 0.5)


def test_a_dropped_stream_still_runs_its_work(npu):
    gate, stream, x = npu.stream(), npu.stream(), npu.tensor(np.float32([1.5]))
    with held(gate):
        stream.wait(gate.record())
        ops.inplace_frac(x, stream=stream)
        del stream
        npu.memory_info()
    assert x.numpy()[0] == 0.5


def test_the_client_waits_rather_than_overfill_a_stream(npu):
    x, index = npu.tensor(np.arange(7)), npu.tensor(np.roll(np.arange(7), 1))
    y = npu.empty(7, np.int64)
    for _ in range(10_000):
        ops.take(x, index, out=y)
        ops.take(y, index, out=x)
    npu.synchronize()
    assert x.numpy().tolist() == np.roll(np.arange(7), 20_000).tolist()
