"""Requests that are allowed, and as large as can be. How long they hold the server is for the benchmarks."""

import re
import signal
from pathlib import Path

import numpy as np
import pytest

import npuemu
from harness.apis import memory_held, raises
from harness.processes import server, wait_until
from harness.tenants import tenant_server
from npuemu import aclnn, ops

MIB = 1 << 20
ROW = 1 << 24


def resident(process, field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text())[1]) << 10


def repeated(device, *shape):
    return device.tensor(np.float32([1])).as_strided(shape, [0] * len(shape))


@pytest.fixture(scope="module")
def full():
    """A server whose device is all in host memory already."""
    with server("--memory=320MiB", "--workers=2", "--no-compiled-kernels") as process:
        with npuemu.connect(process.address) as device:
            device.empty(320 * MIB, np.uint8).memset(1)
            device.synchronize()
        yield process


@pytest.mark.parametrize(
    ("compute", "last"),
    [
        pytest.param(lambda npu: ops.softmax(repeated(npu, ROW), 0), 1 / ROW, id="softmax"),
        pytest.param(lambda npu: ops.cumsum(repeated(npu, 2 * ROW), 0), 2 * ROW, id="cumsum"),
        pytest.param(lambda npu: ops.matmul(repeated(npu, 1, ROW), repeated(npu, ROW, 1)), ROW, id="matmul"),
        pytest.param(lambda npu: ops.sum([repeated(npu, 1 << 18)] * 1024), 1024, id="sum"),
        pytest.param(lambda npu: ops.sort(repeated(npu, ROW // 4), True, 0, False)[1], ROW // 4 - 1, id="sort"),
    ],
)
def test_long_rows_and_lists_take_little_outside_the_device(full, compute, last):
    with npuemu.connect(full.address) as device:
        Path(f"/proc/{full.pid}/clear_refs").write_text("5")  # resets the peak
        before = resident(full)
        result = compute(device)
        assert result[-1:].numpy().item() == last
        assert resident(full, "VmHWM") - before < 64 * MIB


def begin_years_of_work(device):
    ops.matmul(repeated(device, 4, 1 << 44), repeated(device, 1 << 44, 4))
    with raises(507046, "STREAM_TIMEOUT"):
        device.default_stream.synchronize(timeout=0.05)


def test_one_endless_row_lets_others_work_and_ends_with_its_session_or_the_server():
    with server("--memory=64MiB", "--workers=1") as process, npuemu.connect(process.address) as neighbour:
        with npuemu.connect(process.address) as device:
            begin_years_of_work(device)
            with npuemu.connect(process.address) as other:
                assert ops.add(repeated(other, 4 * MIB), repeated(other, 1), 1)[-1].numpy() == 2
        wait_until(lambda: memory_held(process.address) == 0)
        begin_years_of_work(neighbour)
        process.send_signal(signal.SIGINT)
        process.wait()


def test_scattered_writes_are_right_and_take_no_memory_between_their_pages():
    with server("--memory=4GiB") as process, npuemu.connect(process.address) as device:
        table, values = device.empty((32, 128 * MIB), np.uint8), np.arange(1, 33, dtype=np.uint8)
        before = resident(process)
        table[:, 0].copy_from(values)
        ops.inplace_copy(table[:, -8 * MIB], table[:, 0])
        assert table[:, -8 * MIB].numpy().tolist() == values.tolist()
        assert resident(process) - before < 400 * MIB


@pytest.mark.npu(sanitize=True)
def test_the_sanitizer_tells_the_longest_lists_of_indices_apart(npu):
    x, first, second = npu.tensor(np.ones((8, 2048), np.float32)), npu.stream(), npu.stream()
    ops.inplace_index_fill_tensor(x, 1, range(0, 2048, 2), 0.0, stream=first)
    ops.inplace_index_fill_tensor(x, 1, range(1, 2048, 2), 0.0, stream=second)
    npu.synchronize()
    assert not x.numpy().any()
    ops.inplace_index_fill_tensor(x, 1, range(0, 2048, 2), 0.0, stream=first)
    ops.inplace_index_fill_tensor(x, 1, [*range(1, 2046, 2), 2046], 0.0, stream=second)
    with pytest.raises(npuemu.AclError) as caught:
        npu.synchronize()
    assert caught.value.reason == "DATA_RACE"


def test_plans_count_in_bytes(tmp_path):
    with tenant_server(tmp_path, small='quota.plan_memory = "1MiB"') as process:
        device = process.connect("small")
        x = device.tensor(np.float32([1, 2]))
        # The client gives back the plans that it had kept.
        for length in range(200, 220):
            assert ops.sum([x] * length).numpy().tolist() == [length, 2 * length]
        with raises(207005, "QUOTA_EXCEEDED", f"{MIB} bytes of plan_memory"):
            _ = [aclnn.sum_get_workspace_size([x] * length, x[:]) for length in range(200, 220)]
