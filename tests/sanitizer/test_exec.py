"""What `npuemu exec` does for any program, and for its CI."""

import json
import re
import shutil
import sys

import pytest

from harness.processes import npuemu_command

RACE = """
import numpy, npuemu
def race(device):
    x = device.empty(4, "int8")
    x.memset(0, device.stream())
    x.memset(1, device.stream())
"""
C_RACE = """#line 1
    extern "C" void race(int ordered) {
        void *memory;
        aclrtStream side;
        aclrtSetDevice(0), aclrtCreateStream(&side), aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST);
        aclrtMemsetAsync(memory, 8, 0, 8, nullptr);
        if (ordered) aclrtSynchronizeDevice();
        aclrtMemsetAsync(memory, 8, 0, 8, side);
    }
    int main(int count, char **) { race(count > 1); }
"""


@pytest.fixture
def execute(npu_address, tmp_path):
    return lambda *words: npuemu_command("exec", f"--address={npu_address}", *words, cwd=tmp_path)


def python(folder, source, name="job é.py"):
    (folder / name).write_text(source)
    return "--", sys.executable, name


def test_findings_are_written_as_json_and_sarif(execute, tmp_path):
    result = execute(
        "--sanitize", "--json=f.json", "--sarif=f.sarif", *python(tmp_path, f"{RACE}race(d := npuemu.connect())")
    )
    assert result.returncode == 66
    (finding,) = json.loads((tmp_path / "f.json").read_text())["findings"]
    assert [finding[key] for key in ("reason", "severity", "file", "line")] == [
        "DATA_RACE",
        "error",
        str(tmp_path / "job é.py"),
        5,
    ]
    assert [frame["line"] for frame in finding["calls"][1]["stack"]] == [6, 7]
    assert finding["message"] in result.stderr
    (sarif,) = json.loads((tmp_path / "f.sarif").read_text())["runs"][0]["results"]
    assert (sarif["ruleId"], sarif["level"]) == ("DATA_RACE", "error")
    file = {"uri": "job%20%C3%A9.py", "uriBaseId": "SRCROOT"}
    assert sarif["locations"][0]["physicalLocation"] == {"artifactLocation": file, "region": {"startLine": 5}}


def test_a_warning_fails_only_a_strict_run_and_a_status_of_the_programs_stays(execute, tmp_path):
    warned = "import npuemu; npuemu.ops.cat([(d := npuemu.connect()).tensor([1], 'uint64')], 0)"
    assert execute("--sanitize", *python(tmp_path, warned)).returncode == 0
    assert execute("--chip=910B1", "--strict", *python(tmp_path, warned)).returncode == 66
    assert execute("--sanitize", "--strict", *python(tmp_path, f"{warned}; exit(3)")).returncode == 3


def test_a_file_is_found_after_the_program_changes_its_folder(execute, tmp_path):
    (tmp_path / "known.txt").write_text("DATA_RACE:race\n")
    program = python(tmp_path, f"{RACE}import os; os.chdir('..'); race(d := npuemu.connect())")
    result = execute("--sanitize", "--suppressions=known.txt", *program)
    assert (result.returncode, result.stderr) == (0, "npuemu: errors found: 0; warnings: 0\n")


def test_a_private_servers_options_are_not_dropped_silently(execute):
    result = execute("--devices=2", "--memory=1GiB", "--", "echo", "ran")
    assert result.stdout == "ran\n"
    assert "ignoring --memory and --devices" in result.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--json=f.json"], "need --sanitize"),
        (["--sanitize", "--sarif=missing/f"], "cannot write"),
        (["--dump=."], "holds something"),
        (["--dump-limit=1MiB"], "need --dump"),
        (["--dump=new", "--dump-operators=mul,sofmax"], "did you mean softmax"),
        (["--faults=take"], "fault_operators.NAME=N"),
        (["--chip=A100"], "Ascend910B1"),
    ],
)
def test_a_bad_option_is_named_before_the_program_runs(execute, tmp_path, words, message):
    (tmp_path / "precious").touch()
    result = execute(*words, "--", "echo", "ran")
    assert (result.stdout, result.stderr.count("\n")) == ("", 1)
    assert message in result.stderr


@pytest.mark.skipif(not shutil.which("ctest"), reason="needs CMake")
def test_ctest_fails_the_guilty_tests_and_shows_why(execute, program, tmp_path):
    binary, _ = program(C_RACE), python(tmp_path, f"{RACE}race(d := npuemu.connect())", "job.py")
    tests = f'add_test(c "{binary}")\nadd_test(clean "{binary}" 1)\nadd_test(python "{sys.executable}" job.py)\n'
    (tmp_path / "CTestTestfile.cmake").write_text(tests)
    result = execute("--sanitize", "--", "ctest")
    assert re.findall(r"#\d: (\w+) \.+\W+(\w+)", result.stdout) == [
        ("c", "Failed"),
        ("clean", "Passed"),
        ("python", "Failed"),
    ]
    assert re.search(r"program.cpp:7.*job.py:6", result.stdout, re.DOTALL)


