"""For each operator: its header's types, sample calls, and a reference that shares nothing with the server."""

from collections.abc import Callable
from dataclasses import dataclass

import ml_dtypes  # noqa: F401 (gives NumPy the name "bfloat16")
import numpy as np

INTEGERS = ["int8", "int16", "int32", "int64", "uint8"]
FLOATS = ["float16", "float32", "float64"]
COMPLEX = ["complex64", "complex128"]
ALL_TYPES = [*INTEGERS, "uint16", "uint32", "uint64", *FLOATS, *COMPLEX, "bool", "bfloat16"]


@dataclass(frozen=True)
class Spec:
    types: list[str]
    # From a random generator and a type to calls: the inputs by name, and perhaps an "out_dtype".
    samples: Callable
    # Calls that are big enough to be cut into tiles, for float32 or float16.
    large_samples: Callable
    reference: Callable
    # Whether results are compared bit for bit, NaN payloads too.
    moves_bits: bool = True


def bits(rng, shape, dtype):
    """Any bit pattern: NaN payloads, denormals and all."""
    if dtype == "bool":
        return rng.integers(0, 2, shape).astype(bool)
    count = int(np.prod(shape)) * np.dtype(dtype).itemsize
    return rng.integers(0, 256, count, np.uint8).view(dtype).reshape(shape)


def numbers(rng, shape, dtype, specials=0.1):
    """Values with many ties, and some special ones."""
    if np.dtype(dtype).kind != "f":
        return bits(rng, shape, dtype)
    special = rng.choice([np.nan, -np.nan, np.inf, -np.inf, 0.0, -0.0, 6e-8, -2049.0], shape)
    return np.where(rng.random(shape) < specials, special, rng.integers(-40, 40, shape) / 8).astype(dtype)


def _take(rng, dtype, shapes):
    for shape, index_shape in shapes:
        count = max(int(np.prod(shape)), 1)
        for index_type in ("int32", "int64"):
            index = np.asarray(rng.integers(-count, count, index_shape), index_type)
            yield {"self": bits(rng, shape, dtype), "index": index}


def _masked_select(rng, dtype, calls):
    for shape, mask_shape, share, mask_type in calls:
        yield {"self": bits(rng, shape, dtype), "mask": np.asarray(rng.random(mask_shape) < share, mask_type)}


def _select(self, mask):
    values, flags = np.broadcast_arrays(self, mask)
    return values.ravel()[np.flatnonzero(flags)]


def _argmax(rng, dtype, shapes, specials):
    for shape in shapes:
        for dim in range(-1, len(shape)):
            if not shape or shape[dim]:
                values = numbers(rng, shape, dtype, specials)
                if values.size > 1000:
                    values.flat[rng.integers(0, values.size, 3)] = 99  # late winners, and ties between tiles
                yield {"self": values, "dim": dim, "keepdim": dim == 0, "out_dtype": "int32" if dim % 2 else "int64"}


def _first_maximum(self, dim, keepdim):
    return np.argmax(self, dim, keepdims=keepdim) if self.ndim else np.zeros((), int)


def _frac(name, shapes):
    return lambda rng, dtype: ({name: make(rng, shape, dtype)} for shape in shapes for make in (bits, numbers))


def _fractional_part(values):
    if values.dtype.kind != "f":
        return np.zeros_like(values)
    with np.errstate(invalid="ignore"):
        wide = values.astype(np.float64)
        return (wide - np.trunc(wide)).astype(values.dtype)


def _pad(calls):
    return lambda rng, dtype: ({"self": bits(rng, shape, dtype), "padding": padding} for shape, padding in calls)


def _edge_padded(self, padding):
    width = self.shape[-1]
    return self[..., [min(max(j - padding[0], 0), width - 1) for j in range(width + sum(padding))]]


def _frac_spec(name):
    return Spec(
        ["float16", "float32", *INTEGERS],
        _frac(name, [(), (0, 3), (67,), (3, 70, 5), (2, 1, 2, 1, 2, 3, 2, 2)]),
        _frac(name, [(700, 901)]),
        lambda **inputs: _fractional_part(inputs[name]),
        moves_bits=False,
    )


SPECS = {
    "Take": Spec(
        [*INTEGERS, "uint16", "uint32", "uint64", *FLOATS, *COMPLEX, "bool"],
        lambda rng, dtype: _take(rng, dtype, [((), (2,)), ((4, 5), ()), ((0,), (0, 2)), ((2,) * 10, (3, 4, 5))]),
        lambda rng, dtype: _take(rng, dtype, [((600, 500), (300, 401))]),
        lambda self, index: self.ravel()[index.ravel()].reshape(index.shape),
    ),
    "MaskedSelect": Spec(
        [*INTEGERS, *FLOATS, "bool"],
        lambda rng, dtype: _masked_select(
            rng,
            dtype,
            [
                ((), (), 1, "bool"),
                ((0, 2), (2,), 1, "bool"),
                ((5, 7), (5, 7), 0, "bool"),
                ((5, 7), (5, 7), 1, "uint8"),
                ((3, 1, 9), (4, 1), 0.6, "uint8"),
                ((40, 9), (9,), 0.5, "bool"),
            ],
        ),
        lambda rng, dtype: _masked_select(
            rng, dtype, [((700, 901), (700, 901), share, "bool") for share in (0.00001, 0.5, 0.99)]
        ),
        _select,
    ),
    "ArgMax": Spec(
        ["float16", "float32"],
        lambda rng, dtype: _argmax(rng, dtype, [(), (1,), (2, 0), (90,), (4, 9, 5), (3, 600)], 0.1),
        lambda rng, dtype: _argmax(rng, dtype, [(1_300_001,), (600, 1500), (300_000, 3), (3, 700, 400)], 0),
        _first_maximum,
    ),
    "Frac": _frac_spec("input"),
    "InplaceFrac": _frac_spec("input_ref"),
    "ReplicationPad1d": Spec(
        [*INTEGERS, *FLOATS, *COMPLEX],
        _pad(
            [
                ((1, 1), (3, 4)),
                ((3, 40), (2, 35)),
                ((0, 2, 3), (1, 1)),
                ((2, 3, 5), (0, 0)),
                ((2, 3, 5), (-2, 2)),
                ((3, 5), (-7, 4)),
                ((3, 5), (9, -8)),
                ((9, 11, 1), (40, 0)),
                ((50, 37), (-36, 1)),
            ]
        ),
        _pad([((1, 400_000), (70_000, 90_000)), ((300, 200, 7), (2, 3)), ((500, 900), (-3, 40))]),
        _edge_padded,
    ),
}
