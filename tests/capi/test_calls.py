"""The C calls, one by one, through ctypes."""

import ctypes
import re
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from harness.apis import raises
from harness.c_api import TO_DEVICE, TO_HOST, WITHIN, CApi, longs
from harness.processes import server, wait_until
from harness.tenants import tenant_server

MANUAL = Path(__file__).parents[2] / "docs/c-api.md"
HANDLE = re.compile(r"aclrt(Stream|Event|Context) \w|acl(OpExecutor|Tensor|Scalar|\w+Array|\w+List) \*\w")


def test_every_call_answers_nulls_and_stale_handles_with_a_code(c, toolkit):
    text = "".join(path.read_text() for path in (toolkit / "include").rglob("*.h"))
    prototypes = re.findall(r"^acl(?:Error|nnStatus) (\w+)\(([^)]*)\)", text, re.MULTILINE)
    assert len(prototypes) > 90
    stale = c.give("aclrtCreateEvent")
    c.call("aclrtDestroyEvent", stale)
    for name, parameters in prototypes:
        is_handle = [bool(HANDLE.search(parameter)) for parameter in parameters.split(",")]
        if "Final" in name or "CaptureBegin" in name:  # a null stream is the default one
            continue
        status = c.status(name, *[0] * len(is_handle))
        assert status != 500000, name
        assert (status in (207000, 200006)) <= (f"`{name}`" in MANUAL.read_text()), name
        if any(is_handle):
            assert c.status(name, *[stale * h for h in is_handle]) not in (0, 500000), name


def test_initialising_and_finalising(c, tmp_path):
    assert c.status("aclInit", 0) == 100002
    address = c.malloc(4)
    assert (c.status("aclFinalize"), c.status("aclFinalize"), c.status("aclrtFree", address)) == (0, 100037, 107002)
    path = tmp_path / "acl.json"
    assert c.status("aclInit", bytes(path)) == 100003
    path.write_text('{"dump": {"dump_path": "dumps"}}')
    assert c.status("aclInit", bytes(path)) == 200006
    path.write_text('{"defaultDevice": {"default_device": "first"}}')
    assert c.status("aclInit", bytes(path)) == 100003
    path.write_bytes(b"\xef\xbb\xbf{}\r\n")
    assert c.status("aclInit", bytes(path)) == 0


def test_a_thread_with_no_context_gets_the_device_that_the_file_names(c, tmp_path):
    c.call("aclFinalize")
    (path := tmp_path / "acl.json").write_text(
        '{"dump": {"dump_scene": "lite_exception"}, "defaultDevice": {"default_device": "0"}}'
    )
    c.call("aclInit", bytes(path))
    with ThreadPoolExecutor() as pool:
        assert pool.submit(c.malloc, 4).result() > 0


def test_probes_and_null_descriptors_leave_the_last_error_alone_and_its_text_stays_put(c):
    def on_a_new_thread():
        assert c.status("aclrtGetDevice", ctypes.byref(ctypes.c_int32())) == 107002
        assert c.status("aclDestroyTensor", 0) == c.status("aclDestroyScalar", 0) == 0
        assert c.status("aclrtPeekAtLastError", 0) == 0
        text = ctypes.CDLL(c.path).aclGetRecentErrMsg
        text.restype = ctypes.c_void_p
        first = text()
        assert c.status("aclrtFree", 0) == 100000
        assert c.status("aclrtGetDevice", ctypes.byref(ctypes.c_int32())) == 107002
        assert ctypes.string_at(first).startswith(b"aclrtFree: address is null")

    with ThreadPoolExecutor() as pool:
        pool.submit(on_a_new_thread).result()


def test_aclop_fails_with_the_operators_name(c):
    with raises(200006, "FEATURE_UNSUPPORTED", "cannot run MatMul?[2J,"):
        c.call("aclopCompileAndExecute", b"MatMul\x1b[2J")


def test_the_context_and_the_last_error_are_each_threads_own(c):
    context = c.give("aclrtGetCurrentContext")
    x = c.put([1.5], "float32")

    def elsewhere():
        with raises(107002, "SESSION_MISSING", "aclrtSetDevice"):
            c.malloc(4)
        assert [c.status("aclrtGetLastError", 0) for _ in range(2)] == [107002, 0]
        planned = c.phase_one("InplaceFrac", input_ref=x)
        c.call("aclrtSetCurrentContext", context)
        assert c.give("aclrtGetDevice", kind=ctypes.c_int32) == 0
        return planned

    c.status("aclrtGetLastError", 0)
    with ThreadPoolExecutor() as pool:
        c.launch("InplaceFrac", *pool.submit(elsewhere).result())
    assert c.status("aclrtPeekAtLastError", 0) == 0
    assert c.status("aclrtDestroyContext", context) == 100000
    c.synchronize()
    assert c.get(x) == 0.5


