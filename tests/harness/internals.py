"""The few things that tests need from beneath the client's public objects."""

# ruff: noqa: SLF001


def connection_of(device):
    return device._session.connection


def handle_of(stream):
    return stream._handle


def pooled_address(tensor):
    """The public `address` would take its memory out of the pool."""
    return tensor._address
