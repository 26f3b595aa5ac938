"""The rules of docs/operators.md, and the cases that other implementations get wrong, through both APIs."""

from dataclasses import replace

import numpy as np
import pytest

from harness.apis import Descriptor, raises

inf, nan = np.inf, np.nan
F32, I64 = np.dtype("float32"), np.dtype("int64")


def described(shape, dtype=F32, strides=None):
    """A tensor with no memory, which phase one must not notice."""
    row_major = tuple(int(np.prod(shape[axis + 1 :], dtype=object)) for axis in range(len(shape)))
    return Descriptor(0, np.dtype(dtype), shape, strides or row_major)


@pytest.mark.parametrize("dtype", ["float16", "float32"])
@pytest.mark.parametrize(
    ("values", "dim", "expected"),
    [
        ([[2, 3, 0, 3, 3], [1, 3, 1, 3, 1]], 1, [1, 1]),
        ([inf, 0, -1, nan, 5], 0, 3),
        ([-inf, -inf, -inf], 0, 0),
        ([1, -nan, nan], -1, 1),
        ([-0.0, 0.0], 0, 0),
        ([[0.0, -0.0], [-0.0, 0.0]], 0, [0, 0]),
        (7, -1, 0),
        (7, 0, 0),
        (np.zeros((2, 0)), 0, []),
    ],
)
def test_argmax(api, dtype, values, dim, expected):
    out = api.put(np.full(np.shape(expected), -1))
    api.run("ArgMax", self=api.put(values, dtype), dim=dim, keepdim=False, out=out)
    assert api.get(out).tolist() == expected


def test_argmax_indexes_2_to_the_31_elements_in_int32_and_no_more(api):
    call = {"dim": 0, "keepdim": False, "out": described((), "int32")}
    api.phase_one("ArgMax", self=described((2**31,)), **call)
    with raises(161002, "DTYPE_UNSUPPORTED", "ArgMax: out", "int64"):
        api.phase_one("ArgMax", self=described((2**31 + 1,)), **call)


def test_take_counts_negative_indices_from_the_end(api):
    out = api.put([0, 0])
    api.run("Take", self=api.put([10, 20, 30]), index=api.put([-1, -3]), out=out)
    assert api.get(out).tolist() == [30, 10]


@pytest.mark.parametrize("bad", [-4, 3, 2**63 - 1, -(2**63)])
def test_take_faults_at_the_sync_on_an_index_out_of_range(api, bad):
    call = {"self": api.put([10, 20, 30]), "index": api.put([[0, 1], [bad, 2]]), "out": api.put([[0, 0], [0, 0]])}
    size, executor = api.phase_one("Take", **call)
    api.launch("Take", size, executor)
    with raises(507035, "INDEX_OUT_OF_RANGE", f"Take: index[1, 0] is {bad}", "-3 to 2"):
        api.synchronize()
    api.synchronize()


def test_take_names_the_first_bad_index_whichever_tile_finds_one_first(api):
    index = np.zeros(500_000, I64)
    index[249_999:] = 9
    with raises(507035, "INDEX_OUT_OF_RANGE", "index[249999] is 9"):
        api.run("Take", self=api.put([1]), index=api.put(index), out=api.put(index))


def test_take_flattens_in_logical_order(api):
    source, out = api.put([[1, 2, 3], [4, 5, 6]]), api.put([0, 0])
    api.run("Take", self=replace(source, shape=(3, 2), strides=(1, 3)), index=api.put([1, 2]), out=out)
    assert api.get(out).tolist() == [4, 2]


def test_take_allows_rank_32(api):
    out = api.put([0])
    api.run("Take", self=api.put(np.arange(4).reshape((2, 2) + (1,) * 30)), index=api.put([2]), out=out)
    assert api.get(out).tolist() == [2]


def test_masked_select_broadcasts(api):
    out = api.put([9] * 5)
    shapes = api.run("MaskedSelect", self=api.put([1, 2]), mask=api.put([[True, False], [True, True]]), out=out)
    assert shapes == {"out": (3,)}
    assert api.get(out).tolist() == [1, 1, 2, 9, 9]


