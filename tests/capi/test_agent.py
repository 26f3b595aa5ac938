"""The native library and its agent: how they live and end with a program, and what C's own sanitizers make of them."""

import os
import signal
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from harness.c_api import build
from harness.processes import npuemu_command, server, wait_until

# It runs a call for each letter that it reads, and prints the status.
PUPPET = """
    #include <stdio.h>
    #include <stdlib.h>
    #include <sys/wait.h>
    #include <unistd.h>
    #include "acl/acl.h"

    static int run_a_child(void) {
        int status;
        if (!fork()) _exit(execlp("true", "true", NULL));
        wait(&status);
        return status || wait(&status) != -1;
    }

    int main(void) {
        for (int letter; (letter = getchar()) != EOF; fflush(stdout)) {
            if (letter == 'o') printf("%d\\n", aclrtSetDevice(0));
            if (letter == 's') printf("%d\\n", aclrtSynchronizeDevice());
            if (letter == 'f') printf("%d\\n", aclFinalize());
            if (letter == 'c') printf("%d\\n", run_a_child());
        }
    }
"""


class Puppet(subprocess.Popen):
    def do(self, letters):
        self.stdin.write(letters.encode())
        return [int(self.stdout.readline()) for _ in letters]

    def agent(self):
        mark = f"PUPPET={self.mark}".encode()
        (found,) = [p for p in psutil.process_iter() if p.pid != self.pid and mark in _environment(p)]
        return found


def _environment(process):
    try:
        return Path(f"/proc/{process.pid}/environ").read_bytes().split(b"\0")
    except OSError:
        return []


@pytest.fixture
def start(toolkit, tmp_path):
    (source := tmp_path / "puppet.c").write_text(PUPPET)
    binary = build(toolkit, source, tmp_path / "puppet")

    def started(address):
        environment = os.environ | {"NPUEMU_ADDRESS": address, "PUPPET": str(tmp_path)}
        puppet = Puppet(binary, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        puppet.mark = tmp_path
        return puppet

    return started


def test_no_python_enters_the_program_and_its_children_are_its_own(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("ocs") == [0, 0, 0]
        assert "libpython" not in Path(f"/proc/{puppet.pid}/maps").read_text()


def test_a_stopped_program_keeps_its_session_for_longer_than_a_lease(start):
    with server("--memory=1MiB", "--lease-seconds=1") as process, start(process.address) as puppet:
        assert puppet.do("o") == [0]
        puppet.send_signal(signal.SIGSTOP)
        time.sleep(3)
        puppet.send_signal(signal.SIGCONT)
        assert puppet.do("s") == [0]


def test_a_dead_agent_gives_a_code_and_finalising_starts_afresh(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("o") == [0]
        puppet.agent().kill()
        assert puppet.do("ssfos") == [107002, 107002, 107002, 0, 0]


def test_a_killed_program_leaves_no_agent(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("o") == [0]
        agent = puppet.agent()
        puppet.kill()
        wait_until(lambda: not _environment(agent))


@pytest.mark.parametrize("sanitizers", ["address,undefined", "thread"])
def test_the_library_is_clean_under_the_compilers_sanitizers(npu_address, tmp_path, sanitizers):
    flags = f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all"
    built = npuemu_command("toolkit", tmp_path / "toolkit", env=os.environ | {"CC": f"cc -g {' '.join(flags)}"})
    assert built.stderr == ""
    binary = build(tmp_path / "toolkit", Path(__file__).with_name("busy.cpp"), tmp_path / "busy", *flags)
    result = subprocess.run(binary, capture_output=True, text=True, env=os.environ | {"NPUEMU_ADDRESS": npu_address})
    assert (result.returncode, result.stdout, result.stderr) == (0, "done\n", "")
