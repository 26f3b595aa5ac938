"""The rules of docs/operators.md, and the cases that other implementations get wrong, through both doors."""

from dataclasses import replace

import numpy as np
import pytest

from harness.doors import Descriptor, raises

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
def test_argmax(door, dtype, values, dim, expected):
    out = door.put(np.full(np.shape(expected), -1))
    door.run("ArgMax", self=door.put(values, dtype), dim=dim, keepdim=False, out=out)
    assert door.get(out).tolist() == expected


def test_argmax_indexes_2_to_the_31_elements_in_int32_and_no_more(door):
    call = {"dim": 0, "keepdim": False, "out": described((), "int32")}
    door.phase_one("ArgMax", self=described((2**31,)), **call)
    with raises(161002, "DTYPE_UNSUPPORTED", "ArgMax: out", "int64"):
        door.phase_one("ArgMax", self=described((2**31 + 1,)), **call)


def test_take_counts_negative_indices_from_the_end(door):
    out = door.put([0, 0])
    door.run("Take", self=door.put([10, 20, 30]), index=door.put([-1, -3]), out=out)
    assert door.get(out).tolist() == [30, 10]


@pytest.mark.parametrize("bad", [-4, 3, 2**63 - 1, -(2**63)])
def test_take_faults_at_the_sync_on_an_index_out_of_range(door, bad):
    call = {"self": door.put([10, 20, 30]), "index": door.put([[0, 1], [bad, 2]]), "out": door.put([[0, 0], [0, 0]])}
    size, executor = door.phase_one("Take", **call)
    door.launch("Take", size, executor)
    with raises(507035, "INDEX_OUT_OF_RANGE", f"Take: index[1, 0] is {bad}", "-3 to 2"):
        door.synchronize()
    door.synchronize()


def test_take_names_the_first_bad_index_whichever_tile_finds_one_first(door):
    index = np.zeros(500_000, I64)
    index[249_999:] = 9
    with raises(507035, "INDEX_OUT_OF_RANGE", "index[249999] is 9"):
        door.run("Take", self=door.put([1]), index=door.put(index), out=door.put(index))


def test_take_flattens_in_logical_order(door):
    source, out = door.put([[1, 2, 3], [4, 5, 6]]), door.put([0, 0])
    door.run("Take", self=replace(source, shape=(3, 2), strides=(1, 3)), index=door.put([1, 2]), out=out)
    assert door.get(out).tolist() == [4, 2]


def test_take_allows_rank_32(door):
    out = door.put([0])
    door.run("Take", self=door.put(np.arange(4).reshape((2, 2) + (1,) * 30)), index=door.put([2]), out=out)
    assert door.get(out).tolist() == [2]


def test_masked_select_broadcasts(door):
    out = door.put([9] * 5)
    shape = door.run("MaskedSelect", self=door.put([1, 2]), mask=door.put([[True, False], [True, True]]), out=out)
    assert shape == (3,)
    assert door.get(out).tolist() == [1, 1, 2, 9, 9]


def test_masked_select_into_every_second_slot(door):
    buffer = door.put([0] * 6)
    out = replace(buffer, shape=(3,), strides=(2,))
    door.run("MaskedSelect", self=door.put([1, 2, 3]), mask=door.put([True, False, True]), out=out)
    assert door.get(buffer).tolist() == [1, 0, 3, 0, 0, 0]


def test_masked_select_counts_any_nonzero_bool_byte_once(door):
    mask, out = replace(door.put([2, 0, 255], "uint8"), dtype=np.dtype(bool)), door.put([0] * 3)
    assert door.run("MaskedSelect", self=door.put([1, 2, 3]), mask=mask, out=out) == (2,)
    assert door.get(out).tolist() == [1, 3, 0]


def test_masked_select_faults_on_a_uint8_above_one_and_names_its_own_position(door):
    mask = door.put([[1], [2]], "uint8")
    with raises(507035, "MASK_VALUE_INVALID", "MaskedSelect: mask[1, 0] is 2", "0 or 1"):
        door.run("MaskedSelect", self=door.put(np.zeros((2, 2, 3), I64)), mask=mask, out=door.put([0] * 12))


@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_frac(door, dtype):
    out = door.put([9] * 5, dtype)
    door.run("Frac", input=door.put([-3.25, -0.0, -2, inf, nan], dtype), out=out)
    np.testing.assert_array_equal(door.get(out), [-0.25, 0, 0, nan, nan])
    assert not np.signbit(door.get(out)[1:3]).any()


@pytest.mark.parametrize(
    ("padding", "expected"),
    [((-1, 2), [2, 3, 4, 4, 4]), ((2**63 - 1, -(2**63)), [1, 1, 1]), ((-(2**62), 2**62), [4] * 4)],
)
def test_replication_pad_crops_on_negative_padding(door, padding, expected):
    out = door.put([[0] * len(expected)])
    door.run("ReplicationPad1d", self=door.put([[1, 2, 3, 4]]), padding=padding, out=out)
    assert door.get(out).tolist() == [expected]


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
def test_phase_one_refuses_and_the_session_carries_on(door, call, reason, words):
    operator, arguments = call
    with raises(161002, reason, f"{operator}: ", words, "allowed"):
        door.phase_one(operator, **arguments)
    assert door.get(door.put([5])).tolist() == [5]


