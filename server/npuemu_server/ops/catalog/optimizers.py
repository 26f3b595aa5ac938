"""An optimizer's step, and the loss scaling that goes with it in mixed precision."""

import numpy as np

from npuemu_common.signature import Role
from npuemu_server.ops.catalog.arithmetic import lerp
from npuemu_server.ops.framework import (
    FLOATS,
    Array,
    DType,
    Kind,
    Planner,
    Reason,
    Scalar,
    View,
    attribute,
    dtypes,
    in_place,
    indexed,
    kernel,
    operator,
    output,
    promote,
    scalar,
    store,
    tensor,
    tensor_list,
    upcast,
    working_type,
)

_FLOAT32 = dtypes("float32")


def _lone_element(plan: Planner, name: str, view: View) -> View:
    """At rank 0."""
    if view.size != 1:
        raise plan.refusal(Reason.SHAPE_INVALID, f"{name} has shape {view.shape}", "one element")
    return view.with_ones(())


@kernel
def step_with_adam_w(
    weights: Array,
    means: Array,
    squares: Array,
    highest_squares: Array | None,
    grad: Array,
    steps_taken: Array,
    dtype: DType,
    maximize: bool,
    lr: float,
    beta1: float,
    beta2: float,
    weight_decay: float,
    eps: float,
) -> None:
    # In NumPy's floats, since Python's would raise on an overflow or a division by 0.
    step = steps_taken.astype(np.float64) + 1
    step_size = float(lr / (1 - beta1**step))
    correction = float(np.sqrt(1 - beta2**step))

    slope = -upcast(grad, dtype) if maximize else upcast(grad, dtype)
    mean = lerp(upcast(means, dtype), slope, dtype.type(1 - beta1))
    square = beta2 * upcast(squares, dtype) + (1 - beta2) * slope * slope
    means[...], squares[...] = mean, square
    if highest_squares is not None:
        square = np.maximum(upcast(highest_squares, dtype), square)
        highest_squares[...] = square
    decayed = upcast(weights, dtype) * (1 - lr * weight_decay)
    weights[...] = decayed - step_size * (mean / (np.sqrt(square) / correction + eps))


@operator(
    "ApplyAdamWV2",
    var_ref=in_place("The weights.", FLOATS),
    m_ref=in_place("The running mean of the gradient, in the weights' shape.", FLOATS),
    v_ref=in_place("The running mean of its square, in the weights' shape.", FLOATS),
    max_grad_norm_optional_ref=in_place(
        "The highest `v_ref` so far. Only `amsgrad` needs it, or changes it.", FLOATS, optional=True
    ),
    grad=tensor("The gradient, in the weights' shape.", FLOATS),
    step=tensor("One element: how many steps came before this one.", dtypes("float32 int64")),
    lr=scalar("The learning rate.", Kind.FLOAT, c_type="float"),
    beta1=scalar("How much of `m_ref` is kept.", Kind.FLOAT, c_type="float"),
    beta2=scalar("How much of `v_ref` is kept.", Kind.FLOAT, c_type="float"),
    weight_decay=scalar("The weights first shrink by this times `lr`.", Kind.FLOAT, c_type="float"),
    eps=scalar("Added to the divisor.", Kind.FLOAT, c_type="float"),
    amsgrad=attribute("Whether the divisor comes from the highest `v_ref` so far.", Kind.BOOL, default=False),
    maximize=attribute("Whether to go up the gradient.", Kind.BOOL, default=False),
)
def apply_adam_w_v2(
    plan: Planner,
    var_ref: View,
    m_ref: View,
    v_ref: View,
    max_grad_norm_optional_ref: View | None,
    grad: View,
    step: View,
    lr: Scalar,
    beta1: Scalar,
    beta2: Scalar,
    weight_decay: Scalar,
    eps: Scalar,
    amsgrad: bool,
    maximize: bool,
) -> None:
    """Takes one step of AdamW. `step` is 0 for the first, and is left as it is."""
    highest = max_grad_norm_optional_ref
    if amsgrad and highest is None:
        raise plan.refusal(Reason.ARGUMENT_MISSING, "max_grad_norm_optional_ref is missing", "a tensor, for amsgrad")
    if highest and not amsgrad:
        plan.touches_only(highest)
        highest = None
    others = {"m_ref": m_ref, "v_ref": v_ref, "max_grad_norm_optional_ref": highest, "grad": grad}
    for name, view in others.items():
        plan.require_like(name, view, var_ref.shape)
    dtype = working_type(promote(var_ref, *filter(None, others.values())))
    steps_taken = indexed(_lone_element(plan, "step", step))
    plan.run_elementwise(
        step_with_adam_w,
        var_ref,
        *others.values(),
        steps_taken,
        dtype,
        maximize,
        lr,
        beta1,
        beta2,
        weight_decay,
        eps,
        operations=32 * var_ref.size,
    )


