"""What the sanitizer finds on the host's side of a C program."""

import os
import re
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.c_api import build
from harness.processes import server

SOURCE = Path(__file__).parents[2] / "examples/c/bugs.cpp"
EXPECTED = {
    "descriptors_leaked": ("LEAK", "3 tensor descriptors"),
    "download_freed_early": ("COPY_IN_FLIGHT", "was freed before"),
    "download_read_early": ("COPY_IN_FLIGHT", "uses byte 4000"),
    "host_pointer": ("HOST_POINTER", "Neg has its self"),
    "member_destroyed_twice": ("HANDLE_MISUSED", "destroys its members"),
    "pinned_copy_overrun": ("BUFFER_OVERRUN", "reads bytes 0 to 63"),
    "pinned_freed_twice": ("DOUBLE_FREE", "freed again"),
    "pinned_leaked": ("LEAK", "1 pinned buffer of 16 bytes"),
    "pinned_used_after_free": ("USE_AFTER_FREE", "the host uses it"),
    "pinned_write_overrun": ("BUFFER_OVERRUN", "written byte 16"),
    "shape_read_early": ("SHAPE_READ_EARLY", "MaskedSelect decides it"),
    "stream_of_another_device": ("STREAM_MISUSED", "under device 1"),
    "upload_source_changed": ("COPY_IN_FLIGHT", "source was changed"),
    "upload_source_freed": ("COPY_IN_FLIGHT", "the copy reads bytes 0 to 15"),
    "view_past_its_storage": ("BUFFER_OVERRUN", "needs 4 elements"),
}
START = """
    #include <cstring>
    #include <fcntl.h>
    #include <initializer_list>
    #define CHECK(condition) if (!(condition)) return __LINE__
    static char *host;
    static void *memory;
    static aclrtStream first, second;
    static aclrtEvent event;
    static void start(size_t size) {
        aclrtSetDevice(0), aclrtCreateStream(&first), aclrtCreateStream(&second), aclrtCreateEvent(&event);
        aclrtMallocHost((void **)&host, size), aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST);
        aclrtMemset(memory, size, 7, size);
    }
    static void down(size_t at, size_t size, aclrtStream on = first) {
        aclrtMemcpyAsync(host + at, size, memory, size, ACL_MEMCPY_DEVICE_TO_HOST, on);
    }
    inline void up(size_t at, size_t size, aclrtStream on = first) {
        aclrtMemcpyAsync(memory, size, host + at, size, ACL_MEMCPY_HOST_TO_DEVICE, on);
    }
"""


def sanitized(*command, **environment):
    environment = os.environ | {"NPUEMU_SANITIZE": "report"} | environment
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=environment)


def errors(result):
    return re.findall(r"^npuemu: (?!warning).*\[ACL \d+ (\w+)\]", result.stderr, re.MULTILINE)


@pytest.mark.slow
def test_each_example_is_caught_at_its_line_and_its_fix_is_clean(toolkit, tmp_path):
    binary = build(toolkit, SOURCE, tmp_path / "bugs")
    assert sanitized(binary).stdout.split() == list(EXPECTED)
    with server("--devices=2", "--memory=64MiB") as running, ThreadPoolExecutor(2) as pool:
        for name, (reason, words) in EXPECTED.items():
            commands = [binary, name], [binary, name, "--fixed"]
            buggy, mended = pool.map(lambda words: sanitized(*words, NPUEMU_ADDRESS=running.address), commands)
            assert errors(buggy) == [reason], name
            assert words in buggy.stderr
            start = SOURCE.read_text().partition(f"static void {name}(")[0].count("\n") + 1
            assert any(start < int(line) < start + 14 for line in re.findall(r"bugs.cpp:(\d+)", buggy.stderr)), name
            assert (mended.returncode, mended.stderr) == (0, ""), name


