from collections import Counter

import pytest

from npuemu_server.device.sharing.policy import Account, FairQueue, SchedulingKey


def serve(queue, turns, cost=lambda scheduling_key: 0.001):
    """Runs seats that always want another turn, and returns the seconds that each got."""
    used = Counter()
    for _ in range(turns):
        scheduling_key = queue.pop()
        queue.charge(scheduling_key.account, cost(scheduling_key))
        used[scheduling_key] += cost(scheduling_key)
        queue.push(scheduling_key, scheduling_key)
    return used


def queue_of(*seats):
    queue = FairQueue()
    for scheduling_key in seats:
        queue.push(scheduling_key, scheduling_key)
    return queue


def test_time_is_shared_by_weight_whatever_the_length_of_a_turn():
    seats = [SchedulingKey(Account(weight), weight) for weight in (1, 2, 4)]
    used = serve(queue_of(*seats), 5000, lambda scheduling_key: 0.004 / scheduling_key.session)
    assert [used[scheduling_key] / used.total() for scheduling_key in seats] == pytest.approx(
        [1 / 7, 2 / 7, 4 / 7], rel=0.01
    )


def test_more_sessions_buy_no_larger_share():
    crowd, single = Account(), SchedulingKey(Account(), 0)
    seats = [SchedulingKey(crowd, session) for session in range(1, 10)]
    used = serve(queue_of(single, *seats), 1800)
    assert used[single] == pytest.approx(0.9, rel=0.01)
    assert [used[scheduling_key] for scheduling_key in seats] == pytest.approx([0.1] * 9, rel=0.02)


def test_a_long_rest_earns_no_long_monopoly():
    busy, rested = SchedulingKey(Account(), 1), SchedulingKey(Account(), 2)
    queue = queue_of(busy)
    serve(queue, 10_000)
    queue.push(rested, rested)
    assert serve(queue, 1000)[busy] == pytest.approx(0.5, rel=0.05)


def test_priority_orders_only_a_sessions_own_work():
    account = Account()
    lazy, urgent, neighbour = SchedulingKey(account, 1, 5), SchedulingKey(account, 1, -5), SchedulingKey(account, 2, 9)
    queue = queue_of(lazy, urgent, neighbour)
    assert [queue.pop() for _ in range(3)] == [urgent, neighbour, lazy]
    assert not queue
