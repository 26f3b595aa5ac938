import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, raises
from harness.cable import Cable
from harness.commands import RawCommands
from harness.holding import held, held_by_upload
from harness.processes import python_command, run_python, server, wait_until
from harness.stalls import BLOCKABLE, blocked, stopped
from harness.tenants import tenant_server
from npuemu._transport import heartbeat

MEMORY = 8 << 20
LEASE = 2

HOARDER = """
    import sys, npuemu
    device = npuemu.connect(sys.argv[1], token=sys.argv[2])
    x = device.tensor([7]).buffer, device.malloc(1 << 20)
    print("holding", flush=True)
    input()
    try:
        print(x[0].tensor(1, "int64").numpy())
    except npuemu.SessionError as error:
        print(error.reason)
"""


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    tenants = {"brief": "", "patient": "lease_seconds = 3600", "idler": "lease_seconds = 3600\nidle_seconds = 1"}
    flags = f"--memory={MEMORY}", f"--lease-seconds={LEASE}"
    with tenant_server(tmp_path_factory.mktemp("leases"), *flags, **tenants) as process:
        watcher = process.connect("patient")
        process.is_all_free = lambda: watcher.memory_info().free == MEMORY
        yield process


def hoarder(shared, tenant):
    command = python_command(HOARDER, shared.address, f"{tenant}-token")
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    assert process.stdout.readline() == "holding\n"
    return process


def test_a_killed_clients_resources_return_without_waiting_for_its_lease(shared):
    with hoarder(shared, "patient") as process:
        assert not shared.is_all_free()
        process.kill()
    wait_until(shared.is_all_free)


def test_a_paused_client_loses_its_session_unless_its_tenant_has_a_long_lease(shared):
    with hoarder(shared, "brief") as brief, hoarder(shared, "patient") as patient, shared.connect("patient") as watcher:
        before = watcher.memory_info().free
        for process in (patient, brief):
            process.send_signal(signal.SIGSTOP)
        wait_until(lambda: watcher.memory_info().free > before)
        for process in (patient, brief):
            process.send_signal(signal.SIGCONT)
        assert (brief.communicate("\n")[0], patient.communicate("\n")[0]) == ("SESSION_LOST\n", "[7]\n")


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's socket options")
def test_neither_side_has_a_keepalive_that_would_cut_a_pause_short():
    """gRPC gives a socket a user timeout exactly when keepalive is on. `make test-fleet` can pause for minutes."""
    program = """
        import asyncio, grpc, psutil, socket
        from npuemu._transport.channel import Endpoint, open_channel
        from npuemu_server.rpc.transport import grpc_server

        async def main():
            server = grpc_server([])
            port = server.add_insecure_port("127.0.0.1:0")
            await server.start()
            with open_channel(Endpoint(f"127.0.0.1:{port}")) as channel:
                await asyncio.to_thread(grpc.channel_ready_future(channel).result)
                for end in psutil.Process().net_connections():
                    if end.raddr:
                        with socket.fromfd(end.fd, end.family, end.type) as copy:
                            print(copy.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT))
            await server.stop(None)

        asyncio.run(main())
    """
    result = run_python(program)
    assert result.stdout == "0\n0\n", result.stderr


@pytest.mark.parametrize("stalled", [stopped, blocked])
def test_a_stalled_server_expires_nobodys_lease_for_it(stalled):
    with (
        server(f"--memory={MEMORY}", "--lease-seconds=1", "--idle-seconds=2", command=BLOCKABLE) as process,
        npuemu.connect(process.address) as idle,
        npuemu.connect(process.address) as waiting,
        GrpcApi(process.address) as unary,
        ThreadPoolExecutor() as pool,
    ):
        x, y = idle.tensor([7]), waiting.tensor([8])
        unary.malloc(1 << 20)
        with stalled(process):
            read = pool.submit(y.numpy)
            time.sleep(2.5)
        assert unary.call("Ping").lease_seconds == 1
        assert (x.numpy(), read.result()) == (7, 8)
        # The clock runs again, so the one that now stays silent is reclaimed.
        wait_until(lambda: idle.memory_info().free > MEMORY - (1 << 20))


def test_a_cut_off_client_hears_session_lost_and_its_resources_return(shared, monkeypatch):
    monkeypatch.setattr(heartbeat, "_STALL_SECONDS", 0)
    with Cable(shared.address) as cable, npuemu.connect(cable.address, token="brief-token") as device:
        x = device.tensor(np.zeros(1 << 20))
        cable.cut()
        with raises(107002, "SESSION_LOST", "session lost", "has not answered"):
            x.numpy()
        wait_until(shared.is_all_free)


def test_a_unary_session_lives_by_its_lease_alone_even_with_a_call_stalled(shared):
    with GrpcApi(shared.address, "brief-token") as api:
        api.malloc(MEMORY)
        for _ in range(6):
            time.sleep(LEASE / 4)
            assert api.call("Ping").lease_seconds == LEASE
        with held_by_upload(api.runtime, api.metadata, 0) as stalled:
            waiting = api.start("Synchronize")
            for call in (waiting, stalled):
                with raises(107002, "SESSION_LOST", "lease ran out"):
                    call.result()
        wait_until(shared.is_all_free)
        with raises(107002, "SESSION_LOST", "lease ran out"):
            api.call("Ping")


def test_an_idle_live_client_keeps_its_own(shared):
    with shared.connect("brief") as device:
        x = device.tensor([7])
        time.sleep(2 * LEASE)
        assert x.numpy() == 7


def test_an_idle_limit_ends_an_unused_session_but_not_one_that_waits_for_work(shared):
    with shared.connect("idler") as unused, shared.connect("idler") as waiting, held(waiting.default_stream):
        x = unused.tensor([7])
        wait_until(shared.is_all_free)
        time.sleep(1)
        with raises(107002, "SESSION_LOST", "idle for its limit of 1 s"):
            x.numpy()
        assert waiting.tensor([7]).numpy() == 7


def test_after_a_restart_both_apis_say_session_lost_and_nothing_runs():
    with server() as first, npuemu.connect(first.address) as device, GrpcApi(first.address) as api:
        x, y = device.tensor(np.zeros(1 << 20, np.float32)), api.put([1.5], "float32")
        _, executor = api.phase_one("InplaceFrac", input_ref=y)
        first.kill()
        first.wait()
        with server(listen=first.address):
            with raises(107002, "SESSION_LOST"):
                x.numpy()
            with GrpcApi(first.address) as fresh, raises(107002, "SESSION_LOST", "restarted"):
                fresh.metadata = api.metadata
                fresh.phase_two("InplaceFrac", 0, 0, executor)


def test_a_silent_clients_backlog_does_not_renew_its_lease(shared):
    with GrpcApi(shared.address, "brief-token") as api, RawCommands(api) as commands:
        memset = {"memset": {"address": api.malloc(MEMORY), "size": MEMORY}}
        commands.send(*[memset] * 150_000, {"id": 1, "ping": {}})
        with raises(107002, "SESSION_LOST", "lease ran out"):
            next(commands.replies)
