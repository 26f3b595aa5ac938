"""Seeded programs of ranks that call anything in any order. The server must log nothing, and lose no memory."""

import contextlib
import random
import signal
from collections import Counter

import numpy as np
import pytest

import npuemu
from harness.processes import server, wait_until
from npuemu import ops

PAGE = 2 << 20
MEMORY = 32 << 20


class Rank:
    def __init__(self, rng, comms):
        self.rng, self.comms, self.dev = rng, comms, comms[0].device
        self.streams = [self.dev.default_stream, self.dev.stream(), self.dev.stream()]
        self.addresses, self.blocks = self.dev.reserve(3 * PAGE), [self.dev.block(PAGE) for _ in range(3)]
        for place, block in enumerate(self.blocks):
            self.addresses.map(place * PAGE, block)
        self.tensors = [self.dev.tensor(np.ones(n, "float32")) for n in (8, 8, 1 << 19)]
        self.tensors += [self.addresses.tensor(1 << 19, "float32", byte_offset=at) for at in (PAGE // 2, 2 * PAGE)]
        self.events, self.graphs = [self.dev.event() for _ in range(2)], []
        self.capture = contextlib.ExitStack()

    def act(self, shared):
        """Ranks that get the same `shared` make the same choices."""
        pick, dev = shared.choice, self.dev
        stream, x, comm, event = map(pick, (self.streams, self.tensors, self.comms, self.events))
        place, block = shared.randrange(3) * PAGE, pick(self.blocks)
        after, before = (comm.rank + 1) % comm.size, (comm.rank - 1) % comm.size
        common = [
            lambda: ops.inplace_adds(x, 1, stream=stream),
            lambda: ops.neg(x, stream=stream),
            lambda: comm.all_reduce(x, "max", stream=stream),
            lambda: comm.send_receive([(x[:4], after)], [(x[4:8], before)], stream=stream),
            lambda: stream.record(event),
            lambda: stream.wait(event),
            lambda: stream.synchronize(0.01),
            lambda: self.graphs and pick(self.graphs).replay(stream),
            self.capture.close,
        ]
        rare = [
            lambda: self.graphs.append(self.capture.enter_context(dev.capture(stream, relaxed=True))),
            lambda: self.graphs.append(self.capture.enter_context(dev.capture(stream))),
            lambda: self.graphs and self.graphs.pop().destroy(),
            lambda: self.addresses.unmap(place),
            lambda: self.addresses.map(place, block),
            lambda: x.memset(0, stream),
            lambda: pick([block.free, x.buffer.free, comm.close, lambda: comm.send(x, after), lambda: None])(),
        ]
        pick(common * 3 + rare)()


@pytest.mark.slow
def test_any_program_of_ranks_ends_in_results_or_documented_errors():
    seen = Counter()
    with server("--devices=3", f"--memory={MEMORY}") as process:
        for seed in range(40):
            rng = random.Random(seed)
            sanitizer = npuemu.Sanitizer(report_only=True) if seed % 3 == 0 else False
            devices = [npuemu.connect(process.address, device=rank, sanitize=sanitizer) for rank in range(3)]
            groups = [npuemu.communicators(devices, timeout=0.1) for _ in range(2)]
            ranks = [Rank(rng, comms) for comms in zip(*groups, strict=True)]
            for _ in range(60):
                choices = rng.random()
                for rank in ranks:
                    try:
                        rank.act(random.Random(choices if rng.random() < 0.99 else -choices - 1))
                        seen["success"] += 1
                    except npuemu.AclError as error:
                        seen[error.reason] += 1
            for device in rng.sample(devices, 3):
                device.close()
        for rank in range(3):
            with npuemu.connect(process.address, device=rank) as device:
                wait_until(lambda device=device: device.memory_info().free == MEMORY)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
    assert "INTERNAL" not in seen
    assert len(seen) > 8, seen