def test_masked_select_into_every_second_slot(api):
    buffer = api.put([0] * 6)
    out = replace(buffer, shape=(3,), strides=(2,))
    api.run("MaskedSelect", self=api.put([1, 2, 3]), mask=api.put([True, False, True]), out=out)
    assert api.get(buffer).tolist() == [1, 0, 3, 0, 0, 0]


def test_masked_select_counts_any_nonzero_bool_byte_once(api):
    mask, out = replace(api.put([2, 0, 255], "uint8"), dtype=np.dtype(bool)), api.put([0] * 3)
    assert api.run("MaskedSelect", self=api.put([1, 2, 3]), mask=mask, out=out) == {"out": (2,)}
    assert api.get(out).tolist() == [1, 3, 0]


def test_masked_select_faults_on_a_uint8_above_one_and_names_its_own_position(api):
    mask = api.put([[1], [2]], "uint8")
    with raises(507035, "MASK_VALUE_INVALID", "MaskedSelect: mask[1, 0] is 2", "0 or 1"):
        api.run("MaskedSelect", self=api.put(np.zeros((2, 2, 3), I64)), mask=mask, out=api.put([0] * 12))


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_frac(api, dtype):
    out = api.put([9] * 5, dtype)
    api.run("Frac", input=api.put([-3.25, -0.0, -2, inf, nan], dtype), out=out)
    np.testing.assert_array_equal(api.get(out), [-0.25, 0, 0, nan, nan])
    assert not np.signbit(api.get(out)[1:3]).any()


@pytest.mark.parametrize(
    ("padding", "expected"),
    [((-1, 2), [2, 3, 4, 4, 4]), ((2**63 - 1, -(2**63)), [1, 1, 1]), ((-(2**62), 2**62), [4] * 4)],
)
def test_replication_pad_crops_on_negative_padding(api, padding, expected):
    out = api.put([[0] * len(expected)])
    api.run("ReplicationPad1d", self=api.put([[1, 2, 3, 4]]), padding=padding, out=out)
    assert api.get(out).tolist() == [expected]


X, ROW, INDEX = described((2, 3)), described((1, 4)), described((2,), I64)
MASK = described((2, 3), bool)


def argmax(source, dim, out):
    return "ArgMax", {"self": source, "dim": dim, "keepdim": False, "out": out}


def pad(source, padding, out=ROW):
    return "ReplicationPad1d", {"self": source, "padding": padding, "out": out}


