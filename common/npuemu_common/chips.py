"""The chips that a device can say it is. These are names that torch_npu accepts."""

from __future__ import annotations

from npuemu_common.values import invalid

DEFAULT_CHIP = "Ascend910B3"
CHIPS = "Ascend910B1", "Ascend910B2", "Ascend910B3", "Ascend910B4", "Ascend910_9391", "Ascend310P3"


def chip_called(subject: str, name: object) -> str:
    """In any case, and with or without "Ascend"."""
    wanted = "ascend" + str(name).strip().lower().removeprefix("ascend")
    for chip in CHIPS:
        if chip.lower() == wanted:
            return chip
    raise invalid(subject, name, ", ".join(CHIPS))
