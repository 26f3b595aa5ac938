import numpy as np
import pytest

import npuemu
from harness.apis import GrpcApi, acl_error, raises
from harness.holding import held
from harness.tenants import tenant_server
from npuemu import ops
from npuemu.v1 import runtime_pb2

MIB = 1 << 20


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with tenant_server(tmp_path_factory.mktemp("shared"), "--devices=2", "--memory=8MiB", alice="", bob="") as process:
        yield process


def test_each_device_has_its_own_memory(shared):
    with shared.connect("alice") as first, shared.connect("alice", device=1) as second:
        everything = first.malloc(8 * MIB)
        assert (first.memory_info().free, second.memory_info().free) == (0, everything.size)
        assert ops.frac(np.float32([1.5]), device=second).numpy() == 0.5
        assert second.device_count == 2
    with raises(107001, "DEVICE_INVALID", "device is 2; allowed: 0 to 1"):
        shared.connect("alice", device=2)


def test_addresses_and_handles_mean_nothing_in_another_session(shared):
    with GrpcApi(shared.address, "alice-token") as owner, GrpcApi(shared.address, "alice-token") as other:
        x, _ = owner.put([1.5], "float32"), other.put([2.5], "float32")
        stream, event = owner.call("CreateStream").stream, owner.call("CreateEvent").event
        other.call("CreateStream"), other.call("CreateEvent")
        _, executor = owner.phase_one("InplaceFrac", input_ref=x)
        for attempt in (lambda: other.get(x), lambda: other.write(x.address, b"oops"), lambda: other.free(x.address)):
            with raises(107000, "ADDRESS_INVALID", "is not an address of this session"):
                attempt()
        with raises(507035, "ACCESS_OUT_OF_BOUNDS", "is not an address of this session"):
            other.run("InplaceFrac", input_ref=x)
        with raises(161002, "EXECUTOR_INVALID"):
            other.phase_two("InplaceFrac", 0, 0, executor)
        for target in ({"stream": stream}, {"event": event}):
            with raises(107017, "HANDLE_INVALID"):
                other.call("Synchronize", **target)
        assert owner.get(x) == 1.5


def test_another_tenants_session_id_looks_like_one_that_never_was(shared):
    def answer_to_bob(session_id):
        metadata = [("npuemu-session", session_id), ("authorization", "Bearer bob-token")]
        failure = alice.runtime.CloseSession.future(runtime_pb2.CloseSessionRequest(), metadata=metadata).exception()
        return failure.code(), str(acl_error(failure))

    with GrpcApi(shared.address, "alice-token") as alice:
        session_id = alice.opened.session
        never_was = answer_to_bob(session_id[:-4] + "none")
        assert answer_to_bob(session_id) == never_was
        alice.call("CloseSession")
        assert answer_to_bob(session_id) == never_was


def test_no_session_reads_anothers_bytes_however_memory_is_recycled(shared):
    rng = np.random.default_rng(0)
    devices = [shared.connect(name) for name in ("alice", "alice", "bob")]
    kept = []
    for _ in range(300):
        owner = int(rng.integers(3))
        del kept[: rng.integers(3) if len(kept) < 4 else 2]
        for device in devices:
            device.memory_info()
        try:
            tensor = devices[owner].empty(int(rng.choice([1, 700, 70_000, MIB])) + int(rng.integers(512)), np.uint8)
        except npuemu.OutOfMemoryError:
            continue
        assert set(np.unique(tensor.numpy())) <= {0, owner + 1}
        tensor.memset(owner + 1, devices[owner].default_stream)
        kept.append(tensor)
    for device in devices:
        device.close()


def test_a_stalled_neighbour_cannot_make_malloc_wait_for_ever_or_learn_from_its_error(shared):
    with shared.connect("alice") as alice, shared.connect("bob") as bob, held(alice.default_stream):
        ops.inplace_frac(alice.empty(6 * MIB, np.uint8))
        alice.memory_info()
        with pytest.raises(npuemu.OutOfMemoryError, match="capacity") as caught:
            bob.malloc(4 * MIB)
        assert "alice" not in str(caught.value)
