"""Judges a call's outcome.

A float with a Tolerance is right if it is near what PyTorch gives in float64. Operators are documented to work in
float32, where an operand is rounded and a value in between can overflow. So an element-wise result, or one from extreme
values, may instead be near what PyTorch gives in float32. No other may: that would excuse a sum that drifts.
"""

import numpy as np
import pytest

from harness.dtypes import HALVES, finfo, is_complex, is_float
from harness.opinfo import BITS, Tolerance
from harness.values import converted

_SHOWN_FAILURES = 25


def report(failures):
    """Fails once, with all of them."""
    if failures:
        more = [f"and {len(failures) - _SHOWN_FAILURES} more"] if len(failures) > _SHOWN_FAILURES else []
        pytest.fail("\n".join([f"{len(failures)} wrong:", *failures[:_SHOWN_FAILURES], *more]), pytrace=False)


def failures_of(call, outcome):
    return [f"{call}\n    {problem}" for problem in _problems(call, outcome)]


def disagreements(call, outcome, other):
    """Between two outcomes that are each right. Where a float may be inexact, each may have erred its own way."""
    found = []
    for name, actual in outcome.results.items():
        if name not in call.expected or name not in other.results:
            continue
        theirs = other.results[name]
        with np.errstate(all="ignore"):
            wrong = _differ(call, name, actual, theirs)
        if wrong.any() and (wrong := _unless_skipped(call, name, actual, theirs, wrong)).any():
            found.append(f"{call}\n    {_described(call, name, actual, theirs, wrong)}")
    return found


def _differ(call, name, first, second):
    if not (is_float(first.dtype) or is_complex(first.dtype)):
        return first != second
    if not isinstance(call.info.tolerance, Tolerance):
        return (first != second) & ~(np.isnan(first) & np.isnan(second))
    first_wide, second_wide = first.astype(np.complex128), second.astype(np.complex128)
    size, rounding = _finite_size(second_wide), finfo(first.dtype)
    allowed = 2 * _allowed_error(call, name, size) + float(rounding.eps) * np.maximum(size, float(rounding.tiny))
    # Where a total overflows depends on its order, so the reference alone judges what is not finite.
    return np.isfinite(first_wide) & np.isfinite(second_wide) & (abs(first_wide - second_wide) > allowed)


def _problems(call, outcome):
    error = outcome.error
    if call.refusals:
        if not error:
            return [f"it was not refused, as {' or '.join(call.refusals)}"]
        if error.code == 161002 and error.reason in call.refusals and call.refusals[error.reason] in error.message:
            return []
    if error:
        return [f"{error.reason}: {error.message}"]
    with np.errstate(all="ignore"):
        differences = [_difference(call, name, outcome.results[name]) for name in call.expected]
    return outcome.problems + [difference for difference in differences if difference]


def _difference(call, name, actual):
    expected, dtype = call.expected[name], call.targets[name].dtype
    if (actual.dtype, actual.shape) != (dtype, expected.shape):
        return f"{name} is {actual.dtype}{list(actual.shape)}, not {dtype}{list(expected.shape)}"
    actual, tolerance = actual.copy(), call.info.tolerance
    if isinstance(tolerance, Tolerance) and (is_float(expected.dtype) or is_complex(expected.dtype)):
        expected = call.evaluate(call.info.reference, "float64")[name]
        wrong = _is_far(call, name, actual, expected)
        if wrong.any() and (call.info.is_elementwise or call.may_overflow):
            wrong = wrong & _is_far(call, name, actual, call.evaluate(call.info.reference, "float32")[name])
    else:
        expected = converted(expected, dtype)
        wrong = differing_bits(actual, expected)
        if wrong.any() and tolerance != BITS and (is_float(dtype) or is_complex(dtype)):
            wrong = wrong & ~_are_equal_but_for_payloads(actual, expected)
    if not wrong.any():
        return None
    wrong = _unless_skipped(call, name, actual, expected, wrong)
    return _described(call, name, actual, expected, wrong) if wrong.any() else None


def _unless_skipped(call, name, actual, expected, wrong):
    for skip in call.info.skips:
        skipped = call.evaluate(skip.where)[name] if skip.where else np.True_
        if skip.only_zero_sign:
            skipped = skipped & _is_wrong_only_in_zero_signs(call, name, actual, expected)
        if skip.only_not_finite:
            is_finite = np.isfinite(actual) | np.isfinite(call.expected[name])
            skipped = skipped & is_complex(call.expected[name].dtype) & ~is_finite
        wrong = wrong & ~skipped
    return wrong


