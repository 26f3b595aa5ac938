import sys

import pytest

from harness.processes import run_python

CONNECT_IN_A_CHILD = """
        def connect_in_a_child():
            if not os.fork():
                signal.alarm(20)
                try:
                    with npuemu.connect(sys.argv[1]) as device:
                        print(device.tensor([7]).numpy(), flush=True)
                except npuemu.SessionError as error:
                    print(error.reason, flush=True)
                os._exit(0)
            assert os.wait()[1] == 0
"""


@pytest.mark.skipif(sys.platform != "linux", reason="counts threads in /proc")
def test_a_child_that_closes_its_files_lives_to_exec(npu_address):
    program = """
        import os, subprocess, sys, npuemu

        def has_no_thread_of_grpc():
            assert len(os.listdir("/proc/self/task")) == 1

        with npuemu.connect(sys.argv[1]) as device:
            x = device.tensor([7])
            print({subprocess.run("true", preexec_fn=has_no_thread_of_grpc).returncode for _ in range(20)}, x.numpy())
            print("GRPC_ENABLE_FORK_SUPPORT" in os.environ)
    """
    result = run_python(program, npu_address)
    assert (result.stdout, result.stderr) == ("{0} [7]\nFalse\n", "")


def test_a_child_can_connect_unless_it_was_forked_while_a_device_was_open(npu_address):
    program = f"""
        import os, signal, sys, npuemu
        {CONNECT_IN_A_CHILD}
        with npuemu.connect(sys.argv[1]):
            connect_in_a_child()
        for _ in range(6):
            connect_in_a_child()
            npuemu.connect(sys.argv[1]).close()
    """
    result = run_python(program, npu_address)
    assert result.stdout == "SESSION_FORKED\n" + "[7]\n" * 6, result.stderr
