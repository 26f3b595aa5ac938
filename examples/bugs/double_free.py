"""A buffer is freed twice."""

import npuemu


def program(dev: npuemu.Device, fixed: bool) -> None:
    buffer = dev.malloc(32)
    assert buffer
    buffer.free()
    if not fixed:
        buffer.free()
