"""Launch commands, with their usual fields encoded by hand. Building the messages would be a third of a launch."""

from __future__ import annotations

import functools
import struct

from npuemu._transport.fields import field_prefix
from npuemu.v1.commands_pb2 import Command, LaunchRequest, RunRequest

_ADDRESS_BYTES = 8


class LaunchEncoder:
    """One plan's. Fields that are joined end to end make one message, so the rare ones come from protobuf itself."""

    def __init__(self, plan: int, address_count: int, value_bytes: int) -> None:
        self._head = LaunchRequest(plan=plan).SerializeToString()
        self._head += field_prefix(LaunchRequest.ADDRESSES_FIELD_NUMBER, address_count * _ADDRESS_BYTES)
        self._values_prefix = field_prefix(LaunchRequest.VALUES_FIELD_NUMBER, value_bytes) if value_bytes else b""
        self._pack_addresses = struct.Struct(f"<{address_count}Q").pack

    def encode(self, addresses: list[int], values: bytes, other_fields: bytes, site: str) -> bytes:
        """A RunRequest of one command."""
        launch = b"".join((self._head, self._pack_addresses(*addresses), self._values_prefix, values, other_fields))
        if not site:
            return _envelope(len(launch), 0) + launch
        site_field = Command(site=site).SerializeToString()
        return _envelope(len(launch), len(site_field)) + launch + site_field


@functools.lru_cache(1024)
def _envelope(launch_bytes: int, trailing_bytes: int) -> bytes:
    inner = field_prefix(Command.LAUNCH_FIELD_NUMBER, launch_bytes)
    return field_prefix(RunRequest.COMMANDS_FIELD_NUMBER, len(inner) + launch_bytes + trailing_bytes) + inner
