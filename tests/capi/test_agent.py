"""The native library and its agent: how they live and end with a program, and what C's own sanitizers make of them."""

import json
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
    #include <pthread.h>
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

    static void *synchronise_for_ever(void *unused) {
        for (aclrtSetDevice(0);; pthread_testcancel()) aclrtSynchronizeDevice();
        return unused;
    }

    static int cancel_threads(void) {
        for (int i = 0; i < 50; i++) {
            pthread_t thread;
            pthread_create(&thread, NULL, synchronise_for_ever, NULL);
            usleep(20 * i);
            pthread_cancel(thread);
            pthread_join(thread, NULL);
        }
        return 0;
    }

    static int print_with_no_standard_streams(void) {
        int input = dup(0), output = dup(1);
        for (int stream = 0; stream < 3; stream++) close(stream);
        int status = aclrtSetDevice(0);
        for (int stream = 0; stream < 3; stream++) status |= write(stream, "not for the agent", 17) != -1;
        dup2(input, 0);
        dup2(output, 1);
        return status;
    }

    int main(void) {
        for (int letter; (letter = getchar()) != EOF; fflush(stdout)) {
            if (letter == 'o') printf("%d\\n", aclrtSetDevice(0));
            if (letter == 's') printf("%d\\n", aclrtSynchronizeDevice());
            if (letter == 'f') printf("%d\\n", aclFinalize());
            if (letter == 'c') printf("%d\\n", run_a_child());
            if (letter == 'k') printf("%d\\n", cancel_threads());
            if (letter == 'x') printf("%d\\n", print_with_no_standard_streams());
            if (letter == 'n') printf("%d\\n", aclrtGetDeviceCount(&(uint32_t){0}));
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


def test_a_session_is_shown_as_the_programs_and_not_its_agents(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("o") == [0]
        status = json.loads(npuemu_command("smi", "--json", "--interval=0.05", "--address", npu_address).stdout)
    (row,) = [row for row in status["sessions"] if row["pid"] == puppet.pid]
    assert (row["program"], row["client"].partition("/")[0]) == ("puppet", "npuemu-c")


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


def test_an_agent_that_dies_after_finalising_is_replaced_too(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("of") == [0, 0]
        puppet.agent().kill()
        assert puppet.do("nfos") == [107002, 100037, 0, 0]


@pytest.mark.parametrize("letter", ["k", "x"], ids=["cancelled threads", "closed standard streams"])
def test_the_library_goes_on_after(start, npu_address, letter):
    with start(npu_address) as puppet:
        assert puppet.do(letter + "os") == [0, 0, 0]


def test_a_killed_program_leaves_no_agent(start, npu_address):
    with start(npu_address) as puppet:
        assert puppet.do("o") == [0]
        agent = puppet.agent()
        puppet.kill()
        wait_until(lambda: not _environment(agent))


@pytest.mark.parametrize("sanitizers", ["address,undefined", "thread"])
@pytest.mark.slow
def test_the_library_is_clean_under_the_compilers_sanitizers(npu_address, tmp_path, sanitizers):
    flags = f"-fsanitize={sanitizers}", "-fno-sanitize-recover=all"
    built = npuemu_command("toolkit", tmp_path / "toolkit", env=os.environ | {"CC": f"cc -g {' '.join(flags)}"})
    assert built.stderr == ""
    binary = build(tmp_path / "toolkit", Path(__file__).with_name("busy.cpp"), tmp_path / "busy", *flags)
    result = subprocess.run(binary, capture_output=True, text=True, env=os.environ | {"NPUEMU_ADDRESS": npu_address})
    assert (result.returncode, result.stdout, result.stderr) == (0, "done\n", "")
