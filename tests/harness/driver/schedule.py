"""Which calls an operator gets. Each function takes its Maker."""

import itertools
import math
from dataclasses import replace

import numpy as np

from harness import values
from harness.driver.call import members, parameter_of, replaced
from harness.driver.layouts import CONTIGUOUS, LAYOUTS, MISALIGNED, OTHERS_TRANSPOSED, STRIDED
from harness.driver.maker import APIS, as_sample
from harness.dtypes import FLOATS, HALVES, REALS, is_complex, is_float
from harness.opinfo import BITS, EXACT, Error, Tolerance, literal

# For element-wise operators. In the last, the first tensor is broadcast too, which an in-place form must refuse.
BROADCASTS = [
    [(67,)],
    [(3, 70, 5), (70, 1), (5,)],
    [(2, 1, 2, 1, 2, 3, 2, 2), ()],
    [(3, 1, 7), (4, 1)],
]
LARGE_BROADCASTS = [[(700, 901)], [(300, 401), (401,), (300, 1)]]
SPECIAL_SCALARS = [math.nan, math.inf, -math.inf, 0.0, -0.0]


def every_api(maker):
    """The first sample through each API, in strided layouts."""
    for api, layout, dtype in zip(APIS, itertools.cycle(STRIDED), itertools.cycle(maker.info.types)):
        yield maker.call(maker.samples[0], dtype, layout=layout, api=api)


def every_api_and_layout(maker):
    """The first sample through each API in each layout. There are more of those than types, so each type has a turn."""
    types = itertools.cycle(maker.info.types)
    for layout, api in itertools.product(LAYOUTS, APIS):
        yield maker.call(maker.samples[0], next(types), layout=layout, api=api)


def every_sample_and_type(maker):
    for sample in maker.samples:
        for dtype in maker.types_of(sample):
            yield maker.call(sample, dtype)
            if is_float(dtype):
                yield maker.call(sample, dtype, values.ties)
    if maker.info.is_elementwise:
        for number, dtype in enumerate(maker.info.types):
            for shapes in BROADCASTS[number % 2 :: 2]:
                yield maker.call(maker.reshaped(maker.samples[0], shapes), dtype)


def default_scalars(maker):
    return {p.name: p.default for p in maker.operator.inputs if p.at_launch and p.default is not None}


def scalars_left_out(maker):
    """Our clients fill in defaults, and then they travel with the launch. Left out, they are the plan's constants."""
    for sample in maker.samples:
        defaults = {name: value for name, value in default_scalars(maker).items() if name in maker.inputs_of(sample)}
        for dtype in maker.types_of(sample):
            yield maker.call(maker.changed(sample, defaults), dtype, api="grpc")


def rank_0_and_empty(maker):
    for sample, reason in _degenerate_samples(maker):
        if reason:
            continue
        tensors = maker.tensors_of(sample).values()
        if any(0 in tensor.shape for tensor in tensors):
            for dtype in maker.rng.choice(maker.info.types, len(APIS)):
                yield maker.call(sample, str(dtype))
        else:
            # NumPy treats a lone number differently from an array, above all when it overflows.
            for dtype in maker.info.types:
                yield maker.call(sample, dtype, values.integer_extremes if "int" in dtype else None)


def errors(maker):
    """Not calls but Errors: those of the cases, and the degenerate samples that are to be refused."""
    yield from maker.info.errors
    for sample, reason in _degenerate_samples(maker):
        if reason:
            yield Error(sample, reason)


def _degenerate_samples(maker):
    """Each with the reason for its refusal, if it is to be refused."""
    sample = maker.samples[0]
    tensors = maker.tensors_of(sample)
    if not tensors:
        return
    yield maker.reshaped(sample, [()]), maker.info.refuses_rank_0
    for axis, length in enumerate(next(iter(tensors.values())).shape):
        emptied = {
            name: replace(tensor, shape=tuple(0 if n == length else n for n in tensor.shape))
            for name, tensor in tensors.items()
        }
        yield maker.changed(sample, emptied), maker.info.refuses_empty.get(axis)


def special_values(maker):
    if maker.info.is_elementwise:
        yield from _special_elements(maker)
        yield from _special_scalars(maker)
        return
    for number, sample in enumerate(maker.samples):
        names = maker.under_test(sample)
        for position, dtype in enumerate(maker.types_of(sample)):
            if maker.info.tolerance == BITS or (maker.info.tolerance == EXACT and is_complex(dtype)):
                yield maker.call(sample, dtype, values.bits_and_specials)
                yield maker.call(sample, dtype, values.bits_and_specials, layout=MISALIGNED)
            elif not is_float(dtype) and not is_complex(dtype):
                yield maker.call(sample, dtype, values.integer_extremes)
            elif names and not _is_literal(maker, sample):
                for turn, kind in enumerate(values.SPECIAL_FLOATS, number + position):
                    yield maker.call(sample, dtype, kind, only_in=names[turn % len(names)])
                    if number == 0:
                        yield maker.call(sample, dtype, kind, only_in=names[0], layout=MISALIGNED)


