"""An all-reduce beside Gloo's, and a graph's replay beside its launches."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from multiprocessing.connection import Connection

import numpy as np

import npuemu
from benchmarks.support import MIB, helper, medians, report, server
from npuemu import aclnn, ops

RANKS = 4
ELEMENTS = 64 * MIB // 4
LAUNCHES = 1000
ROUNDS = 15


def _our_rank(pipe: Connection, rank: int, address: str, root_info: str) -> None:
    device = npuemu.connect(address, device=rank)
    comm, x = device.communicator(root_info, rank, RANKS), device.tensor(np.ones(ELEMENTS, np.float32))
    while pipe.recv():
        pipe.send(float(comm.all_reduce(x)[-1].numpy()))


def _gloo_rank(pipe: Connection, rank: int, folder: str) -> None:
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    import torch
    import torch.distributed as dist

    dist.init_process_group("gloo", f"file://{folder}/store", rank=rank, world_size=RANKS)
    x = torch.ones(ELEMENTS)
    while pipe.recv():
        dist.all_reduce(x)
        pipe.send(float(x[-1]))


def _reduce_once(pipes: Sequence[Connection], sums: list[float]) -> None:
    for pipe in pipes:
        pipe.send(True)
    sums.append(sums[-1] * RANKS)
    assert [pipe.recv() for pipe in pipes] == [sums[-1]] * RANKS


def all_reduce() -> None:
    """Each rank is a process of its own."""
    with server(f"--devices={RANKS}", "--memory=256MiB") as running, ExitStack() as stack:
        root_info = stack.enter_context(npuemu.connect(running.address)).root_info()
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        sides = {
            "ours": [stack.enter_context(helper(_our_rank, rank, running.address, root_info)) for rank in range(RANKS)],
            "gloo": [stack.enter_context(helper(_gloo_rank, rank, folder)) for rank in range(RANKS)],
        }
        seconds = medians({side: partial(_reduce_once, pipes, [1.0]) for side, pipes in sides.items()}, ROUNDS)
    ratio = seconds["gloo"] / seconds["ours"]
    figure = f"{ratio:.2f}x Gloo's speed ({seconds['ours'] * 1e3:.0f} ms against {seconds['gloo'] * 1e3:.0f})"
    report(f"an all-reduce of 64 MiB on {RANKS} ranks", figure, "at least 1x", ratio >= 1)


def graph_replay() -> None:
    with server() as running, npuemu.connect(running.address) as device:
        x, one = device.tensor(np.zeros(16, np.float32)), device.tensor(np.ones(16, np.float32))
        total = 0

        def in_two_phases() -> None:
            for _ in range(LAUNCHES):
                aclnn.inplace_add(None, *aclnn.inplace_add_get_workspace_size(x, one, 1.0))

        def through_ops() -> None:
            for _ in range(LAUNCHES):
                ops.inplace_add(x, one)

        with device.capture() as graph:
            through_ops()

        def run(name: str) -> None:
            nonlocal total
            ways[name]()
            total += LAUNCHES
            assert x.numpy()[0] == total

        ways = {"replay": graph.replay, "in two phases": in_two_phases, "through ops": through_ops}
        seconds = medians({name: partial(run, name) for name in ways}, 3 * ROUNDS)
    replay = seconds.pop("replay")
    for name, sent in seconds.items():
        figure = f"{sent / replay:.1f}x their speed ({replay * 1e3:.1f} ms against {sent * 1e3:.1f})"
        report(
            f"a replay of 1,000 small launches, beside sending them {name}", figure, "at least 3x", sent >= 3 * replay
        )
