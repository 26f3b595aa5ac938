"""The words in which an operator's cases are written. Each file in tests/operators/cases lists some in `CASES`."""

import functools
import importlib
import itertools
import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field

import numpy as np

from harness.dtypes import REALS


@dataclass(frozen=True)
class Input:
    """A tensor that the driver makes. Write one with `tensor`, `index`, `mask` or `literal`."""

    shape: tuple
    # If it is not of the type under test: the types that it takes in turn.
    types: Sequence[str] = ()
    # If its values are not the driver's to choose: from a random generator and a shape to them.
    make: Callable | None = None
    # From the driver's values, as float64 or complex128, and a random generator to those that the operator needs.
    then: Callable | None = None
    # Whether the expanded layout may repeat its first slice in place of the others.
    may_repeat: bool = True


def tensor(*shape, dtype=None, then=None):
    """Values that the driver chooses: random ones, ties, special ones and so on."""
    return Input(shape, types=[dtype] if dtype else (), then=then, may_repeat=then is None)


def index(*shape, below, lowest=0):
    return Input(shape, ["int64", "int32"], lambda rng, shape: rng.integers(lowest, below, shape))


def distinct_index(*shape, below):
    def make(rng, shape):
        return rng.choice(below, shape, replace=False)

    return Input(shape, ["int64", "int32"], make, may_repeat=False)


def mask(*shape, share=0.5, types=("bool",)):
    return Input(shape, types, lambda rng, shape: rng.random(shape) < share)


def literal(values, dtype=None):
    return Input(np.shape(values), [dtype] if dtype else (), lambda *_: values, may_repeat=False)


@dataclass(frozen=True)
class Sample:
    """A call. Where it needs only `inputs`, a plain tuple will do."""

    # In the C order. Those left out at the end take their defaults, both in the operator and in the reference.
    inputs: tuple
    _: KW_ONLY
    # Later inputs, by name.
    named: dict = field(default_factory=dict)
    # If it does not suit all of the operator's types.
    types: Sequence[str] = ()
    # If the output is to have another type than the result.
    out_dtype: str | None = None
    # Optional outputs to leave out.
    without: Sequence[str] = ()
    # Whether only its outputs say what it means, so that `npuemu.ops` cannot make them.
    needs_outputs: bool = False


@dataclass(frozen=True)
class Error:
    """A call that must be refused or must fault."""

    sample: Sample | tuple
    reason: str
    words: str = ""


@dataclass(frozen=True, kw_only=True)
class Tolerance:
    """How far a float may be from the reference before it is rounded to its type. Integers must be equal.

    Each part of a complex number is judged as a float, but with the size of the larger part.
    """

    # Multiples of float32's epsilon, or of float64's for a float64 result, times the size of the result.
    ulps: float
    # If float64 needs more: it has no wider type in which to make a long sum.
    float64_ulps: float | None = None
    # Where terms may cancel, their size counts instead. From the inputs to that, for all results or for each.
    scale: Callable | None = None
    # Likewise, for terms that must be added up in float64 whatever their type.
    float64_scale: Callable | None = None
    # Multiples of float16's or bfloat16's epsilon, where a value in between may be rounded to that.
    half_ulps: float = 0


# The reference's very value, with the sign of a zero. Any NaN will do for a NaN.
EXACT = "exact"
# The reference's very bits, NaN payloads too.
BITS = "bits"


@dataclass(frozen=True)
class Skip:
    """Elements of the results that are not checked."""

    reason: str
    _: KW_ONLY
    # From the inputs to a mask that broadcasts to all results, or to one for each. By default, every element.
    where: Callable | None = None
    # Whether all that is let off is the sign of a zero.
    only_zero_sign: bool = False
    # Whether all that is let off is the form of a complex result that is not finite: which part is NaN or infinite.
    only_not_finite: bool = False


@dataclass(frozen=True)
class OpInfo:
    name: str
    # The name of its in-place form, which gets the same cases.
    in_place: str | None = None
    _: KW_ONLY
    types: Sequence[str]
    # The driver derives most calls from the first: let it be small and suit every type, with a few unequal axes.
    samples: Sequence
    # Big enough to be cut into tiles: one of about 100,000 elements, and one of over 500,000.
    large_samples: Sequence = ()
    # For the bounds on memory and time, where stretching the samples reaches no edge: arguments by name.
    edges: Sequence[dict] = ()
    errors: Sequence[Error] = ()
    # From the inputs, as PyTorch's tensors, to the result or a tuple of them. It is called with the inputs' own
    # types, which settles the results' types, and again with every float as float64.
    reference: Callable | None = None
    # Or from NumPy's arrays, for results that are EXACT or BITS.
    numpy_reference: Callable | None = None
    tolerance: Tolerance | str
    # The bounds of ordinary random values. Special values ignore them.
    domain: tuple | None = None
    skips: Sequence[Skip] = ()
    # Whether its tensors broadcast and it works element by element. The driver then chooses all shapes.
    is_elementwise: bool = False
    # Whether its tensors may differ in type.
    mixes_types: bool = False
    # What the caller may choose for outputs that have a list of types. One of a lower category must be refused.
    out_types: Sequence[str] = ()
    # Whether it works in its output's type, and so refuses one that cannot hold all of its input's values.
    widens: bool = False
    allows_aliasing: bool = False
    # Scalar parameters that no result depends on.
    idle_scalars: Sequence[str] = ()
    # The reason for refusing the first sample with every tensor at rank 0. With none, it must give a result.
    refuses_rank_0: str | None = None
    # Likewise, for each axis of the first tensor, with that length made 0 in every tensor.
    refuses_empty: dict[int, str] = field(default_factory=dict)


ZERO_SUM = Skip("the sign of a zero sum depends on whether it starts from 0 or from a term", only_zero_sign=True)
TIED_ZEROS = Skip("0 and -0 tie, and which PyTorch picks depends on its vector code", only_zero_sign=True)

# A small tensor, for a first sample.
X = tensor(4, 3, 5)


def elementwise(name, in_place=None, **fields):
    """An OpInfo with what is usual for an element-wise operator of one tensor."""
    out_types = [*REALS, *(dtype for dtype in fields["types"] if dtype not in REALS)]
    usual = {
        "samples": [(X,)],
        "tolerance": Tolerance(ulps=4),
        "is_elementwise": True,
        "mixes_types": True,
        "out_types": out_types,
        "allows_aliasing": True,
    }
    return OpInfo(name, in_place, **usual | fields)


def _topics():
    """Each file's list of OpInfos."""
    package = importlib.import_module("operators.cases")
    return [importlib.import_module(x.name).CASES for x in pkgutil.iter_modules(package.__path__, "operators.cases.")]


@functools.cache
def cases():
    """Every operator's OpInfo, by its name."""
    found = {}
    for info in itertools.chain(*_topics()):
        for name in filter(None, (info.name, info.in_place)):
            assert name not in found, f"{name} has two sets of cases"
            found[name] = info
    return dict(sorted(found.items()))
