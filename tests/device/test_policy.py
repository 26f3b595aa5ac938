from collections import Counter

import pytest

from npuemu_server.device.policy import Account, FairQueue, Seat


def serve(queue, turns, cost=lambda seat: 0.001):
    """Runs seats that always want another turn, and returns the seconds that each got."""
    used = Counter()
    for _ in range(turns):
        seat = queue.pop()
        queue.charge(seat.account, cost(seat))
        used[seat] += cost(seat)
        queue.push(seat, seat)
    return used


def queue_of(*seats):
    queue = FairQueue()
    for seat in seats:
        queue.push(seat, seat)
    return queue


def test_time_is_shared_by_weight_whatever_the_length_of_a_turn():
    seats = [Seat(Account(weight), weight) for weight in (1, 2, 4)]
    used = serve(queue_of(*seats), 5000, lambda seat: 0.004 / seat.session)
    assert [used[seat] / used.total() for seat in seats] == pytest.approx([1 / 7, 2 / 7, 4 / 7], rel=0.01)


def test_more_sessions_buy_no_larger_share():
    crowd, single = Account(), Seat(Account(), 0)
    seats = [Seat(crowd, session) for session in range(1, 10)]
    used = serve(queue_of(single, *seats), 1800)
    assert used[single] == pytest.approx(0.9, rel=0.01)
    assert [used[seat] for seat in seats] == pytest.approx([0.1] * 9, rel=0.02)


def test_a_long_rest_earns_no_long_monopoly():
    busy, rested = Seat(Account(), 1), Seat(Account(), 2)
    queue = queue_of(busy)
    serve(queue, 10_000)
    queue.push(rested, rested)
    assert serve(queue, 1000)[busy] == pytest.approx(0.5, rel=0.05)


def test_priority_orders_only_a_sessions_own_work():
    account = Account()
    lazy, urgent, neighbour = Seat(account, 1, 5), Seat(account, 1, -5), Seat(account, 2, 9)
    queue = queue_of(lazy, urgent, neighbour)
    assert [queue.pop() for _ in range(3)] == [urgent, neighbour, lazy]
    assert not queue