def _is_literal(maker, sample):
    """Whether it has chosen its own values."""
    tensors = maker.tensors_of(sample)
    return any(tensors[name].make for name in maker.under_test(sample))


def _special_elements(maker):
    first = maker.samples[0]
    for sample in maker.samples:
        if _is_literal(maker, sample):
            continue
        for dtype in maker.types_of(sample):
            yield _every_combination(maker, sample, dtype, CONTIGUOUS if sample is first else None)
    for number, dtype in enumerate(maker.info.types):
        yield _every_combination(maker, first, dtype, STRIDED[number % len(STRIDED)])
        if is_float(dtype) or is_complex(dtype):
            yield maker.call(maker.reshaped(first, [(3, 700)]), dtype, values.many_magnitudes)
        if dtype in HALVES and len(maker.tensors_of(first)) == 1:
            (name,) = maker.tensors_of(first)
            every_value = literal(np.arange(1 << 16, dtype=np.uint16).view(dtype))
            yield replace(maker.call(maker.changed(first, {name: every_value}), dtype, layout=CONTIGUOUS), note="all")


def _special_scalars(maker):
    first, floats = maker.samples[0], itertools.cycle(dtype for dtype in maker.info.types if is_float(dtype))
    for name in _scalars(maker, first):
        for value, dtype in zip(SPECIAL_SCALARS, floats, strict=False):
            yield _every_combination(maker, maker.changed(first, {name: value}), dtype, None)


def _every_combination(maker, sample, dtype, layout):
    """Each special value of each tensor meets each of every other tensor."""
    names, specials = maker.under_test(sample), values.specials(dtype)
    rank = min(len(names), 3)
    if rank == 3 and is_float(dtype):
        specials = np.concatenate([half[:10] for half in np.split(specials, 2)])  # all would be too many
    elif rank == 3 and is_complex(dtype):
        specials = specials[::5]
    grids = np.meshgrid(*[specials] * rank, indexing="ij")
    parameters = list(dict.fromkeys(map(parameter_of, names)))
    replacements = {}
    for name in names:
        place = [other for other in names if parameter_of(other) == parameter_of(name)].index(name)
        replacements[name] = literal(grids[(parameters.index(parameter_of(name)) + place) % rank])
    sample = maker.changed(maker.reshaped(sample, [grids[0].shape]), replacements)
    return replace(maker.call(sample, dtype, layout=layout), note="special values")


def has_mixed_types(maker):
    return maker.info.mixes_types and len(maker.under_test(maker.samples[0])) > 1


def mixed_types(maker):
    """Each type meets a few others, with axes and at rank 0. Which ones differs from operator to operator."""
    sample, types = maker.samples[0], [dtype for dtype in maker.info.types if dtype in REALS]
    names = maker.under_test(sample)
    variants = [sample, sample]
    if maker.info.is_elementwise:
        variants = [sample, *(maker.reshaped(sample, shapes) for shapes in ([(5,), ()], [(), (5,)], [()]))]
    for variant, dtype in itertools.product(variants, types):
        tensors, others = maker.tensors_of(variant), [other for other in types if other != dtype]
        retyped = {name: replace(tensors[name], types=[str(maker.rng.choice(others))]) for name in names[1:]}
        yield maker.call(maker.changed(variant, retyped), dtype)


def other_output_types(maker):
    """Each output type from the first type, which is a float, and from another. If it widens, from every type."""
    if maker.info.widens:
        for sample, dtype, out_dtype in itertools.product(maker.samples, maker.info.types, maker.info.out_types):
            if out_dtype != dtype:
                yield maker.call(sample, dtype, out_dtype=out_dtype)
        return
    for out_dtype in maker.info.out_types:
        for dtype in (maker.info.types[0], str(maker.rng.choice(maker.info.types))):
            yield maker.call(maker.samples[0], dtype, out_dtype=out_dtype)


def has_aliasing(maker):
    """In place, it takes a second tensor to have an alias."""
    if maker.info.out_types and not set(maker.info.out_types) & set(maker.info.types):
        return False
    tensors = maker.under_test(maker.samples[0])
    return bool(maker.operator.allows_aliasing) and bool(
        maker.operator.outputs or len(set(map(parameter_of, tensors))) > 1
    )


