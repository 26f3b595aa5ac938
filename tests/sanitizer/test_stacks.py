"""Where a finding or a fault says that a call was made."""

import inspect
import os
import re
import subprocess
import sys

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.processes import run_python
from npuemu import ops

REPORT = npuemu.Sanitizer(report_only=True)


def here():
    return f"test_stacks.py:{inspect.currentframe().f_back.f_lineno}"


def clear(x):
    x.memset(0, x.device.stream())


def race(device):
    x, lines = device.empty(4, np.int8), []
    clear(x), lines.append(here())
    clear(x), lines.append(here())
    return lines


def test_each_access_has_the_callers_of_its_wrapper(npu_connect):
    with npu_connect(sanitize=REPORT) as device:
        lines = race(device)
    (finding,) = device.findings
    assert re.search(
        rf"Memset writes.*\n +called from .*{lines[0]} in race\n(.*\n)+ +called from .*{lines[1]}", finding.message
    )
    assert [frame.function for frame in finding.stacks[0][:2]] == ["clear", "race"]
    assert "pytest" not in finding.message.replace("pytest-", "")


@pytest.mark.parametrize(("pattern", "count"), [("race", 0), ("test_a_suppression_*", 0), ("here", 1)])
def test_a_suppression_matches_any_frame(npu_connect, tmp_path, pattern, count):
    (path := tmp_path / "known.supp").write_text(f"DATA_RACE:{pattern}")
    with npu_connect(sanitize=npuemu.Sanitizer(report_only=True, suppressions=path)) as device:
        race(device)
    assert len(device.findings) == count


def test_the_users_own_line_comes_before_a_librarys(npu_connect, tmp_path):
    library = {}
    exec(compile("def clear(x):\n x.memset(0, x.device.stream())", "/env/site-packages/kit/é\x1b.py", "exec"), library)
    with npu_connect(sanitize=REPORT) as device:
        x = device.empty(4, np.int8)
        library["clear"](x), library["clear"](x), (line := here())
    assert f"{line}\n      by way of kit/é\\x1b.py:2 in clear\n" in device.findings[0].message


@pytest.mark.parametrize("options", [{"sanitize": True}, {"check_numerics": True}])
def test_a_fault_names_its_launch_even_in_a_graph(npu_connect, options):
    with npu_connect(**options) as device:
        x, index = device.tensor(np.float32([1, 2])), device.tensor([5])
        with device.capture() as graph:
            ops.take(x, index), (line := here())
        graph.replay()
        with raises(507035, "INDEX_OUT_OF_RANGE", line):
            device.synchronize()


def test_a_collectives_error_has_the_line_of_a_rank_in_another_process(npu_connect, npu_address):
    source = """if True:
        import sys, npuemu
        device = npuemu.connect(sanitize=True)
        ranks = device.communicator(sys.argv[1], 1, 2)
        ranks.all_reduce(device.tensor([1.0, 2.0]))
        device.synchronize()
    """
    with npu_connect(sanitize=True) as device:
        command, environment = [sys.executable, "-c", source], os.environ | {"NPUEMU_ADDRESS": npu_address}
        with subprocess.Popen([*command, root := device.root_info()], env=environment, stderr=subprocess.PIPE) as other:
            ranks = device.communicator(root, 0, 2)
            ranks.all_reduce(device.tensor([1.0])), (line := here())
            with raises(507018, "RANKS_DISAGREE", line, "<string>:5".replace("<", "(").replace(">", ")")):
                device.synchronize()
            assert line.encode() in other.stderr.read()


@pytest.mark.parametrize("flags", [["-O0"], ["-O2", "-fno-optimize-sibling-calls"]], ids=["called", "inlined"])
def test_a_c_wrappers_callers_are_named(program, flags):
    source = """#line 1
        static void *memory;
        static int clear(aclrtStream stream) { return aclrtMemsetAsync(memory, 8, 0, 8, stream); }
        int main() {
            aclrtStream side;
            aclrtSetDevice(0), aclrtCreateStream(&side), aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST);
            clear(nullptr);
            clear(side);
            if (aclrtSynchronizeDevice()) puts(aclGetRecentErrMsg());
        }
    """
    environment = os.environ | {"NPUEMU_SANITIZE": "1"}
    printed = subprocess.run([program(source, *flags)], capture_output=True, text=True, env=environment).stdout
    assert re.findall(r"Memset .*program.cpp:2\n +called from .*program.cpp:(\d) in main", printed) == ["6", "7"]


def test_ctypes_gives_pythons_lines(toolkit, npu_address):
    source = f"""import ctypes as c, threading
runtime, memory = c.CDLL({str(toolkit / "lib64/libascendcl.so")!r}), c.c_void_p()
def 释放():
    return runtime.aclrtFree(memory)
def work():
    runtime.aclrtSetDevice(0), runtime.aclrtMalloc(c.byref(memory), c.c_size_t(8), 0)
    [释放() for _ in "a"]
    释放()
threading.Thread(target=work).start()
"""
    printed = run_python(source, NPUEMU_ADDRESS=npu_address, NPUEMU_SANITIZE="report", LC_ALL="C.UTF-8").stderr
    assert "Free at <string>:4 gives back an allocation that is gone\n      called from <string>:8 in work\n" in printed
    assert re.search(r"it was freed at <string>:4\n(.*\n)? +called from <string>:7 in work\n", printed)
