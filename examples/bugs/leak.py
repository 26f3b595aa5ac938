"""A buffer is still held when the device is closed."""

import npuemu


def program(dev: npuemu.Device, fixed: bool) -> None:
    buffer = dev.malloc(4096)
    if fixed and buffer:
        buffer.free()
    dev.close()
