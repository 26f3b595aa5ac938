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
    SIGNALS,
    convolution_geometry,
    in_groups,
    run_convolution,
)
from npuemu_server.ops.framework import (
    CUBE_MATH_TYPE,
    FLOATS,
    MULTIPLIES_PER_OPERATION,
    Array,
    DType,
    Kind,
    Planner,
    Shape,
    Split,
    View,
    attribute,
    for_blas,
    ignored,
    kernel,
    operator,
    promote,
    tensor,
    working_type,
)
from npuemu_server.ops.framework.output_masks import OUTPUT_MASK, masked_gradient, masked_outputs
from npuemu_server.ops.framework.reduction import Reduction, reduce
from npuemu_server.ops.framework.windows import DILATION, PADDING, STRIDE, WindowAxis, fold, windows


def _matrices(array: Array, first_row_axis: int, first_column_axis: int, dtype: DType) -> Array:
    """With the row axes merged, and the column axes. It copies only where it must."""
    shape = array.shape
    rows, columns = prod(shape[first_row_axis:first_column_axis]), prod(shape[first_column_axis:])
    merged = array.reshape(*shape[:first_row_axis], rows, columns)
    return np.broadcast_to(for_blas(merged, dtype), merged.shape)


@kernel
def spread_responses(images: Array, responses: Array, filters: Array, axes: list[WindowAxis], dtype: DType) -> None:
    """Over (image, group, the images' channel)."""
    shares = _matrices(filters, 1, 2, dtype).swapaxes(1, 2) @ _matrices(responses, 2, 3, dtype)
    shares = shares.reshape(images.shape[:3] + filters.shape[3:] + responses.shape[3:])
    images[...] = fold(shares, axes, images.shape[3:], dtype)


@kernel
def correlate_responses(out: Array, responses: Array, patches: Array, dtype: DType) -> None:
    """Over (part of the batch, group, the responses' channel, the images' channel, ...position in the filter)."""
    products = _matrices(responses, 2, 3, dtype) @ _matrices(patches, 2, out.ndim - 1, dtype).swapaxes(2, 3)
    out[...] = products.reshape(out.shape)


def _spread(
    plan: Planner, images: View, responses: View, weight: View, axes: list[WindowAxis], groups: int, dtype: DType
) -> None:
    images, responses = in_groups(images, 1, groups), in_groups(responses, 1, groups)
    shares_per_channel = prod(weight.shape[2:]) * prod(responses.shape[3:])
    shares = prod(images.shape[:3]) * shares_per_channel
    plan.run(
        spread_responses,
        images.shape[:3],
        images=images,
        responses=Split(responses, (0, 1, None)),
        filters=Split(in_groups(weight, 0, groups), (None, 0, 2)),
        axes=axes,
        dtype=dtype,
        operations=shares * (responses.shape[2] // MULTIPLIES_PER_OPERATION + 4) + images.size,
        temporaries=shares_per_channel,
    )


def _correlate(
    plan: Planner, grad_weight: View, images: View, responses: View, axes: list[WindowAxis], groups: int, dtype: DType
) -> None:
    count, batch, counts = len(axes), images.shape[0], responses.shape[2:]
    out = in_groups(grad_weight, 0, groups)
    # Where a gradient for each image is smaller than that image's windows, each is a part, which keeps tiles small.
    parts = batch if batch and out.shape[1] <= prod(counts) else 1
    partials = plan.scratch((parts, *out.shape), dtype) if parts > 1 else out.expand(0, 1)

    def with_summed_axes_last(view: View) -> View:
        """From (image, channel, ...window, ...) to (part, group, channel within it, ..., image, ...window)."""
        view = in_groups(view, 1, groups).blocked(0, 0, parts, batch // parts)
        return view.moved([1, *range(4, 4 + count)], to_front=False)

    patches = with_summed_axes_last(windows(plan, images, axes, counts, 0))
    plan.run(
        correlate_responses,
        partials.shape,
        out=partials,
        responses=Split(with_summed_axes_last(responses), (0, 1, 2, *(None,) * (1 + count))),
        patches=Split(patches, (0, 1, None, *range(2, 3 + count))),
        dtype=dtype,
        operations=patches.size * (out.shape[1] // MULTIPLIES_PER_OPERATION + 4) + partials.size,
    )
    if parts > 1:
        reduce(plan, Reduction(np.add), out, partials.moved([0], to_front=False), dtype)


@operator(
    "ConvolutionBackward",
    grad_output=tensor("The gradient with respect to Convolution's result.", FLOATS),
    self=SIGNALS,
    weight=FILTERS,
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
        _spread(plan, grad_input, grad_output, weight, axes, groups, dtype)
    if grad_weight:
        images, responses = (grad_output, self) if transposed else (self, grad_output)
        _correlate(plan, grad_weight, images, responses, axes, groups, dtype)
    if grad_bias:
        reduce(plan, Reduction(np.add), grad_bias, grad_output.moved([1], to_front=True), dtype)
