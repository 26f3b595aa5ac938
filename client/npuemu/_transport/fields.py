"""The one piece of protobuf's encoding that we write ourselves, where its messages would be too slow."""

_LENGTH_DELIMITED = 2


def field_prefix(number: int, size: int) -> bytes:
    """What comes before a field's `size` bytes. Its number must be below 16."""
    prefix = bytearray([number << 3 | _LENGTH_DELIMITED])
    while size > 0x7F:
        prefix.append(size & 0x7F | 0x80)
        size >>= 7
    return bytes([*prefix, size])
