"""What small calls cost, beside an empty unary RPC and torch.distributed.rpc."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import Any

import grpc
import numpy as np

import npuemu
from benchmarks.support import MIB, helper, launcher, medians, report, server
from npuemu import aclnn, ops
from npuemu_server.toolkit import lay_out

LAUNCHES = 10_000
ROUND_TRIPS = 1000
ROUNDS = 7


def _empty_rpc_server(pipe: Connection) -> None:
    bare = grpc.server(ThreadPoolExecutor(4))
    method: Any = grpc.unary_unary_rpc_method_handler(lambda request, context: b"")
    bare.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("Bare", {"Empty": method})])
    pipe.send(bare.add_insecure_port("127.0.0.1:0"))
    bare.start()
    bare.wait_for_termination()


def _torch_peer(pipe: Connection, rank: int, rendezvous: str) -> None:
    """Rank 0 makes as many pipelined calls as it is asked for."""
    os.environ |= {"GLOO_SOCKET_IFNAME": "lo", "TP_SOCKET_IFNAME": "lo"}
    warnings.simplefilter("ignore")
    os.environ["TORCH_CPP_LOG_LEVEL"] = "ERROR"
    import torch
    from torch.distributed import rpc

    options = rpc.TensorPipeRpcBackendOptions(init_method=f"file://{rendezvous}")
    rpc.init_rpc(f"peer{rank}", rank=rank, world_size=2, rpc_backend_options=options)
    x = torch.full((4, 4), 1.5)
    while count := pipe.recv():
        results = torch.futures.wait_all([rpc.rpc_async("peer1", torch.frac, args=(x,)) for _ in range(count)])
        pipe.send(bool((results[-1] == 0.5).all()))


def _ask(pipe: Connection, count: int) -> None:
    pipe.send(count)
    assert pipe.recv()


@contextmanager
def _peers() -> Iterator[dict[str, Callable[[], object]]]:
    """Each makes ROUND_TRIPS calls."""
    with (
        tempfile.TemporaryDirectory() as folder,
        helper(_empty_rpc_server) as bare,
        helper(_torch_peer, 0, f"{folder}/rendezvous") as caller,
        helper(_torch_peer, 1, f"{folder}/rendezvous"),
        grpc.insecure_channel(f"127.0.0.1:{bare.recv()}") as channel,
    ):
        empty: Any = channel.unary_unary("/Bare/Empty")
        yield {"rpc": lambda: [empty(b"") for _ in range(ROUND_TRIPS)], "torch": partial(_ask, caller, ROUND_TRIPS)}


def _repeat(device: npuemu.Device, action: Callable[[], object], count: int) -> None:
    for _ in range(count):
        action()
    device.synchronize()


def _two_phases(device: npuemu.Device, operator: str, inputs: tuple[Any, ...], expected: Any) -> Callable[[], None]:
    phase_one, phase_two = getattr(aclnn, f"{operator}_get_workspace_size"), getattr(aclnn, operator)
    out = getattr(ops, operator)(*inputs)
    arguments = inputs if operator.startswith("inplace") else (*inputs, out)
    workspace = device.malloc(phase_one(*arguments)[0])

    def launch() -> None:
        size, executor = phase_one(*arguments)
        phase_two(workspace, size, executor, None)

    launch()
    assert np.array_equal(out.numpy(), expected)
    return launch


def small_operators() -> None:
    values = np.arange(16, dtype=np.float32).reshape(4, 4) / 4
    with server() as running, npuemu.connect(running.address) as device, _peers() as peers:
        x = device.tensor(values)
        calls: dict[str, tuple[tuple[Any, ...], Any]] = {
            "frac": ((x,), values % 1),
            "inplace_frac": ((device.tensor(values),), values % 1),
            "take": ((x, device.tensor([3, 0])), [0.75, 0]),
            "argmax": ((x, 1, False), [3] * 4),
            "replication_pad1d": ((x, (1, 2)), np.pad(values, ((0, 0), (1, 2)), "edge")),
            "masked_select": ((x, device.tensor(values >= 0)), values.ravel()),
        }
        launches = {name: _two_phases(device, name, *call) for name, call in calls.items()}

        def launch_and_sync() -> None:
            launches["frac"]()
            device.default_stream.synchronize()

        contestants = peers | {name: partial(_repeat, device, launch, LAUNCHES) for name, launch in launches.items()}
        contestants["sync"] = partial(_repeat, device, launch_and_sync, ROUND_TRIPS)
        contestants["ops"] = partial(_repeat, device, lambda: ops.argmax(ops.frac(x), 1), LAUNCHES // 2)
        contestants["tenfold"] = partial(_repeat, device, launches["frac"], 10 * LAUNCHES)
        seconds = medians(contestants, ROUNDS)
    rpc, torch_rpc = seconds["rpc"] / ROUND_TRIPS, seconds["torch"] / ROUND_TRIPS
    print(f"     an empty RPC takes {rpc * 1e6:.0f} us, and pipelined torch.distributed.rpc {torch_rpc * 1e6:.0f} us")
    for name in launches:
        cost = seconds[name] / LAUNCHES
        figure = f"1/{rpc / cost:.1f} of an RPC, 1/{torch_rpc / cost:.1f} of PyTorch's ({cost * 1e6:.0f} us)"
        report(f"small {name}", figure, "1/10 and 1/5", cost <= min(rpc / 10, torch_rpc / 5))
    ratio = seconds["sync"] / seconds["rpc"]
    report("one small operator and its sync", f"{ratio:.2f}x an RPC", "at most 1.5x", ratio <= 1.5)
    cost = seconds["ops"] / LAUNCHES
    report("`ops` in a loop", f"1/{rpc / cost:.1f} of an RPC a call", "no round trip", cost < rpc / 2)
    ratio = seconds["tenfold"] / seconds["frac"]
    report("ten times the launches", f"{ratio:.1f}x the time", "linear: under 15x", ratio < 15)


def _client(pipe: Connection, address: str, size: int) -> None:
    device = npuemu.connect(address)
    launch = launcher(device, size)
    while count := pipe.recv():
        _repeat(device, launch, count)
        pipe.send(True)


def _share_out(pipes: list[Connection], total: int) -> None:
    for pipe in pipes:
        pipe.send(total // len(pipes))
    assert all(pipe.recv() for pipe in pipes)


def many_clients() -> None:
    # Enough for each client to fill its stream twice over, so that this is a steady rate and not a burst.
    for label, size, total in [("small", 64, 16 * 20_000), ("64 MiB", 64 * MIB, 160)]:
        with server() as running, ExitStack() as stack:
            pipes = [stack.enter_context(helper(_client, running.address, size)) for _ in range(16)]
            groups = {"one": pipes[:1], "all": pipes}
            seconds = medians({name: partial(_share_out, group, total) for name, group in groups.items()}, 3)
        ratio = seconds["one"] / seconds["all"]
        report(f"16 clients, {label} operators", f"{ratio:.2f}x one client's throughput", "0.8x", ratio >= 0.8)


_IMPORTS = "import grpc, numpy, numba"
_FIRST_RESULT = "device = npuemu.local(); assert npuemu.ops.frac(device.tensor([1.5], 'f4')).numpy() == 0.5"


def _seconds_in_new_python(setup: str, statement: str) -> float:
    program = f"import time; {setup}; t = time.perf_counter(); {statement}; print(time.perf_counter() - t)"
    return float(subprocess.check_output([sys.executable, "-c", program]))


def start_up() -> None:
    programs = [("pass", _IMPORTS), ("import npuemu", _FIRST_RESULT), ("pass", f"import npuemu; {_FIRST_RESULT}")]
    rounds = [[_seconds_in_new_python(*program) for program in programs] for _ in range(1 + ROUNDS)]
    imports, local, with_import = map(median, zip(*rounds[1:], strict=True))
    figure = f"{local / imports:.2f}x `{_IMPORTS}` ({local:.2f} s); {with_import / imports:.2f}x with `import npuemu`"
    report("local() to first result", figure, "at most 2x", local <= 2 * imports)


def c_launches() -> None:
    with tempfile.TemporaryDirectory() as folder, server() as running, _peers() as peers:
        lay_out(Path(folder))
        paths = f"-I{folder}/include", f"-L{folder}/lib64", f"-Wl,-rpath,{folder}/lib64"
        source, binary = Path(__file__).with_name("launches.c"), f"{folder}/launches"
        subprocess.run(["cc", "-O2", source, *paths, "-lopapi", "-o", binary], check=True)
        environment = os.environ | {"NPUEMU_ADDRESS": running.address}
        with subprocess.Popen(
            binary, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment, bufsize=0
        ) as program:

            def launches() -> None:
                assert program.stdin
                assert program.stdout
                program.stdin.write(b"%d\n" % LAUNCHES)
                assert program.stdout.readline() == b"0.5\n"

            seconds = medians({"c": launches, "rpc": peers["rpc"]}, ROUNDS)
    parts = seconds["rpc"] / ROUND_TRIPS / (seconds["c"] / LAUNCHES)
    report("a launch from C, with its descriptors", f"1/{parts:.1f} of an RPC", "at most 1/40", parts >= 40)
