"""Resizing signals, images and volumes."""

import numpy as np

from npuemu_server.ops.framework import (
    FLOATS,
    OUT_LIKE_SELF,
    REALS,
    Array,
    Kind,
    Planner,
    Shape,
    View,
    attribute,
    operator,
    output,
    tensor,
)
from npuemu_server.ops.framework.declaration import Declared, Types
from npuemu_server.ops.framework.interpolation import (
    ALIGN_CORNERS,
    ANTIALIASED_CUBIC,
    ANTIALIASED_LINEAR,
    CUBIC,
    LINEAR,
    Axis,
    interpolate,
    nearest,
    nearest_exact,
    pick,
    scale_factors,
)

_OUTPUT_SIZE = attribute("The result's spatial lengths.", Kind.INT_ARRAY)


def _source(spatial_axes: str, types: Types = FLOATS) -> Declared:
    return tensor(f"With shape `(N, C, {spatial_axes})`.", types)


def _as_written(scale: float) -> float:
    """The shortest decimal for a C float. The gradient gets a double, and must choose the same elements."""
    return float(str(np.float32(scale))) if 0 < scale < 1e30 else scale


def _nearest_in_integers(axis: Axis, positions: Array) -> Array:
    places: Array = positions * axis.before // axis.after
    return places


@operator(
    "UpsampleNearest1d",
    self=_source("L", REALS),
    output_size=_OUTPUT_SIZE,
    out=OUT_LIKE_SELF,
    header="upsample_nearest_1d",
)
def upsample_nearest1d(plan: Planner, self: View, output_size: Shape) -> None:
    """Resizes signals: position `i` of `n` takes the input's `i * length // n`."""
    pick(plan, _nearest_in_integers, self, output_size, 0)


@operator(
    "UpsampleNearest2d",
    self=_source("H, W", REALS),
    output_size=attribute("The result's height and width.", Kind.INT_ARRAY),
    out=OUT_LIKE_SELF,
    header="upsample_nearest_2d",
)
def upsample_nearest2d(plan: Planner, self: View, output_size: Shape) -> None:
    """Resizes images: position `i` of `n` takes the input's `i * length // n`."""
    pick(plan, _nearest_in_integers, self, output_size, 0, 0)


