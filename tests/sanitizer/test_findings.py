import asyncio
import codecs
import contextlib

import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, raises
from harness.holding import held
from harness.internals import handle_of, pooled_address
from harness.processes import run_python
from npuemu import aclnn, ops

pytestmark = [pytest.mark.npu(sanitize=True), pytest.mark.filterwarnings("error::npuemu.SanitizerWarning")]

VALUES = np.arange(8, dtype=np.float32)


def race(device):
    x = device.tensor(VALUES)
    x.memset(0, device.stream())
    x.memset(1, device.stream())


def test_what_is_in_order_or_apart_raises_no_alarm(npu):
    x, first, second = npu.tensor(np.ones((64, 64), np.float32)), npu.stream(), npu.stream()
    for _ in range(3):
        ops.inplace_frac(x[:, ::2], stream=first)
        ops.inplace_frac(x[:, 1::2], stream=second)
        ops.inplace_frac(x[:0], stream=npu.default_stream)
    first.wait(second.record())
    ops.frac(x.T, stream=first)  # whose output is dropped while it is queued
    done = first.record()
    while not done.query():
        pass
    x.copy_from(np.zeros((64, 64), np.float32))
    table = npu.empty(8, np.float32)
    table[:2].memset(0)
    assert ops.take(table, [1]).numpy() == 0
    npu.close()
    assert npu.findings == []


def test_a_slice_and_an_index_fill_touch_only_their_parts(npu):
    x = npu.empty((4, 2), np.float32)
    ops.inplace_index_fill_tensor(x, 0, [0, 1], 7, stream=(first := npu.stream()))
    ops.inplace_index_fill_tensor(x, 0, [3], 8, stream=npu.stream())
    assert ops.slice(x, 0, 1, 2, stream=first).numpy().tolist() == [[7, 7]]
    npu.synchronize()
    ops.slice(x, 0, 1, 3)
    with raises(507035, "UNWRITTEN_READ", "Slice"):
        npu.synchronize()


def test_a_sync_that_timed_out_orders_nothing(npu):
    x, stream = npu.tensor(VALUES), npu.stream()
    with held(stream):
        x.memset(0, stream)
        with raises(507046, "STREAM_TIMEOUT"):
            stream.synchronize(timeout=0)
    with raises(507035, "DATA_RACE"):
        x.copy_from(VALUES)


def test_a_race_is_found_though_its_work_is_long_over(npu):
    x, stream = npu.tensor(VALUES), npu.stream()
    x.memset(0, stream)
    handle_of(stream).catch_up()
    del stream
    with raises(507035, "DATA_RACE"):
        x.copy_from(VALUES)
    npu.synchronize()  # covers the destroyed stream too
    x.copy_from(VALUES)


@pytest.mark.parametrize("copy", ["copy_to", "copy_from"])
def test_a_large_blocking_copy_raises_its_own_race(npu, copy):
    host = np.zeros(1 << 20, np.float32)
    x = npu.tensor(host)
    ops.inplace_frac(x)
    with pytest.raises(npuemu.SanitizerError, match=r"on the host at .*test_findings\.py"):
        getattr(x, copy)(host)


def test_an_awaited_copy_names_the_line_that_awaited_it(npu):
    async def copy(x):
        await x.copy_from_async(VALUES)

    with pytest.raises(npuemu.SanitizerError, match=r"on the host at .*test_findings\.py"):
        asyncio.run(copy(ops.frac(VALUES, device=npu)))


def test_a_pooled_block_is_new_each_time(npu):
    x = npu.tensor(VALUES)
    address = pooled_address(ops.frac(x))
    selected = ops.masked_select(x, VALUES < 3)
    assert pooled_address(selected) == address
    assert selected.numpy().tolist() == [0, 1, 2]
    with raises(507035, "UNWRITTEN_READ", "from byte 12"):
        selected.as_strided((8,), (1,)).numpy()


def test_a_tail_is_found_when_its_reader_was_queued_before_the_count_was_known(npu):
    x, mask, room = npu.tensor(VALUES), npu.tensor(VALUES < 3), npu.empty(8, np.float32)
    size, executor = aclnn.masked_select_get_workspace_size(x, mask, room[:])
    with held(npu.default_stream):
        aclnn.masked_select(npu.malloc(size), size, executor)
        ops.frac(room[:3])
        room[3:5].memset(0, npu.default_stream)
        ops.frac(room[:5])
        ops.argmax(room[:6], 0)
        npu.memory_info()
    with raises(507035, "UNWRITTEN_READ", "ArgMax", "from byte 20"):
        npu.synchronize()
    assert len(npu.findings) == 1


