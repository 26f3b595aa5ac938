"""The operators that models spend their time in, each as our call and as PyTorch's."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import torch
from torch.nn import functional

from npuemu import ops

aten = torch.ops.aten

_ROWS, _WIDTH = 2048, 2304
_IMAGES = 16, 64, 56, 56
_HEADS = 4, 12, 512, 64
_VOCABULARY = 8192
_ALL = [True] * 3
_EPS = 1e-5


class Layer(NamedTuple):
    family: str
    name: str
    # Both take the inputs. Where they give several results, the first is compared.
    ours: Callable[..., Any]
    theirs: Callable[..., Any]
    # In float32. Those that are floats get the type under test, unless `stay_float32` counts them from the end.
    inputs: list[Any]
    stay_float32: int = 0
    # Untimed, for a backward pass: what each side saved on its way forward, to follow the inputs.
    our_saved: Callable[..., Any] = lambda *_: ()
    their_saved: Callable[..., Any] = lambda *_: ()


def layers(scale: int = 1) -> Iterator[Layer]:
    """A few million elements each, times `scale`."""
    torch.manual_seed(0)
    x, y = torch.randn(2, scale * _ROWS, _WIDTH)
    images = torch.randn(scale * _IMAGES[0], *_IMAGES[1:])
    yield from _element_by_element(x, y)
    yield from _along_rows(x, y)
    yield from _norms(x, y, images)
    yield from _pooling(images)
    yield from _embedding(scale)
    yield from _products(scale)
    yield from _convolution(images)
    yield from _attention(scale)


def _element_by_element(x: Any, y: Any) -> Iterator[Layer]:
    family = "Element-wise"
    yield Layer(family, "Add", ops.add, torch.add, [x, y])
    yield Layer(family, "Add, a row to each", ops.add, torch.add, [x, y[0]])
    yield Layer(family, "Mul, by a column", ops.mul, torch.mul, [x, y[:, :1].clone()])
    yield Layer(family, "Where", ops.s_where, torch.where, [y > 0, x, y])
    yield Layer(family, "Cube", lambda x: ops.pow_tensor_scalar(x, 3), lambda x: x**3, [x])
    yield Layer(
        family, "Cast", lambda x: ops.cast(x, _other_type(x)), lambda x: x.to(getattr(torch, _other_type(x))), [x]
    )
    yield Layer(family, "AdamW", _our_adam_w, _their_adam_w, [x, y / 10, y.abs() + 1, y, torch.zeros(1)], 1)
    family = "Activations"
    yield Layer(family, "Relu", ops.relu, torch.relu, [x])
    yield Layer(family, "Gelu", ops.gelu, functional.gelu, [x])
    yield Layer(family, "Silu", ops.silu, functional.silu, [x])
    yield Layer(family, "Tanh", ops.tanh, torch.tanh, [x])
    relu_backward = (lambda g, x: ops.threshold_backward(g, x, 0)), (lambda g, x: aten.threshold_backward(g, x, 0))
    yield Layer(family, "Relu, backward", *relu_backward, [y, x])
    yield Layer(family, "Gelu, backward", ops.gelu_backward, aten.gelu_backward, [y, x])
    yield Layer(family, "Silu, backward", ops.silu_backward, aten.silu_backward, [y, x])


def _other_type(x: Any) -> str:
    return "float16" if x.dtype.itemsize == 4 else "float32"


def _our_adam_w(weights: Any, means: Any, squares: Any, gradient: Any, step: Any) -> Any:
    ops.apply_adam_w_v2(weights, means, squares, None, gradient, step, 0.1, 0.9, 0.999, 0.01, 1e-8)
    return weights


def _their_adam_w(weights: Any, means: Any, squares: Any, gradient: Any, step: Any) -> Any:
    settings = {"lr": 0.1, "beta1": 0.9, "beta2": 0.999, "weight_decay": 0.01, "eps": 1e-8}
    tensors: tuple[list[Any], ...] = [weights], [gradient], [means], [squares], [], [step + 1]
    aten._fused_adamw_(*tensors, **settings, amsgrad=False, maximize=False)
    return weights


def _along_rows(x: Any, y: Any) -> Iterator[Layer]:
    def summed(name: str, values: Any, dims: tuple[int, ...]) -> Layer:
        return Layer("Sums", name, lambda x: ops.reduce_sum(x, dims), lambda x: x.sum(dims), [values])

    yield summed("Sum, last axis", x, (1,))
    yield summed("Sum, first axis", x, (0,))
    yield summed("Sum, middle axis", x.view(-1, 128, _WIDTH), (1,))
    yield summed("Sum, all axes", x, (0, 1))
    family, short = "Softmax", x.view(-1, 128)
    yield Layer(family, "Softmax", lambda x: ops.softmax(x, 1), lambda x: x.softmax(1), [x])
    yield Layer(family, "Softmax, short rows", lambda x: ops.softmax(x, 1), lambda x: x.softmax(1), [short])
    yield Layer(family, "LogSoftmax", lambda x: ops.log_softmax(x, 1), lambda x: x.log_softmax(1), [x])
    yield Layer(
        family,
        "Softmax, backward",
        lambda g, out: ops.softmax_backward(g, out, 1),
        lambda g, out: aten._softmax_backward_data(g, out, 1, g.dtype),  # noqa: SLF001
        [y, x.softmax(1)],
    )
    yield Layer(
        family,
        "LogSoftmax, backward",
        lambda g, out: ops.log_softmax_backward(g, out, 1),
        lambda g, out: aten._log_softmax_backward_data(g, out, 1, g.dtype),  # noqa: SLF001
        [y, x.log_softmax(1)],
    )


def _norms(x: Any, y: Any, images: Any) -> Iterator[Layer]:
    family, shape, channels = "Norms", (768,), images.shape[1]
    x, y, weight = x.view(-1, *shape), y.view(-1, *shape), torch.randn(shape)
    yield Layer(
        family,
        "LayerNorm",
        lambda x, w: ops.layer_norm(x, shape, w, w),
        lambda x, w: functional.layer_norm(x, shape, w, w),
        [x, weight],
    )
    yield Layer(
        family,
        "LayerNorm, backward",
        lambda g, x, w, mean, rstd: ops.layer_norm_backward(g, x, shape, mean, rstd, w, w, _ALL),
        lambda g, x, w, *saved: aten.native_layer_norm_backward(g, x, shape, *saved, w, w, _ALL),
        [y, x, weight],
        our_saved=lambda g, x, w: ops.layer_norm(x, shape, w, w)[1:],
        their_saved=lambda g, x, w: aten.native_layer_norm(x, shape, w, w, _EPS)[1:],
    )
    yield Layer(family, "RmsNorm", ops.rms_norm, lambda x, w: functional.rms_norm(x, shape, w, _EPS), [x, weight])
    scales = torch.randn(channels)
    yield Layer(
        family,
        "BatchNorm",
        lambda x, w: ops.batch_norm(x, w, w, None, None, True)[2],
        lambda x, w: functional.batch_norm(x, None, None, w, w, True),
        [images, scales],
        1,
    )
    yield Layer(
        family,
        "BatchNorm, backward",
        lambda g, x, w, mean, rstd: ops.batch_norm_backward(g, x, w, None, None, mean, rstd, True, _EPS, _ALL),
        lambda g, x, w, *saved: aten.native_batch_norm_backward(g, x, w, None, None, *saved, True, _EPS, _ALL),
        [torch.randn_like(images), images, scales],
        1,
        our_saved=lambda g, x, w: ops.batch_norm(x, w, w, None, None, True)[3:],
        their_saved=lambda g, x, w: aten.native_batch_norm(x, w, w, None, None, True, 0.1, _EPS)[1:],
    )


def _pooling(images: Any) -> Iterator[Layer]:
    family, window = "Pooling", ([3, 3], [2, 2], [1, 1], [1, 1], False)
    images = images.bfloat16().float()  # so that the same element is a window's largest in every type
    yield Layer(
        family,
        "MaxPool",
        lambda x: ops.max_pool2d_with_mask(x, *window),
        lambda x: aten.max_pool2d_with_indices(x, *window),
        [images],
    )
    yield Layer(
        family,
        "MaxPool, backward",
        lambda g, x, mask: ops.max_pool2d_with_mask_backward(g, x, mask, *window),
        lambda g, x, indices: aten.max_pool2d_with_indices_backward(g, x, *window, indices),
        [torch.randn_like(functional.max_pool2d(images, *window)), images],
        our_saved=lambda g, x: ops.max_pool2d_with_mask(x, *window)[1:],
        their_saved=lambda g, x: aten.max_pool2d_with_indices(x, *window)[1:],
    )
    yield Layer(
        family, "AvgPool", lambda x: ops.avg_pool2d(x, [2], [2], [0]), lambda x: functional.avg_pool2d(x, 2), [images]
    )


def _embedding(scale: int) -> Iterator[Layer]:
    family, tokens = "Embedding", torch.randint(_VOCABULARY, (scale * 4096,))
    table, gradient = torch.randn(_VOCABULARY, 768), torch.randn(len(tokens), 768)
    yield Layer(family, "Embedding", ops.embedding, aten.embedding, [table, tokens])
    yield Layer(
        family,
        "Embedding, backward",
        lambda g, tokens: ops.embedding_dense_backward(g, tokens, _VOCABULARY),
        lambda g, tokens: aten.embedding_dense_backward(g, tokens, _VOCABULARY, -1, False),
        [gradient, tokens],
    )


def _products(scale: int) -> Iterator[Layer]:
    family, x, weight = "Products", torch.randn(scale * 1024, 768), torch.randn(3072, 768)
    gradient, heads = torch.randn(len(x), len(weight)), torch.randn(scale * 48, 256, 64)
    yield Layer(family, "Linear", ops.addmm, torch.addmm, [gradient[0], x, weight.T])
    yield Layer(family, "Linear, input's gradient", ops.mm, torch.mm, [gradient, weight])
    yield Layer(family, "Linear, weight's gradient", ops.mm, torch.mm, [gradient.T, x])
    yield Layer(family, "Linear, one row", ops.mm, torch.mm, [x[:1], torch.randn(scale * 8192, 768).T])
    yield Layer(family, "Batched product", ops.batch_matmul, torch.bmm, [heads, heads.mT.contiguous()])


def _convolution(images: Any) -> Iterator[Layer]:
    def both_ways(name: str, x: Any, outputs: int, size: int, stride: int, groups: int = 1) -> Iterator[Layer]:
        weight = torch.randn(outputs, x.shape[1] // groups, size, size)
        settings = [stride] * 2, [size // 2] * 2, [1, 1], False, [0, 0], groups
        yield Layer(
            "Convolution",
            name,
            lambda x, w: ops.convolution(x, w, None, *settings),
            lambda x, w: aten.convolution(x, w, None, *settings),
            [x, weight],
        )
        yield Layer(
            "Convolution",
            f"{name}, backward",
            lambda g, x, w: ops.convolution_backward(g, x, w, [outputs], *settings, _ALL),
            lambda g, x, w: aten.convolution_backward(g, x, w, [outputs], *settings, _ALL),
            [torch.randn_like(aten.convolution(x, weight, None, *settings)), x, weight],
        )

    yield from both_ways("Conv 3x3", images, 64, 3, 1)
    yield from both_ways("Conv 1x1", images.view(-1, 1024, 14, 14), 256, 1, 1)
    yield from both_ways("Conv 3x3, stride 2", images.view(-1, 256, 28, 28), 256, 3, 2)
    yield from both_ways("Conv 3x3, depthwise", images, 64, 3, 1, groups=64)


def _attention(scale: int) -> Iterator[Layer]:
    gradient, *qkv = torch.randn(4, scale * _HEADS[0], *_HEADS[1:])
    factor, future = _HEADS[3] ** -0.5, torch.ones(_HEADS[2], _HEADS[2], dtype=torch.bool).triu(1)
    forward = aten._scaled_dot_product_flash_attention_for_cpu  # noqa: SLF001
    backward = aten._scaled_dot_product_flash_attention_for_cpu_backward  # noqa: SLF001
    yield Layer(
        "Attention", "Attention", lambda q, k, v: ops.flash_attention_score(q, k, v, scale=factor)[-1], forward, qkv
    )
    yield Layer(
        "Attention",
        "Attention, causal",
        lambda q, k, v, mask: ops.flash_attention_score(q, k, v, atten_mask=mask, scale=factor)[-1],
        lambda q, k, v, mask: forward(q, k, v, is_causal=True),
        [*qkv, future],
    )
    yield Layer(
        "Attention",
        "Attention, backward",
        lambda g, q, k, v: ops.flash_attention_score_grad(q, k, v, g, scale=factor),
        lambda *given: backward(*given, 0.0, False),
        [gradient, *qkv],
        their_saved=lambda g, *qkv: forward(*qkv),
    )
