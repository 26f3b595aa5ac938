import numpy as np
import pytest

import npuemu
from harness.apis import raises
from npuemu import Faults, ops

VALUES = np.float32([1.5, 2.25])


def test_the_nth_allocation_fails_once_pool_or_no_pool(npu_connect):
    with npu_connect(faults=Faults(fail_allocation=4)) as device:
        x = device.tensor(VALUES)
        ops.frac(x), ops.frac(x)
        with raises(207001, "OUT_OF_MEMORY", "on demand"):
            ops.frac(x)
        assert ops.frac(x).numpy().tolist() == [0.5, 0.25]


def test_a_chosen_launch_of_a_chosen_operator_faults(npu_connect, npu):
    with npu_connect(faults=Faults(fault_operators={"inplace_frac": 2})) as device:
        for session in (npu, npu, device):
            assert ops.inplace_frac(ops.frac(VALUES, device=session)).numpy()[0] == 0.5
        with raises(507035, "FAULT_INJECTED", "InplaceFrac"):
            ops.inplace_frac(VALUES, device=device).numpy()
        assert ops.inplace_frac(VALUES, device=device).numpy()[0] == 0.5


def test_the_device_is_lost_at_the_nth_launch(npu_connect):
    with npu_connect(faults=Faults(lose_device=2)) as device:
        ops.frac(VALUES, device=device).numpy()
        with raises(107002, "SESSION_LOST", "on demand"):
            ops.frac(VALUES, device=device).numpy()


def test_a_slow_stream_holds_up_only_itself_and_not_the_sessions_end(npu_connect):
    with npu_connect(faults=Faults(slow_streams={2: 3600, 1: 0.01})) as device:
        brief, slow = device.stream(), device.stream()
        late = ops.frac(VALUES, stream=slow)
        assert ops.frac(VALUES, stream=brief).numpy()[0] == 0.5
        with raises(507046, "STREAM_TIMEOUT"):
            slow.synchronize(timeout=0.05)
        del late


def order_of_three_writes(npu_connect, seed, *, is_ordered=False):
    """Each stream writes a byte that it shares with each other one, so the bytes tell the order."""
    with npu_connect(faults=Faults(shuffle=True, seed=seed)) as device:
        x, streams = device.tensor(np.zeros(3, np.uint8)), [device.stream() for _ in range(3)]
        for number, (stream, view) in enumerate(zip(streams, [x[:2], x[1:], x[::2]], strict=True), 1):
            if is_ordered and number == 3:
                stream.wait(streams[0].record())
            view.copy_from(np.full(2, number, np.uint8), stream)
        return tuple(x.numpy().tolist())


def test_shuffling_repeats_from_its_seed_and_reaches_every_order_that_events_allow(npu_connect):
    outcomes = [order_of_three_writes(npu_connect, seed) for seed in range(30)]
    assert outcomes == [order_of_three_writes(npu_connect, seed) for seed in range(30)]
    assert len(set(outcomes)) == 6
    ordered = {order_of_three_writes(npu_connect, seed, is_ordered=True) for seed in range(30)}
    assert ordered == {(3, 2, 3), (3, 1, 3), (3, 2, 2)}


def test_shuffled_work_runs_even_if_nobody_waits_and_past_a_streams_capacity(npu_connect):
    with npu_connect(faults=Faults(shuffle=True)) as device:
        x, seen = device.tensor(VALUES), VALUES.copy()
        ops.inplace_frac(x)
        while seen[0] != 0.5:
            x.copy_to(seen)
        for _ in range(10_000):
            ops.inplace_frac(x)
        assert x.numpy()[1] == 0.25


@pytest.mark.parametrize(
    ("faults", "words"),
    [
        (Faults(fail_allocation=0), "fail_allocation is 0"),
        (Faults(fault_operators={"tack": 1}), "'tack'"),
        (Faults(fault_operators="take"), "such as"),
        (Faults(slow_streams={0: float("nan")}), "a delay of nan"),
        ({"shuffle": True}, "an npuemu.Faults"),
    ],
)
def test_bad_faults_are_named(npu_connect, faults, words):
    with pytest.raises(npuemu.ParameterError, match=words):
        npu_connect(faults=faults)
