"""Where compiled code stands in for a kernel's portable body.

Each function in these modules has the name and parameters of the kernel that it overrides. Where it gives no call, or
cannot be traced, the step is left to the portable body.
"""

from npuemu_server.backends.cpu.overrides import attention, elements, movement, products, rows  # noqa: F401
from npuemu_server.backends.cpu.overrides.registry import overrides_for

__all__ = ["overrides_for"]
