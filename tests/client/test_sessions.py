import gc
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.processes import python_command, run_python, server, wait_until


def is_listening(address):
    host, port = address.split(":")
    with socket.socket() as probe:
        return probe.connect_ex((host, int(port))) == 0


def test_the_client_imports_nothing_of_the_server():
    result = run_python("import sys; from npuemu import aclnn, ops; print(*sys.modules)")
    assert "npuemu.ops" in result.stdout.split()
    assert not {"numba", "llvmlite", "npuemu_server", "rich", "typer", "google.rpc"} & set(result.stdout.split())


def test_queued_work_is_sent_though_its_wait_runs_out_as_it_starts(npu_address):
    """As on a busy machine. Rank 1's call would otherwise lie unsent, since only rank 0 ever waits."""
    program = """
        import npuemu, npuemu._transport.outbox as outbox
        outbox._FIRST_WAIT_SECONDS = outbox._LONGEST_WAIT_SECONDS = 1e-9
        first, second = npuemu.communicators([npuemu.connect(), npuemu.connect()], timeout=20)
        for _ in range(300):
            x, y = first.device.tensor([1]), second.device.tensor([2])
            first.all_reduce(x), second.all_reduce(y)
            assert x.item() == 3
    """
    assert run_python(program, NPUEMU_ADDRESS=npu_address).stderr == ""


def test_the_address_comes_from_the_environment_and_no_proxy_captures_loopback(npu_address):
    with socket.create_server(("127.0.0.1", 0)) as silent_proxy:
        proxy = f"http://127.0.0.1:{silent_proxy.getsockname()[1]}"
        program = "import npuemu; print(npuemu.connect().tensor([7]).numpy())"
        result = run_python(program, NPUEMU_ADDRESS=npu_address, http_proxy=proxy, https_proxy=proxy, grpc_proxy=proxy)
    assert (result.stdout, result.stderr, result.returncode) == ("[7]\n", "", 0)


def test_an_unreachable_server_is_explained():
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        with raises(207004, "SERVER_UNREACHABLE", address, "refused"):
            npuemu.connect(address)
        taken.listen()
        with raises(207004, "SERVER_UNREACHABLE", "in time"):
            npuemu.connect(address, timeout=0.2)
    other = grpc.server(ThreadPoolExecutor(1))
    port = other.add_insecure_port("127.0.0.1:0")
    other.start()
    with raises(207004, "SERVER_UNREACHABLE", "another kind of server"):
        npuemu.connect(f"127.0.0.1:{port}")
    other.stop(None)


def test_a_closed_device_says_so(npu):
    x = npu.tensor([1])
    npu.close()
    npu.close()
    for call in (x.numpy, npu.synchronize, npu.default_stream.synchronize, lambda: npu.malloc(1)):
        with raises(107002, "SESSION_CLOSED"):
            call()


def test_a_dead_server_wakes_a_waiting_client():
    with server() as process, npuemu.connect(process.address) as device, ThreadPoolExecutor() as pool:
        with held(device.default_stream):
            waiting = pool.submit(device.synchronize)
            process.kill()
            with raises(107002, "SESSION_LOST", "session lost"):
                waiting.result()
        with pytest.raises(npuemu.SessionError):
            device.tensor([1])


def test_a_private_server_ends_with_its_device():
    closed, dropped = npuemu.local(memory=4096, workers=1), npuemu.local()
    assert closed.memory_info().total == 4096
    closed.close()
    assert not is_listening(closed.address)
    address = dropped.address
    del dropped
    gc.collect()
    wait_until(lambda: not is_listening(address))


def test_a_private_server_ends_with_a_killed_program():
    program = python_command("import npuemu; device = npuemu.local(); print(device.address, flush=True); input()")
    with subprocess.Popen(program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        address = process.stdout.readline().strip()
        assert is_listening(address)
        process.kill()
    wait_until(lambda: not is_listening(address))


def test_bad_settings_for_a_private_server_are_explained():
    with pytest.raises(npuemu.AclError, match="'lots' is not a size"):
        npuemu.local(memory="lots")
    with pytest.raises(npuemu.AclError, match="--wrokers"):
        npuemu.local(wrokers=1)


def test_a_forked_child_gets_an_error_and_leaves_the_session_alone():
    program = """
        import os, sys, npuemu
        with npuemu.local() as device:
            x = device.tensor([7])
            if not os.fork():
                try:
                    x.numpy()
                except npuemu.SessionError as error:
                    print(error.reason, flush=True)
                del x
                sys.exit()
            print(os.wait()[1], x.numpy())
    """
    assert run_python(program).stdout == "SESSION_FORKED\n0 [7]\n"


def test_the_pytest_plugin_gives_one_server_and_fresh_sessions(pytester):
    pytester.makepyfile(
        """
        import npuemu, pytest
        kept = []

        def test_first(npu):
            kept.append(npu.tensor([1]))

        def test_second(npu):
            assert npu.address == kept[0].device.address
            assert npu.memory_info() == (1 << 20, 1 << 20)
            with pytest.raises(npuemu.SessionError):
                kept[0].numpy()
        """
    )
    pytester.runpytest_subprocess("--npu-memory=1MiB").assert_outcomes(passed=2)


@pytest.mark.slow
def test_the_device_stays_usable_wherever_ctrl_c_lands(npu_address):
    program = """
        import faulthandler, random, signal, sys, numpy as np, npuemu
        faulthandler.dump_traceback_later(100, exit=True)
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        with npuemu.connect(sys.argv[1]) as device:
            small, large = device.tensor(np.float32([1.5])), np.ones(300_000, np.float32)
            actions = [lambda: npuemu.ops.frac(small).numpy(), lambda: device.tensor(large).numpy()]
            for number in range(1500):
                try:
                    signal.setitimer(signal.ITIMER_REAL, random.uniform(1e-4, 5e-3))
                    for _ in range(500):
                        actions[number % 2]()
                except KeyboardInterrupt:
                    pass
            print(npuemu.ops.frac(small).numpy())
    """
    result = run_python(program, npu_address)
    assert result.stdout == "[0.5]\n", result.stderr
