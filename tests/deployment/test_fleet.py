"""`make test-fleet`."""

import contextlib
import json
import os
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import trustme

from harness.apis import GrpcApi, raises
from harness.crowd import right_answers
from harness.fleet import TOKEN, Fleet, replica_of
from harness.holding import held
from harness.processes import npuemu_command, python_command, server, wait_until
from harness.stalls import stopped
from npuemu import SessionError, communicators, connect, ops

NAMES = ["npuemu-0", "npuemu-1", "npuemu-2"]
# Over 60 also outlasts gRPC's own timeouts.
PAUSE_SECONDS = float(os.environ.get("TEST_PAUSE_SECONDS", "3"))

DEBUGGED = """
    import select, sys, npuemu, numpy as np
    where, doing = sys.argv[1:]
    device = npuemu.local(memory="256MiB") if where == "private" else npuemu.connect(where)
    values = np.arange(4 << 20)
    x = device.tensor(values)
    print("up", flush=True)
    while doing != "nothing" and not select.select([sys.stdin], [], [], 0)[0]:
        x.copy_from(values) if doing == "uploads" else x.numpy()
    input()
    print(np.array_equal(x.numpy(), values))
"""


@contextlib.contextmanager
def three_replicas(*flags):
    with Fleet() as fleet:
        for name in NAMES:
            fleet.start(name, *flags)
        fleet.wait_until_serving(*NAMES)
        yield fleet


@pytest.fixture(scope="module")
def fleet():
    with three_replicas() as fleet:
        yield fleet


def check_take(client, seed):
    """Over 1 MiB, so that the data has calls of its own."""
    rng = np.random.default_rng(seed)
    values, index = rng.random(300_000, np.float32), rng.integers(0, 300_000, 300_000)
    if isinstance(client, GrpcApi):
        out = client.put(np.zeros_like(values))
        client.run("Take", self=client.put(values), index=client.put(index), out=out)
        result = client.get(out)
    else:
        result = ops.take(values, index, device=client).numpy()
    np.testing.assert_array_equal(result, values[index])


def test_a_jobs_ranks_land_on_one_replica_and_ranks_that_are_apart_are_told(fleet, monkeypatch):
    other_proxy, firsts = fleet.start_proxy(), {}
    fleet.wait_until_serving(*NAMES, address=other_proxy)
    with contextlib.ExitStack() as stack:
        for job in range(12):
            monkeypatch.setenv("NPUEMU_JOB", f"训练 {job}")
            devices = [stack.enter_context(fleet.connect(address)) for address in (None, other_proxy, None)]
            sums = [comm.all_reduce(comm.device.tensor(job)) for comm in communicators(devices)]
            assert [x.numpy() for x in sums] == [3 * job] * 3
            firsts[replica_of(devices[0])] = devices[0]
        first, second, *_ = firsts.values()
        with raises(507018, "RANKS_APART", replica_of(first), replica_of(second), "NPUEMU_JOB"):
            second.communicator(first.root_info(), 1, 2)


def test_thirty_clients_spread_out_and_get_right_answers(fleet):
    with contextlib.ExitStack() as stack, ThreadPoolExecutor(30) as pool:
        devices = [stack.enter_context(device) for device in pool.map(lambda _: fleet.connect(), range(30))]
        list(pool.map(check_take, devices, range(30)))
        counts = Counter(map(replica_of, devices))
        assert all(counts[name] >= 5 for name in NAMES), counts


def test_new_sessions_go_to_the_least_busy_replica(fleet):
    with contextlib.ExitStack() as stack:

        def connect():
            device = stack.enter_context(fleet.connect())
            device.memory_info()  # by now its command stream is open
            return device

        devices = [connect() for _ in range(18)]
        for device in devices:
            if replica_of(device) == "npuemu-1":
                device.close()
        assert [replica_of(connect()) for _ in range(3)] == ["npuemu-1"] * 3


def test_idle_unary_sessions_count_as_load(fleet):
    with contextlib.ExitStack() as stack:
        for name in NAMES:
            session_on(name, fleet.connect, stack)  # HAProxy ignores the weight of a replica with no call open
        for name in ("npuemu-0", "npuemu-2"):
            for _ in range(20):
                stack.enter_context(GrpcApi(fleet.replicas[name].address, TOKEN))

        def next_replica():
            with GrpcApi(fleet.address, TOKEN) as api:
                return replica_of(api)

        wait_until(lambda: {next_replica() for _ in range(6)} == {"npuemu-1"})


def test_a_unary_session_is_found_through_any_proxy(fleet):
    other_proxy = fleet.start_proxy()
    fleet.wait_until_serving(*NAMES, address=other_proxy)
    with contextlib.ExitStack() as stack:
        apis = [session_on(name, lambda: GrpcApi(fleet.address, TOKEN), stack) for name in NAMES]
        for seed, api in enumerate(apis):
            with GrpcApi(other_proxy, TOKEN) as elsewhere:
                elsewhere.metadata = api.metadata
                check_take(api, seed)
                check_take(elsewhere, seed)


@pytest.mark.parametrize("name", [*NAMES, "npuemu-7", "nobody", ""])
def test_a_misrouted_call_is_session_lost(fleet, name):
    with GrpcApi(fleet.address, TOKEN) as api:
        api.metadata[0] = "npuemu-session", f"{name}.{'0' * 8}.{'0' * 32}"
        with raises(107002, "SESSION_LOST", "another server's"):
            api.malloc(1)