@pytest.mark.parametrize("workers", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_pytest_fails_the_guilty_tests_and_shows_why(execute, program, tmp_path, npu_address, workers):
    source = f"""{RACE}
import ctypes, pytest
library, device = ctypes.CDLL({str(program(C_RACE, "-shared", "-fPIC"))!r}), npuemu.connect()
@pytest.mark.parametrize("ordered", [0, 1, 0])
def test_c(ordered): library.race(ordered)
@pytest.mark.parametrize("again", [0, 1])
def test_python(again): race(device)
def test_fixture(npu): race(npu)
def test_expected():
    with pytest.raises(npuemu.SanitizerError), npuemu.connect(sanitize=True) as own: race(own)
"""
    python(tmp_path, source, "test_job.py")
    command = sys.executable, "-m", "pytest", f"--npu-address={npu_address}", f"-n{workers}", "test_job.py"
    result = execute("--sanitize", "--", *command)
    failed = sorted(re.findall(r"^FAILED test_job.py::test_(\S+)", result.stdout, re.MULTILINE))
    assert (result.returncode, failed) == (1, ["c[0_0]", "c[0_1]", "fixture", "python[0]", "python[1]"])
    assert "5 failed, 2 passed" in result.stdout
    assert re.search(r"program.cpp:7\n +called from .*test_job.py:11 in test_c", result.stdout)


def test_faults_can_be_set_for_a_c_program(execute, program):
    source = """int main() {
        void *memory;
        aclrtSetDevice(0);
        for (int i = 0; i < 3; i++) printf("%d ", aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST));
    }"""
    result = execute("--faults=fail_allocation=2", "--faults=slow_streams.0=0.01, shuffle=true", "--", program(source))
    assert result.stdout == "0 207001 0 "


def test_any_program_is_traced_and_its_replay_can_leave_out_round_trips(program, tmp_path, monkeypatch):
    monkeypatch.delenv("NPUEMU_ADDRESS")
    source = """int main() {
        void *memory;
        aclrtSetDevice(0), aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST);
        for (int i = 0; i < 50; i++) aclrtMemsetAsync(memory, 8, i, 8, nullptr), aclrtSynchronizeStream(nullptr);
        abort();
    }"""
    job = """if True:
        import npuemu
        idle, device = npuemu.connect(), npuemu.connect(device=1)
        with device.trace("own.json"): pass
        device.tensor([1]).numpy()
    """
    python(tmp_path, job, "job.py")
    script = f'"{program(source)}"; "{sys.executable}" job.py'
    result = npuemu_command(
        "exec", "--devices=2", "--memory=16MiB", "--trace=t.json", "--", "sh", "-c", script, cwd=tmp_path
    )
    assert re.findall(r"device (\d) is in (.*)", result.stderr) == [("0", "t.json"), ("1", "t.2.json")], result.stderr
    events = json.loads((tmp_path / "t.json").read_text())["traceEvents"]
    assert [event["name"] for event in events].count("Memset") == 50
    rates = []
    for setting in ("true", "false"):
        (tmp_path / "s.toml").write_text(f"""
            duration = 2
            device = {{ memory = "1MiB", bandwidth = 1e9, launch_cost = "10us" }}
            tenants.a = {{ arrivals.think = "1ms", trace = "t.json", round_trips = {setting} }}
        """)
        summary = json.loads(npuemu_command("simulate", tmp_path / "s.toml", "--policy=fifo", "--json").stdout)
        rates.append(summary["policies"]["fifo"]["tenants"]["a"]["jobs_per_second"])
    assert rates[1] > rates[0]


@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_gdb_prints_a_descriptor_with_its_values_and_hides_no_race(execute, program):
    source = """
        #include "aclnn/aclnn_base.h"
        int main() {
            static float values[2000];
            for (int i = 0; i < 2000; i++) values[i] = i;
            void *memory;
            aclrtSetDevice(0), aclrtMalloc(&memory, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST);
            aclrtMemcpyAsync(memory, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE, nullptr);
            int64_t shape[] = {2, 1000}, strides[] = {1, 2};
            aclTensor *x = aclCreateTensor(shape, 2, ACL_FLOAT, strides, 0, ACL_FORMAT_ND, shape, 2, memory);
            aclIntArray *lengths = aclCreateIntArray(shape, 2);
            aclrtMemset(memory, 4, 0, 4);
            return x && lengths;
        }
    """
    calls = [f"-ex=call npuemuPrint({name})" for name in ("x", "lengths", "memory")]
    binary = program(source)
    line = binary.with_suffix(".cpp").read_text().partition("aclrtMemset(")[0].count("\n") + 1
    commands = (
        "gdb",
        "-nx",
        "-batch",
        "-iex=set debuginfod enabled off",
        f"-ex=break {line}",
        "-ex=run",
        *calls,
        "-ex=continue",
    )
    printed = execute("--sanitize", "--", *commands, binary).stderr
    assert "float32[2, 1000] with strides [1, 2], in ND, at 0x" in printed
    assert re.search(r"\[\[0\S*, +2\S*, +4\S*, \.\.\., .*\n.*1\.?999\S*\]\]\n\[2, 1000\]\n.*no descriptor", printed)
    assert "DATA_RACE" in printed
