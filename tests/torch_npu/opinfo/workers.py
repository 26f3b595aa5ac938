"""Judges entries in forked processes, so that a crash, a hang or a fault costs only its own entry."""

import multiprocessing
import time
from collections import deque
from multiprocessing.connection import wait

from entries import COLUMNS, ENTRIES
from judging import CallLog, Result, judge

_SECONDS_FOR_A_TASK = 600


def _serve(connection, most_samples):
    log = CallLog()
    while task := connection.recv():
        name, column, has_values = task
        connection.send(judge(ENTRIES[name], COLUMNS[column], most_samples, log, has_values=has_values))


class _Worker:
    def __init__(self, most_samples):
        self.connection, its_end = multiprocessing.Pipe()
        self.process = multiprocessing.get_context("fork").Process(
            target=_serve, args=(its_end, most_samples), daemon=True
        )
        self.process.start()
        its_end.close()

    def begin(self, task):
        self.task, self.deadline = task, time.monotonic() + _SECONDS_FOR_A_TASK
        self.connection.send(task)

    def result(self):
        """None while it is still at work."""
        if self.connection.poll():
            try:
                return self.connection.recv()
            except EOFError:
                self.process.join()
                problem = f"the process ended with status {self.process.exitcode}"
        elif time.monotonic() < self.deadline:
            return None
        else:
            problem = f"it took over {_SECONDS_FOR_A_TASK} seconds"
        return Result(problems=[problem], operators={"a failed call"}, is_faulted=True)

    def stop(self):
        self.process.kill()
        self.process.join()


def results(tasks, most_samples, count):
    """Each task is an entry's name, a column's, and whether to compare values. Gives each with its Result."""
    waiting, busy, idle = deque(tasks), [], []
    while waiting or busy:
        while waiting and len(busy) < count:
            busy.append(idle.pop() if idle else _Worker(most_samples))
            busy[-1].begin(waiting.popleft())
        wait([worker.connection for worker in busy], timeout=1)
        for worker in list(busy):
            if result := worker.result():
                busy.remove(worker)
                if result.is_faulted:
                    worker.stop()
                else:
                    idle.append(worker)
                yield worker.task, result
    for worker in idle:
        worker.stop()
