"""A server that says, for each line on its input, the longest that its loop and a worker were held since the last."""

from __future__ import annotations

import asyncio
import sys
import threading
from collections.abc import Callable
from time import thread_time
from typing import Any

from npuemu_server.__main__ import main
from npuemu_server.device.queues.jobs import FunctionJob, TileJob

longest = {"loop": 0.0, "worker": 0.0}


def watched(function: Callable[..., None], holder: str) -> Callable[..., None]:
    """In processor time, which leaves out what the host's other processes take."""

    def timed(*arguments: Any, **options: Any) -> None:
        began = thread_time()
        function(*arguments, **options)
        longest[holder] = max(longest[holder], thread_time() - began)

    return timed


def answer() -> None:
    for _ in sys.stdin:
        print(*longest.values(), flush=True)
        longest.update(dict.fromkeys(longest, 0.0))


if __name__ == "__main__":
    for owner, method, holder in (
        (asyncio.Handle, "_run", "loop"),
        (TileJob, "work", "worker"),
        (FunctionJob, "work", "worker"),
    ):
        setattr(owner, method, watched(getattr(owner, method), holder))
    threading.Thread(target=answer, daemon=True).start()
    main()