@pytest.mark.parametrize("afterwards", [0, 1, 1500], ids=["closed at once", "block reused", "long backlog"])
def test_a_tail_is_found_however_late_its_count_comes(npu_connect, afterwards):
    with raises(507035, "UNWRITTEN_READ"), npu_connect(sanitize=True, faults=npuemu.Faults(shuffle=True)) as device:
        x, mask = device.tensor(VALUES), device.tensor(VALUES < 3)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(npuemu.Stream, "synchronize", lambda _: None)
            room = ops.masked_select(x, mask)
        for _ in range(max(afterwards, 1)):
            ops.argmax(room, 0)
        del room
        for _ in range(afterwards):
            ops.frac(x)


@pytest.mark.parametrize("repeats", [1, 100_000])
def test_an_array_is_wrong_until_its_queued_copy_is_waited_for(npu, repeats):
    values = np.tile(VALUES, repeats)
    x, array = npu.tensor(values), values.copy()
    x.copy_to(array, npu.default_stream)
    npu.event()  # a round trip, by which the data has come
    assert np.isnan(array).all()
    npu.synchronize()
    assert (array == values).all()


def test_an_array_may_change_as_soon_as_its_upload_is_queued(npu):
    x, array = npu.empty(8, np.float32), VALUES.copy()
    x.copy_from(array, npu.default_stream)
    array[:] = 0
    assert (x.numpy() == VALUES).all()


def test_a_shape_may_be_read_after_any_wait_that_covers_its_launch_and_no_other(npu):
    x, mask, first, second = npu.tensor(VALUES), npu.tensor(VALUES < 3), npu.stream(), npu.stream()
    size, executor = aclnn.masked_select_get_workspace_size(x, mask, out := npu.empty(8, np.float32))
    aclnn.masked_select(npu.malloc(size), size, executor, first)
    second.synchronize()
    assert out.ndim == 1
    assert npu.findings == []
    assert out.shape
    with raises(161002, "SHAPE_READ_EARLY", "MaskedSelect"):
        second.synchronize()
    second.wait(first.record())
    second.synchronize()
    assert out.shape == (3,)
    npu.synchronize()


def test_numpy_waits_for_a_shape_by_itself(npu_connect):
    with npu_connect(sanitize=True, launch_blocking=True) as device:
        x, out = device.tensor(VALUES), device.empty(8, np.float32)
        size, executor = aclnn.masked_select_get_workspace_size(x, device.tensor(VALUES < 3), out)
        aclnn.masked_select(device.malloc(size), size, executor)
        assert out.numpy().tolist() == [0, 1, 2]


def test_a_warning_that_is_made_an_error_displaces_no_finding(npu):
    race(npu)
    with raises(507035, "DATA_RACE"):
        ops.frac(VALUES, device=npu).buffer.free()


def test_a_token_workspace_is_never_written_and_leaves_nothing_to_read(npu_connect):
    with npu_connect(sanitize=npuemu.Sanitizer(report_only=True)) as device:
        x, workspace = device.tensor(VALUES), device.tensor(np.full(512, 7, np.uint8))
        assert aclnn.inplace_frac_get_workspace_size(x[:0])[0] == 0
        aclnn.inplace_frac(workspace, *aclnn.inplace_frac_get_workspace_size(x))
        assert (workspace.numpy() == 7).all()
    assert "as its workspace" in device.findings[0].message


def test_large_strided_writes_raise_no_alarm_and_hide_no_gap(npu):
    x, half = npu.empty(1 << 22, np.float32), np.ones(1 << 21, np.float32)
    x[::2].copy_from(half)
    x[::2].numpy()
    with raises(507035, "UNWRITTEN_READ"):
        x.numpy()
    x[1::2].copy_from(half)
    assert x.numpy().all()


def test_a_finding_keeps_the_fault_that_it_displaces(npu):
    race(npu)
    ops.take(VALUES, [99], device=npu)
    with pytest.raises(npuemu.SanitizerError) as caught:
        npu.synchronize()
    assert caught.value.__cause__.reason == "INDEX_OUT_OF_RANGE"


def test_closing_raises_what_no_sync_did_unless_that_would_hide_an_error(npu_connect, caplog):
    with raises(507035, "DATA_RACE"), npu_connect(sanitize=True) as device:
        race(device)
    with contextlib.suppress(KeyError), npu_connect(sanitize=True) as device:
        race(device)
        raise KeyError
    assert "DATA_RACE" in caplog.text