def test_each_device_has_its_own_memory(toolkit, monkeypatch):
    with server("--devices=2", "--memory=1MiB") as process:
        monkeypatch.setenv("NPUEMU_ADDRESS", process.address)
        with CApi(toolkit) as c:
            assert c.give("aclrtGetDeviceCount", kind=ctypes.c_uint32) == 2
            first = c.put(np.full(1 << 17, 1))
            assert c.status("aclrtSetDevice", 2) == 107001
            c.call("aclrtSetDevice", 1)
            second = c.put(np.full(1 << 17, 2))
            assert (c.get(first)[-1], c.get(second)[-1]) == (1, 2)
            c.call("aclrtMemcpy", first.address + 8, 8, second.address, 8, WITHIN)
            assert c.get(first)[:3].tolist() == [1, 2, 1]
            assert c.status("aclrtMalloc", ctypes.byref(ctypes.c_int64()), 1, 0) == 207001
            process.kill()
            process.wait()
            with raises(107002, "SESSION_LOST"):
                c.get(first)
        assert c.status("aclrtSetDevice", 0) == 207004


def test_a_full_stream_holds_up_only_the_thread_that_launches_on_it(toolkit, monkeypatch, tmp_path):
    with tenant_server(tmp_path, small="quota.queued_commands = 1024") as process, ThreadPoolExecutor() as pool:
        monkeypatch.setenv("NPUEMU_ADDRESS", process.address)
        monkeypatch.setenv("NPUEMU_TOKEN", "small-token")
        with CApi(toolkit) as c:
            full, x = c.give("aclrtCreateStream"), c.put([1.5], "float32")
            big, product = (c.put(np.zeros((4096, 4096), np.float32)) for _ in range(2))
            size, executor = c.phase_one("Mm", self=big, mat2=big, out=product, cube_math_type=0)
            c.call("aclSetAclOpExecutorRepeatable", executor)
            workspace, launched = c.malloc(size + 1), []
            flood = pool.submit(
                lambda: [launched.append(c.phase_two("Mm", workspace, size, executor, full)) for _ in range(10**6)]
            )
            try:
                wait_until(lambda: len(launched) >= 768)
                assert c.give("aclrtStreamQuery", full, at=1, kind=ctypes.c_int32) == 1
                assert c.status("aclrtSynchronizeStreamWithTimeout", full, 50) == 507046
                c.launch("InplaceFrac", *c.phase_one("InplaceFrac", input_ref=x))
                c.call("aclrtSynchronizeStream", 0)
                assert c.get(x) == 0.5
                assert len(launched) <= 1280
            finally:
                process.kill()
            assert flood.exception().reason == "SESSION_LOST"


@pytest.mark.parametrize("size", [8, 3 << 20])
@pytest.mark.parametrize("queued_on", [0, 1])
def test_a_queued_copy_between_devices_follows_the_work_before_it(toolkit, monkeypatch, size, queued_on):
    with server("--devices=2", "--memory=128MiB") as process:
        monkeypatch.setenv("NPUEMU_ADDRESS", process.address)
        monkeypatch.setenv("NPUEMU_SANITIZE", "1")
        with CApi(toolkit) as c:
            source, busy, written = c.malloc(size), c.malloc(64 << 20), c.give("aclrtCreateEvent")
            streams = [c.give("aclrtCreateStream")]
            c.call("aclrtSetDevice", 1)
            destination = c.malloc(size)
            streams.append(c.give("aclrtCreateStream"))
            c.call("aclrtSetDevice", 0)
            c.call("aclrtMemsetAsync", busy, 64 << 20, 0, 64 << 20, streams[0])
            c.call("aclrtMemsetAsync", source, size, 7, size, streams[0])
            c.call("aclrtRecordEvent", written, streams[0])
            c.call("aclrtSetDevice", queued_on)
            c.call("aclrtStreamWaitEvent", streams[queued_on], written)
            c.call("aclrtMemcpyAsync", destination, size, source, size, WITHIN, streams[queued_on])
            c.call("aclrtSynchronizeStream", streams[queued_on])
            assert c.read(destination, size) == b"\7" * size
            assert c.status("aclrtRecordEvent", written, streams[1]) == 107003


