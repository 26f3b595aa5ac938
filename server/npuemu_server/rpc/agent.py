"""Answers HAProxy's agent checks, since it cannot make gRPC ones."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from npuemu_server.settings import SettingsError

# A steeper fall would skew a burst of new sessions, which comes between two checks.
_HALF_WEIGHT_SESSIONS = 20


async def start_agent(listen: str, is_ready: Callable[[], bool], sessions: Callable[[], int]) -> asyncio.Server:
    """Each connection gets one line: whether to send new sessions here, and with what weight."""

    def answer(_: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line = (
            f"ready {max(100 * _HALF_WEIGHT_SESSIONS // (_HALF_WEIGHT_SESSIONS + sessions()), 1)}%"
            if is_ready()
            else "drain"
        )
        writer.write(f"{line}\n".encode())
        writer.close()

    host, _, port = listen.rpartition(":")
    try:
        return await asyncio.start_server(answer, host.strip("[]"), int(port))
    except (OSError, UnicodeError) as error:
        raise SettingsError.cannot_listen(listen) from error
