"""Fixed bounds on requests. They keep the server's memory bounded, and kernels' arithmetic within 64 bits."""

from __future__ import annotations

from math import prod

from npuemu_common.errors import Reason
from npuemu_common.layout import span
from npuemu_common.types import Shape

MAX_RANK = 32
MAX_ELEMENTS = 1 << 48
MAX_LIST_LENGTH = 1024
# The host memory for one operand's part of the smallest tile. Longer rows are cut into pieces, or else refused.
MAX_PART_BYTES = 4 << 20
# In a plan or a launch. One that needs a long search counts as many.
MAX_OVERLAP_TESTS = 2048

# For each session.
MAX_OPEN_CALLS = 1024
MAX_PEERS = 64
MAX_UNCOLLECTED_SHAPES = 32_768

# For each tenant.
MAX_WAITING_MALLOCS = 128
MAX_AWAITED_STREAMS = 65_536


def check_length(subject: str, length: int, limit: int = MAX_LIST_LENGTH) -> None:
    if length > limit:
        raise Reason.LIMIT_EXCEEDED.error(f"{subject} has {length} entries; allowed: at most {limit}")


def check_shape(subject: str, shape: Shape) -> None:
    if min(shape, default=0) < 0:
        raise Reason.SHAPE_INVALID.error(f"{subject} has shape {shape}; allowed: lengths of 0 or more")
    if prod(filter(None, shape)) > MAX_ELEMENTS:
        raise Reason.LIMIT_EXCEEDED.error(f"{subject} has shape {shape}; allowed: at most 2^48 elements")


def checked_strides(subject: str, shape: Shape, strides: Shape) -> Shape:
    """Checks a view's geometry. Strides that lead nowhere may be any size, and come back as 0."""
    check_shape(subject, shape)
    if len(strides) != len(shape) or min(strides, default=0) < 0:
        raise Reason.STRIDES_INVALID.error(
            f"{subject} has strides {strides}; allowed: one stride of 0 or more for each axis of {shape}"
        )
    if span(shape, strides) > MAX_ELEMENTS:
        raise Reason.LIMIT_EXCEEDED.error(
            f"{subject} has strides {strides} for shape {shape}; allowed: a span of at most 2^48 elements"
        )
    is_empty = 0 in shape
    return tuple(0 if is_empty or n == 1 else stride for n, stride in zip(shape, strides, strict=True))