@operator(
    "UpsampleNearest1dV2",
    self=_source("L", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scale_l", c_type="float"),
    out=OUT_LIKE_SELF,
    header="upsample_nearest_1d_v2",
)
def upsample_nearest1d_v2(plan: Planner, self: View, output_size: Shape, scale_l: float) -> None:
    """Resizes signals: position `i` takes the input's `floor(i / scale)`.

    That is worked out in float32, as in PyTorch. An axis whose length stays, or doubles, ignores its scale.
    """
    pick(plan, nearest, self, output_size, _as_written(scale_l))


@operator(
    "UpsampleNearest2dV2",
    self=_source("H, W", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scales_h", "scales_w", c_type="float"),
    out=OUT_LIKE_SELF,
    header="upsample_nearest_2d_v2",
)
def upsample_nearest2d_v2(plan: Planner, self: View, output_size: Shape, scales_h: float, scales_w: float) -> None:
    """Resizes images: position `i` takes the input's `floor(i / scale)`.

    That is worked out in float32, as in PyTorch. An axis whose length stays, or doubles, ignores its scale.
    """
    pick(plan, nearest, self, output_size, _as_written(scales_h), _as_written(scales_w))


@operator(
    "UpsampleNearest3d",
    self=_source("D, H, W", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
    header="upsample_nearest_3d",
)
def upsample_nearest3d(
    plan: Planner, self: View, output_size: Shape, scales_d: float, scales_h: float, scales_w: float
) -> None:
    """Resizes volumes: position `i` takes the input's `floor(i / scale)`.

    That is worked out in float32, as in PyTorch. An axis whose length stays, or doubles, ignores its scale.
    """
    pick(plan, nearest, self, output_size, scales_d, scales_h, scales_w)


@operator(
    "UpsampleNearestExact1d",
    self=_source("L", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scales"),
    out=OUT_LIKE_SELF,
)
def upsample_nearest_exact1d(plan: Planner, self: View, output_size: Shape, scales: float) -> None:
    """Resizes signals: position `i` takes the input's `floor((i + 0.5) / scale)`, worked out in float32."""
    pick(plan, nearest_exact, self, output_size, scales)


@operator(
    "UpsampleNearestExact2d",
    self=_source("H, W", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
)
def upsample_nearest_exact2d(plan: Planner, self: View, output_size: Shape, scales_h: float, scales_w: float) -> None:
    """Resizes images: position `i` takes the input's `floor((i + 0.5) / scale)`, worked out in float32."""
    pick(plan, nearest_exact, self, output_size, scales_h, scales_w)


@operator(
    "UpsampleNearestExact3d",
    self=_source("D, H, W", REALS),
    output_size=_OUTPUT_SIZE,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
)
def upsample_nearest_exact3d(
    plan: Planner, self: View, output_size: Shape, scales_d: float, scales_h: float, scales_w: float
) -> None:
    """Resizes volumes: position `i` takes the input's `floor((i + 0.5) / scale)`, worked out in float32."""
    pick(plan, nearest_exact, self, output_size, scales_d, scales_h, scales_w)


@operator(
    "UpsampleLinear1d",
    self=_source("L"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales"),
    out=OUT_LIKE_SELF,
    header="upsample_linear_1d",
)
def upsample_linear1d(plan: Planner, self: View, output_size: Shape, align_corners: bool, scales: float) -> None:
    """Resizes signals by linear interpolation. With `align_corners`, the scale is ignored."""
    interpolate(plan, LINEAR, self, output_size, scales, align_corners=align_corners)


@operator(
    "UpsampleBilinear2d",
    self=_source("H, W"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
    header="upsample_bilinear_2d",
)
def upsample_bilinear2d(
    plan: Planner, self: View, output_size: Shape, align_corners: bool, scales_h: float, scales_w: float
) -> None:
    """Resizes images by linear interpolation along each axis. With `align_corners`, the scales are ignored."""
    interpolate(plan, LINEAR, self, output_size, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleTrilinear3d",
    self=_source("D, H, W"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
    header="upsample_trilinear_3d",
)
def upsample_trilinear3d(
    plan: Planner,
    self: View,
    output_size: Shape,
    align_corners: bool,
    scales_d: float,
    scales_h: float,
    scales_w: float,
) -> None:
    """Resizes volumes by linear interpolation along each axis. With `align_corners`, the scales are ignored."""
    interpolate(plan, LINEAR, self, output_size, scales_d, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleBicubic2d",
    self=_source("H, W"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    out=OUT_LIKE_SELF,
    header="upsample_bicubic_2d",
)
def upsample_bicubic2d(
    plan: Planner, self: View, output_size: Shape, align_corners: bool, scales_h: float, scales_w: float
) -> None:
    """Resizes images by cubic convolution, with `a = -0.75`. The edges repeat, and results may overshoot."""
    interpolate(plan, CUBIC, self, output_size, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleBilinear2dAA",
    input=_source("H, W"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    out=output("The results.", like="input"),
)
def upsample_bilinear2d_aa(
    plan: Planner, input: View, output_size: Shape, align_corners: bool, scales_h: float, scales_w: float
) -> None:
    """Resizes images with a triangle filter that widens as they shrink, as Pillow does."""
    interpolate(
        plan, ANTIALIASED_LINEAR, input, output_size, scales_h, scales_w, align_corners=align_corners, name="input"
    )


@operator(
    "UpsampleBicubic2dAA",
    x=_source("H, W"),
    output_size=_OUTPUT_SIZE,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    out=output("The results.", like="x"),
)
def upsample_bicubic2d_aa(
    plan: Planner, x: View, output_size: Shape, align_corners: bool, scales_h: float, scales_w: float
) -> None:
    """Resizes images with a cubic filter, with `a = -0.5`, that widens as they shrink, as Pillow does."""
    interpolate(plan, ANTIALIASED_CUBIC, x, output_size, scales_h, scales_w, align_corners=align_corners, name="x")
