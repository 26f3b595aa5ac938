"""Findings in the terms of a PyTorch program, which sees tensors where we see its allocator's blocks."""

from __future__ import annotations

import os
import re

from npuemu._debug.stacks import stacks_in
from npuemu_common.errors import Reason

# Its streams and pinned blocks come from pools, and its descriptors from itself, so where one was made says nothing.
_POOLED = re.compile(r"\n  (stream \d+ was made|the pinned memory has|the descriptor was made).*")
_CACHED = re.compile(r"\n  the allocation has.*")
_BYTES = re.compile(r" \(bytes \d+ to \d+(, strided)?\)")
_ORDER = re.compile(r"to order them: record an event on (.*) after the first, and make (.*) wait for it.*")
_REMEDY = (
    r"to order them: make \2 wait for \1, with wait_stream\n"
    r"  or, if the first tensor was dropped and its memory used again: call record_stream on it"
)


def in_pytorchs_terms(reason: str, message: str) -> str | None:
    """None for one that is not the program's mistake."""
    is_caching = os.environ.get("PYTORCH_NO_NPU_MEMORY_CACHING", "0") == "0"
    # With its cache, whether a new tensor's memory was ever written is a matter of luck.
    if reason == Reason.UNWRITTEN_READ.name and (is_caching or _is_staged_by_a_collective(message)):
        return None
    message = _POOLED.sub("", message)
    if is_caching:
        message = _BYTES.sub("", _CACHED.sub("", message))
    return _ORDER.sub(_REMEDY, message) if reason == Reason.DATA_RACE.name else message


def _is_staged_by_a_collective(message: str) -> bool:
    """torch_npu pads and copies a gather's outputs while they are still empty."""
    frames = [frame for stack in stacks_in(message)[:1] for frame in stack.frames[:1]]
    is_moved = re.search(r"\n  (ConstantPadNd|InplaceCopy) reads", message)
    return bool(is_moved) and any(re.search(r"/torch(_npu)?/distributed/", frame.file) for frame in frames)
