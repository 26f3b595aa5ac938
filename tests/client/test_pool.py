import signal

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.processes import server, wait_until
from npuemu import ops

MIB = 1 << 20


def test_a_warm_loop_needs_no_answer_from_the_server(monkeypatch):
    monkeypatch.setattr("npuemu._session.pool.Pool.release_stale", lambda _: None)  # however slow this machine is

    def advance(x):
        shifted = ops.replication_pad1d(x.T, (1, -1))  # with a workspace
        ops.argmax(ops.frac(shifted), 0)
        return ops.take(shifted, np.arange(4).reshape(2, 2))  # with a host array

    with server() as process, npuemu.connect(process.address) as device:
        x = advance(advance(advance(device.tensor(np.float32([[1.5, 2], [3, 4]])))))
        process.send_signal(signal.SIGSTOP)
        try:
            for _ in range(500):
                x = advance(x)
        finally:
            process.send_signal(signal.SIGCONT)
        assert (x.numpy() == 1.5).all()


@pytest.mark.parametrize("use", ["operator", "copy", "address"])
def test_memory_that_another_stream_has_yet_to_read_is_not_reused(npu, use):
    late, seen = npu.stream(), npu.empty(1, np.float32)
    first = ops.frac(npu.tensor(np.float32([1.5])))
    npu.synchronize()
    with held(late):
        if use == "operator":
            ops.frac(first, out=seen, stream=late)
        elif use == "copy":
            seen.copy_from(first, late)
        else:
            seen.copy_from(seen.buffer.tensor(1, np.float32, byte_offset=first.address - seen.address), late)
        del first
        assert ops.frac(npu.tensor(np.float32([1.25]))).numpy() == 0.25
    assert seen.numpy() == 0.5


def test_pooled_memory_keeps_exact_bounds_and_can_be_freed(npu):
    ops.frac(npu.empty(100, np.int8))
    smaller = ops.frac(npu.empty(99, np.int8))
    with raises(107000, "ADDRESS_INVALID", "allocation of 99 bytes"):
        smaller.as_strided((100,), (1,)).numpy()
    smaller.buffer.free()
    del smaller
    assert not ops.frac(npu.empty(99, np.int8)).numpy().any()


def test_pooled_memory_goes_back_when_it_is_needed_and_when_it_lies_idle():
    with server("--memory=8MiB") as process, npuemu.connect(process.address) as device:
        one = device.empty(1, np.int8)
        for size in (7 * MIB, 6 * MIB, 5 * MIB):
            ops.frac(one.as_strided((size,), (0,)))
        with npuemu.connect(process.address) as neighbour:
            wait_until(lambda: neighbour.memory_info().free == 8 * MIB - 512)
