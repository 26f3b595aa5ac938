"""Random programs, judged by the server and by a checker that keeps every byte and every edge."""

import itertools
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.apis import GrpcApi
from harness.commands import RawCommands

SIZE, BUFFERS, STREAMS, EVENTS = 64, 2, 3, 2
HOST = None


class View(NamedTuple):
    buffer: int
    start: int
    item_size: int
    shape: tuple
    strides: tuple

    def bytes(self):
        indices = itertools.product(*map(range, self.shape))
        firsts = [self.start + self.item_size * sum(map(int.__mul__, index, self.strides)) for index in indices]
        return {(self.buffer, first + byte) for first in firsts for byte in range(self.item_size)}


@st.composite
def views(draw):
    item_size, columns, step = draw(st.sampled_from([1, 2])), draw(st.integers(0, 4)), draw(st.integers(1, 3))
    shape, strides = (draw(st.integers(1, 2)), columns), (columns * step + draw(st.integers(0, 3)), step)
    return View(draw(st.integers(0, BUFFERS - 1)), draw(st.integers(0, 5)) * 2, item_size, shape, strides)


streams, events = st.integers(0, STREAMS - 1), st.integers(0, EVENTS - 1)
accesses = st.tuples(st.sampled_from(["write", "read", "update"]), streams, views())
steps = st.one_of(
    accesses,
    accesses.filter(bool),  # twice as likely as the rest
    st.tuples(st.sampled_from(["write", "read", "read after writes"]), st.just(HOST), views()),
    st.tuples(st.just("record"), streams, events),
    st.tuples(st.just("wait"), streams, events),
    st.tuples(st.sampled_from(["sync stream", "sync event", "checkpoint"]), streams, events),
    st.just(("sync device", 0, 0)),
)


def brute_force(program):
    """For each step that races, its rivals; and the steps that read a byte that no earlier one wrote."""
    before, on_stream, recorded, host = {}, {stream: set() for stream in range(STREAMS)}, {}, set()
    touched, written, races, blank_reads = {}, set(), {}, set()
    for number, (kind, stream, target) in enumerate(program):
        if kind == "record":
            recorded[target] = set(on_stream[stream])
        elif kind == "wait":
            on_stream[stream] |= recorded.get(target, set())
        elif kind == "sync stream":
            host |= on_stream[stream]
        elif kind == "sync event":
            host |= recorded.get(target, set())
        elif kind == "sync device":
            host |= set(touched)
        elif kind != "checkpoint":
            cells, writes = target.bytes(), kind in ("write", "update")
            if kind == "read after writes" and cells:
                for other, (other_cells, other_writes) in touched.items():
                    if other_writes and any(buffer == target.buffer for buffer, _ in other_cells):
                        host |= before[other] | {other}
            before[number] = host | on_stream.get(stream, set())
            rivals = {
                other
                for other, (other_cells, other_writes) in touched.items()
                if (writes or other_writes) and cells & other_cells and other not in before[number]
            }
            if rivals:
                races[number] = rivals
            if kind != "write" and cells - written:
                blank_reads.add(number)
            written |= cells if writes else set()
            touched[number] = cells, writes
            on_stream.get(stream, host).add(number)
    return races, blank_reads


class Session:
    def __init__(self, commands):
        self.commands, self.findings, self._ids = commands, [], itertools.count(1)
        self.buffers = [self.ask(malloc={"size": SIZE}).malloc.address for _ in range(BUFFERS)]
        self.streams = [0, *(self.ask(create_stream={}).create_stream.stream for _ in range(STREAMS - 1))]
        self.events = [self.ask(create_event={}).create_event.event for _ in range(EVENTS)]

    def ask(self, **command):
        self.commands.send({"id": (number := next(self._ids)), **command})
        for reply in self.commands.replies:
            assert not reply.HasField("error"), reply
            if reply.HasField("finding"):
                self.findings.append(reply.finding)
            elif reply.id == number:
                return reply
        raise AssertionError("the command stream ended")

    def do(self, site, kind, stream, target):
        handle = None if stream is HOST else self.streams[stream]
        if kind in ("record", "wait"):
            command = {f"{kind}_event": {"event": self.events[target], "stream": handle}}
        elif kind == "checkpoint":
            command = {"checkpoint": {"stream": handle}}
        elif kind.startswith("sync"):
            waited = {"sync stream": {"stream": handle}, "sync event": {"event": self.events[target]}}
            command = {"synchronize": waited.get(kind, {})}
        else:
            command = self._access(kind, handle, target)
        self.ask(site=site, **command)

    def _access(self, kind, handle, view):
        address, size = self.buffers[view.buffer] + view.start, len(view.bytes())
        geometry = {"shape": view.shape, "strides": view.strides}
        if kind == "update":
            tensor = {"dtype": f"DATA_TYPE_INT{8 * view.item_size}", **geometry}
            plan = self.ask(plan={"operator": "InplaceFrac", "arguments": [{"tensor": tensor}]}).plan.plan
            workspace = {"workspace": self.ask(malloc={"size": 512}).malloc.address, "workspace_size": 512}
            return {"launch": {"plan": plan, "addresses": [address], "stream": handle, **workspace}}
        region = {"address": address, "stream": handle, "layout": {"item_size": view.item_size, **geometry}}
        if kind == "write":
            return {"write": {**region, "data": bytes(size)}}
        return {"read": {**region, "size": size, "after_writes": kind == "read after writes"}}


@pytest.mark.slow
@settings(max_examples=250)
@given(st.lists(steps, min_size=8, max_size=30))
def test_no_miss_and_no_false_alarm(npu_address, program):
    with GrpcApi(npu_address, sanitize=True) as api, RawCommands(api) as commands:
        session = Session(commands)
        for number, step in enumerate(program):
            session.do(str(number), *step)
        session.ask(ping={})
    races, blank_reads = brute_force(program)
    found = {int(f.subjects[3]): int(f.subjects[1]) for f in session.findings if f.reason == "DATA_RACE"}
    assert found.keys() == races.keys()
    assert all(first in races[second] for second, first in found.items())
    assert {int(f.subjects[1]) for f in session.findings if f.reason == "UNWRITTEN_READ"} == blank_reads
