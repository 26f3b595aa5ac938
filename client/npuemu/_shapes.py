"""Outputs whose shape the data decides, between their launch and the sync that tells it."""

from __future__ import annotations

import itertools
import weakref
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from npuemu._tensor import Tensor
    from npuemu.v1.commands_pb2 import Reply


class AwaitedShapes:
    def __init__(self) -> None:
        self._tags = itertools.count(1)
        self._tensors: weakref.WeakValueDictionary[tuple[int, str], Tensor] = weakref.WeakValueDictionary()

    def expect(self, outputs: dict[str, Tensor]) -> int:
        """The tag for a launch that writes these outputs."""
        tag = next(self._tags)
        for argument, tensor in outputs.items():
            tensor._shape_tag = tag
            self._tensors[tag, argument] = tensor
        return tag

    def settle(self, reply: Reply) -> None:
        for result in reply.synchronize.shapes:
            tensor = self._tensors.pop((result.executor, result.argument), None)
            # With a later launch on its way, this shape is already out of date.
            if tensor is not None and tensor._shape_tag == result.executor:
                tensor._spec = tensor._spec._replace(shape=tuple(result.shape))
                tensor._shape_tag = 0
