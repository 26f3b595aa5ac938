import contextlib
import itertools
import json

import numpy as np
import pytest

from harness.apis import raises
from harness.holding import held
from npuemu import ops

VALUES = np.ones(256, np.float32)


def read(path, phase):
    return [event for event in json.loads(path.read_text())["traceEvents"] if event["ph"] == phase]


def test_a_track_a_stream_an_arrow_a_wait_and_a_memory_counter(npu, tmp_path):
    first, second = npu.stream(), npu.stream()
    with npu.trace(path := tmp_path / "t.json"):
        x = npu.tensor(VALUES)
        with held(first):
            y = ops.frac(x, stream=first)
            second.wait(first.record())
            z = ops.argmax(y[::2], 0, stream=second)
    tracks = {event["tid"]: event["args"]["name"] for event in read(path, "M") if "tid" in event}
    slices = {event["name"]: event for event in read(path, "X")}
    assert [tracks[slices[name]["tid"]] for name in ("Write", "Frac", "ArgMax")] == ["host", "stream 1", "stream 2"]
    assert slices["ArgMax"]["args"]["call"]["self"] == "float32[128] strides [2]"
    for (end,), name in [(read(path, "s"), "RecordEvent"), (read(path, "f"), "WaitEvent")]:
        assert end["tid"] == slices[name]["tid"]
        assert slices[name]["ts"] <= end["ts"] < slices[name]["ts"] + slices[name]["dur"]
    assert slices["Frac"]["ts"] < read(path, "s")[0]["ts"] < read(path, "f")[0]["ts"] < slices["ArgMax"]["ts"]
    assert [event["args"]["bytes"] for event in read(path, "C")] == [0, 1024, 2048, 2560, 3072]
    for track in tracks:
        for before, after in itertools.pairwise(event for event in read(path, "X") if event["tid"] == track):
            assert before["ts"] + before["dur"] <= after["ts"]
    assert z.numpy() == 0


def test_it_keeps_only_the_latest_events_and_leaves_a_fault_for_its_sync(npu, tmp_path):
    x = npu.tensor(VALUES)
    with npu.trace(path := tmp_path / "t.json", capacity=300):
        for _ in range(1000):
            ops.inplace_frac(x)
        x.as_strided((999,), (1,)).memset(0, npu.default_stream)
    assert len(read(path, "X")) == 300
    assert json.loads(path.read_text())["npuemu"]["dropped"] == 701
    assert read(path, "X")[-1]["args"]["fault"] == "ADDRESS_INVALID"
    with raises(107000, "ADDRESS_INVALID"):
        npu.synchronize()


def test_an_exception_still_leaves_a_trace_and_waits_for_nothing(npu, tmp_path):
    with held(npu.default_stream), contextlib.suppress(KeyError), npu.trace(path := tmp_path / "t.json"):
        ops.inplace_frac(npu.tensor(VALUES))
        raise KeyError
    assert {event["name"] for event in read(path, "X")} - {"Free"} == {"Malloc", "Write"}


def test_a_trace_that_cannot_be_had_is_refused_and_costs_no_file(npu, tmp_path):
    (path := tmp_path / "t.json").write_text("old")
    with raises(161002, "ARGUMENT_INVALID", "cannot write"), npu.trace(tmp_path / "missing/t.json"):
        pytest.fail("the block ran")
    with raises(207005, "QUOTA_EXCEEDED", "trace_events"), npu.trace(path, capacity=2_000_000):
        pytest.fail("the block ran")
    for _ in range(2):
        with npu.trace(tmp_path / "t2.json", capacity=1_000_000), raises(100000, "REQUEST_INVALID"), npu.trace(path):
            pytest.fail("the block ran")
    with raises(107002, "SESSION_CLOSED"), npu.trace(path):
        npu.close()
    assert {file.name: file.read_text()[:3] for file in tmp_path.iterdir()} == {"t.json": "old", "t2.json": '{"n'}
