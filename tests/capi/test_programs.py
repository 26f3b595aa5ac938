"""Real C and C++ programs, and the commands that build and run them."""

import os
import re
import shlex
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from harness.c_api import PREAMBLE
from harness.processes import NPUEMU, npuemu_command

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/c"
RESULTS = """take: 4 1.5
masked_select: 1.5 3
argmax: 0 1
replication_pad1d: 1.5 1.5 -2.25 3 3 4
frac: 0.5 -0.25 0 0
inplace_frac: 0.5 -0.25 0 0
"""


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@pytest.mark.slow
def test_the_manuals_commands_run_the_c_example(toolkit, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    script = re.search("```sh\n(.*?)```", (ROOT / "docs/c-api.md").read_text(), re.DOTALL)[1]
    result = run(
        "sh",
        "-ec",
        script,
        cwd=tmp_path,
        env=os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"},
    )
    told = [line for line in result.stderr.splitlines() if "compiling kernels" not in line]
    assert (result.returncode, told) == (0, ["npuemu: errors found: 0; warnings: 0"])
    assert result.stdout.endswith(RESULTS)


@pytest.mark.slow
def test_the_cpp_examples_through_cmake(toolkit, tmp_path, npu_address):
    settings, source = shlex.quote(str(toolkit / "set_env.sh")), shlex.quote(str(EXAMPLES))
    script = f". {settings}; cmake -S {source} -B . >&2; cmake --build . >&2; ./operators; ./threads"
    result = run(
        "sh", "-ec", script, cwd=tmp_path, env=os.environ | {"NPUEMU_ADDRESS": npu_address, "NPUEMU_SANITIZE": "1"}
    )
    assert result.stdout == RESULTS + "".join(f"{number / 8:g}\n" for number in range(8)), result.stderr
    assert result.returncode == 0


@pytest.mark.parametrize("language", [["cc", "-xc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]], ids=["C", "C++"])
@pytest.mark.exhaustive
def test_each_header_stands_alone(toolkit, language):
    headers = [path for path in (toolkit / "include").rglob("*.h") if path.name != "op_errno.h"]
    assert run(*language, "-fsyntax-only", "-pedantic", "-Wall", "-Wextra", *headers).stderr == ""


def test_a_program_can_end_with_work_queued_threads_calling_and_destructors_to_run(program):
    binary = program("""
        static void *memory;
        static struct Last { ~Last() { printf("%d %d\\n", aclrtSynchronizeDevice(), aclrtFree(memory)); } } last;
        int main() {
            aclrtSetDevice(0);
            aclrtMalloc(&memory, 1 << 24, ACL_MEM_MALLOC_HUGE_FIRST);
            for (int i = 0; i < 20; i++) aclrtMemsetAsync(memory, 1 << 24, i, 1 << 24, nullptr);
            std::thread([] { for (;;) if (aclrtSetDevice(0) || aclrtSynchronizeDevice()) abort(); }).detach();
            return 3;
        }
    """)
    for _ in range(3):
        result = run(binary, env=os.environ | {"PYTHONHOME": "/nowhere"})
        assert (result.returncode, result.stdout, result.stderr) == (3, "0 0\n", "")


def test_ctrl_c_is_still_the_programs_and_a_forked_child_gets_a_code(program):
    binary = program("""
        int main() {
            aclrtSetDevice(0);
            if (!fork()) exit(printf("%d\\n", aclrtSynchronizeDevice()) < 0);
            wait(nullptr);
            printf("%d\\n", aclrtSynchronizeDevice());
            fflush(stdout);
            raise(SIGINT);
        }
    """)
    result = run(binary, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    assert (result.returncode, result.stdout) == (-signal.SIGINT, "107002\n0\n")


@pytest.mark.parametrize("flags", [["-fPIE", "-pie"], ["-no-pie"]], ids=["pie", "fixed"])
def test_the_sanitizer_names_c_lines_lets_the_program_run_on_and_fails_it(program, flags):
    source = """int main() {
        void *memory;
        char byte;
        aclrtSetDevice(0);
        aclrtMalloc(&memory, 8, ACL_MEM_MALLOC_HUGE_FIRST);
        aclrtMemsetAsync(memory, 8, 0, 8, nullptr);
        int status = aclrtMemcpy(&byte, 1, memory, 1, ACL_MEMCPY_DEVICE_TO_HOST);
        printf("%d %d\\n", status, aclFinalize());
    }"""
    result, first = npuemu_command("exec", "--sanitize", "--", program(source, *flags)), PREAMBLE.count("\n")
    assert (result.returncode, result.stdout) == (66, "0 0\n")
    assert re.search(
        rf"Memset writes .*program.cpp:{first + 6}\n  Read reads .*program.cpp:{first + 7}\n", result.stderr
    )
    assert re.search(rf"leak: .*program.cpp:{first + 5} ", result.stderr)


def test_exec_passes_on_arguments_signals_and_status(npu_address):
    exec_ = "exec", "--address", npu_address
    assert npuemu_command(*exec_, "sh", "-c", 'echo "$1"; exit 7', "-", "--help").stdout == "--help\n"
    assert npuemu_command(*exec_, "--", "sh", "-c", "kill -KILL $$").returncode == -signal.SIGKILL
    assert npuemu_command(*exec_, "--", "./no-such-program").returncode == 127
    script = "trap 'exit 9' TERM; echo ready; while :; do sleep 0.05; done"
    with subprocess.Popen([*NPUEMU, *exec_, "--", "sh", "-c", script], stdout=subprocess.PIPE) as wrapper:
        wrapper.stdout.readline()
        wrapper.terminate()
        assert wrapper.wait() == 9


def test_exec_brings_a_toolkit_or_says_in_one_line_why_not(npu_address, tmp_path):
    script = 'ls "$ASCEND_CUSTOM_PATH/lib64/libhccl.so" "$ASCEND_OPP_PATH" >&2; echo "$LD_LIBRARY_PATH"'
    exec_ = "exec", "--address", npu_address, "--", "/bin/sh", "-c"
    result = npuemu_command(*exec_, f"set -e; {script}", env=os.environ | {"LD_LIBRARY_PATH": "/mine"})
    assert re.fullmatch(r"/.*/lib64:/mine\n", result.stdout)
    bare = {"PATH": "", "CC": "", "NPUEMU_CACHE_DIR": str(tmp_path)}
    result = npuemu_command(*exec_, "echo ran", env=os.environ | bare)
    assert result.stdout == "ran\n"
    assert re.fullmatch(r"npuemu: .* needs a C compiler.*\n", result.stderr)


def test_the_library_loads_in_a_python_of_another_environment(toolkit, tmp_path, npu_address):
    venv.create(tmp_path, symlinks=True)
    source = f"""if True:
        import ctypes
        runtime = ctypes.CDLL({str(toolkit / "lib64/libascendcl.so")!r})
        operators = ctypes.CDLL({str(toolkit / "lib64/libopapi.so")!r})
        print(runtime.aclrtSetDevice(0), operators.aclrtSynchronizeDevice(), operators.aclrtFree(None))
    """
    result = run(tmp_path / "bin/python", "-I", "-c", source, env=os.environ | {"NPUEMU_ADDRESS": npu_address})
    assert (result.returncode, result.stdout, result.stderr) == (0, "0 0 100000\n", "")


def test_toolkit_says_what_it_lacks_and_overwrites_nothing_of_anothers(tmp_path):
    assert "needs a C compiler" in npuemu_command("toolkit", tmp_path, env=os.environ | {"PATH": "", "CC": ""}).stderr
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "set_env.sh").touch()
    assert "holds something else" in npuemu_command("toolkit", tmp_path).stderr


def test_a_const_tensor_goes_wherever_the_published_headers_take_one(program):
    source = """
        #include "aclnnop/aclnn_add.h"
        #include "aclnnop/aclnn_relu.h"
        int main() {
            const aclTensor *none = nullptr;
            uint64_t size;
            aclOpExecutor *executor;
            printf("%d ", aclnnInplaceAddGetWorkspaceSize(none, none, nullptr, &size, &executor));
            printf("%d", aclnnReluGetWorkspaceSize(none, none, &size, &executor));
        }
    """
    assert subprocess.check_output([program(source)], text=True) == "161001 161001"
