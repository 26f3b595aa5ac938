"""Resizing images."""

from npuemu_server.ops.framework import (
    OUT_LIKE_SELF,
    REALS,
    TILE,
    Array,
    Kind,
    Planner,
    Shape,
    Tile,
    View,
    attribute,
    indexed,
    kernel,
    operator,
    tensor,
)
from npuemu_server.ops.framework.windows import for_each_axis, require_area


@kernel
def resample_nearest(out: Array, images: Array, tile: Tile) -> None:
    rows, columns = (tile.positions(axis) * images.shape[axis] // tile.domain[axis] for axis in (2, 3))
    out[...] = images[:, :, rows, columns]


@operator(
    "UpsampleNearest2d",
    self=tensor("With shape `(N, C, H, W)`.", REALS),
    output_size=attribute("The result's height and width.", Kind.INT_ARRAY),
    out=OUT_LIKE_SELF,
    header="upsample_nearest_2d",
)
def upsample_nearest2d(plan: Planner, self: View, output_size: Shape) -> None:
    """Resizes images: position `i` of `n` takes the input's `i * length // n`."""
    plan.require_rank("self", self, 4, 4)
    require_area(plan, self, 2)
    out = plan.output("out", self.shape[:2] + for_each_axis(plan, "output_size", output_size, 2, 1))
    plan.reads_in_part(self)
    plan.run(resample_nearest, out.shape, out, indexed(self, 0, 1), TILE)
