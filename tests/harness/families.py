"""For each operator beyond the first six: sample calls, and what PyTorch makes of them.

A sample is the inputs in the C order. `x(*shape)` makes a tensor of the type under test.
"""

import math
import operator as python
from collections.abc import Callable
from typing import NamedTuple

import torch
from torch.nn import functional

FLOATS = ["float32", "float16", "bfloat16", "float64"]
NUMBERS = [*FLOATS, "int8", "int16", "int32", "int64", "uint8"]
REALS = [*NUMBERS, "bool"]
ANY = [*REALS, "uint16", "uint32", "uint64", "complex64", "complex128"]
# PyTorch can do little with its wide unsigned types.
MOVABLE = [*REALS, "complex64", "complex128"]


class Case(NamedTuple):
    types: list[str]
    # From a maker of tensors to a list of samples. The last is large enough to be cut into tiles.
    samples: Callable
    # From a sample to the output, or a tuple of them.
    reference: Callable
    # Whether PyTorch is given half precision as float32, as we work it out.
    widens: bool = True


CASES = {}


def add(name, types, samples, reference, *, in_place=False, widens=True):
    CASES[name] = Case(types, samples, reference, widens)
    if in_place:
        CASES[f"Inplace{name}"] = CASES[name]


def one(*extra):
    return lambda x: [(x(*shape), *extra) for shape in [(), (0, 2), (3, 1, 7), (300, 401)]]


def two(*extra):
    shapes = [((), ()), ((2, 0), (1,)), ((4, 3, 5), (3, 1)), ((300, 401), (401,))]
    return lambda x: [(x(*first), x(*second), *extra) for first, second in shapes]


def each(*calls):
    """Each call is a shape, and then the other inputs."""
    return lambda x: [(x(*shape), *rest) for shape, *rest in calls]


FUNCTIONS = "Acos Asin Atan Cos Cosh Erf Exp Expm1 Log Log10 Log1p Log2 Reciprocal Rsqrt Sigmoid Sin Sinh Sqrt Tan Tanh"
for name in FUNCTIONS.split():
    add(name, REALS, one(), getattr(torch, name.lower()), in_place=True)
for name in ("Ceil", "Floor", "Round", "Trunc", "Neg", "Relu"):
    add(name, NUMBERS, one(), getattr(torch, name.lower()), in_place=True)
for name in ("Gelu", "Silu", "Hardsigmoid", "Hardswish", "Mish"):
    add(name, FLOATS, one(), getattr(functional, name.lower()), in_place=name not in ("Gelu", "Silu"))
add("Abs", REALS, one(), lambda a: a if a.dtype is torch.bool else a.abs())
add("Sign", REALS, one(), torch.sign)
add("LogicalNot", REALS, one(), torch.logical_not, in_place=True)
add("Threshold", NUMBERS, one(1, 7), functional.threshold, in_place=True)
add("Elu", FLOATS, one(0.5, 2, 1.5), torch.ops.aten.elu, in_place=True)
add("Hardtanh", FLOATS, one(-0.5, 1), functional.hardtanh, in_place=True)
add("LeakyRelu", FLOATS, one(0.25), functional.leaky_relu, in_place=True)
add("Softplus", FLOATS, one(2.0, 3), functional.softplus)
add(
    "GeluV2",
    FLOATS,
    each(((9,), 0), ((300, 401), 1)),
    lambda a, way: functional.gelu(a, approximate=["none", "tanh"][way]),
)
add(
    "SwiGlu",
    FLOATS,
    each(((4, 3), 0), ((300, 802), -1)),
    lambda a, dim: functional.silu(a.chunk(2, dim)[0]) * a.chunk(2, dim)[1],
)


def _geglu(a, dim, way, is_left):
    gate, other = a.chunk(2, dim)[:: 1 if is_left else -1]
    activated = CASES["GeluV2"].reference(gate, way)
    return activated * other, activated


add("GeGluV3", FLOATS, each(((4, 3), 0, 1, False), ((300, 802), -1, 0, True)), _geglu)

for suffix, samples in (("", two), ("s", lambda *extra: one(3, *extra))):
    add(f"Add{suffix}", NUMBERS, samples(2), lambda a, b, alpha: torch.add(a, b, alpha=alpha), in_place=True)
    add(f"Sub{suffix}", NUMBERS, samples(2), lambda a, b, alpha: torch.sub(a, b, alpha=alpha), in_place=True)
    add(f"Mul{suffix}", REALS, samples(), torch.mul, in_place=True)
    add(f"Div{suffix}", REALS, samples(), torch.div, in_place=True)
