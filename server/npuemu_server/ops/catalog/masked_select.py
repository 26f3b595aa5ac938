from math import prod

import numpy as np

from npuemu_common.errors import Reason
from npuemu_server.ops.framework.declaration import dtypes, operator, output, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.steps import ResultLength, ValueCheck, View, ceil_div

TYPES = dtypes("float16 float32 float64 int8 int16 int32 int64 uint8 bool")
BLOCK = 16_384


@operator(
    "MaskedSelect",
    tensor("self", "The values.", TYPES),
    tensor("mask", "Which values to keep. It broadcasts with `self`.", dtypes("bool uint8")),
    output("out", "One axis, with room for every broadcast element.", like="self", sized_by_data=True),
    has_types_of_header=True,
)
def masked_select(plan: Planner, self: View, mask: View) -> None:
    """Keeps the elements where a mask is true, in row-major order.

    After a sync, `out`'s shape reads `[count]`; the memory past that is untouched.
    Any non-zero bool byte is true. A uint8 mask value above 1 is a fault.
    """
    shape = plan.broadcast(self=self, mask=mask)
    out = plan.output("out", (prod(shape),))
    plan.reads_in_part(self)
    values = plan.contiguous(self.broadcast_to(shape)).flat().raw()
    flags = plan.contiguous(mask.broadcast_to(shape)).flat()
    blocks = ceil_div(flags.size, BLOCK)
    # Each block's count, then its running total: where the block's results end.
    ends = plan.scratch((blocks,), np.dtype(np.int64))
    bad_value = ValueCheck(Reason.MASK_VALUE_INVALID, "mask", mask.shape, "0 or 1", broadcast_shape=shape)
    plan.step("count_flags", flags, ends, units=blocks, attributes=(BLOCK,), report=bad_value)
    if blocks > 1:
        plan.step("scan", ends, units=1)
    plan.step(
        "compact",
        values,
        flags.raw(),
        ends,
        out.raw(),
        units=blocks,
        bytes_moved=2 * values.nbytes + flags.nbytes,
        operations=flags.size,
        attributes=(BLOCK,),
        report=ResultLength("out"),
    )
