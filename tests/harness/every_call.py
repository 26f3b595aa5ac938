"""Checks one call of any operator against its reference, and that it touches nothing else."""

import numpy as np

from harness.cases import SPECS
from harness.layouts import GUARD, POISON, Placed

# For the first input, any other input, and the output.
LAYOUTS = [
    ("contiguous", "contiguous", "contiguous"),
    ("transposed", "contiguous", "contiguous"),
    ("contiguous", "gapped", "transposed"),
    ("gapped", "transposed", "gapped"),
    ("rolled and gapped", "expanded", "rolled and gapped"),
    ("expanded", "rolled and gapped", "contiguous"),
]


def check_call(api, operator, sample, layouts):
    spec, in_place = SPECS[operator], operator.startswith("Inplace")
    out_dtype = sample.pop("out_dtype", None)
    inputs = {}
    for name, value in sample.items():
        if isinstance(value, np.ndarray):
            layout = layouts[2] if in_place else layouts[min(len(inputs), 1)]
            inputs[name] = Placed(api, value.shape, value.dtype, layout, value)
    seen = sample | {name: placed.view for name, placed in inputs.items()}
    expected = np.asarray(spec.reference(**seen), out_dtype)
    arguments = sample | {name: placed.descriptor for name, placed in inputs.items()}
    is_selection = operator == "MaskedSelect"
    if in_place:
        (out,), inputs = inputs.values(), {}
    else:
        shape = (np.broadcast(seen["self"], seen["mask"]).size,) if is_selection else expected.shape
        out = Placed(api, shape, expected.dtype, layouts[2])
        arguments["out"] = out.descriptor

    size, executor = api.phase_one(operator, **arguments)
    guarded = api.malloc(GUARD + size + GUARD)
    api.write(guarded, bytes([POISON]) * (GUARD + size + GUARD))
    api.phase_two(operator, guarded + GUARD if size else 0, size, executor)
    final_shape = api.synchronize()

    assert final_shape == (expected.shape if is_selection else None)
    buffer, result = out.fetch()
    (out.view[: expected.size] if is_selection else out.view)[...] = expected
    if not spec.moves_bits:
        np.testing.assert_array_equal(result, expected)
        np.copyto(out.view, result, where=np.isnan(expected))
    np.testing.assert_array_equal(buffer, out.mirror, "the output, its gaps or its guards")
    for name, placed in inputs.items():
        np.testing.assert_array_equal(placed.fetch()[0], placed.mirror, f"{name} was changed")
        placed.release()
    assert api.read(guarded, GUARD) == api.read(guarded + GUARD + size, GUARD) == bytes([POISON]) * GUARD
    out.release()
    api.free(guarded)