for name in ("Eq", "Ne", "Lt", "Le", "Gt", "Ge"):
    add(f"{name}Tensor", REALS, two(), getattr(python, name.lower()), in_place=True)
    add(f"{name}Scalar", REALS, one(1.0), getattr(python, name.lower()), in_place=True)
add("LogicalAnd", REALS, two(), torch.logical_and, in_place=True)
add("LogicalOr", REALS, two(), torch.logical_or, in_place=True)
add("Maximum", REALS, two(), torch.maximum)
add("Minimum", REALS, two(), torch.minimum)
add("PowTensorTensor", NUMBERS, two(), torch.pow, in_place=True)
add("PowTensorScalar", NUMBERS, one(3), torch.pow, in_place=True)
add("PowScalarTensor", NUMBERS, lambda x: [(2, x(7)), (1.5, x(300, 401))], torch.pow)
add("Clamp", NUMBERS, each(((9,), None, 1), ((9,), 0.5, None), ((300, 401), 1, 2)), torch.clamp)
add("ClampMin", NUMBERS, one(1), torch.clamp_min)
add("ClampMax", NUMBERS, one(1), torch.clamp_max, in_place=True)
for name in ("Addcmul", "Addcdiv"):
    function = getattr(torch, name.lower())
    add(
        name,
        FLOATS,
        lambda x: [(x(300, 401), x(401), x(300, 1), 0.5)],
        lambda *a, f=function: f(*a[:3], value=a[3]),
        in_place=True,
    )
add("SWhere", REALS, lambda x: [(x(n, 1, dtype="bool"), x(401), x(n, 401)) for n in (2, 300)], torch.where)
add(
    "InplaceMaskedFillScalar",
    REALS,
    lambda x: [(x(n, 401), x(401, dtype="bool"), 1) for n in (2, 300)],
    torch.masked_fill,
)

add("InplaceFillScalar", MOVABLE, one(2.75), lambda a, value: torch.tensor(value).to(a.dtype).expand_as(a))
add("InplaceZero", ANY, one(), torch.zeros_like)
add("InplaceOne", ANY, one(), torch.ones_like)
add(
    "InplaceCopy",
    MOVABLE,
    lambda x: [(x(3, 4), x(4)), (x(300, 401), x(300, 401, dtype="uint8"))],
    lambda a, b: a.clone().copy_(b),
)
add(
    "Cast",
    REALS,
    each(((9,), torch.int16), ((9,), torch.bool), ((9,), torch.bfloat16), ((300, 401), torch.float64)),
    torch.Tensor.to,
    widens=False,
)
add("Arange", ["int64"], lambda _: [(0, 0, 1), (7, -3, -4), (0.5, 3, 0.25), (0, 500_000, 3)], torch.arange)
add("Permute", MOVABLE, each(((), ()), ((2, 3, 4), (1, -1, 0)), ((600, 401), (1, 0))), torch.permute)
add("Flip", MOVABLE, each(((0, 2), (0,)), ((2, 3, 4), (0, -1)), ((300, 401), (1,))), torch.flip)
add(
    "Slice",
    MOVABLE,
    each(((5,), 0, 4, 2, 1), ((3, 9), -1, -7, 99, 3), ((900, 401), 0, 1, 800, 2)),
    torch.ops.aten.slice,
)
add(
    "Cat",
    MOVABLE,
    lambda x: [([x(2, 3), x(2, 0), x(2, 1, dtype="bool")], -1), ([x(300, 401), x(7, 401)], 0)],
    torch.cat,
)
add(
    "Repeat",
    MOVABLE,
    each(((), (2,)), ((2, 3), (2, 0, 1)), ((2, 3), (2, 1, 3)), ((30, 41), (11, 10))),
    torch.Tensor.repeat,
)
add(
    "RepeatInterleaveIntWithDim",
    MOVABLE,
    each(((2, 3), 2, 0, 4), ((300, 401), 3, -1, 1203)),
    lambda a, n, dim, _: a.repeat_interleave(n, dim),
)
add("Roll", MOVABLE, each(((3, 4), (5,), ()), ((0, 2), (1,), (0,)), ((300, 401), (-7, 1000), (1, 0))), torch.roll)
add(
    "ConstantPadNd",
    MOVABLE,
    each(((2, 3), (), 0), ((4, 5), (-2, 1, 3, -1), 1), ((300, 401), (1, 2), 1)),
    torch.constant_pad_nd,
)
add(
    "ReflectionPad1d",
    NUMBERS,
    each(((2, 1), (0, 0)), ((2, 3, 4), (3, 2)), ((300, 401), (0, 400))),
    lambda a, p: functional.pad(a, p, "reflect"),
)
for name in ("Tril", "Triu"):
    add(name, REALS, each(((2, 3, 4), -1), ((3, 3), 9), ((300, 401), 5)), getattr(torch, name.lower()), in_place=True)


