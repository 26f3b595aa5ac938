"""Each mistake among ranks ends in a message."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.processes import python_command, server
from harness.ranks import ranks
from harness.tenants import tenant_server
from npuemu import ops


def zeros(comm, *shape, dtype="float32"):
    return comm.device.tensor(np.zeros(shape or 4, dtype))


def all_fail(comms, reason, *words, code=507018):
    for comm in comms:
        with raises(code, reason, *words):
            comm.device.synchronize()


@pytest.mark.parametrize(
    ("noun", "odd_call", "words"),
    [
        ("kind", lambda comm: comm.broadcast(zeros(comm), 0), "Broadcast(4 x float32, root 0)"),
        ("count", lambda comm: comm.reduce(zeros(comm, 5), 0), "Reduce(5 x float32, sum, root 0)"),
        ("type", lambda comm: comm.reduce(zeros(comm, dtype="int32"), 0), "Reduce(4 x int32, sum, root 0)"),
        ("reduction", lambda comm: comm.reduce(zeros(comm), 0, "max"), "Reduce(4 x float32, max, root 0)"),
        ("root", lambda comm: comm.reduce(zeros(comm), 1), "Reduce(4 x float32, sum, root 1)"),
    ],
)
def test_ranks_that_disagree_fail_at_once_with_what_each_called(cards, noun, odd_call, words):
    with ranks(cards, 4) as comms:
        for comm in comms[:2]:
            result = comm.reduce(zeros(comm), 0)
            comm.check()
        odd_call(comms[2])
        lines = (
            f"the ranks disagree in {noun}, at collective 1 of communicator 1",
            "ranks 0 and 1 called Reduce(4 x float32, sum, root 0)",
            f"rank 2 called {words}",
            "rank 3 had not called it",
        )
        all_fail(comms[:3], "RANKS_DISAGREE", *lines)
        with pytest.raises(npuemu.CollectiveError):
            comms[3].check()
        result = comms[3].all_reduce(zeros(comms[3]))
        with raises(507018, "RANKS_DISAGREE", *lines):
            result.numpy()


def test_a_send_and_its_receive_must_agree(cards):
    with ranks(cards, 2) as (first, second):
        first.send(zeros(first), 1)
        second.receive(zeros(second, 3), 0)
        words = "rank 0 called Send(4 x float32, to rank 1)", "rank 1 called Recv(3 x float32, from rank 0)"
        all_fail([first, second], "RANKS_DISAGREE", "in count, at message 1 from rank 0 to rank 1", *words)


def test_so_must_the_parts_of_an_all_to_all(cards):
    with ranks(cards, 2) as comms:
        for comm in comms:
            comm.all_to_all(zeros(comm, 3), send_rows=[1, 2], receive_rows=[1, 2])
        all_fail(comms, "RANKS_DISAGREE", "in count", "sending [1, 2], receiving [1, 2]")


def test_two_sends_that_come_before_their_receives(cards):
    with ranks(cards, 2) as comms:
        for comm in comms:
            comm.send(zeros(comm), 1 - comm.rank)
            comm.receive(zeros(comm), 1 - comm.rank)
        words = [
            f"on rank {r} (device {r}), the default stream is in Send(4 x float32, to rank {1 - r})" for r in (0, 1)
        ]
        all_fail(comms, "RANKS_DEADLOCKED", "the ranks wait for each other", *words)


def test_two_communicators_in_opposite_orders_through_an_event(cards):
    with ranks(cards, 2) as first:
        second = npuemu.communicators([comm.device for comm in first])
        first[0].barrier()
        second[0].barrier()
        side = first[1].device.stream()
        second[1].barrier(stream=side)
        first[1].device.default_stream.wait(side.record())
        first[1].barrier()
        words = "of communicator 1", "of communicator 2", "the default stream waits for an event of stream 1"
        all_fail(first, "RANKS_DEADLOCKED", *words)


def test_opposite_orders_on_streams_of_their_own_are_no_cycle(cards):
    with ranks(cards, 2) as first:
        second = npuemu.communicators([comm.device for comm in first])
        calls = first[0], second[0], second[1], first[1]
        results = [comm.all_reduce(comm.device.tensor(1), stream=comm.device.stream()) for comm in calls]
        assert [x.numpy() for x in results] == [2] * 4


@pytest.mark.parametrize("wait", [lambda x: x.device.synchronize(), lambda x: x.numpy()], ids=["sync", "read"])
def test_hosts_that_each_wait_to_receive_before_they_send(cards, monkeypatch, wait):
    monkeypatch.setenv("NPUEMU_DEADLOCK_SECONDS", "0.2")

    def run(comm):
        with raises(507018, "RANKS_DEADLOCKED", "which has not made its call", "the host waits for the default stream"):
            wait(comm.receive(zeros(comm), 1 - comm.rank))

    with ranks(cards, 2) as comms, ThreadPoolExecutor() as pool:
        list(pool.map(run, comms))


def test_a_rank_that_faults_fails_the_others_by_name(cards):
    with ranks(cards, 3) as comms:
        for comm in comms:
            comm.all_reduce(ops.take(zeros(comm), [9 if comm.rank == 1 else 0]))
        all_fail(comms[1:2], "INDEX_OUT_OF_RANGE", code=507035)
        all_fail(comms[::2], "RANK_FAILED", "AllReduce: rank 1 (device 1) has faulted: Take")


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda comm, x: comm.all_gather(x[0], out=x.as_strided((2, 4), (4, 1), 4)), "ACCESS_OUT_OF_BOUNDS"),
        (lambda comm, x: comm.all_gather(x[1], out=x), "ARGUMENTS_OVERLAP"),
    ],
)
def test_so_does_one_whose_buffers_are_wrong(cards, call, reason):
    with ranks(cards, 2) as (first, second):
        call(first, zeros(first, 2, 4))
        second.all_gather(zeros(second))
        all_fail([first], reason, code=507035)
        all_fail([second], "RANK_FAILED", "rank 0 (device 0) has faulted: AllGather")


RANK = """
    import sys, npuemu
    address, root, has_called = sys.argv[1:]
    comm = npuemu.connect(address, device=1).communicator(root, 1, 3)
    if has_called == "True":
        comm.barrier()
    comm.check()
    print(flush=True)
    input()
