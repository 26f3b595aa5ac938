"""Stops a stream at a known point, so that tests of order need no sleeps."""

import contextlib
import queue

import grpc

from harness.apis import acl_error
from harness.internals import connection_of, handle_of
from npuemu.v1 import runtime_pb2


@contextlib.contextmanager
def held_by_upload(runtime, metadata, stream):
    """An upload that has begun and not ended keeps its place in an idle stream. The stream goes on at exit."""
    messages = queue.SimpleQueue()
    messages.put(runtime_pb2.UploadRequest(size=0, stream=stream))
    call = runtime.Upload.future(iter(messages.get, None), metadata=metadata)
    poll = runtime_pb2.SynchronizeRequest(stream=stream, timeout_ms=0)
    try:
        while not call.done():
            runtime.Synchronize(poll, metadata=metadata)
        call.result()
    except grpc.RpcError as failure:
        if acl_error(failure).reason != "STREAM_TIMEOUT":
            raise
    try:
        yield call
    finally:
        messages.put(None)
        with contextlib.suppress(grpc.FutureCancelledError):
            call.exception()


def held(stream):
    """Holds one of the client library's streams."""
    stream.synchronize()
    connection = connection_of(stream.device)
    return held_by_upload(connection.runtime, connection.metadata, handle_of(stream).number)