@pytest.mark.parametrize(
    ("call", "name"),
    [
        (("Take", {"self": X, "index": None, "out": X}), "index"),
        (("InplaceFrac", {"input_ref": None}), "input_ref"),
        (argmax(X, None, INDEX), "dim"),
        (pad(ROW, None), "padding"),
    ],
)
def test_a_missing_argument_is_161001(door, call, name):
    with raises(161001, "ARGUMENT_MISSING", f"{call[0]}: {name} is missing"):
        door.phase_one(call[0], **call[1])


@pytest.mark.parametrize("label", ["NC", "NCL", "NCHW", "NCDHW"])
def test_plain_format_labels_are_accepted(door, label):
    x = replace(door.put([1.5], F32), format=label)
    door.run("InplaceFrac", input_ref=x)
    assert door.get(x).tolist() == [0.5]


def test_an_output_may_interleave_its_own_axes(door):
    buffer = door.put([9] * 8, F32)
    door.run("Frac", input=door.put(np.full((2, 3), 1.5), F32), out=replace(buffer, shape=(2, 3), strides=(3, 2)))
    assert door.get(buffer).tolist() == [0.5, 9, 0.5, 0.5, 0.5, 0.5, 9, 0.5]


def test_an_output_may_be_exactly_the_input_of_an_elementwise_or_row_wise_operator(door):
    x = door.put([[1.5, 2.25, 3.75]], F32)
    door.run("ReplicationPad1d", self=x, padding=(1, -1), out=x)
    door.run("Frac", input=x, out=x)
    assert door.get(x).tolist() == [[0.5, 0.5, 0.25]]


def test_interleaved_views_do_not_overlap(door):
    buffer = door.put([1.5, 9, 2.25, 9], F32)
    even = replace(buffer, shape=(2,), strides=(2,))
    door.run("Frac", input=even, out=replace(even, offset=1))
    assert door.get(buffer).tolist() == [1.5, 0.5, 2.25, 0.25]


def test_any_other_overlap_is_a_fault_that_names_both(door):
    x = replace(door.put([1.5] * 4, F32), shape=(3,))
    with raises(507035, "ARGUMENTS_OVERLAP", "Frac: out overlaps input"):
        door.run("Frac", input=x, out=replace(x, offset=1))
    index = door.put([0, 0])
    with raises(507035, "ARGUMENTS_OVERLAP", "Take: out overlaps index"):
        door.run("Take", self=door.put([7]), index=index, out=index)


def test_only_the_workspace_that_the_plan_uses_must_stay_apart(door):
    padded, index, out = door.put([0] * 8), door.put([1]), door.put([0])
    source = replace(padded, address=padded.address + 32, shape=(4,))
    size, executor = door.phase_one("Take", self=source, index=index, out=out)
    door.phase_two("Take", source.address - size, size + 32, executor)
    door.synchronize()
    size, executor = door.phase_one("Take", self=replace(source, shape=(2, 2), strides=(1, 2)), index=index, out=out)
    door.phase_two("Take", source.address, size, executor)
    with raises(507035, "ARGUMENTS_OVERLAP", "workspace overlaps self"):
        door.synchronize()


def test_strides_too_tangled_to_judge_are_refused_with_their_own_reasons(door):
    strides = (2095513148, 4280387012, 4387541014, 5698091148, 7225516707, 8093537819)
    with raises(161002, "LAYOUT_UNDECIDED", "InplaceFrac: input_ref"):
        door.phase_one("InplaceFrac", input_ref=described((30,) * 6, "int8", strides))
    # Whether some of these strides add up to out's offset is a subset-sum problem.
    strides = (1062683, 1146680, 1257312, 2136672, 2427826, 3044309, 3195249, 3340217, 4259291)
    strides += (4341111, 4732942, 7550285, 7703869, 7887925, 8049939, 8526469, 8596976, 8741236)
    source = Descriptor(door.malloc(sum(strides) + 1), np.dtype("int8"), (2,) * 18, strides)
    door.write(source.address, b"\0")
    out = replace(source, shape=(1,), strides=(1,), offset=sum(strides) // 2)
    with raises(507035, "OVERLAP_UNDECIDED", "Take: out", "self"):
        door.run("Take", self=source, index=door.put([0]), out=out)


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
def test_a_bad_address_is_a_fault_at_the_sync(door, change, reason, words):
    size, executor = door.phase_one("Frac", input=change(door.put([1, 2, 3], F32)), out=door.put([0] * 3, F32))
    door.launch("Frac", size, executor)
    with raises(507035, reason, "Frac: input", words):
        door.synchronize()


def test_freed_memory_is_a_fault(door):
    x = door.put([1], F32)
    door.free(x.address)
    door.put([2], F32)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS", "was freed"):
        door.run("InplaceFrac", input_ref=x)
