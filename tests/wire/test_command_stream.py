"""The server checks every command as if there were no client library."""

import pytest

from harness.apis import raises
from harness.commands import RawCommands
from harness.holding import held_by_upload

FLOATS = {"tensor": {"dtype": "DATA_TYPE_FLOAT32", "shape": [2]}}


@pytest.fixture
def commands(unary):
    with RawCommands(unary) as commands:
        yield commands


def test_replies_come_by_id_and_out_of_order(unary, commands):
    with held_by_upload(unary.runtime, unary.metadata, 0):
        commands.send({"id": 7, "synchronize": {"stream": 0}}, {"id": 8, "malloc": {"size": 1}})
        assert next(commands.replies).id == 8
    assert next(commands.replies).id == 7


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ({}, "NOT_SUPPORTED"),
        ({"plan": {"operator": "Nope\x1b[2J"}}, "NOT_SUPPORTED"),
        ({"plan": {"operator": "Frac"}}, "ARGUMENT_MISSING"),
        ({"plan": {"operator": "Frac", "arguments": [FLOATS] * 3}}, "ARGUMENT_INVALID"),
        ({"plan": {"operator": "Frac", "arguments": [{"integer": 1}]}}, "ARGUMENT_INVALID"),
        ({"launch": {"plan": 1}}, "HANDLE_INVALID"),
        ({"release": {"address": 1}}, "ADDRESS_INVALID"),
    ],
)
def test_a_refusal_is_a_reply_or_else_waits_for_a_sync(commands, command, reason):
    error = commands.ask(**command).error
    assert (error.reason, error.message.isprintable()) == (reason, True)
    commands.send(command)
    assert commands.ask(synchronize={}).error.reason == reason
    assert not commands.ask(synchronize={}).HasField("error")


def test_a_refused_launch_faults_its_stream_in_order(unary, commands):
    x = unary.put([1.5, 2.5], "float32")
    plan = commands.ask(plan={"operator": "InplaceFrac", "arguments": [FLOATS]}).plan.plan
    good = {"launch": {"plan": plan, "addresses": [x.address]}}
    commands.send(good, {"launch": {"plan": plan}}, {"memset": {"address": x.address, "size": 8, "stream": 0}})
    assert "0 addresses came" in commands.ask(synchronize={"stream": 0}).error.message
    assert unary.get(x).tolist() == [0.5, 0.5]
    commands.send({"drop_plan": {"plan": plan}})
    assert commands.ask(**good).error.reason == "HANDLE_INVALID"


def test_a_full_stream_refuses_work_but_not_syncs_or_frees(unary, commands):
    address = unary.malloc(1)
    memset = {"memset": {"address": address, "size": 1, "stream": 0}}
    with held_by_upload(unary.runtime, unary.metadata, 0):
        commands.send(*[memset] * unary.opened.stream_capacity)
        assert commands.ask(**memset).error.reason == "STREAM_FULL"
        assert not commands.ask(free={"address": address}).HasField("error")
        assert commands.ask(synchronize={"timeout_ms": 0}).error.reason == "STREAM_TIMEOUT"
    assert not commands.ask(synchronize={}).HasField("error")


def test_a_session_has_one_command_stream_and_ends_with_it(unary, commands):
    commands.ask(ping={})
    with RawCommands(unary) as second, raises(100000, "REQUEST_INVALID"):
        second.ask(ping={})
    commands.send({"id": 2, "malloc": {"size": 1}})
    commands.finish()
    assert [reply.id for reply in commands.replies] == [2]
    with raises(107002, "SESSION_LOST"):
        unary.call("Ping")