def _gather(a, dim, index):
    dim %= a.ndim
    return a.index_select(dim, index.ravel()).reshape(*a.shape[:dim], *index.shape, *a.shape[dim + 1 :])


add(
    "GatherV2",
    MOVABLE,
    lambda x: [(x(2, 5, 3), 1, x.index(5)), (x(2, 5, 3), -2, x.index(5, 4, 2)), (x(50, 401), 0, x.index(50, 30, 10))],
    _gather,
)
add(
    "IndexSelect",
    MOVABLE,
    lambda x: [(x(2, 5), 1, x.index(5, 0)), (x(401, 50), 1, x.index(50, 300))],
    torch.index_select,
)
add(
    "Embedding",
    MOVABLE,
    lambda x: [(x(5, 3), x.index(5, 2, 2)), (x(50, 401), x.index(50, 300))],
    lambda a, i: _gather(a, 0, i),
)
add(
    "InplaceIndexCopy",
    MOVABLE,
    lambda x: [(x(2, 5), 1, torch.tensor([4, 0]), x(2, 2)), (x(900, 401), 0, torch.arange(0, 900, 3), x(300, 401))],
    torch.index_copy,
)
add(
    "InplaceIndexFillTensor",
    REALS,
    each(((2, 5), 1, (4, -5, 4), 1), ((3, 200_000), 0, (1,), 0)),
    lambda a, d, i, v: a.index_fill(d, torch.tensor(i), v),
)

OVER = [((), (), False), ((3, 4, 5), (0, -1), True), ((3, 4, 5), (1,), False), ((2, 3, 300_001), (), False)]
add(
    "ReduceSum",
    REALS,
    each(((0, 2), (0,), False, torch.int64), *((*call, torch.float64) for call in OVER)),
    lambda a, d, k, t: a.sum(d, k, dtype=t),
)
add(
    "Mean",
    REALS,
    each(((0, 2), (0,), False, torch.float32), *((*call, torch.float64) for call in OVER)),
    lambda a, d, k, t: a.mean(d, k, dtype=t),
)
add("Amax", REALS, each(*OVER), torch.amax)
add("Amin", REALS, each(*OVER), torch.amin)
add(
    "Norm",
    FLOATS,
    each(*(((3, 4, 5), p, (0, 2), True) for p in (0, 1, 2.5, -1, math.inf, -math.inf)), ((2, 300_001), 2, (1,), False)),
    lambda a, p, dims, keeps: torch.linalg.vector_norm(a.double(), p, dims, keeps).to(a.dtype),
)
add("Sum", NUMBERS, lambda x: [([x(3)],), ([x(300, 401), x(401), x(300, 1)],)], lambda parts: sum(parts[1:], parts[0]))
ALONG = [((), 0), ((2, 0), 1), ((3, 40, 5), 1), ((300, 401), -1)]
add("Softmax", FLOATS, each(*ALONG), torch.softmax)
add("LogSoftmax", FLOATS, each(*ALONG), torch.log_softmax)
add(
    "Cumsum",
    REALS,
    each(((9,), 0, torch.int32), *((*call, torch.float64) for call in ALONG)),
    lambda a, d, t: a.cumsum(d, dtype=t),
)
ORDERS = [(shape, dim, len(shape) == 3) for shape, dim in ALONG]
add("Argsort", REALS, each(*ORDERS), lambda a, dim, down: a.argsort(dim=dim, descending=down, stable=True))
add(
    "Sort",
    REALS,
    each(*((shape, True, *rest) for shape, *rest in ORDERS)),
    lambda a, _, dim, down: tuple(a.sort(dim=dim, descending=down, stable=True)),
)
add(
    "SoftmaxCrossEntropyWithLogits",
    FLOATS,
    lambda x: [(x(n, 401), x(n, 401).abs()) for n in (1, 300)],
    lambda a, b: (functional.cross_entropy(a, b, reduction="none"), a.softmax(1) - b),
)


