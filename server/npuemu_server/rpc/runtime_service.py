"""RuntimeService: the unary door to everything but operators, and the large transfers."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

import grpc

from npuemu._errors import Reason
from npuemu.v1 import runtime_pb2 as runtime
from npuemu_server.device.copies import Download, Transfer, Upload
from npuemu_server.device.events import when_done
from npuemu_server.device.session import Session
from npuemu_server.rpc.errors import Context, reporting_errors
from npuemu_server.rpc.handlers import HANDLERS, region_of, stream_of
from npuemu_server.rpc.services import service_handler, session_method
from npuemu_server.rpc.sessions import Sessions

SERVICE = runtime.DESCRIPTOR.services_by_name["RuntimeService"]


def runtime_service(sessions: Sessions) -> grpc.ServiceRpcHandler:
    methods: dict[str, Callable[..., Any]] = {
        "OpenSession": partial(_open_session, sessions),
        "Upload": partial(_upload, sessions),
        "Download": partial(_download, sessions),
    }
    for method in SERVICE.methods:
        if method.name not in methods:
            snake_name = re.sub(r"(?<!^)(?=[A-Z])", "_", method.name).lower()
            methods[method.name] = session_method(sessions, method, HANDLERS[snake_name])
    return service_handler(SERVICE, methods)


async def _open_session(
    sessions: Sessions, request: runtime.OpenSessionRequest, context: Context
) -> runtime.OpenSessionResponse:
    async with reporting_errors(context):
        return sessions.open(request)


async def _upload(sessions: Sessions, chunks: AsyncIterator[runtime.UploadRequest], context: Context) -> Any:
    async with reporting_errors(context):
        sessions.of_call(context)
        first = await anext(chunks, None)
        if first is None:
            raise Reason.REQUEST_INVALID.error("Upload: no message came; allowed: at least one")
        session = sessions.of_call(context)  # it may have ended in the meantime
        upload = Upload("Upload", session.space, session.backend, region_of(first, first.size))
        async with _turn(session, upload, stream_of(first)):
            upload.put(first.offset, first.data)
            async for chunk in chunks:
                upload.put(chunk.offset, chunk.data)
        return runtime.UploadResponse()


async def _download(sessions: Sessions, request: runtime.DownloadRequest, context: Context) -> None:
    async with reporting_errors(context):
        session = sessions.of_call(context)
        download = Download("Download", session.space, session.backend, region_of(request, request.size))
        async with _turn(session, download, stream_of(request), after_writes=request.after_writes):
            while download.moved < download.size:
                await context.write(runtime.DownloadResponse(offset=download.moved, data=download.next_chunk()))


@asynccontextmanager
async def _turn(
    session: Session, transfer: Transfer, handle: int | None, *, after_writes: bool = False
) -> AsyncIterator[None]:
    """Holds the transfer's place in its stream, from when the stream reaches it until the body ends."""
    done: asyncio.Future[None]
    if handle is None:
        done = session.run_blocking(transfer, transfer.allocation if after_writes else None)
    else:
        stream = session.enqueue(transfer.name, transfer, handle)
        done = when_done([transfer], lambda: stream.fault)
    try:
        await transfer.wait_for_turn()
        yield
        transfer.end()
        await done
    finally:
        transfer.end()
        if not done.cancel() and not done.cancelled():
            done.exception()  # raised already, by the transfer itself