"""


@pytest.mark.parametrize("has_called", [False, True])
def test_a_rank_that_is_killed_fails_the_others_by_name(cards, has_called):
    with npuemu.connect(cards) as first, npuemu.connect(cards, device=2) as last, ThreadPoolExecutor() as pool:
        root = first.root_info()
        command = python_command(RANK, cards, root, has_called)
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            comms = list(pool.map(lambda device, rank: device.communicator(root, rank, 3), (first, last), (0, 2)))
            process.stdout.readline()
            comms[0].barrier()
            process.kill()
        all_fail(comms[:1], "RANK_FAILED", "rank 1 (device 1) has ended (its command stream ended)")


def test_a_rank_that_leaves_fails_only_what_needs_it(cards):
    with ranks(cards, 3) as (first, second, third):
        x = third.all_reduce(third.device.tensor(1))
        third.close()
        for comm in (first, second):
            comm.all_reduce(comm.device.tensor(1))
        first.send(first.device.tensor(5), 1)
        assert (x.numpy(), second.receive(second.device.tensor(0), 0).numpy()) == (3, 5)
        first.check()
        first.barrier()
        all_fail([first], "RANK_FAILED", "rank 2 (device 2) has destroyed its communicator")


def test_ranks_that_never_arrive_are_named_after_the_timeout(cards, monkeypatch):
    monkeypatch.setenv("HCCL_EXEC_TIMEOUT", "0.3")
    with ranks(cards, 4) as comms, held(comms[3].device.default_stream):
        for rank in (3, 0, 2):
            comms[rank].barrier()
            comms[rank].check()
        words = (
            "ranks 1 and 3 did not arrive within 0.3 s",
            "rank 1 had not called it",
            "behind work that has not ended",
        )
        all_fail(comms[::2], "RANK_MISSING", *words, code=107020)


def test_so_are_those_that_never_join_and_a_late_one_hears_of_it(npu, npu_connect):
    root = npu.root_info()
    with raises(107020, "RANK_MISSING", "ranks 1 and 2 of 3 did not join within 0.1 s"):
        npu.communicator(root, 0, 3, timeout=0.1)
    with npu_connect() as late, raises(107020, "RANK_MISSING"):
        late.communicator(root, 1, 3, timeout=0)


@pytest.mark.parametrize(("other", "words"), [((0, 2), "both joined as rank 0"), ((1, 3), "disagree in size")])
def test_ranks_that_join_at_odds(npu, npu_connect, other, words):
    def join(device, place):
        with raises(507018, "RANKS_DISAGREE", words):
            device.communicator(root, *place, timeout=0)

    root = npu.root_info()
    with npu_connect() as second, ThreadPoolExecutor() as pool:
        list(pool.map(join, (npu, second), ((0, 2), other)))


def test_a_rank_on_another_server_is_told_so(npu, cards):
    with npuemu.connect(cards) as apart:
        with raises(507018, "RANKS_APART", "all ranks must use one", "NPUEMU_JOB"):
            apart.communicator(npu.root_info(), 1, 2)
        with raises(507018, "RANKS_APART"):
            npuemu.communicators([npu, apart])


def test_another_tenant_can_neither_join_nor_detect_a_communicator(tmp_path):
    with tenant_server(tmp_path, "--memory=16MiB", ours="", theirs="") as process, ThreadPoolExecutor() as pool:
        first, second, stranger = map(process.connect, ("ours", "ours", "theirs"))
        root, messages = first.root_info(), []
        joining = pool.submit(first.communicator, root, 0, 2)
        for guess in root, stranger.root_info():
            with pytest.raises(npuemu.CollectiveError) as caught:
                stranger.communicator(guess, 1, 2, timeout=0.2)
            messages.append(str(caught.value))
        assert messages[0] == messages[1]
        comms = second.communicator(root, 1, 2), joining.result()
        assert [x.numpy() for x in [comm.all_reduce(comm.device.tensor(2)) for comm in comms]] == [4, 4]


def test_a_queue_that_one_rank_has_filled_still_takes_the_call_that_it_waits_for(tmp_path):
    with tenant_server(tmp_path, "--memory=16MiB", ours="quota.queued_commands = 512") as process:
        first, second = npuemu.communicators([process.connect("ours") for _ in range(2)])
        x, y = first.device.tensor(0), second.device.tensor(0)
        ops.inplace_adds(y, 0).numpy()
        first.barrier()
        for _ in range(511):
            ops.inplace_adds(x, 1)
        first.check()
        for _ in range(200):
            ops.inplace_adds(y, 1)
        second.barrier()
        assert (x.numpy(), y.numpy()) == (511, 200)


def test_shuffled_work_does_not_deadlock_on_a_collective(cards):
    with ranks(cards, 2, faults=npuemu.Faults(seed=1, shuffle=True)) as comms:
        received = []
        for comm in comms:
            comm.send(comm.device.tensor(comm.rank), 1 - comm.rank, stream=comm.device.stream())
            received.append(comm.receive(comm.device.tensor(9), 1 - comm.rank, stream=comm.device.stream()))
        with ThreadPoolExecutor() as pool:
            assert list(pool.map(npuemu.Tensor.numpy, received)) == [1, 0]


def test_a_rank_that_ends_in_the_middle_of_a_large_one_leaves_the_memory_whole():
    with server("--devices=2", "--memory=512MiB") as process, ranks(process.address, 2) as (first, second):
        for comm in (first, second):
            x = ops.inplace_one(comm.device.empty(100 << 20, "float16"))
            for _ in range(20):
                comm.all_reduce(x, "max")
        second.check()
        first.device.close()
        all_fail([second], "RANK_FAILED", "rank 0 (device 0) has ended (it was closed)")
        with npuemu.connect(process.address) as next_one:
            assert not ops.any(next_one.malloc(511 << 20).tensor(25 << 20, "int64"), [0]).numpy()