REFUSALS = [
    (argmax(described((2, 0)), 1, INDEX), "SHAPE_INVALID", "empty along dim 1"),
    (argmax(X, 2, INDEX), "ARGUMENT_INVALID", "dim is 2; allowed: -2 to 1"),
    (argmax(described(()), 1, described((), I64)), "ARGUMENT_INVALID", "dim is 1; allowed: -1 to 0"),
    (argmax(X, 0, INDEX), "SHAPE_INVALID", "out has shape (2,); allowed: (3,)"),
    (argmax(X, 1, described((2,))), "DTYPE_UNSUPPORTED", "out has type float32"),
    (argmax(described((2, 3), "float64"), 1, INDEX), "DTYPE_UNSUPPORTED", "use float32"),
    (
        ("Take", {"self": described((0,)), "index": INDEX, "out": described((2,))}),
        "SHAPE_INVALID",
        "self has the empty",
    ),
    (("Take", {"self": X, "index": X, "out": X}), "DTYPE_UNSUPPORTED", "index has type float32; allowed: int32, int64"),
    (("Take", {"self": X, "index": INDEX, "out": INDEX}), "DTYPE_UNSUPPORTED", "allowed: self's type, float32"),
    (("Take", {"self": described((1,) * 33), "index": INDEX, "out": X}), "LIMIT_EXCEEDED", "at most 32"),
    (("Take", {"self": X, "index": described((1,) * 9, I64), "out": X}), "SHAPE_INVALID", "index has rank 9"),
    (("MaskedSelect", {"self": X, "mask": MASK, "out": described((5,))}), "SHAPE_INVALID", "at least 6"),
    (("MaskedSelect", {"self": X, "mask": MASK, "out": X}), "SHAPE_INVALID", "one axis"),
    (("MaskedSelect", {"self": ROW, "mask": MASK, "out": X}), "SHAPE_INVALID", "broadcast"),
    (("MaskedSelect", {"self": X, "mask": X, "out": X}), "DTYPE_UNSUPPORTED", "allowed: bool, uint8"),
    (("Frac", {"input": X, "out": ROW}), "SHAPE_INVALID", "out has shape (1, 4); allowed: (2, 3)"),
    (("Frac", {"input": replace(X, strides=(3, -1)), "out": X}), "STRIDES_INVALID", "input has strides (3, -1)"),
    (("Frac", {"input": replace(X, format="FRACTAL_NZ"), "out": X}), "FORMAT_UNSUPPORTED", "FRACTAL_NZ; allowed: ND"),
    (("Frac", {"input": X, "out": replace(X, strides=(2, 1))}), "OUTPUT_OVERLAPS_ITSELF", "out with shape (2, 3)"),
    (("Frac", {"input": described((2**40, 2**40), F32, (0, 0)), "out": X}), "LIMIT_EXCEEDED", "2^48"),
    (("Frac", {"input": replace(X, strides=(2**62, 1)), "out": X}), "LIMIT_EXCEEDED", "2^48"),
    (("InplaceFrac", {"input_ref": described((3,), F32, (0,))}), "OUTPUT_OVERLAPS_ITSELF", "input_ref"),
    (pad(ROW, (-2, -2)), "ARGUMENT_INVALID", "at least 1"),
    (pad(ROW, (2**63 - 1, 2**63 - 1)), "SHAPE_INVALID", "out has shape (1, 4)"),
    (pad(ROW, (1, 2, 3)), "ARGUMENT_INVALID", "padding has 3 values"),
    (pad(described((4,)), (0, 0)), "SHAPE_INVALID", "self has shape (4,)"),
    (pad(described((1, 0, 4)), (0, 0)), "SHAPE_INVALID", "C and W at least 1"),
    (pad(described((1, 0)), (2, 2)), "SHAPE_INVALID", "C and W at least 1"),
]


@pytest.mark.parametrize(("call", "reason", "words"), REFUSALS, ids=[f"{c[0]}: {words}" for c, _, words in REFUSALS])
def test_phase_one_refuses_and_the_session_carries_on(api, call, reason, words):
    operator, arguments = call
    with raises(161002, reason, f"{operator}: ", words, "allowed"):
        api.phase_one(operator, **arguments)
    assert api.get(api.put([5])).tolist() == [5]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (("Take", {"self": X, "index": None, "out": X}), "index"),
        (("InplaceFrac", {"input_ref": None}), "input_ref"),
        (argmax(X, None, INDEX), "dim"),
        (pad(ROW, None), "padding"),
    ],
)
def test_a_missing_argument_is_161001(api, call, name):
    with raises(161001, "ARGUMENT_MISSING", f"{call[0]}: {name} is missing"):
        api.phase_one(call[0], **call[1])


@pytest.mark.parametrize("label", ["NC", "NCL", "NCHW", "NCDHW"])
def test_plain_format_labels_are_accepted(api, label):
    x = replace(api.put([1.5], F32), format=label)
    api.run("InplaceFrac", input_ref=x)
    assert api.get(x).tolist() == [0.5]


def test_an_output_may_interleave_its_own_axes(api):
    buffer = api.put([9] * 8, F32)
    api.run("Frac", input=api.put(np.full((2, 3), 1.5), F32), out=replace(buffer, shape=(2, 3), strides=(3, 2)))
    assert api.get(buffer).tolist() == [0.5, 9, 0.5, 0.5, 0.5, 0.5, 9, 0.5]


def test_an_output_may_be_exactly_the_input_of_an_elementwise_or_row_wise_operator(api):
    x = api.put([[1.5, 2.25, 3.75]], F32)
    api.run("ReplicationPad1d", self=x, padding=(1, -1), out=x)
    api.run("Frac", input=x, out=x)
    assert api.get(x).tolist() == [[0.5, 0.5, 0.25]]


