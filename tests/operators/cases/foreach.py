"""Norms, copies, fills and sigmoids of each tensor in a list, and the cases of any foreach form."""

import math
from dataclasses import replace

from harness.dtypes import ALL_TYPES, COMPLEX, FLOATS, REALS
from harness.opinfo import EXACT, Error, OpInfo, Sample, Tolerance, X, elementwise, tensor
from harness.pytorch import torch

UNEQUAL = [X, tensor(7), tensor()]
LARGE_LISTS = {"float16": [tensor(300, 401), tensor(5), tensor(2)], "float32": [tensor(3), tensor(700, 801), tensor()]}


def for_each(function):
    """From a function of tensors and numbers, to one of lists and of what all members share."""

    def of_lists(*inputs):
        count = next(len(x) for x in inputs if isinstance(x, list))
        return [function(*(x[i] if isinstance(x, list) else x for x in inputs)) for i in range(count)]

    return of_lists


def foreach(name, form, *inputs, samples=(), **fields):
    """The cases of a foreach operator, from those of its element-wise `form`, which try the formula far harder.

    `inputs` make its first sample. Each is UNEQUAL, three numbers in a list, or what all members share.
    """
    inputs, tolerance = inputs or (UNEQUAL,), form.tolerance
    if isinstance(tolerance, Tolerance):
        scale, float64_scale = (each and for_each(each) for each in (tolerance.scale, tolerance.float64_scale))
        tolerance = replace(tolerance, scale=scale, float64_scale=float64_scale)
    derived = {
        "types": form.types,
        "samples": [Sample(inputs, types=[t for t in ("float32", "int16") if t in form.types]), *samples],
        "large_samples": [
            Sample(tuple(tensors if x is UNEQUAL else x for x in inputs), types=[dtype])
            for dtype, tensors in LARGE_LISTS.items()
        ],
        "reference": for_each(form.reference),
        "tolerance": tolerance,
        "domain": form.domain,
        "skips": [replace(skip, where=skip.where and for_each(skip.where)) for skip in form.skips],
        "out_types": form.out_types,
        "allows_aliasing": True,
    }
    return OpInfo(name, **derived | fields)


def norms(tensors, order=2):
    """In float64, as is documented: PyTorch's own powers would overflow float32."""
    return [torch.linalg.vector_norm(x.double(), order).to(x.dtype) for x in tensors]


CASES = [
    OpInfo(
        "ForeachNorm",
        types=FLOATS,
        samples=[
            (UNEQUAL, 2),
            ([tensor(0), X, tensor(9, dtype="float16")],),
            *((UNEQUAL, order) for order in (1, 0, 2.5, math.inf, -math.inf)),
        ],
        large_samples=[([tensor(300, 401), tensor(5)], 1), ([tensor(3), tensor(700, 901)], 2)],
        errors=[
            Error(([], 2), "ARGUMENT_INVALID", "x is empty"),
            Error(([X, tensor(0)], math.inf), "SHAPE_INVALID", "x[1] has shape (0,)"),
        ],
        reference=norms,
        tolerance=Tolerance(ulps=2, float64_ulps=256),
        out_types=FLOATS,
    ),
    OpInfo(
        "ForeachCopy",
        types=ALL_TYPES,
        samples=[
            Sample((UNEQUAL, UNEQUAL), types=["float32", "int32"]),
            Sample(([X, tensor(7, dtype="int8")], [tensor(*X.shape, dtype="bfloat16"), tensor(7)]), types=["float32"]),
        ],
        large_samples=[Sample((tensors, tensors), types=[dtype]) for dtype, tensors in LARGE_LISTS.items()],
        errors=[
            Error(([X, X], [X]), "ARGUMENT_INVALID", "dst has 1 members"),
            Error(([X, tensor(5)], [X, X]), "SHAPE_INVALID", "dst[1] has shape (4, 3, 5)"),
            Error(([tensor(2, dtype="complex64")], [tensor(2)]), "DTYPE_UNSUPPORTED", "src[0] has type complex64"),
        ],
        reference=for_each(lambda source, target: source.to(target.dtype)),
        tolerance=EXACT,
        allows_aliasing=True,
    ),
    foreach(
        "ForeachZeroInplace",
        elementwise("InplaceZero", types=ALL_TYPES, reference=torch.zeros_like, tolerance=EXACT),
        out_types=(),
    ),
    foreach("ForeachSigmoid", elementwise("Sigmoid", types=[*REALS, *COMPLEX], reference=torch.sigmoid)),
]