@pytest.mark.parametrize("queued", [False, True])
@pytest.mark.parametrize(("height", "width"), [(3, 5), (1500, 1001)])
def test_rows_are_copied_in_every_direction_and_the_gaps_are_left(c, queued, height, width):
    source = np.random.default_rng(0).integers(1, 256, (height, width + 1), np.uint8)
    results = [np.zeros((height, width + gap), np.uint8) for gap in (4, 5)]
    first, second = (c.give("aclrtMallocCached", height * (width + gap), 0) for gap in (2, 3))
    c.write(second, bytes(height * (width + 3)))
    places = [source.ctypes.data, first, second, *(result.ctypes.data for result in results)]
    for step, kind in enumerate([TO_DEVICE, WITHIN, TO_HOST, 0]):
        rows = places[step + 1], width + step + 2, places[step], width + step + 1, width, height, kind
        c.call(*(("aclrtMemcpy2dAsync", *rows, 0) if queued else ("aclrtMemcpy2d", *rows)))
    c.synchronize()
    for result in (*results, np.frombuffer(c.read(second, height * (width + 3)), np.uint8).reshape(height, -1)):
        assert np.array_equal(result[:, :width], source[:, :width])
        assert not result[:, width:].any()
    with raises(100000, "REQUEST_INVALID", "both pitches"):
        c.call("aclrtMemcpy2d", first, width - 1, places[0], width, width, height, TO_DEVICE)


def test_a_large_copy_that_is_refused_leaves_the_thread_usable(c):
    small, host = c.malloc(8), bytes(32 << 20)
    for _ in range(5):
        assert c.status("aclrtMemcpy", small, len(host), host, len(host), TO_DEVICE) == 107000
        c.write(small, b"12345678")
        assert c.read(small, 8) == b"12345678"


@pytest.mark.parametrize("sanitize", ["0", "1"])
def test_queued_copies_through_one_host_buffer_keep_their_order(toolkit, npu_address, monkeypatch, sanitize):
    monkeypatch.setenv("NPUEMU_ADDRESS", npu_address)
    monkeypatch.setenv("NPUEMU_SANITIZE", sanitize)
    with CApi(toolkit) as c:
        stream, host, result = c.give("aclrtCreateStream"), c.give("aclrtMallocHost", 8), np.zeros(8, np.uint8)
        first, second, busy = c.malloc(8), c.malloc(8), c.malloc(64 << 20)
        c.call("aclrtMemsetAsync", busy, 64 << 20, 0, 64 << 20, stream)
        c.call("aclrtMemsetAsync", first, 8, 7, 8, stream)
        c.call("aclrtMemcpyAsync", host, 8, first, 8, TO_HOST, stream)
        c.call("aclrtMemcpyAsync", second, 8, host, 8, TO_DEVICE, stream)
        c.call("aclrtMemsetAsync", host, 8, 1, 4, stream)
        c.call("aclrtMemcpyAsync", second + 6, 2, host, 2, TO_DEVICE, stream)
        c.call("aclrtMemcpyAsync", result.ctypes.data, 8, second, 8, TO_HOST, stream)
        c.call("aclrtSynchronizeStream", stream)
        assert result.tolist() == [7] * 6 + [1] * 2
        assert [c.status("aclrtFreeHost", host) for _ in range(2)] == [0, 107000]


def test_destroying_a_stream_first_fills_the_host_memory_of_its_copies(c):
    stream, source, busy, result = c.give("aclrtCreateStream"), c.put([7]), c.malloc(64 << 20), np.zeros(1, np.int64)
    c.call("aclrtMemsetAsync", busy, 64 << 20, 0, 64 << 20, stream)
    c.call("aclrtMemcpyAsync", result.ctypes.data, 8, source.address, 8, TO_HOST, stream)
    c.call("aclrtDestroyStream", stream)
    assert result == 7


def test_a_query_leaves_a_fault_for_the_sync_and_finalising_gives_an_unheard_one(c):
    def fault():
        c.launch("Take", *c.phase_one("Take", self=c.put([5]), index=c.put([9]), out=c.put([0])))

    fault()
    while not c.status("aclrtStreamQuery", 0, ctypes.byref(ctypes.c_int())):
        pass
    assert [c.status("aclrtSynchronizeStream", 0) for _ in range(2)] == [507035, 0]
    fault()
    assert c.status("aclFinalize") == 507035


