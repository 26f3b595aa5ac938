import contextlib
import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from harness.processes import wait_until
from harness.tenants import tenant_server

MEMORY = 256 << 20
STEPS = 300


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.slow
def test_survivors_match_a_serial_model_while_others_are_killed(tmp_path, seed):
    rng = random.Random(seed)
    deaths = [None] * 3 + [rng.randrange(STEPS // 2) for _ in range(4)]

    def run_client(number, death):
        words = [process.address, f"t{number % 3}-token", seed * 100 + number, STEPS if death is None else 10**6]
        command = [sys.executable, "-m", "harness.random_client", *map(str, words)]
        with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as client:
            for line in client.stdout:
                if line == f"{death}\n":
                    client.kill()
        return client.returncode, line.strip() == "matched"

    with tenant_server(
        tmp_path, f"--memory={MEMORY}", t0="", t1="weight = 3", t2="quota.queued_commands = 512"
    ) as process:
        with ThreadPoolExecutor(len(deaths)) as pool:
            outcomes = list(pool.map(run_client, range(len(deaths)), deaths))
        assert outcomes == [(0, True)] * 3 + [(-signal.SIGKILL, False)] * 4
        with contextlib.closing(process.connect("t0")) as device:
            wait_until(lambda: device.memory_info().free == MEMORY)
            assert device.malloc(MEMORY)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
