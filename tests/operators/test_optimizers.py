"""What an optimizer relies on from one step to the next, and that single calls cannot show."""

import numpy as np
import pytest

from harness.pytorch import torch
from npuemu import ops

BETA1, BETA2, DECAY, EPS = 0.9, 0.999, 0.01, 1e-8


def fused_step(weights, mean, square, grad, steps_taken, lr):
    ops.apply_adam_w_v2(weights, mean, square, None, grad, np.array(steps_taken), lr, BETA1, BETA2, DECAY, EPS)


def foreach_step(weights, mean, square, grad, steps_taken, lr):
    """Each result replaces an input, as in PyTorch's default AdamW."""
    step = steps_taken + 1
    ops.foreach_mul_scalar_v2([weights], 1 - lr * DECAY, out=[weights])
    ops.foreach_lerp_scalar([mean], [grad], 1 - BETA1, out=[mean])
    ops.foreach_mul_scalar_v2([square], BETA2, out=[square])
    ops.foreach_addcmul_scalar_v2([square], [grad], [grad], 1 - BETA2, out=[square])
    divisors = ops.foreach_sqrt([square])
    ops.foreach_div_scalar_list(divisors, [(1 - BETA2**step) ** 0.5], out=divisors)
    ops.foreach_add_scalar_v2(divisors, EPS, out=divisors)
    ops.inplace_addcdiv(weights, mean, divisors[0], -lr / (1 - BETA1**step))


@pytest.mark.parametrize("take_step", [fused_step, foreach_step])
def test_steps_follow_pytorchs_adam_w(npu, take_step):
    start, *grads = np.random.default_rng(0).normal(size=(6, 50))
    weights, mean, square = (npu.tensor(values) for values in (start, np.zeros(50), np.zeros(50)))
    theirs = torch.tensor(start)
    optimizer = torch.optim.AdamW([theirs], betas=(BETA1, BETA2), weight_decay=DECAY, eps=EPS)
    for steps_taken, grad in enumerate(grads):
        optimizer.param_groups[0]["lr"] = lr = 0.1 / (steps_taken + 1)
        theirs.grad = torch.tensor(grad)
        optimizer.step()
        take_step(weights, mean, square, npu.tensor(grad), steps_taken, lr)
    np.testing.assert_allclose(weights.numpy(), theirs.numpy(), rtol=1e-12)


def test_a_loss_scale_grows_and_backs_off_in_place(npu):
    scale, tracker = npu.tensor(np.float32([8])), npu.tensor(np.int32([0]))
    scales = []
    for grad in (1, 1, 1, np.inf, 1, 1):
        _, found_inf = ops.foreach_non_finite_check_and_unscale(
            [np.float32([grad])], np.float32([0]), ops.reciprocal(scale)
        )
        ops.amp_update_scale(scale, tracker, found_inf, 2, 0.25, 2, scale_out=scale, growth_tracker_out=tracker)
        scales += scale.numpy().tolist()
    assert scales == [8, 16, 16, 4, 4, 8]


def test_a_norm_goes_to_any_tensor_of_one_element(npu):
    outs = [npu.empty(shape, "float32") for shape in [(), (1,), (1, 1)]]
    ops.foreach_norm([np.float32([3, 4]) * factor for factor in (1, 2, 3)], 2, out=outs)
    assert [out.numpy().item() for out in outs] == [5, 10, 15]
