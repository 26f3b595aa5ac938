"""Upload and Download messages, with their data kept out of the protobuf library, which would copy it thrice more.

The bytes on the wire are ordinary protobuf: the other fields, and then `data`.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from npuemu._transport.fields import field_prefix
from npuemu.v1.runtime_pb2 import DownloadResponse, UploadRequest

Chunk = TypeVar("Chunk", UploadRequest, DownloadResponse)

# In bytes, with their tags.
_LONGEST_OFFSET = 11
_LONGEST_PREFIX = 5


@functools.cache
def keep_buffers_warm() -> None:
    """Keeps glibc from returning each chunk's buffers to the system, only to fault them in for the next.

    That makes transfers several times slower. Freeing one large block raises its thresholds for good.
    """
    np.empty(16 << 20, np.uint8)


def encode_chunk(header: Chunk, parts: Sequence[memoryview]) -> bytes:
    """`parts` together are the data."""
    prefix = field_prefix(header.DATA_FIELD_NUMBER, sum(part.nbytes for part in parts))
    return b"".join([header.SerializeToString(), prefix, *parts])


def decode_chunk(kind: type[Chunk], encoded: bytes) -> tuple[Chunk, memoryview]:
    """The message, perhaps without its data, and the data. Any valid encoding works; ours is the quick one."""
    header_size = 0
    if encoded[:1] == bytes([kind.OFFSET_FIELD_NUMBER << 3]):
        header_size = next((i + 1 for i, byte in enumerate(encoded[:_LONGEST_OFFSET]) if i and byte < 0x80), 0)
    for start in range(header_size + 2, min(header_size + _LONGEST_PREFIX, len(encoded)) + 1):
        if encoded[header_size:start] == field_prefix(kind.DATA_FIELD_NUMBER, len(encoded) - start):
            return kind.FromString(encoded[:header_size]), memoryview(encoded)[start:]
    message = kind.FromString(encoded)
    return message, memoryview(message.data)
