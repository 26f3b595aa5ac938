import contextlib
import random
import re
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


@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.exhaustive)])
@pytest.mark.slow
def test_survivors_match_a_serial_model_while_others_are_killed(tmp_path, seed):
    rng = random.Random(seed)
    deaths = [None] * 4 + [rng.randrange(STEPS // 2) for _ in range(4)]
    # Each tenant's clients are the ranks of a communicator. The first tenant's all live, and the last one's all die.
    tenants = [0, 0, 1, 1, 1, 1, 2, 2]

    def run_client(number, death):
        tenant, failures = tenants[number], []
        words = [process.address, f"t{tenant}-token", seed * 100 + number, STEPS if death is None else 10**6]
        words += roots[tenant], number - tenants.index(tenant), tenants.count(tenant)
        command = [sys.executable, "-m", "harness.random_client", *map(str, words)]
        with subprocess.Popen(command, cwd=Path(__file__).parents[1], stdout=subprocess.PIPE, text=True) as client:
            for line in client.stdout:
                if line == f"{death}\n":
                    client.kill()
                failures += re.findall(r"alone: .*rank [23] \(device 0\) has ended", line)
        return client.returncode, line.strip() == "matched", len(failures) if death is None else None

    with tenant_server(
        tmp_path, f"--memory={MEMORY}", t0="", t1="weight = 3", t2="quota.queued_commands = 512"
    ) as process:
        roots = [process.connect(f"t{tenant}").root_info() for tenant in range(3)]
        with ThreadPoolExecutor(len(deaths)) as pool:
            outcomes = list(pool.map(run_client, range(len(deaths)), deaths))
        assert outcomes == [(0, True, 0)] * 2 + [(0, True, 1)] * 2 + [(-signal.SIGKILL, False, None)] * 4
        with contextlib.closing(process.connect("t0")) as device:
            wait_until(lambda: device.memory_info().free == MEMORY)
            assert device.malloc(MEMORY)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
