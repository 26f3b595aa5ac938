"""Sessions that are the ranks of a communicator, all driven from the test's own thread."""

import contextlib

import npuemu


@contextlib.contextmanager
def ranks(address, size, *, timeout=None, **options):
    """Rank n is on device n."""
    with contextlib.ExitStack() as stack:
        devices = [stack.enter_context(npuemu.connect(address, device=rank, **options)) for rank in range(size)]
        yield npuemu.communicators(devices, timeout=timeout)
