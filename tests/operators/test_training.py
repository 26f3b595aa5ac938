"""Each forward operator feeds its backward one, as in training, and the pair is compared with autograd."""

import numpy as np
import pytest

import npuemu
from harness.pytorch import functional, torch
from npuemu import ops

ALL = (True, True, True)


@pytest.fixture(scope="module")
def device(npu_address):
    with npuemu.connect(npu_address, sanitize=True) as device:
        yield device


@pytest.fixture
def random(device):
    """Makes the same values on the device and in PyTorch."""
    rng = np.random.default_rng(0)

    def make(*shape):
        values = rng.standard_normal(shape, np.float32)
        return device.tensor(values), torch.tensor(values, requires_grad=True)

    return make


def assert_close(ours, theirs):
    for our, their in zip(ours, theirs, strict=True):
        np.testing.assert_allclose(our.numpy(), their.detach().numpy(), rtol=1e-4, atol=1e-5)


def test_softmax(random):
    (x, their_x), (gradient, their_gradient) = random(3, 7, 2), random(3, 7, 2)
    ours = ops.softmax_backward(gradient, ops.softmax(x, 1), 1)
    assert_close([ours], torch.autograd.grad(their_x.softmax(1), their_x, their_gradient))


def test_cross_entropy(device, random):
    (x, their_x), target = random(4, 7), np.array([6, -100, 0, 3])
    logs = ops.log_softmax(x, 1)
    loss, total_weight = ops.nll_loss(logs, target, None, 1, -100)
    gradient = ops.nll_loss_backward(np.ones((), np.float32), logs, target, None, 1, -100, total_weight)
    their_loss = functional.cross_entropy(their_x, torch.tensor(target))
    assert_close(
        [loss, ops.log_softmax_backward(gradient, logs, 1)], [their_loss, *torch.autograd.grad(their_loss, their_x)]
    )


@pytest.mark.parametrize("zero_infinity", [False, True])
def test_ctc_as_torch_npu_calls_it(device, random, zero_infinity):
    """The last target does not fit in its times, and `log_alpha` is padded."""
    (x, their_x), (gradient, their_gradient) = random(40, 3, 5), random(3)
    targets, lengths = np.array([[1, 1, 4, 2], [3, 0, 0, 0], [2, 2, 2, 2]]), ((40, 21, 6), (4, 1, 4))
    logs = ops.log_softmax(x, 2)
    outputs = {"neg_log_likelihood": device.empty(3, "float32"), "log_alpha": device.empty((3, 40, 16), "float32")}
    saved = ops.ctc_loss(logs, targets, *lengths, **outputs)
    ours = ops.ctc_loss_backward(gradient, logs, targets, *lengths, *saved, 0, zero_infinity)
    inputs = their_x.double().log_softmax(2), torch.tensor(targets), *lengths
    their_loss = functional.ctc_loss(*inputs, reduction="none", zero_infinity=zero_infinity)
    assert_close(
        [saved[0], ours],
        [functional.ctc_loss(*inputs, reduction="none"), *torch.autograd.grad(their_loss, their_x, their_gradient)],
    )


def test_layer_norm(random):
    (x, weight, bias, gradient), (*leaves, their_gradient) = zip(
        random(2, 3, 8), random(8), random(8), random(2, 3, 8), strict=True
    )
    _, mean, rstd = ops.layer_norm(x, (8,), weight, bias)
    ours = ops.layer_norm_backward(gradient, x, (8,), mean, rstd, weight, bias, ALL)
    assert_close(ours, torch.autograd.grad(functional.layer_norm(leaves[0], (8,), *leaves[1:]), leaves, their_gradient))


@pytest.mark.parametrize("training", [True, False])
def test_batch_norm(device, random, training):
    (x, weight, bias, gradient), (*leaves, their_gradient) = zip(
        random(2, 3, 4, 5), random(3), random(3), random(2, 3, 4, 5), strict=True
    )
    their_running = torch.tensor([0.5, -1, 0]), torch.tensor([1, 2, 0.5])
    running = [device.tensor(statistic.numpy()) for statistic in their_running]
    _, _, out, *saved = ops.batch_norm(x, weight, bias, *running, training)
    ours = ops.batch_norm_backward(gradient, x, weight, *running, *saved, training, 1e-5, ALL)
    their_out = functional.batch_norm(leaves[0], *their_running, *leaves[1:], training)
    theirs = torch.autograd.grad(their_out, leaves, their_gradient)
    assert_close([out, *running, *ours], [their_out, *their_running, *theirs])


def test_max_pool(random):
    (x, their_x), (gradient, their_gradient) = random(2, 3, 48, 48), random(2, 3, 24, 24)
    _, marks = ops.max_pool2d_with_mask(x, 3, 2, 1, 1)
    assert marks.shape == (2, 3, 9, 1184)  # as torch_npu makes it
    ours = ops.max_pool2d_with_mask_backward(gradient, x, marks, 3, 2, 1, 1)
    assert_close([ours], torch.autograd.grad(functional.max_pool2d(their_x, 3, 2, 1), their_x, their_gradient))


def test_causal_attention_as_torch_npu_calls_it(device, random):
    (*operands, gradient), (*leaves, their_gradient) = zip(
        random(2, 6, 9, 4), random(2, 2, 9, 4), random(2, 2, 9, 4), random(2, 6, 9, 4), strict=True
    )
    masks = None, None, None, device.tensor(~np.tri(2048, dtype=bool))
    settings = (), 0.5, 1.0, 2**31 - 1, 0, 6, "BNSD", 0, 2
    empty = device.empty(0, "float32")
    peaks, totals, _, out = ops.flash_attention_score(*operands, *masks, *settings, softmax_out=empty)
    ours = ops.flash_attention_score_grad(
        *operands, gradient, *masks, peaks, totals, empty, out, *settings, grad_pse=empty
    )
    their_out = functional.scaled_dot_product_attention(*leaves, is_causal=True, enable_gqa=True)
    assert_close([out, *ours[:3]], [their_out, *torch.autograd.grad(their_out, leaves, their_gradient)])


@pytest.mark.parametrize("length", [0, 4])
def test_an_output_that_is_masked_off_is_left_alone(device, length):
    x, weight = np.ones((1, 2, 5), np.float32), np.ones((4, 2, 5), np.float32)
    inputs = np.ones((1, 4, 1), np.float32), x, weight, None, 1, 0, 1, False, 0, 1
    unwanted, grad_weight = device.tensor(np.full(length, 7, np.float32)), device.empty(weight.shape, "float32")
    ops.convolution_backward(*inputs, (False, True, False), grad_input=unwanted, grad_weight=grad_weight)
    assert (unwanted.numpy() == 7).all()
    assert (grad_weight.numpy() == 1).all()
    with pytest.raises(npuemu.AclError, match="grad_bias is missing"):
        ops.convolution_backward(*inputs, (False, True, True), grad_weight=grad_weight)
