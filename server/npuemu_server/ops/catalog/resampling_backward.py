"""The gradients of resizing."""

from typing import Any

from npuemu_server.ops.framework import FLOATS, Kind, Planner, Shape, View, attribute, operator, output, tensor
from npuemu_server.ops.framework.interpolation import (
    ALIGN_CORNERS,
    ANTIALIASED_CUBIC,
    ANTIALIASED_LINEAR,
    CUBIC,
    LINEAR,
    NEAREST,
    NEAREST_EXACT,
    scale_factors,
    spread_gradient,
)

_GRADIENT_AND_SIZES: dict[str, Any] = {
    "grad_output": tensor("The gradient of the results.", FLOATS),
    "output_size": attribute("The results' spatial lengths.", Kind.INT_ARRAY),
    "input_size": attribute("The input's whole shape.", Kind.INT_ARRAY),
}
_GRAD_INPUT = output("The gradient of the input.", like="grad_output")


@operator(
    "UpsampleNearest1dBackward",
    **_GRADIENT_AND_SIZES,
    **scale_factors("scales"),
    grad_input=_GRAD_INPUT,
    header="upsample_nearest_1d_backward",
)
def upsample_nearest1d_backward(
    plan: Planner, grad_output: View, output_size: Shape, input_size: Shape, scales: float
) -> None:
    """The gradient of UpsampleNearest1dV2."""
    spread_gradient(plan, NEAREST, grad_output, output_size, input_size, scales)


@operator(
    "UpsampleNearest2dBackward",
    **_GRADIENT_AND_SIZES,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_nearest_2d_backward",
)
def upsample_nearest2d_backward(
    plan: Planner, grad_output: View, output_size: Shape, input_size: Shape, scales_h: float, scales_w: float
) -> None:
    """The gradient of UpsampleNearest2dV2."""
    spread_gradient(plan, NEAREST, grad_output, output_size, input_size, scales_h, scales_w)


@operator(
    "UpsampleNearest3dBackward",
    **_GRADIENT_AND_SIZES,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_nearest_3d_backward",
)
def upsample_nearest3d_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    scales_d: float,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleNearest3d."""
    spread_gradient(plan, NEAREST, grad_output, output_size, input_size, scales_d, scales_h, scales_w)


@operator("UpsampleNearestExact1dBackward", **_GRADIENT_AND_SIZES, **scale_factors("scales"), grad_input=_GRAD_INPUT)
def upsample_nearest_exact1d_backward(
    plan: Planner, grad_output: View, output_size: Shape, input_size: Shape, scales: float
) -> None:
    """The gradient of UpsampleNearestExact1d."""
    spread_gradient(plan, NEAREST_EXACT, grad_output, output_size, input_size, scales)


@operator(
    "UpsampleNearestExact2dBackward",
    **_GRADIENT_AND_SIZES,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
)
def upsample_nearest_exact2d_backward(
    plan: Planner, grad_output: View, output_size: Shape, input_size: Shape, scales_h: float, scales_w: float
) -> None:
    """The gradient of UpsampleNearestExact2d."""
    spread_gradient(plan, NEAREST_EXACT, grad_output, output_size, input_size, scales_h, scales_w)


@operator(
    "UpsampleNearestExact3dBackward",
    **_GRADIENT_AND_SIZES,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
)
def upsample_nearest_exact3d_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    scales_d: float,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleNearestExact3d."""
    spread_gradient(plan, NEAREST_EXACT, grad_output, output_size, input_size, scales_d, scales_h, scales_w)


@operator(
    "UpsampleLinear1dBackward",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales"),
    grad_input=_GRAD_INPUT,
    header="upsample_linear_1d_backward",
)
def upsample_linear1d_backward(
    plan: Planner, grad_output: View, output_size: Shape, input_size: Shape, align_corners: bool, scales: float
) -> None:
    """The gradient of UpsampleLinear1d."""
    spread_gradient(plan, LINEAR, grad_output, output_size, input_size, scales, align_corners=align_corners)


@operator(
    "UpsampleBilinear2dBackward",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_bilinear_2d_backward",
)
def upsample_bilinear2d_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleBilinear2d."""
    spread_gradient(plan, LINEAR, grad_output, output_size, input_size, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleBilinear2dBackwardV2",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_bilinear_2d_backward_v2",
)
def upsample_bilinear2d_backward_v2(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleBilinear2d, the same as UpsampleBilinear2dBackward."""
    spread_gradient(plan, LINEAR, grad_output, output_size, input_size, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleTrilinear3dBackward",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_d", "scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_trilinear_3d_backward",
)
def upsample_trilinear3d_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_d: float,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleTrilinear3d."""
    spread_gradient(
        plan, LINEAR, grad_output, output_size, input_size, scales_d, scales_h, scales_w, align_corners=align_corners
    )


@operator(
    "UpsampleBicubic2dBackward",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
    header="upsample_bicubic_2d_backward",
)
def upsample_bicubic2d_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleBicubic2d."""
    spread_gradient(plan, CUBIC, grad_output, output_size, input_size, scales_h, scales_w, align_corners=align_corners)


@operator(
    "UpsampleBilinear2dAABackward",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
)
def upsample_bilinear2d_aa_backward(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleBilinear2dAA."""
    spread_gradient(
        plan, ANTIALIASED_LINEAR, grad_output, output_size, input_size, scales_h, scales_w, align_corners=align_corners
    )


@operator(
    "UpsampleBicubic2dAAGrad",
    **_GRADIENT_AND_SIZES,
    align_corners=ALIGN_CORNERS,
    **scale_factors("scales_h", "scales_w"),
    grad_input=_GRAD_INPUT,
)
def upsample_bicubic2d_aa_grad(
    plan: Planner,
    grad_output: View,
    output_size: Shape,
    input_size: Shape,
    align_corners: bool,
    scales_h: float,
    scales_w: float,
) -> None:
    """The gradient of UpsampleBicubic2dAA."""
    spread_gradient(
        plan, ANTIALIASED_CUBIC, grad_output, output_size, input_size, scales_h, scales_w, align_corners=align_corners
    )
