"""AdamW, and loss scaling."""

import math

import numpy as np

from harness.dtypes import FLOATS
from harness.opinfo import EXACT, Error, OpInfo, Sample, Tolerance, X, literal, mask, tensor
from harness.pytorch import torch

# The learning rate, both betas, the decay and eps, as C's float holds them. In the first, each has room to grow.
COARSE = (0.5, 0.25, 0.125, 0.25, 0.125)
USUAL = tuple(np.float32([1e-3, 0.9, 0.999, 0.01, 1e-8]).tolist())


def adam_w(weights, m, v, highest, grad, step, lr, beta1, beta2, decay, eps, amsgrad=False, maximize=False):
    """PyTorch's fused optimizer, which wants one type, and counts the step that it is taking."""
    given = [weights, m, v, highest]
    dtype = torch.promote_types(weights.dtype, torch.float32)
    state = [None if x is None else x.to(dtype) for x in given]
    torch.ops.aten._fused_adamw_(
        [state[0]],
        [grad.to(dtype)],
        [state[1]],
        [state[2]],
        [state[3]] if amsgrad else [],
        [step.float().reshape(()) + 1],
        lr=lr,
        beta1=beta1,
        beta2=beta2,
        weight_decay=decay,
        eps=eps,
        amsgrad=amsgrad,
        maximize=maximize,
    )
    return tuple(None if old is None else new.to(old.dtype) for old, new in zip(given, state, strict=True))


def adam_w_scale(weights, m, v, highest, grad, step, lr, beta1, beta2, decay, eps, amsgrad=False, maximize=False):
    """The mean may cancel, and so may the weights with their step. So this is the step with no cancelling."""
    return adam_w(-weights.abs(), m.abs(), v, highest, grad.abs(), step, lr, beta1, beta2, decay, eps, amsgrad)


def adam_w_inputs(shape, step, *others, has_highest=True):
    values, squares = tensor(*shape), tensor(*shape, then=lambda x, rng: np.abs(x))
    return values, values, squares, squares if has_highest else None, values, step, *others


def unscaled(grads, found_inf, inv_scale):
    grads, found_inf = [grad.clone() for grad in grads], found_inf.float().clone()
    for grad in grads:
        torch.ops.aten._amp_foreach_non_finite_check_and_unscale_([grad], found_inf, inv_scale.float())
    return grads, found_inf


def updated_scale(scale, tracker, found_inf, *settings):
    torch.ops.aten._amp_update_scale_(scale, tracker, found_inf, *settings)
    return scale, tracker


def scale_inputs(scale, tracker, found_inf, growth=2.0, backoff=0.5, interval=2000):
    return scale, literal(tracker, "int32"), literal(found_inf, "float32"), growth, backoff, interval


FIRST_STEP, FOURTH_STEP = literal(0, "float32"), literal([3], "int64")
NONE_FOUND, THIRD = literal([0], "float32"), literal(1 / 3, "float32")

CASES = [
    OpInfo(
        "ApplyAdamWV2",
        types=FLOATS,
        samples=[
            adam_w_inputs(X.shape, FOURTH_STEP, *COARSE, True, False),
            adam_w_inputs((67,), FIRST_STEP, *USUAL, has_highest=False),
            adam_w_inputs((3, 5), literal([999], "float32"), *USUAL, False, True),
            Sample(
                (X, *[tensor(*X.shape, dtype="float32", then=lambda x, rng: np.abs(x))] * 3, X, FIRST_STEP, *USUAL),
                types=["bfloat16"],
            ),
        ],
        large_samples=[
            adam_w_inputs((300, 401), FOURTH_STEP, *USUAL, True, True),
            adam_w_inputs((500, 301), FIRST_STEP, *USUAL, has_highest=False),
        ],
        errors=[
            Error((X, X, X, None, X, FIRST_STEP, *USUAL, True), "ARGUMENT_MISSING", "max_grad_norm_optional_ref"),
            Error((X, X, X, None, tensor(5), FIRST_STEP, *USUAL), "SHAPE_INVALID", "grad has shape (5,)"),
            Error((X, X, X, None, X, literal([1, 2], "int64"), *USUAL), "SHAPE_INVALID", "step has shape (2,)"),
        ],
        reference=adam_w,
        tolerance=Tolerance(ulps=8, scale=adam_w_scale),
    ),
    OpInfo(
        "ForeachNonFiniteCheckAndUnscale",
        types=FLOATS,
        samples=[
            ([X, tensor(7), tensor()], NONE_FOUND, THIRD),
            ([tensor(0), X], literal(1, "float32"), literal([2**-16], "float32")),
            *(([X, literal([1, bad, 2])], NONE_FOUND, THIRD) for bad in (math.inf, -math.inf, math.nan)),
        ],
        large_samples=[
            ([tensor(300, 401), tensor(5)], NONE_FOUND, THIRD),
            ([tensor(700, 901, then=lambda x, rng: np.where(x == x.flat[-1], np.inf, x))], NONE_FOUND, THIRD),
        ],
        errors=[
            Error(([], NONE_FOUND, THIRD), "ARGUMENT_INVALID", "scaled_grads_ref is empty"),
            Error(([X], literal([0, 0], "float32"), THIRD), "SHAPE_INVALID", "found_inf_ref has shape (2,)"),
        ],
        reference=unscaled,
        tolerance=Tolerance(ulps=1),
    ),
    OpInfo(
        "AmpUpdateScale",
        types=["float32"],
        samples=[
            # It grows or shrinks by chance, so that both factors show.
            (tensor(), literal(1999, "int32"), mask(types=["float32"]), 2.0, 0.5, 2000),
            scale_inputs(tensor(), 1999, 0),
            scale_inputs(tensor(), 1999, 1),
            scale_inputs(tensor(1), [7], [0]),
            scale_inputs(literal(3e38), 2, 0, interval=3),
        ],
        # It is never large.
        large_samples=[scale_inputs(tensor(), 0, 0, 1.1, 0.3, 1), scale_inputs(tensor(), 0, 2, 1.1, 0.3, 1)],
        errors=[Error(scale_inputs(tensor(2), 0, 0), "SHAPE_INVALID", "current_scale has shape (2,)")],
        reference=updated_scale,
        tolerance=EXACT,
        allows_aliasing=True,
    ),
]