def test_every_kind_of_wait_frees_pinned_memory_for_use(program):
    source = """int main() {
        start(3 << 20);
        aclrtEventRecordedStatus status = ACL_EVENT_RECORDED_STATUS_NOT_READY;
        for (size_t size : {16, 3 << 20}) {
            down(0, size), aclrtRecordEvent(event, first), aclrtSynchronizeEvent(event);
            CHECK(host[size - 1] == 7);
            up(0, size), aclrtRecordEvent(event, first), aclrtStreamWaitEvent(second, event);
            aclrtSynchronizeStream(second);
            host[0] = 0;
            down(0, size), up(0, size), down(0, size), aclrtRecordEvent(event, first);  // the stream orders these
            do aclrtQueryEventStatus(event, &status); while (status != ACL_EVENT_RECORDED_STATUS_COMPLETE);
            CHECK(host[0] == 7);
        }
        char copied = 0;
        down(0, 1), aclrtMemcpyAsync(&copied, 1, host, 1, ACL_MEMCPY_HOST_TO_HOST, first), aclrtSynchronizeDevice();
        down(8, 1, second), aclrtDestroyStream(second);
        CHECK(copied == 7 && host[8] == 7);
        aclrtFreeHost(host), aclrtFree(memory), aclrtDestroyEvent(event), aclrtDestroyStream(first), aclFinalize();
    }"""
    result = sanitized(program(START + source))
    assert (result.returncode, errors(result)) == (0, [])


def test_the_bytes_beside_a_copy_stay_usable_even_by_the_system(program):
    source = """int main() {
        start(20000);
        down(0, 8);
        CHECK(read(open("/dev/zero", O_RDONLY), host + 8, 1) == 1);
        aclrtSynchronizeStream(first);
        down(10000, 10000);
        CHECK(write(open("/dev/null", O_WRONLY), host, 10000) == 10000);
        CHECK(read(open("/dev/zero", O_RDONLY), host, 10000) == 10000);
        if (!fork()) _exit(host[15000] == 1);
        int status;
        CHECK(wait(&status) > 0 && status == 0);
        aclrtSynchronizeStream(first);
        CHECK(host[15000] == 7);
    }"""
    result = sanitized(program(START + source))
    assert (result.returncode, errors(result)) == (0, [])


def test_a_wait_for_something_else_excuses_nothing(program):
    source = """int main() {
        start(4096);
        aclrtRecordEvent(event, first), down(100, 4), aclrtSynchronizeEvent(event), aclrtSynchronizeStream(second);
        printf("%d", host[101]);
        aclrtSynchronizeDevice();
        down(0, 4), aclrtMemcpy((char *)memory + 8, 4, host, 4, ACL_MEMCPY_HOST_TO_DEVICE), aclrtSynchronizeDevice();
        up(0, 4), aclrtSynchronizeStream(second);
        host[0]++;
        aclrtSynchronizeDevice();
        host[4096] = 1;
        start(16), down(0, 16), down(0, 4), printf("%d", host[8]), aclrtSynchronizeDevice();
        start(16), down(0, 16), printf("%d", host[16]), aclrtSynchronizeDevice();
    }"""
    result = sanitized(program(START + source))
    assert (result.returncode, errors(result)) == (
        0,
        [*["COPY_IN_FLIGHT"] * 2, *["COPY_IN_FLIGHT", "BUFFER_OVERRUN"] * 2],
    )
    assert re.search("uses byte 101.*a blocking copy uses it.*was changed.*uses byte 4096", result.stderr, re.DOTALL)
    assert re.search(r"warning: leak: .* 1 event,.*\n.*\n  it ended without aclFinalize", result.stderr)


@pytest.mark.parametrize(("handler", "status"), [("", -signal.SIGSEGV), ("signal(SIGSEGV, _exit);", signal.SIGSEGV)])
def test_any_other_fault_is_still_the_programs(program, handler, status):
    source = f'int main() {{ {handler} start(8); down(0, 8); *(volatile char *)"constant" = 0; }}'
    assert sanitized(program(START + source)).returncode == status