@kernel
def check_and_unscale(grad: Array, found_inf: Array, inv_scale: Array) -> None:
    values = upcast(grad)
    if not np.isfinite(values).all():
        found_inf[...] = 1  # all tiles write the same, so their order does not matter
    grad[...] = values * inv_scale


@operator(
    "ForeachNonFiniteCheckAndUnscale",
    scaled_grads_ref=tensor_list("At least one. The results replace them.", FLOATS, role=Role.IN_PLACE),
    found_inf_ref=in_place("One element. It becomes 1 if any gradient was infinite or NaN, and else stays.", _FLOAT32),
    inv_scale=tensor("One element: the factor.", _FLOAT32),
)
def foreach_non_finite_check_and_unscale(
    plan: Planner, scaled_grads_ref: list[View], found_inf_ref: View, inv_scale: View
) -> None:
    """Multiplies gradients by a factor, and notes whether any was not finite before that."""
    found_inf = indexed(_lone_element(plan, "found_inf_ref", found_inf_ref))
    factor = indexed(_lone_element(plan, "inv_scale", inv_scale))
    for grad in scaled_grads_ref:
        plan.run_elementwise(check_and_unscale, grad, found_inf, factor)


@kernel
def update_loss_scale(
    scale_out: Array,
    tracker_out: Array,
    current_scale: Array,
    tracker: Array,
    found_inf: Array,
    growth_factor: float,
    backoff_factor: float,
    growth_interval: int,
) -> None:
    scale, good_steps = float(current_scale), int(tracker) + 1
    if found_inf:
        scale, good_steps = scale * backoff_factor, 0
    elif good_steps == growth_interval:
        grown = scale * growth_factor
        scale, good_steps = grown if np.isfinite(np.float32(grown)) else scale, 0
    store(scale_out, scale)
    store(tracker_out, good_steps)


@operator(
    "AmpUpdateScale",
    current_scale=tensor("One element: the loss scale.", _FLOAT32),
    growth_tracker=tensor("One element: the steps since the scale last grew or shrank.", dtypes("int32")),
    found_inf=tensor("One element, which is not 0 if this step's gradients overflowed.", _FLOAT32),
    growth_factor=scalar("What the scale is multiplied by to grow.", Kind.FLOAT),
    backoff_factor=scalar("What it is multiplied by after an overflow.", Kind.FLOAT),
    growth_interval=scalar("It grows after this many steps with no overflow.", Kind.INT),
    scale_out=output("The new scale.", like="current_scale"),
    growth_tracker_out=output("The new count.", like="growth_tracker"),
    allows_aliasing=True,
)
def amp_update_scale(
    plan: Planner,
    current_scale: View,
    growth_tracker: View,
    found_inf: View,
    growth_factor: Scalar,
    backoff_factor: Scalar,
    growth_interval: Scalar,
) -> None:
    """Shrinks a loss scale after an overflow, and grows it after enough steps without one, though never to infinity."""
    scale = _lone_element(plan, "current_scale", current_scale)
    tracker = _lone_element(plan, "growth_tracker", growth_tracker)
    plan.run(
        update_loss_scale,
        (),
        scale_out=plan.output("scale_out", current_scale.shape, ignores_ones=True).with_ones(()),
        tracker_out=plan.output("growth_tracker_out", growth_tracker.shape, ignores_ones=True).with_ones(()),
        current_scale=scale,
        tracker=tracker,
        found_inf=_lone_element(plan, "found_inf", found_inf),
        growth_factor=growth_factor,
        backoff_factor=backoff_factor,
        growth_interval=growth_interval,
    )