def _rms_norm(a, gamma, eps):
    return functional.rms_norm(a, gamma.shape, gamma, eps), (
        a.square().mean(tuple(range(-gamma.ndim, 0)), True) + eps
    ).rsqrt()


add(
    "LayerNorm",
    FLOATS,
    lambda x: [(x(2, 3, 4), (3, 4), None, None, 0.1), (x(300, 401), (401,), x(401), x(401), 1e-5)],
    torch.native_layer_norm,
)
add("RmsNorm", FLOATS, lambda x: [(x(2, 3, 4), x(3, 4), 0.1), (x(300, 401), x(401), 1e-5)], _rms_norm)
add(
    "AddRmsNorm",
    FLOATS,
    lambda x: [(x(n, 401), x(n, 401), x(401), 1e-5) for n in (2, 300)],
    lambda a, b, g, eps: (*_rms_norm(a + b, g, eps), a + b),
)
add(
    "GroupNorm",
    FLOATS,
    lambda x: [(x(2, 6), None, None, 2, 6, 1, 2, 0.1), (x(5, 12, 50, 41), x(12), x(12), 5, 12, 2050, 4, 1e-5)],
    lambda a, *rest: torch.native_group_norm(a.contiguous(), *rest),
)


def pairs(*shapes):
    return lambda x: [(x(*first), x(*second), 0) for first, second in shapes]


def product(a, b, _):
    return a @ b


add(
    "Matmul",
    FLOATS,
    pairs(((4,), (4,)), ((4,), (2, 4, 3)), ((2, 0), (0, 3)), ((2, 1, 3, 4), (5, 4, 2)), ((2, 130, 70), (70, 600))),
    product,
)
add(
    "Mm",
    FLOATS,
    lambda x: [(x(3, 77, dtype="float32"), x(77, 5), 0), (x(130, 70), x(70, 600), 0)],
    lambda a, b, _: a.to(torch.result_type(a, b)) @ b.to(torch.result_type(a, b)),
)
add("BatchMatMul", FLOATS, pairs(((1, 2, 3), (4, 3, 2)), ((3, 130, 70), (3, 70, 300))), product)
add("Mv", FLOATS, pairs(((2, 3), (3,)), ((3000, 70), (70,))), product)
add("Ger", NUMBERS, lambda x: [(x(1), x(3)), (x(300), x(401))], torch.outer)
add("TransMatmulWeight", [*FLOATS, "int8"], each(((3, 4),)), lambda a: a)


