"""The server remembers a launch by its bytes. Sent again, it must do just what a first one would."""

import struct

import pytest

from harness.commands import RawCommands
from harness.holding import held_by_upload

FLOATS = {"tensor": {"dtype": "DATA_TYPE_FLOAT32", "shape": [2]}}
NUMBER = {"scalar": {"real": 1}}


@pytest.fixture
def commands(unary):
    with RawCommands(unary) as commands:
        yield commands


@pytest.fixture
def x(unary):
    return unary.put([1, 2], "float32")


@pytest.fixture
def doubling(commands, x):
    """A launch on a stream of its own, which has run three times."""
    plan = commands.ask(plan={"operator": "InplaceMuls", "arguments": [FLOATS, NUMBER]}).plan.plan
    stream = commands.ask(create_stream={}).create_stream.stream
    launch = {"plan": plan, "addresses": [x.address], "stream": stream, "values": struct.pack("<d", 2)}
    for _ in range(3):
        commands.send({"launch": launch})
        assert not commands.ask(synchronize={}).HasField("error")
    return launch


def test_it_runs_each_time_with_its_own_values(unary, commands, x, doubling):
    commands.send({"launch": doubling | {"values": struct.pack("<d", 3)}}, {"launch": doubling})
    commands.ask(synchronize={})
    assert unary.get(x).tolist() == [48, 96]


def test_a_new_value_is_checked_like_a_first_one(unary, commands):
    x = unary.put([1, 2], "int8")
    arguments = [{"tensor": {"dtype": "DATA_TYPE_INT8", "shape": [2]}}, {"scalar": {"integer": 1}}]
    plan = commands.ask(plan={"operator": "InplaceFillScalar", "arguments": arguments}).plan.plan
    for value in 5, 6, 300:
        commands.send({"launch": {"plan": plan, "addresses": [x.address], "values": struct.pack("<q", value)}})
    assert "300" in commands.ask(synchronize={}).error.message
    assert unary.get(x).tolist() == [6, 6]


@pytest.mark.parametrize(
    ("ending", "reason"),
    [("free", "ACCESS_OUT_OF_BOUNDS"), ("drop_plan", "HANDLE_INVALID"), ("destroy_stream", "HANDLE_INVALID")],
)
def test_it_ends_with_anything_that_it_names(commands, x, doubling, ending, reason):
    fields = {
        "free": {"address": x.address},
        "drop_plan": {"plan": doubling["plan"]},
        "destroy_stream": {"stream": doubling["stream"]},
    }
    commands.send({ending: fields[ending]}, {"launch": doubling})
    assert commands.ask(synchronize={}).error.reason == reason


def test_it_waits_its_turn(unary, commands, x, doubling):
    with held_by_upload(unary.runtime, unary.metadata, doubling["stream"]):
        commands.send({"launch": doubling})
        commands.ask(ping={})
        assert unary.get(x).tolist() == [8, 16]
    commands.ask(synchronize={})
    assert unary.get(x).tolist() == [16, 32]


def test_a_faulted_stream_drops_it(unary, commands, x, doubling):
    commands.send({"launch": doubling | {"addresses": [1]}}, {"launch": doubling})
    assert commands.ask(synchronize={}).error.reason == "ACCESS_OUT_OF_BOUNDS"
    assert unary.get(x).tolist() == [8, 16]