def test_a_program_that_just_exits_is_told(npu_address):
    program = "import npuemu; dev = npuemu.connect(); npuemu.ops.frac(dev.empty(4, 'float32'))"
    assert "UNWRITTEN_READ" in run_python(program, NPUEMU_ADDRESS=npu_address, NPUEMU_SANITIZE="1").stderr


def test_report_only_logs_each_mistake_once_and_goes_on(npu_connect, monkeypatch, caplog):
    monkeypatch.setenv("NPUEMU_SANITIZE", "report")
    with npu_connect() as device:
        for _ in range(3):
            race(device)
            device.synchronize()
        x = device.tensor(VALUES + 0.5)
        aclnn.inplace_frac(None, 0, aclnn.inplace_frac_get_workspace_size(x)[1])
        assert (x.numpy() == 0.5).all()
    assert [finding.reason for finding in device.findings] == ["DATA_RACE", "WORKSPACE_MISSING"]
    assert len(caplog.records) == 2


@pytest.mark.parametrize(
    ("content", "is_suppressed"),
    [
        (b"DATA_RACE:test_findings.py", True),
        (codecs.BOM_UTF8 + b"# known\r\n\r\n data_race : sanitizer/*.py:*  # why\r\n", True),
        ("*:Memset\n".encode("utf-16"), True),
        (b"DATA_RACE:findings.py", False),
        (b"DATA_RACE:test_findings.py:1", False),
        (b"LEAK:*", False),
    ],
)
def test_suppressions(npu_connect, tmp_path, content, is_suppressed):
    (path := tmp_path / "known.supp").write_bytes(content)
    with npu_connect(sanitize=npuemu.Sanitizer(report_only=True, suppressions=path)) as device:
        race(device)
    assert (device.findings == []) is is_suppressed


def test_bad_settings_are_named(npu_connect, tmp_path, monkeypatch):
    monkeypatch.setenv("NPUEMU_SUPPRESSIONS", str(path := tmp_path / "known.supp"))
    with raises(161002, "ARGUMENT_INVALID", "cannot read suppressions file"):
        npu_connect(sanitize=True)
    path.write_text("\nrace:x.py")
    with raises(161002, "ARGUMENT_INVALID", "line 2", "DATA_RACE"):
        npu_connect(sanitize=True)
    monkeypatch.setenv("NPUEMU_SANITIZE", "maybe")
    with raises(161002, "ARGUMENT_INVALID", "NPUEMU_SANITIZE is 'maybe'"):
        npu_connect()


def test_leaks_are_what_is_still_held(npu_connect):
    device = npu_connect(sanitize=npuemu.Sanitizer(leaks=True))
    x = device.tensor(VALUES)
    ops.frac(x), device.stream(), device.event()
    _kept = device.stream(), device.event(), aclnn.inplace_frac_get_workspace_size(x)
    with raises(148051, "LEAK"):
        device.close()
    nouns = [finding.message.split()[6].rstrip(",") for finding in device.findings]
    assert sorted(nouns) == ["allocation", "event", "executor", "stream"]


def test_the_unary_api_reports_at_a_sync_and_at_close(npu_address):
    with GrpcApi(npu_address, sanitize=True) as api:
        api.metadata.append(("npuemu-site-bin", "é\x1b.go:7".encode()))
        address, stream = api.malloc(8), api.call("CreateStream").stream
        for handle in (0, stream):
            api.call("Memset", address=address, size=8, stream=handle)
        api.free(address)
        with raises(507035, "DATA_RACE", "é\\x1b.go:7"):
            api.synchronize()
        assert [(f.reason, f.is_warning) for f in api.call("Synchronize").findings] == [("FREED_IN_USE", True)]
        assert [f.subjects[0] for f in api.call("CloseSession").findings] == ["stream"]


def test_launch_blocking_raises_each_fault_at_its_own_call_and_hides_no_race(npu_connect):
    with npu_connect(launch_blocking=True, sanitize=True) as device:
        x = device.tensor(VALUES)
        with raises(507035, "INDEX_OUT_OF_RANGE"):
            ops.take(x, [99])
        for _ in range(2):
            with raises(507035, "DATA_RACE"):
                x.memset(0, device.stream())


def test_the_fixture_sanitizes_unless_told_not_to(pytester, npu_address):
    pytester.makepyfile("""
        import pytest
        def test_default(npu): npu.empty(1, "int8").numpy()
        @pytest.mark.npu(sanitize=False)
        def test_told(npu): npu.empty(1, "int8").numpy()
    """)
    result = pytester.runpytest_subprocess("--strict-markers", f"--npu-address={npu_address}")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(["FAILED*test_default*"])