def _quantised(a, weight, scale, offset, _, __, bias, group):
    if weight.dtype is torch.uint8:
        nibbles = torch.stack([weight % 16, weight // 16], 1).flatten(0, 1).long()
        weight = torch.where(nibbles > 7, nibbles - 16, nibbles)
    rows = torch.arange(len(weight)) // (group or len(weight))
    real = (weight + (0 if offset is None else offset)).to(a.dtype) * torch.atleast_2d(scale)[rows]
    return a @ real + (0 if bias is None else bias)


add(
    "WeightQuantBatchMatmulV2",
    FLOATS,
    lambda x: [
        (x(2, 6), x(6, 5, dtype="int8"), x(5), x(5), None, None, x(5), 0),
        (x(70, 64), x.index(256, 32, 300).to(torch.uint8), x(4, 300), None, None, None, None, 16),
    ],
    _quantised,
)


def _solve(b, a, upper, transpose, unit):
    matrix = a.mT if transpose else a
    solution = torch.linalg.solve_triangular(matrix, b, upper=upper != transpose, unitriangular=unit)
    return solution, a.expand(*solution.shape[:-2], -1, -1)


add(
    "TriangularSolve",
    ["float32", "float64"],
    lambda x: [
        (x(2, n, k), x(n, n) / 64 + torch.eye(n), *flags)
        for n, k, *flags in [(4, 3, True, True, False), (4, 1, True, False, True), (30, 300, False, False, False)]
    ],
    _solve,
)


def _rotate(a, cos, sin, mode):
    turned = (
        torch.stack([-a[..., 1::2], a[..., ::2]], -1).flatten(-2)
        if mode
        else torch.cat([-a.chunk(2, -1)[1], a.chunk(2, -1)[0]], -1)
    )
    return a * cos + turned * sin


add(
    "RotaryPositionEmbedding",
    FLOATS,
    lambda x: [(x(n, 3, 64), x(n, 1, 64), x(n, 1, 64), n % 2) for n in (1, 2, 601)],
    _rotate,
)


def _attention_call(x, layout, heads, shared, length, *, is_masked):
    query, key, value = (
        x(2, n, s, 8) if layout == "BNSD" else x(2, s, n, 8) for n, s in [(heads, length), (shared, 50), (shared, 50)]
    )
    mask = torch.ones(length, 50, dtype=torch.bool).triu(3) if is_masked else None
    settings = heads, 0.125, 65535, 65535, layout, shared, 0, 0, 0, 0, True, 0, 0
    return (
        query,
        [key],
        [value],
        None if is_masked else x(1, heads, length, 50).masked_fill(torch.arange(50) > 40, -math.inf),
        mask,
        *[None] * 19,
        *settings,
    )


def _attention(query, key, value, shift, mask, *rest):
    turn = (lambda t: t) if rest[23] == "BNSD" else (lambda t: t.transpose(1, 2))
    q, k, v = turn(query), turn(key[0]), turn(value[0])
    bias = shift if mask is None else torch.where(mask, -math.inf, 0).to(q.dtype)
    scores = q @ k.repeat_interleave(q.shape[1] // k.shape[1], 1).mT * rest[20] + bias
    return turn(
        functional.scaled_dot_product_attention(q, k, v, bias, scale=rest[20], enable_gqa=True)
    ), scores.logsumexp(-1, True).float()


add(
    "FusedInferAttentionScoreV2",
    FLOATS,
    lambda x: [
        _attention_call(x, "BNSD", 2, 2, 5, is_masked=True),
        _attention_call(x, "BSND", 6, 2, 70, is_masked=False),
    ],
    _attention,
)
add(
    "MaxPool",
    FLOATS,
    each(
        ((2, 7, 8), (3, 2), (2,), 0, (1, 1), (1, 2), 1),
        ((1, 2, 2), (3,), (2,), 0, (0,), (1,), 1),
        ((2, 3, 200, 101), (2, 2), (1, 1), 0, (0, 0, 0, 0), (1, 1), 0),
    ),
    lambda a, kernel, stride, _, pads, dilation, up: functional.max_pool2d(
        a, kernel, stride, pads[:2], dilation, bool(up)
    ),
)
add(
    "AvgPool2d",
    FLOATS,
    each(
        *(((2, 7, 8), (3, 4), (2, 3), (1, 2), up, pads, 0, 0) for up in (False, True) for pads in (False, True)),
        ((2, 3, 200, 101), (2,), (), (0,), False, True, 3, 0),
    ),
    lambda a, kernel, stride, padding, up, pads, divisor, _: functional.avg_pool2d(
        a, kernel, stride, padding, up, pads, divisor or None
    ),
)
add(
    "Im2col",
    FLOATS,
    each(((2, 7, 8), (3, 2), (1, 2), (1, 0), (2, 1)), ((2, 3, 100, 101), (2, 2), (1, 1), (0, 0), (1, 1))),
    functional.unfold,
)
add(
    "Convolution",
    FLOATS,
    lambda x: [
        (x(2, 4, 9), x(6, 2, 3), x(6), (2,), (1,), (2,), False, (0,), 2, 0),
        (x(2, 4, 5, 4), x(4, 3, 3, 2), x(6), (2, 3), (1, 2), (1, 2), True, (1, 2), 2, 0),
        (x(1, 1, 3, 4, 5), x(1, 1, 3, 1, 2), None, (1, 1, 1), (0, 0, 0), (1, 1, 1), False, (0, 0, 0), 1, 0),
        (x(2, 5, 60, 61), x(7, 5, 3, 3), None, (1, 1), (1, 1), (1, 1), False, (0, 0), 1, 0),
    ],
    lambda *inputs: torch.convolution(*inputs[:-1]),
)
add(
    "UpsampleNearest2d",
    [*FLOATS, "uint8"],
    each(((1, 2, 8, 3), (2, 7)), ((2, 3, 50, 51), (200, 102))),
    functional.interpolate,
)
