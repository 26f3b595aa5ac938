"""The gradients of a convolution.

A transposed convolution is a plain one with its two sides swapped. So here `images` is the side that has windows laid
over it, and `responses` is the side that has one element for each window.
"""

from collections.abc import Sequence
from math import prod

import numpy as np

from npuemu_server.ops.catalog.convolution import (
    FILTERS,
    OUTPUT_PADDING,
    SEQUENCE_FILTERS,
    SEQUENCE_PADDING,
    SEQUENCES,
    SIGNALS,
    convolution_geometry,
    in_groups,
    run_convolution,
    run_transposed_convolution,
    sequence_geometry,
    time_last,
)
from npuemu_server.ops.framework import (
    CUBE_MATH_TYPE,
    FLOATS,
    MULTIPLIES_PER_OPERATION,
    Array,
    DType,
    Kind,
    Planner,
    Row,
    Rows,
    Shape,
    Split,
    View,
    attribute,
    for_blas,
    ignored,
    kernel,
    operator,
    output,
    promote,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.windows import DILATION, PADDING, STRIDE, WindowAxis, windows

# Filters are small beside what is summed for them. Short pieces let a tile have many, and copy each window seldom.
_LONGEST_CORRELATION = 2048


def _matrices(array: Array, first_row_axis: int, first_column_axis: int, dtype: DType) -> Array:
    """With the row axes merged, and the column axes. It copies only where it must."""
    shape = array.shape
    rows, columns = prod(shape[first_row_axis:first_column_axis]), prod(shape[first_column_axis:])
    merged = array.reshape(*shape[:first_row_axis], rows, columns)
    return np.broadcast_to(for_blas(merged, dtype), merged.shape)


@kernel
def correlate_responses(out: Array, responses: Array, patches: Array, dtype: DType, row: Row) -> None:
    """Over (group, the responses' channel, the images' channel, ...position in the filter).

    Its rows run through the images, and their windows.
    """
    products = _matrices(responses, 1, 2, dtype) @ _matrices(patches, 1, out.ndim - 1, dtype).swapaxes(1, 2)
    out[...] = row.sum(products).reshape(out.shape)


def _correlate(
    plan: Planner, grad_weight: View, images: View, responses: View, axes: list[WindowAxis], groups: int, dtype: DType
) -> None:
    count, counts = len(axes), responses.shape[2:]
    out = in_groups(grad_weight, 0, groups)

    def with_summed_axes_last(view: View) -> View:
        """From (image, channel, ...window, ...) to (group, channel within it, ..., image, ...window)."""
        return in_groups(view, 1, groups).moved([0, *range(3, 3 + count)], to_front=False)

    patches = with_summed_axes_last(windows(plan, images, axes, counts, 0))
    plan.run(
        correlate_responses,
        out.shape,
        out=out,
        responses=Split(with_summed_axes_last(responses), (0, 1, *(None,) * (1 + count), *range(2, 3 + count))),
        patches=Split(patches, (0, None, *range(1, patches.rank))),
        dtype=dtype,
        row=Rows((images.shape[0], *counts), longest=_LONGEST_CORRELATION),
        operations=patches.size * (out.shape[1] // MULTIPLIES_PER_OPERATION + 4) + out.size,
        element_bytes=dtype.itemsize,
    )


@operator(
    "ConvolutionBackward",
    grad_output=tensor("The gradient with respect to Convolution's result.", FLOATS),
    self=tensor(SIGNALS, FLOATS),
    weight=tensor(FILTERS, FLOATS),
    bias_sizes=ignored("the bias has an element for each output channel.", Kind.INT_ARRAY, optional=True),
    stride=STRIDE,
    padding=PADDING,
    dilation=DILATION,
    transposed=attribute("Whether the convolution was transposed.", Kind.BOOL),
    output_padding=OUTPUT_PADDING,
    groups=attribute("How many separate sets the channels form.", Kind.INT, c_type="int"),
    output_mask=OUTPUT_MASK,
    cube_math_type=CUBE_MATH_TYPE,
    grad_input=masked_gradient("`self`"),
    grad_weight=masked_gradient("`weight`"),
    grad_bias=masked_gradient("the bias"),
)
def convolution_backward(
    plan: Planner,
    grad_output: View,
    self: View,
    weight: View,
    stride: Shape,
    padding: Shape,
    dilation: Shape,
    transposed: bool,
    output_padding: Shape,
    groups: int,
    output_mask: Sequence[bool],
) -> None:
    """The gradients of Convolution."""
    axes, shape = convolution_geometry(
        plan, self, weight, stride, padding, dilation, transposed, output_padding, groups
    )
    plan.require_like("grad_output", grad_output, shape)
    grad_input, grad_weight, grad_bias = masked_outputs(
        plan,
        output_mask,
        grad_input=(self.shape, self.dtype),
        grad_weight=(weight.shape, weight.dtype),
        grad_bias=(shape[1:2], grad_output.dtype),
    )
    dtype = working_type(promote(grad_output, self, weight))
    if grad_input and transposed:
        run_convolution(plan, grad_input, grad_output, weight, None, axes, groups, dtype)
    elif grad_input:
        run_transposed_convolution(plan, grad_input, grad_output, weight, None, axes, groups, dtype)
    if grad_weight:
        images, responses = (grad_output, self) if transposed else (self, grad_output)
        _correlate(plan, grad_weight, images, responses, axes, groups, dtype)
    if grad_bias:
        reduce(plan, Reduction(np.add), grad_bias, grad_output.moved([1], to_front=True), dtype)


@operator(
    "ConvTbcBackward",
    grad_output=tensor("The gradient with respect to ConvTbc's result.", FLOATS),
    self=SEQUENCES,
    weight=SEQUENCE_FILTERS,
    bias=tensor("Only its shape and type matter.", FLOATS),
    pad=SEQUENCE_PADDING,
    cube_math_type=CUBE_MATH_TYPE,
    grad_input=output("The gradient with respect to `self`.", like="self"),
    grad_weight=output("The gradient with respect to `weight`.", like="weight"),
    grad_bias=output("The gradient with respect to `bias`.", like="bias"),
    header="convolution_backward",
)
def conv_tbc_backward(plan: Planner, grad_output: View, self: View, weight: View, bias: View, pad: int) -> None:
    """The gradients of ConvTbc."""
    axes, shape = sequence_geometry(plan, self, weight, bias, pad)
    plan.require_like("grad_output", grad_output, shape)
    plan.touches_only(bias)
    dtype, responses = working_type(promote(grad_output, self, weight)), time_last(grad_output)
    grad_input = time_last(plan.output("grad_input", self.shape))
    grad_weight = plan.output("grad_weight", weight.shape).permute([2, 1, 0])
    run_transposed_convolution(plan, grad_input, responses, weight.permute([2, 1, 0]), None, axes, 1, dtype)
    _correlate(plan, grad_weight, time_last(self), responses, axes, 1, dtype)
    reduce(plan, Reduction(np.add), plan.output("grad_bias", bias.shape), grad_output.permute([2, 0, 1]), dtype)
