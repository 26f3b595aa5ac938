"""The sanitizer follows order through collectives."""

import pytest

import npuemu
from harness.ranks import ranks
from npuemu import ops

REPORTING = npuemu.Sanitizer(report_only=True)
pytestmark = pytest.mark.filterwarnings("ignore::npuemu.SanitizerWarning")


def races(comm):
    comm.device.synchronize()
    return [finding.message for finding in comm.device.findings]


@pytest.mark.parametrize("waits", [False, True])
def test_a_collective_on_its_own_stream_must_wait_for_its_input(cards, waits):
    with ranks(cards, 2, sanitize=REPORTING) as (first, second):
        side, x = first.device.stream(), ops.inplace_neg(first.device.tensor([1.0]))
        if waits:
            side.wait(first.device.default_stream.record())
        first.all_reduce(x, stream=side)
        second.all_reduce(second.device.tensor([1.0]))
        assert [("InplaceNeg" in race, "AllReduce" in race) for race in races(first)] == [(True, True)] * (not waits)


@pytest.mark.parametrize("relay", ["stream", "event", "host", "none"])
@pytest.mark.parametrize("reader", ["stream", "host"])
def test_order_that_passes_through_another_rank(cards, relay, reader):
    """The first rank's two streams are ordered only if the second sends after it has received."""
    with ranks(cards, 2, sanitize=REPORTING) as (first, second):
        x, side = first.device.tensor([1.0]), first.device.stream()
        first.send(ops.inplace_neg(x), 1)
        first.receive(first.device.tensor([0.0]), 1, stream=side)
        if reader == "stream":
            ops.neg(x, stream=side)
        first.check()
        sender = second.device.default_stream if relay == "stream" else second.device.stream()
        second.receive(second.device.tensor([0.0]), 0)
        if relay == "event":
            sender.wait(second.device.default_stream.record())
        if relay == "host":
            second.device.default_stream.synchronize()
        second.send(second.device.tensor([2.0]), 0, stream=sender)
        if reader == "host":
            side.synchronize()
            x.copy_from([3.0])
        assert len(races(first)) == (relay == "none")


def test_another_ranks_sync_orders_nothing_here(cards):
    with ranks(cards, 2, sanitize=REPORTING) as (first, second):
        x = first.all_reduce(first.device.tensor([1.0]))
        second.all_reduce(second.device.tensor([1.0])).numpy()
        second.device.synchronize()
        ops.neg(x, stream=first.device.stream())
        assert len(races(first)) == 1
