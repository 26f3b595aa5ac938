"""Who goes first, judged by order alone. Shares and latencies are measured in benchmarks/sharing.py."""

import contextlib

import numpy as np
import pytest

from harness.holding import held
from harness.tenants import tenant_server
from npuemu import aclnn, ops

ELEMENTS = 4 << 20


def queue_work(stream, tensor, count):
    """Events after each of `count` large operators."""
    events = []
    for _ in range(count):
        ops.inplace_frac(tensor, stream=stream)
        events.append(stream.record())
    return events


def test_the_more_urgent_stream_of_a_session_goes_first(tmp_path):
    with tenant_server(tmp_path, "--workers=1", alice="") as process:
        device = process.connect("alice")
        gate, lazy, urgent = device.stream(), device.stream(priority=1), device.stream(priority=-1)
        x, y = (ops.inplace_frac(device.empty(ELEMENTS, np.float32)) for _ in range(2))
        device.synchronize()
        with held(gate):
            opened = gate.record()
            lazy.wait(opened), urgent.wait(opened)
            lazy_ends, urgent_ends = queue_work(lazy, x, 10), queue_work(urgent, y, 10)
            device.memory_info()
        device.synchronize()
        assert urgent_ends[-1].elapsed_time(lazy_ends[1]) > 0


def test_a_heavier_tenant_overtakes_one_with_more_sessions_and_a_head_start(tmp_path):
    with tenant_server(tmp_path, "--workers=1", crowd="", heavy="weight = 100") as process:
        devices = [process.connect(name) for name in ["crowd"] * 8 + ["heavy"]]
        tensors = [ops.inplace_frac(device.empty(ELEMENTS, np.float32)) for device in devices]
        with contextlib.ExitStack() as holds:
            for device in reversed(devices):
                holds.enter_context(held(device.default_stream))
            ends = [queue_work(x.device.default_stream, x, 100 if x is not tensors[-1] else 400) for x in tensors]
            marks = [(device.stream(), device.event()) for device in devices[:-1]]
        ends[-1][-1].synchronize()
        for stream, mark in marks:
            stream.record(mark)
        for device in devices:
            device.synchronize()
        earlier = [end.elapsed_time(mark) > 0 for (_, mark), events in zip(marks, ends, strict=False) for end in events]
        # With equal shares for sessions, or for tenants, the crowd would have done at least 400.
        assert sum(earlier) < 400


@pytest.mark.parametrize(("policy", "finished_first"), [("priority", False), ("fifo", True)])
def test_the_other_policies(tmp_path, policy, finished_first):
    """An urgent tenant's short launch comes after another's long one has begun."""
    with tenant_server(
        tmp_path, "--workers=1", f"--policy={policy}", lazy="weight = 1000", urgent="priority = -1"
    ) as process:
        lazy, urgent = process.connect("lazy"), process.connect("urgent")
        x, y = lazy.empty(ELEMENTS, np.float32), ops.inplace_frac(urgent.empty(ELEMENTS, np.float32))
        y.numpy()
        index = lazy.empty(1 << 27, np.int32)
        out = ops.take(x, index)
        lazy.synchronize()  # fresh pages would be touched first, in a job of their own
        aclnn.take(None, *aclnn.take_get_workspace_size(x, index, out), None)
        done = lazy.default_stream.record()
        done.query()
        ops.inplace_frac(y)
        urgent.synchronize()
        assert done.query() is finished_first
        assert out[-1].numpy() == 0
