"""The checks that a parameter's declaration implies."""

from __future__ import annotations

from collections.abc import Sequence

from npuemu_common.errors import Reason
from npuemu_common.signature import Role
from npuemu_common.types import DTYPE_CODES, DTYPE_NAMES, DType, Format, TensorSpec, dtype_of
from npuemu_server.limits import checked_strides
from npuemu_server.ops.framework.declaration import Declared
from npuemu_server.overlap import Overlap, OverlapTests
from npuemu_server.views import View

# Frameworks put these on ordinary row-major tensors.
_PLAIN_FORMATS = (Format.ND, Format.NC, Format.NCL, Format.NCHW, Format.NCDHW)


def checked_view(
    subject: str, parameter: Declared, spec: TensorSpec, slot: int, tests: OverlapTests, *, relaxed_types: bool
) -> View:
    """`subject` names the operator and the argument, for messages."""
    if parameter.has_placeholders and spec.shape == (0,):
        dtype = checked_dtype(subject, spec.dtype, ())
    elif relaxed_types:
        dtype = checked_dtype(subject, spec.dtype, parameter.types + parameter.added_types)
    else:
        dtype = checked_dtype(subject, spec.dtype, parameter.types, parameter.added_types)
    formats = (*_PLAIN_FORMATS, Format.FRACTAL_NZ) if parameter.takes_weight_format else _PLAIN_FORMATS
    if spec.format not in formats:
        shown = next((label.name for label in Format if label == spec.format), spec.format)
        allowed = ", ".join(label.name for label in formats)
        raise Reason.FORMAT_UNSUPPORTED.error(f"{subject} has format {shown}; allowed: {allowed}")
    if len(spec.shape) > parameter.max_rank:
        raise Reason.SHAPE_INVALID.error(f"{subject} has rank {len(spec.shape)}; allowed: at most {parameter.max_rank}")
    view = View(slot, dtype, spec.shape, checked_strides(subject, spec.shape, spec.strides))
    if parameter.role is not Role.INPUT:
        _check_writable(subject, view, spec, tests)
    return view


def checked_dtype(subject: str, code: int, allowed: Sequence[str], if_relaxed: Sequence[str] = ()) -> DType:
    """An empty `allowed` lets any of the device's types through."""
    name = DTYPE_NAMES.get(code)
    if name and (not allowed or name in allowed):
        return dtype_of(code)
    names = list(allowed or DTYPE_CODES)
    came = f"type {name}" if name else "no type" if code < 0 else "an unknown type"
    hint = " (NumPy makes float64 by default: use float32)" if name == "float64" and "float32" in names else ""
    if name in if_relaxed:
        hint += f"; its header lists no {name}, which NPUEMU_RELAXED_TYPES=1 allows all the same"
    raise Reason.DTYPE_UNSUPPORTED.error(f"{subject} has {came}; allowed: {', '.join(names)}{hint}")


def _check_writable(subject: str, view: View, spec: TensorSpec, tests: OverlapTests) -> None:
    answer = tests.self_overlap(view)
    if answer is Overlap.NO:
        return
    reason, problem = (
        (Reason.OUTPUT_OVERLAPS_ITSELF, "overlaps itself")
        if answer is Overlap.YES
        else (Reason.LAYOUT_UNDECIDED, "is too tangled to prove free of overlap")
    )
    raise reason.error(
        f"{subject} with shape {spec.shape} and strides {spec.strides} {problem}; "
        "allowed: strides that give each element its own memory"
    )
