"""Every operator, type and layout, through both APIs."""

import numpy as np
import pytest

from harness.apis import raises
from harness.cases import ALL_TYPES, SPECS, bits
from harness.every_call import LAYOUTS, check_call


@pytest.mark.parametrize(
    ("layouts", "sanitize"),
    [pytest.param(layouts, i % 2 == 1, id="/".join(layouts)) for i, layouts in enumerate(LAYOUTS)],
)
@pytest.mark.parametrize(("operator", "dtype"), [(name, dtype) for name in SPECS for dtype in SPECS[name].types])
def test_matches_the_reference(api, operator, dtype, layouts):
    for sample in SPECS[operator].samples(np.random.default_rng(1), dtype):
        check_call(api, operator, sample, layouts)


@pytest.mark.parametrize("layouts", [LAYOUTS[0], LAYOUTS[1], LAYOUTS[3]], ids="/".join)
@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize("operator", SPECS)
def test_matches_the_reference_when_cut_into_tiles(api, operator, dtype, layouts):
    for sample in SPECS[operator].large_samples(np.random.default_rng(2), dtype):
        check_call(api, operator, sample, layouts)


@pytest.mark.parametrize(
    ("operator", "dtype"), [(name, dtype) for name in SPECS for dtype in ALL_TYPES if dtype not in SPECS[name].types]
)
def test_refuses_types_beyond_the_header(api, operator, dtype):
    sample = next(iter(SPECS[operator].samples(np.random.default_rng(3), "float32")))
    sample.pop("out_dtype", None)
    first = next(iter(sample))
    arguments = {name: api.put(v) if isinstance(v, np.ndarray) else v for name, v in sample.items()}
    arguments[first] = api.put(np.zeros(sample[first].shape, dtype))
    if not operator.startswith("Inplace"):
        arguments["out"] = arguments[first]
    with raises(161002, "DTYPE_UNSUPPORTED", f"{operator}: {first} has type {dtype}", *SPECS[operator].types):
        api.phase_one(operator, **arguments)


@pytest.mark.parametrize("dtype", ["uint8", "float16", "float32", "int64", "complex128"])
def test_results_large_enough_to_bypass_the_cache_at_every_item_size(any_processor, dtype):
    rng, rows = np.random.default_rng(4), (9 << 20) // 1001 // np.dtype(dtype).itemsize
    values = bits(rng, (rows, 1001), dtype)
    calls = [
        ("ReplicationPad1d", {"self": values, "padding": (3, -1)}, LAYOUTS[1]),
        ("ReplicationPad1d", {"self": values.reshape(-1, 7), "padding": (-2, 3)}, LAYOUTS[0]),
        ("MaskedSelect", {"self": values, "mask": rng.random(values.shape) < 0.7}, LAYOUTS[0]),
        ("Frac", {"input": values}, LAYOUTS[1]),
        ("InplaceFrac", {"input_ref": values}, LAYOUTS[0]),
    ]
    for operator, sample, layouts in calls:
        if dtype in SPECS[operator].types:
            check_call(any_processor, operator, sample, layouts)


def test_frac_of_every_float16(any_processor):
    sample = {"input": np.arange(1 << 16, dtype=np.uint16).view(np.float16)}
    check_call(any_processor, "Frac", sample, LAYOUTS[0])
