"""RuntimeService: the unary API to everything but operators, and the large transfers."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import partial
from typing import Any, TypeVar

import grpc
from google.protobuf.message import DecodeError

from npuemu._transport.chunks import decode_chunk, encode_chunk, keep_buffers_warm
from npuemu.v1 import runtime_pb2 as runtime
from npuemu_common.errors import Reason
from npuemu_server.device.tasks.copies import Download, Transfer, Upload
from npuemu_server.rpc.calls import Call, run_to_its_end, withdraw
from npuemu_server.rpc.debugging import last_findings
from npuemu_server.rpc.errors import Context, reporting_errors
from npuemu_server.rpc.handlers import HANDLERS, region_of, start_host_copy
from npuemu_server.rpc.outcomes import Outcome
from npuemu_server.rpc.services import service_of_handlers
from npuemu_server.rpc.sessions import Sessions

SERVICE = runtime.DESCRIPTOR.services_by_name["RuntimeService"]

AnyTransfer = TypeVar("AnyTransfer", bound=Transfer)


def runtime_service(sessions: Sessions) -> grpc.ServiceRpcHandler:
    methods: dict[str, Callable[..., Any]] = {
        "OpenSession": partial(_open_session, sessions),
        "Ping": partial(ping, sessions),
        "CloseSession": partial(_close_session, sessions),
        "Upload": partial(_upload, sessions),
        "Download": partial(_download, sessions),
    }
    return service_of_handlers(sessions, SERVICE, methods, encoded=["UploadRequest", "DownloadResponse"])


async def _open_session(
    sessions: Sessions, request: runtime.OpenSessionRequest, context: Context
) -> runtime.OpenSessionResponse:
    async with reporting_errors(context):
        return sessions.open(request, context)


async def ping(sessions: Sessions, request: runtime.PingRequest, context: Context) -> Outcome:
    """Like closing, it takes no turn: however busy a session is, it can stay alive and it can end."""
    async with reporting_errors(context):
        return HANDLERS["ping"](sessions.of_call(context), request)


async def _close_session(sessions: Sessions, request: runtime.CloseSessionRequest, context: Context) -> Outcome:
    async with reporting_errors(context):
        session = sessions.of_call(context)
        try:
            return runtime.CloseSessionResponse(findings=await last_findings(session))
        finally:
            HANDLERS["close_session"](session, request)


async def _upload(sessions: Sessions, chunks: AsyncIterator[bytes], context: Context) -> Any:
    async with reporting_errors(context), sessions.call(context) as call:
        first = await run_to_its_end(anext(chunks, None))
        if first is None:
            raise Reason.REQUEST_INVALID.error("Upload: no message came; allowed: at least one")
        header, _ = _decoded(first)
        upload, done = await call.in_turn(partial(_begin, call, Upload, header), queues=True)
        await upload.wait_for_turn()

        def put(encoded: bytes) -> None:
            chunk, data = _decoded(encoded)
            upload.put(chunk.offset, data)

        await call.in_turn(partial(put, first))
        while (encoded := await run_to_its_end(anext(chunks, None))) is not None:
            await call.in_turn(partial(put, encoded))
        upload.end()
        await done
        return runtime.UploadResponse()


def _decoded(encoded: bytes) -> tuple[runtime.UploadRequest, memoryview]:
    try:
        return decode_chunk(runtime.UploadRequest, encoded)
    except DecodeError:
        raise Reason.REQUEST_INVALID.error("Upload: a message cannot be parsed; allowed: an UploadRequest") from None


async def _download(sessions: Sessions, request: runtime.DownloadRequest, context: Context) -> None:
    async with reporting_errors(context), sessions.call(context) as call:
        download, done = await call.in_turn(partial(_begin, call, Download, request), queues=True)
        await download.wait_for_turn()

        def next_message() -> bytes:
            return encode_chunk(runtime.DownloadResponse(offset=download.moved), download.next_chunk())

        while download.moved < download.size:
            await run_to_its_end(context.write(await call.in_turn(next_message)))
        download.end()
        await done


def _begin(call: Call, kind: type[AnyTransfer], request: Any) -> tuple[AnyTransfer, asyncio.Future[None]]:
    """Gives the transfer a place in its stream, which it keeps until the call ends."""
    keep_buffers_warm()  # not before it is needed, since the heap then keeps more of what is freed
    session = call.session
    transfer = kind(kind.__name__, session.space, session.backend, region_of(request, request.size))
    done = start_host_copy(session, transfer, request)
    call.cleanups += [transfer.end, partial(withdraw, done)]
    return transfer, done
