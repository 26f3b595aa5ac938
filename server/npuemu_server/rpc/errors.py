"""Errors as the wire carries them."""

from __future__ import annotations

import logging
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import Any, TypeAlias

import grpc
from google.rpc import error_details_pb2, status_pb2

from npuemu_common.errors import AclError, Reason
from npuemu_common.protocol import CODE_KEY, REASON_KEY
from npuemu_server.device.session import CLOSED_BY_CLIENT

_log = logging.getLogger(__name__)

Context: TypeAlias = "grpc.aio.ServicerContext[Any, Any]"

# gRPC turns a status with a few kilobytes of text into RESOURCE_EXHAUSTED.
_MAX_STATUS_BYTES = 1200


# By tenant and reason.
errors_sent: Counter[tuple[str, str]] = Counter()
# The tenant of the call that this task serves, once that is known.
caller = ContextVar("caller", default="")


def as_acl_error(error: BaseException) -> AclError:
    if isinstance(error, AclError):
        return error
    _log.error("a request failed unexpectedly", exc_info=error)
    return Reason.INTERNAL.error("the server failed unexpectedly; its log has the details")


@asynccontextmanager
async def reporting_errors(context: Context) -> AsyncIterator[None]:
    """Ends the call with the status for whatever its body raises."""
    try:
        yield
    except grpc.aio.InternalError:
        return  # a write to a client that has gone
    except grpc.aio.BaseError:
        raise
    except Exception as raised:
        error = as_acl_error(raised)
    else:
        return
    if not error.message.endswith(CLOSED_BY_CLIENT):  # how every command stream ends
        errors_sent[caller.get(), error.reason] += 1
    code = grpc.StatusCode[Reason[error.reason].grpc_code]
    message = error.message.encode()[:_MAX_STATUS_BYTES].decode(errors="ignore")
    status = status_pb2.Status(code=code.value[0], message=message)
    info = error_details_pb2.ErrorInfo(reason=error.reason, domain="npuemu", metadata={"code": str(error.code)})
    status.details.add().Pack(info)
    trailers = (
        (REASON_KEY, error.reason),
        (CODE_KEY, str(error.code)),
        ("grpc-status-details-bin", status.SerializeToString()),
    )
    await context.abort(code, message, trailers)
