import signal
from concurrent.futures import ThreadPoolExecutor

import grpc
import numpy as np
from grpc_health.v1 import health_pb2, health_pb2_grpc

import npuemu
from harness.apis import CHANNEL_OPTIONS, GrpcApi, raises
from harness.cable import Cable
from harness.commands import RawCommands
from harness.holding import held
from harness.processes import free_port, npuemu_command, server, wait_until
from npuemu import ops
from npuemu.v1 import runtime_pb2


def is_ready(address, service=""):
    with grpc.insecure_channel(address, CHANNEL_OPTIONS) as channel:
        status = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(service=service)).status
    return status == health_pb2.HealthCheckResponse.SERVING


def test_sigterm_lets_live_sessions_finish_and_opens_no_new_ones():
    with server("--grace-seconds=3600") as process:
        with npuemu.connect(process.address) as device:
            process.terminate()
            wait_until(lambda: not is_ready(process.address))
            with raises(207004, "SERVER_DRAINING"):
                npuemu.connect(process.address)
            assert ops.frac(np.full(1 << 20, 1.5, np.float32), device=device).numpy()[-1] == 0.5
        assert (process.wait(), process.stderr.read()) == (0, "")


def test_during_the_notice_a_server_is_alive_and_not_ready_and_still_opens_sessions():
    probes = f"127.0.0.1:{free_port()}"
    with server("--notice-seconds=3600", f"--health-listen={probes}") as process:
        assert npuemu_command("health", "--address", probes).returncode == 0
        process.terminate()
        wait_until(lambda: not is_ready(probes))
        assert is_ready(probes, "liveness")
        assert "shutting down" in npuemu_command("health", "--address", probes).stderr
        with npuemu.connect(process.address) as device:
            assert device.tensor([7]).numpy() == 7


def test_when_the_grace_period_ends_waiters_wake_and_stalled_readers_hold_nothing_up():
    with (
        server("--grace-seconds=0.2") as process,
        npuemu.connect(process.address) as device,
        ThreadPoolExecutor() as pool,
        held(device.default_stream),
        Cable(process.address) as cable,
        GrpcApi(cable.address) as api,
        RawCommands(api) as commands,
    ):
        address = api.malloc(1 << 30)
        chunks = api.runtime.Download(runtime_pb2.DownloadRequest(address=address, size=1 << 30), metadata=api.metadata)
        commands.send(*[{"id": 1, "read": {"address": address, "size": 1 << 20}}] * 500)
        next(chunks), next(commands.replies)
        cable.cut()
        waiting = pool.submit(device.synchronize)
        process.terminate()
        with raises(107002, "SESSION_LOST", "shutting down"):
            waiting.result()
        status = process.wait()
        cable.__exit__()
        assert (status, process.stderr.read()) == (0, "")


def test_a_second_signal_ends_the_grace_period():
    with server("--grace-seconds=3600") as process, npuemu.connect(process.address):
        process.terminate()
        wait_until(lambda: not is_ready(process.address))
        process.send_signal(signal.SIGTERM)
        assert process.wait() == 0