def test_an_upload_that_waits_for_its_stream_holds_up_nothing_else(fleet):
    with fleet.connect() as device, ThreadPoolExecutor() as pool:
        x, values, stream = device.empty(64 << 20, np.uint8), np.ones(64 << 20, np.uint8), device.stream()
        with held(stream):
            upload = pool.submit(x.copy_from, values, stream)
            time.sleep(1)  # for it to fill every buffer on its way, if it would
            assert pool.submit(device.memory_info).result(timeout=15).total == 512 << 20
        upload.result()
        assert x[-1].numpy() == 1


def test_killing_a_server_fails_only_its_own_sessions():
    with three_replicas() as fleet:
        clients = [fleet.enter_context(fleet.connect()) for _ in range(6)]
        victim = replica_of(clients[0])
        clients += [session_on(victim, lambda: GrpcApi(fleet.address, TOKEN), fleet)]
        fleet.replicas[victim].kill()
        fleet.replicas[victim].wait()
        for seed, client in enumerate(clients):
            is_lost = replica_of(client) == victim
            with raises(107002, "SESSION_LOST", "session lost") if is_lost else contextlib.nullcontext():
                check_take(client, seed)
        for seed in range(4):
            check_take(fleet.enter_context(fleet.connect()), seed)


def test_a_rolling_restart_loses_no_session():
    is_over = threading.Event()

    def keep_opening_sessions(open_session):
        count = 0
        while not is_over.wait(0.05):
            with open_session() as client:
                check_take(client, count := count + 1)
        return count

    with three_replicas() as fleet, ThreadPoolExecutor() as pool:
        apis = fleet.connect, lambda: GrpcApi(fleet.address, TOKEN)
        traffic = [pool.submit(keep_opening_sessions, api) for api in apis]
        try:
            for name in NAMES:
                with contextlib.ExitStack() as stack:
                    stayers = [session_on(name, api, stack) for api in apis]
                    (old := fleet.replicas[name]).terminate()
                    wait_until(lambda old=old: refuses_sessions(old.address))
                    for client in stayers:
                        check_take(client, 0)
                assert old.wait() == 0
                fleet.start(name)
                fleet.wait_until_serving(name)
        finally:
            is_over.set()
        assert all(future.result() > len(NAMES) for future in traffic)


def session_on(name, open_session, stack):
    while replica_of(client := stack.enter_context(open_session())) != name:
        time.sleep(0.05)  # the proxy hears of each replica's load only now and then
    return client


def refuses_sessions(address):
    try:
        connect(address, token=TOKEN).close()
    except SessionError:
        return True
    return False


def test_the_proxy_can_serve_tls(tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(ca := tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "proxy.pem")
    with Fleet(PROXY_CERT=str(tmp_path / "proxy.pem")) as fleet:
        fleet.start("npuemu-5")
        fleet.wait_until_serving("npuemu-5", ca=ca)
        with fleet.connect(ca=ca) as device:
            check_take(device, 0)


def test_a_thousand_sessions_at_once_get_right_answers():
    with server("--lease-seconds=600") as process:
        assert right_answers(process.address) == 1000


def test_a_thousand_sessions_get_right_answers_behind_the_proxy():
    with three_replicas("--lease-seconds=600") as fleet:
        assert right_answers(fleet.address, TOKEN) == 1000


def test_a_replica_shows_whom_the_proxy_speaks_for(fleet):
    with fleet.connect() as device:
        address = fleet.replicas[replica_of(device)].address
        status = npuemu_command("smi", "--json", "--address", address, env=os.environ | {"NPUEMU_TOKEN": TOKEN})
    (peer,) = [row["peer"] for row in json.loads(status.stdout)["sessions"] if row["pid"] == os.getpid()]
    assert peer.startswith("127.0.0.1 via 127.")


def debugged(stack, where, doing):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": os.environ | {"NPUEMU_TOKEN": TOKEN}}
    process = stack.enter_context(subprocess.Popen(python_command(DEBUGGED, where, doing), text=True, **options))
    stack.callback(process.kill)
    assert process.stdout.readline() == "up\n"
    return process


@pytest.mark.timeout(180 + PAUSE_SECONDS)
def test_a_pause_within_the_lease_loses_nothing_even_in_a_transfer():
    with Fleet() as fleet:
        fleet.start("npuemu-0", f"--lease-seconds={PAUSE_SECONDS + 120}")
        fleet.wait_until_serving("npuemu-0")
        programs = {}
        with contextlib.ExitStack() as pauses:
            for where in (fleet.address, fleet.replicas["npuemu-0"].address, "private"):
                for doing in ("nothing", "uploads", "downloads"):
                    programs[where, doing] = debugged(fleet, where, doing)
                    time.sleep(0.1)  # for a transfer to be under way
                    pauses.enter_context(stopped(programs[where, doing]))
            time.sleep(PAUSE_SECONDS)
        results = {case: program.communicate("\n")[0] for case, program in programs.items()}
        assert results == dict.fromkeys(programs, "True\n")


def test_a_client_that_stays_silent_behind_the_proxy_is_reclaimed():
    with Fleet() as fleet:
        fleet.start("npuemu-0", "--lease-seconds=2")
        fleet.wait_until_serving("npuemu-0")
        watcher = fleet.enter_context(fleet.connect())
        with stopped(debugged(fleet, fleet.address, "downloads")):
            wait_until(lambda: watcher.memory_info().free == 512 << 20)