def test_a_copy_is_checked_before_it_touches_anything(c):
    device, host = c.malloc(8), bytes(8)
    with raises(100000, "REQUEST_INVALID", "allowed for these addresses: ACL_MEMCPY_HOST_TO_DEVICE"):
        c.call("aclrtMemcpy", device, 8, host, 8, TO_HOST)
    with raises(100000, "REQUEST_INVALID", "the destination's 4"):
        c.call("aclrtMemcpy", device, 4, host, 8, TO_DEVICE)
    with raises(107000, "ADDRESS_INVALID"):
        c.call("aclrtMemcpy", device + 1, 8, host, 8, TO_DEVICE)
    with raises(100000, "REQUEST_INVALID", "device address"):
        c.call("aclrtMalloc", device, 8, 0)


def test_a_fault_comes_at_the_sync_with_its_explanation_and_handles_outlive_a_reset(c):
    stream, event, out = c.give("aclrtCreateStream"), c.give("aclrtCreateEvent"), c.put([0])
    size, executor = c.phase_one("Take", self=c.put([5]), index=c.put([9]), out=out)
    c.phase_two("Take", 0, size, executor, stream)
    with raises(507035, "INDEX_OUT_OF_RANGE", "index[0] is 9"):
        c.call("aclrtSynchronizeStream", stream)
    assert c.status("aclnnTake", 0, size, executor, stream) == c.status("aclDestroyAclOpExecutor", executor) == 161002
    c.call("aclrtRecordEvent", event, stream)
    c.call("aclrtResetDevice", 0)
    statuses = [c.give(name, event, at=1, kind=ctypes.c_int) for name in ("aclrtQueryEvent", "aclrtQueryEventStatus")]
    assert statuses == [0, 1]
    assert c.give("aclrtEventElapsedTime", event, event, kind=ctypes.c_float) == 0
    c.call("aclrtDestroyEvent", event)
    c.call("aclrtDestroyStream", stream)
    c.free(out.address)


def test_a_repeatable_executor_is_rebound_by_index(c):
    inputs = [replace(c.put([9, value], "float32"), shape=(1,), offset=1) for value in (1.5, 2.25)]
    outs = [c.put([0], "float32") for _ in inputs]
    size, executor = c.phase_one("Frac", input=(x := c.tensor(inputs[0])), out=(out := c.tensor(outs[0])))
    assert c.status("aclSetTensorAddr", executor, 0, x, inputs[1].address) == 161002
    c.call("aclSetAclOpExecutorRepeatable", executor)
    c.launch("Frac", size, executor)
    c.call("AclSetInputTensorAddr", executor, 0, x, inputs[1].address)
    c.call("aclSetTensorAddr", executor, 1, out, outs[1].address)
    assert c.status("aclSetOutputTensorAddr", executor, 1, out, 0) == 161002
    c.launch("Frac", size, executor)
    for name, handle in [("AclOpExecutor", executor), ("Tensor", x), ("Tensor", out)]:
        c.call(f"aclDestroy{name}", handle)
    c.synchronize()
    assert [c.get(tensor).item() for tensor in outs] == [0.5, 0.25]


def test_descriptors_copy_what_they_are_given_and_a_list_owns_its_members(c):
    shape = longs([2, 3])
    tensor = c.create("Tensor", shape, 2, 27, 0, 5, 47, longs([11]), 1, 0)
    shape[0] = 99
    assert [c.numbers(f"aclGet{name}", tensor) for name in ("ViewShape", "ViewStrides", "StorageShape")] == [
        (2, 3),
        (3, 1),
        (11,),
    ]
    assert [c.give(f"aclGet{name}", tensor, at=1) for name in ("DataType", "ViewOffset", "Format")] == [27, 5, 47]
    members = c.create("TensorList", longs([tensor]), 1)
    assert c.give("aclGetTensorListSize", members, at=1) == 1
    c.call("aclDestroyTensorList", members)
    assert c.status("aclDestroyTensor", tensor) == 161002
    assert c.create("Tensor", 0, 2, 0, 0, 0, 2, 0, 0, 0) == c.create("Scalar", 0, 0) == 0
    with raises(161002, "DTYPE_UNSUPPORTED", "type 13"):
        c.phase_one("InplaceFrac", input_ref=c.create("Tensor", 0, 0, 13, 0, 0, 2, 0, 0, 0))
    assert c.status("aclFloatToFloat16", ctypes.c_float(-1.5), kind=ctypes.c_uint16) == 0xBE00
    assert c.status("aclFloat16ToFloat", 0xBE00, kind=ctypes.c_float) == -1.5