def _is_wrong_only_in_zero_signs(call, name, actual, expected):
    if is_complex(actual.dtype) and isinstance(call.info.tolerance, Tolerance):
        # One part may be a zero while the other is merely near. Adding 0 makes every zero positive.
        return ~_is_far(call, name, actual + 0, expected + 0)
    return (actual == 0) & (converted(expected, actual.dtype) == 0)


def differing_bits(first, second):
    if first.dtype.kind == "c":
        return differing_bits(first.real, second.real) | differing_bits(first.imag, second.imag)
    unsigned = f"u{first.itemsize}"
    return first.view(unsigned) != second.view(unsigned)


def _are_equal_but_for_payloads(first, second):
    if first.dtype.kind == "c":
        real, imaginary = (first.real, second.real), (first.imag, second.imag)
        return _are_equal_but_for_payloads(*real) & _are_equal_but_for_payloads(*imaginary)
    return ~differing_bits(first, second) | (np.isnan(first) & np.isnan(second))


def _is_far(call, name, actual, expected):
    result_type = call.expected[name].dtype
    if not is_complex(result_type):
        expected = expected.astype(np.float64)
        allowed = _allowed_error(call, name, np.abs(expected))
        is_far = _is_outside(actual.real, expected, allowed, result_type)
        return is_far | (actual.imag != 0) if is_complex(actual.dtype) else is_far
    expected, part_type = expected.astype(np.complex128), finfo(result_type).dtype
    allowed = _allowed_error(call, name, np.maximum(_finite_size(expected.real), _finite_size(expected.imag)))
    is_real_far = _is_outside(actual.real, expected.real, allowed, part_type)
    return is_real_far | _is_outside(actual.imag, expected.imag, allowed, part_type)


def _is_outside(actual, expected, allowed, result_type):
    allowed = np.where(np.isfinite(expected), allowed, 0)
    low, high = expected - allowed, expected + allowed
    if result_type != actual.dtype:
        # The result may or may not be rounded to its own type on its way to the output's.
        low, high = np.minimum(low, _rounded(low, result_type)), np.maximum(high, _rounded(high, result_type))
    wide = actual.astype(np.float64)
    is_near = (_rounded(low, actual.dtype) <= wide) & (wide <= _rounded(high, actual.dtype))
    is_wrong_zero = (wide == 0) & (expected == 0) & (np.signbit(wide) != np.signbit(expected))
    return ~(is_near | (np.isnan(wide) & np.isnan(expected))) | is_wrong_zero


def _allowed_error(call, name, size):
    tolerance = call.info.tolerance
    float64_ulps = tolerance.float64_ulps or tolerance.ulps
    if call.expected[name].dtype in (np.float64, np.complex128):
        working, ulps = finfo(np.float64), float64_ulps
    else:
        working, ulps = finfo(np.float32), tolerance.ulps
    if tolerance.scale:
        size = np.maximum(size, _scale(call, name, tolerance.scale))
    allowed = ulps * float(working.eps) * np.maximum(size, float(working.tiny))
    if tolerance.float64_scale:
        allowed = allowed + float64_ulps * np.finfo(np.float64).eps * _scale(call, name, tolerance.float64_scale)
    if tolerance.half_ulps and call.dtype in HALVES:
        half = finfo(call.dtype)
        allowed = allowed + tolerance.half_ulps * float(half.eps) * np.maximum(size, float(half.tiny))
    return allowed


def _scale(call, name, function):
    return _finite_size(call.evaluate(function, "float64")[name])


def _finite_size(values):
    """One that is not finite excuses nothing."""
    size = np.abs(values if is_complex(values.dtype) else values.astype(np.float64))
    return np.where(np.isfinite(size), size, 0)


def _rounded(values, dtype):
    return converted(values, dtype).astype(np.float64)


def _described(call, name, actual, expected, wrong):
    wrong = np.broadcast_to(wrong, actual.shape)
    examples = []
    for place in map(tuple, np.argwhere(wrong)[:3].tolist()):
        example = f"{list(place)} is {actual[place]!s}, not {expected[place]!s}"
        if call.info.is_elementwise and "[" not in name:
            operands = [str(np.broadcast_to(array, actual.shape)[place]) for array in call.arrays.values()]
            example += f", from {' and '.join(operands)}"
        examples.append(example)
    return f"{name} is wrong in {wrong.sum()} of {wrong.size}: {'; '.join(examples)}"
