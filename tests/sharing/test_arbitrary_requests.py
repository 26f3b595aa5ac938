"""Whatever well-formed protobuf comes, the answer is a success or a documented error, and no one else is touched."""

import random
import re
import signal
from collections import Counter
from pathlib import Path

import grpc
import numpy as np
import pytest
from google.protobuf.message_factory import GetMessageClass
from hypothesis import given, settings
from hypothesis import strategies as st

import npuemu
from harness.apis import GrpcApi, acl_error, field
from harness.commands import RawCommands
from harness.driver.maker import Maker
from harness.messages import HEADER_OPERATORS, arbitrary, learn, mutate
from harness.processes import server
from npuemu.v1 import collectives_pb2, commands_pb2, operators_pb2, runtime_pb2, virtual_memory_pb2
from npuemu.v1.collectives_pb2_grpc import CollectiveServiceStub

ROWS = re.findall(r"\| `(\w+)` \| (\d+) \| (\w+) ", (Path(__file__).parents[2] / "docs/errors.md").read_text("utf-8"))
DOCUMENTED = {reason: (int(code), status) for reason, code, status in ROWS if reason != "INTERNAL"}
FILES = runtime_pb2, collectives_pb2, virtual_memory_pb2, operators_pb2
SERVICES = [service for file in FILES for service in file.DESCRIPTOR.services_by_name.values()]
METHODS = [method for service in SERVICES for method in service.methods if "Session" not in method.name]


@pytest.fixture
def address():
    """A bystander holds memory on both sides of where the test's will be."""
    with server("--memory=16MiB") as process, npuemu.connect(process.address) as bystander:
        pattern = np.arange(1 << 16)
        low, gap, high = bystander.tensor(pattern), bystander.malloc(15 << 20), bystander.tensor(pattern)
        gap.free()
        yield process.address
        assert (low.numpy() == pattern).all()
        assert (high.numpy() == pattern).all()
        assert bystander.malloc(15 << 20)
        process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""


def start(api):
    addresses = [api.malloc(size) for size in (64, 4096, 4096, 1 << 20)]
    stream, event = api.call("CreateStream").stream, api.call("CreateEvent").event
    stub = CollectiveServiceStub(api.channel)
    root = stub.GetRootInfo(collectives_pb2.GetRootInfoRequest(), metadata=api.metadata).root_info
    alone = collectives_pb2.JoinCommunicatorRequest(root_info=root, size=1, wait_seconds=0.1)
    communicator = stub.JoinCommunicator(alone, metadata=api.metadata).communicator
    handles = {"stream": [0, stream], "event": [event], "communicator": [communicator]}
    return {"address": addresses, **handles, "executor": [], "plan": [], "graph": [], "block": []}


def valid_call(rng, api):
    """An operator's name, and arguments that pass phase one."""
    operator = rng.choice(HEADER_OPERATORS)
    maker = Maker(operator)
    call = maker.call(rng.choice(maker.samples), "float32")
    given = {parameter.name: parameter.default for parameter in maker.operator.parameters} | call.inputs | call.outputs
    return operator, {name: api.put(v) if isinstance(v, np.ndarray) else v for name, v in given.items()}


def check(error, seen, status=None):
    assert error.code == DOCUMENTED[error.reason][0]
    assert status in (None, DOCUMENTED[error.reason][1])
    assert all(map(str.isprintable, error.message.split("\n  ")))
    seen[error.reason] += 1


@pytest.mark.slow
def test_through_the_unary_api(address):
    seen = Counter()

    def send(api, method, request, live):
        kind = f"{'stream' if method.client_streaming else 'unary'}_{'stream' if method.server_streaming else 'unary'}"
        path, answer_type = f"/{method.containing_service.full_name}/{method.name}", GetMessageClass(method.output_type)
        call = getattr(api.channel, kind)(path, type(request).SerializeToString, answer_type.FromString)
        try:
            answer = call(iter([request] * 2) if method.client_streaming else request, metadata=api.metadata)
            if method.server_streaming:
                next(answer, None), answer.cancel()
            else:
                learn(answer, live)
            seen["success"] += 1
        except grpc.RpcError as failure:
            check(acl_error(failure), seen, failure.code().name)

    @settings(max_examples=60)
    @given(st.integers(0))
    def run(seed):
        rng = random.Random(seed)
        with GrpcApi(address, track_unwritten=seed % 2) as api:
            live = start(api)
            for _ in range(50):
                method = rng.choice(METHODS)
                send(api, method, arbitrary(rng, method.input_type, live), live)
            for _ in range(8):
                operator, arguments = valid_call(rng, api)
                phase_one, phase_two = operators_pb2.DESCRIPTOR.services_by_name[f"{operator}Service"].methods
                request = GetMessageClass(phase_one.input_type)(**{name: field(v) for name, v in arguments.items()})
                mutate(rng, request, live)
                send(api, phase_one, request, live)
                launch = {
                    "workspace": live["address"][3],
                    "workspace_size": 1 << 20,
                    "executor": [0, *live["executor"]][-1],
                }
                send(api, phase_two, GetMessageClass(phase_two.input_type)(**launch), live)
                send(api, SERVICES[0].methods_by_name["Synchronize"], runtime_pb2.SynchronizeRequest(), live)

    run()
    assert len(seen) > 15, seen


@pytest.mark.slow
def test_through_the_command_stream(address):
    seen = Counter()

    def send(commands, batch, live):
        commands.send(*batch)
        for _ in range(sum(bool(command.id) for command in batch)):
            reply = next(commands.replies)
            if reply.HasField("error"):
                check(reply.error, seen)
            else:
                learn(reply, live)

    def argument(value):
        kinds = {bool: "flag", int: "integer", tuple: "int_array"}
        return {kinds.get(type(value), "tensor"): field(value)}

    @settings(max_examples=100)
    @given(st.integers(0))
    def run(seed):
        rng = random.Random(seed)
        with GrpcApi(address, track_unwritten=seed % 2) as api, RawCommands(api) as commands:
            live = start(api)
            for _ in range(8):
                operator, arguments = valid_call(rng, api)
                plan = commands_pb2.PlanRequest(operator=operator, arguments=list(map(argument, arguments.values())))
                mutate(rng, plan, live)
                send(commands, [commands_pb2.Command(id=1, plan=plan)], live)
                launch = commands_pb2.LaunchRequest(
                    plan=[0, *live["plan"]][-1],
                    addresses=[value.address for value in arguments.values() if hasattr(value, "address")],
                    workspace=live["address"][3],
                    workspace_size=1 << 20,
                )
                mutate(rng, launch, live)
                batch = [arbitrary(rng, commands_pb2.Command.DESCRIPTOR, live) for _ in range(30)]
                batch = [command for command in batch if not command.HasField("close_session")]
                for command in batch:
                    if command.HasField("begin_capture"):
                        command.begin_capture.relaxed = True  # for our own uploads
                send(commands, [commands_pb2.Command(launch=launch), commands_pb2.Command(id=1, synchronize={})], live)
                send(commands, batch, live)

    run()
    assert len(seen) > 15, seen


def test_bytes_that_are_no_request_end_only_their_own_session(unary, npu):
    call = unary.channel.stream_stream("/npuemu.v1.CommandService/Run")(iter([b"\xff"]), metadata=unary.metadata)
    assert "other than a RunRequest" in acl_error(call.exception()).message
    assert npu.tensor([7]).numpy() == 7