def aliasing(maker):
    """Each result in place of each input that has its shape and type."""
    tried = [(maker.samples[0], dtype) for dtype in maker.info.types]
    tried += [(sample, maker.types_of(sample)[0]) for sample in [*maker.samples[1:], *_large_samples(maker)[-1:]]]
    for number, (sample, dtype) in enumerate(tried):
        out_dtype = dtype if maker.info.is_elementwise and dtype in maker.info.out_types else None
        layout = [CONTIGUOUS, *STRIDED][number % 3]
        call = maker.call(sample, dtype, layout=layout, api=APIS[(number + number // 3) % 3], out_dtype=out_dtype)
        if call.refusals:
            continue
        for (name, target), (other, source) in itertools.product(call.targets.items(), call.arrays.items()):
            if other in call.targets or (target.shape, target.dtype) != (source.shape, source.dtype):
                continue
            allowed = maker.operator.allows_aliasing
            if _are_different_members(name, other) or (allowed is not True and other not in allowed):
                continue
            if name in call.arrays:
                yield replace(call, inputs=replaced(call.inputs, {other: target}), aliases={other: name})
            else:
                yield replace(call, aliases={name: other})


def _are_different_members(first, second):
    """Only the same place in two lists can be shared: a later member's input must not be overwritten."""
    return "[" in first and first.partition("[")[2] != second.partition("[")[2]


def scalar_parameters(maker):
    kinds = ("SCALAR", "SCALAR_LIST", "FLOAT")
    names = [parameter.name for parameter in maker.operator.inputs if parameter.kind.name in kinds]
    return [name for name in names if name not in maker.info.idle_scalars]


def other_scalars(maker):
    """For each scalar parameter: for each API, a list of calls that differ in nothing else."""
    for parameter in scalar_parameters(maker):
        given = [sample for sample in maker.samples if maker.inputs_of(sample).get(parameter) is not None]
        assert given, f"no sample gives {parameter}"
        lists = []
        for api, dtype in zip(APIS, itertools.cycle(maker.types_of(given[0])[::3])):
            call = maker.call(given[0], dtype, values.ties, api=api)
            calls = [call]
            for name, value in _scalars(maker, given[0]).items():
                if parameter_of(name) == parameter:
                    calls.append(replace(call, inputs=replaced(call.inputs, {name: _another(value)})))
            lists.append(calls)
        yield parameter, lists


def _scalars(maker, sample):
    numbers = members(maker.inputs_of(sample), int | float)
    return {name: n for name, n in numbers.items() if parameter_of(name) in scalar_parameters(maker)}


def _another(value):
    """Of the same type, since a scalar's type may rightly be part of the plan."""
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int) else value + 0.7


def large(maker):
    """Each large sample, contiguous and strided, in float32 and in other types."""
    info = maker.info
    usual = "float32" if "float32" in info.types else info.types[0]
    floats = [dtype for dtype in info.types if dtype in FLOATS and dtype != usual] or [usual]
    halves = [dtype for dtype in floats if dtype in HALVES] or floats
    integers = [dtype for dtype in info.types if dtype not in FLOATS]
    for number, sample in enumerate(_large_samples(maker)):
        layouts = [CONTIGUOUS, STRIDED[maker.rng.integers(len(STRIDED))]]
        half = str(maker.rng.choice(halves))
        extra = OTHERS_TRANSPOSED if len(maker.tensors_of(sample)) > 1 else STRIDED[1]
        if sample.types:
            calls = [(dtype, layout, None) for dtype in sample.types for layout in (CONTIGUOUS, STRIDED[0], extra)]
        elif info.is_elementwise:
            # There are many of these, all cut alike, so they share the pairs out.
            first, second = layouts[::-1] if number else layouts
            calls = [(usual, first, None), (floats[-1] if number else half, second, None)]
        else:
            calls = [(usual, layout, None) for layout in (CONTIGUOUS, STRIDED[0], extra)]
            calls.append((half, layouts[number % 2], None))
            if isinstance(info.tolerance, Tolerance):
                # Rounding to float32 hides the order of a sum that is made in float64; and a long one may drift.
                calls += [(floats[-1], layout, None) for layout in layouts]
                calls += [(usual, STRIDED[0], values.large_mean)]
        if integers and not sample.types and (number or not info.is_elementwise):
            calls.append((str(maker.rng.choice(integers)), layouts[number % 2], None))
        for dtype, layout, kind in calls:
            yield maker.call(sample, dtype, kind, layout=layout)


def _large_samples(maker):
    samples = [as_sample(sample) for sample in maker.info.large_samples]
    if maker.info.is_elementwise:
        return [maker.reshaped(maker.samples[0], shapes) for shapes in LARGE_BROADCASTS] + samples
    return samples
