"""A stream waits for an event before it is recorded, and so waits for nothing."""

import npuemu


def program(dev: npuemu.Device, fixed: bool) -> None:
    first, second = dev.stream(), dev.stream()
    event = dev.event()
    if fixed:
        first.record(event)
    second.wait(event)
    if not fixed:
        first.record(event)
    dev.synchronize()