def test_interleaved_views_do_not_overlap(api):
    buffer = api.put([1.5, 9, 2.25, 9], F32)
    even = replace(buffer, shape=(2,), strides=(2,))
    api.run("Frac", input=even, out=replace(even, offset=1))
    assert api.get(buffer).tolist() == [1.5, 0.5, 2.25, 0.25]


def test_any_other_overlap_is_a_fault_that_names_both(api):
    x = replace(api.put([1.5] * 4, F32), shape=(3,))
    with raises(507035, "ARGUMENTS_OVERLAP", "Frac: out overlaps input"):
        api.run("Frac", input=x, out=replace(x, offset=1))
    index = api.put([0, 0])
    with raises(507035, "ARGUMENTS_OVERLAP", "Take: out overlaps index"):
        api.run("Take", self=api.put([7]), index=index, out=index)


def test_only_the_workspace_that_the_plan_uses_must_stay_apart(api):
    padded, index, out = api.put([0] * 8), api.put([1]), api.put([0])
    source = replace(padded, address=padded.address + 32, shape=(4,))
    size, executor = api.phase_one("Take", self=source, index=index, out=out)
    api.phase_two("Take", source.address - size, size + 32, executor)
    api.synchronize()
    size, executor = api.phase_one("Take", self=replace(source, shape=(2, 2), strides=(1, 2)), index=index, out=out)
    api.phase_two("Take", source.address, size, executor)
    with raises(507035, "ARGUMENTS_OVERLAP", "workspace overlaps self"):
        api.synchronize()


def test_strides_too_tangled_to_judge_are_refused_with_their_own_reasons(api):
    strides = (2095513148, 4280387012, 4387541014, 5698091148, 7225516707, 8093537819)
    with raises(161002, "LAYOUT_UNDECIDED", "InplaceFrac: input_ref"):
        api.phase_one("InplaceFrac", input_ref=described((30,) * 6, "int8", strides))
    # Whether some of these strides add up to out's offset is a subset-sum problem.
    strides = (1062683, 1146680, 1257312, 2136672, 2427826, 3044309, 3195249, 3340217, 4259291)
    strides += (4341111, 4732942, 7550285, 7703869, 7887925, 8049939, 8526469, 8596976, 8741236)
    source = Descriptor(api.malloc(sum(strides) + 1), np.dtype("int8"), (2,) * 18, strides)
    api.write(source.address, b"\0")
    out = replace(source, shape=(1,), strides=(1,), offset=sum(strides) // 2)
    with raises(507035, "OVERLAP_UNDECIDED", "Take: out", "self"):
        api.run("Take", self=source, index=api.put([0]), out=out)


@pytest.mark.parametrize(
    ("change", "reason", "words"),
    [
        (lambda x: replace(x, offset=1), "ACCESS_OUT_OF_BOUNDS", "is byte 4 of an allocation of 12 bytes"),
        (lambda x: replace(x, strides=(2,)), "ACCESS_OUT_OF_BOUNDS", "spans 20 bytes"),
        (lambda x: replace(x, offset=-1), "ACCESS_OUT_OF_BOUNDS", "one live allocation"),
        (lambda x: replace(x, offset=2**62), "ACCESS_OUT_OF_BOUNDS", "one live allocation"),
        (lambda x: replace(x, address=0), "ACCESS_OUT_OF_BOUNDS", "is null"),
        (lambda x: replace(x, address=x.address + 2, strides=(0,)), "ADDRESS_MISALIGNED", "a multiple of 4"),
    ],
)
def test_a_bad_address_is_a_fault_at_the_sync(api, change, reason, words):
    size, executor = api.phase_one("Frac", input=change(api.put([1, 2, 3], F32)), out=api.put([0] * 3, F32))
    api.launch("Frac", size, executor)
    with raises(507035, reason, "Frac: input", words, sanitized=api.is_sanitized):
        api.synchronize()


def test_freed_memory_is_a_fault(api):
    x = api.put([1], F32)
    api.free(x.address)
    api.put([2], F32)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS", "was freed", sanitized=api.is_sanitized):
        api.run("InplaceFrac", input_ref=x)
