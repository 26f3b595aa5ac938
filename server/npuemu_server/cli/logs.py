"""The server's log."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

import typer

from npuemu_server.settings import SettingsError

LogFormat = Literal["text", "json"]
LogLevel = Literal["debug", "info", "warning", "error"]

_log = logging.getLogger("npuemu_server")


@contextmanager
def logging_to_stderr(log_format: LogFormat, level: LogLevel) -> Iterator[None]:
    """In JSON, what stops the server is a record too, so that a collector can parse its last words."""
    handler = logging.StreamHandler()
    handler.setFormatter(_formatter(log_format))
    logging.basicConfig(handlers=[handler])
    logging.captureWarnings(True)
    # For a header that is not UTF-8, gRPC logs a traceback and the header itself, which may be a token.
    logging.getLogger("grpc._cython.cygrpc").addFilter(lambda record: record.msg != "Invalid encoding on %s")
    _log.setLevel(level.upper())
    try:
        yield
    except Exception as error:
        if log_format == "text":
            raise
        _log.critical("%s", error, exc_info=not isinstance(error, SettingsError))
        raise typer.Exit(1) from None


def _formatter(log_format: LogFormat) -> logging.Formatter:
    if log_format == "text":
        return logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s")
    from pythonjsonlogger.json import JsonFormatter

    names = {"levelname": "level", "name": "logger", "exc_info": "traceback"}
    return JsonFormatter("%(levelname)s %(name)s %(message)s", rename_fields=names, timestamp="time")
