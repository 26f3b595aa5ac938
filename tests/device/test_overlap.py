"""Lists of tensors in one allocation, against a count of who has each element."""

import numpy as np
import pytest

from harness.apis import raises
from npuemu import ops

SIZE = 600


def random_view(rng, pitch):
    """A shape, strides and an offset: mostly columns, or blocks of them, in a matrix with rows of this pitch."""
    rows, columns = int(rng.integers(1, 4)), int(rng.integers(1, 3))
    step = pitch if rng.random() < 0.97 else pitch + 1
    return (rows + 1, columns), (step, 1), int(rng.integers(0, SIZE - 4 * step - 2))


@pytest.mark.npu(sanitize=False)
@pytest.mark.parametrize("length", [2, 5, 9])
def test_a_launch_faults_exactly_when_an_output_shares_an_element(npu, length):
    rng, outcomes = np.random.default_rng(length), set()
    for _ in range(150):
        memory, places = npu.tensor(np.ones(SIZE, np.float32)), np.arange(SIZE)
        pitch = int(rng.choice([5, 40, 130]))
        inputs = [random_view(rng, pitch) for _ in range(length)]
        outs = [view if rng.random() < 0.3 else (*view[:2], int(rng.integers(0, view[2] + 1))) for view in inputs]

        def elements(view, places=places):
            shape, strides, offset = view
            return set(np.lib.stride_tricks.as_strided(places[offset:], shape, np.array(strides) * 8).flat)

        clashes = any(
            elements(out) & elements(other)
            for i, out in enumerate(outs)
            for other in [*outs[:i], *(view for j, view in enumerate(inputs) if (j, view) != (i, out))]
        )
        outcomes.add(clashes)
        tensors, results = ([memory.as_strided(*view) for view in views] for views in (inputs, outs))
        ops.foreach_div_scalar_list(tensors, [2.0] * length, out=results)
        if clashes:
            with raises(507035, "ARGUMENTS_OVERLAP", "out["):
                npu.synchronize()
        else:
            assert set(np.flatnonzero(memory.numpy() == 0.5)) == set().union(*map(elements, outs))
    assert outcomes == {True, False}


def test_every_column_of_a_matrix_may_be_updated_in_place(npu):
    matrix = npu.tensor(np.ones((3, 1024), np.float32))
    columns = [matrix[:, column] for column in range(1024)]
    ops.foreach_add_list_v2(columns, columns, 2, out=columns)
    assert (matrix.numpy() == 3).all()


def test_a_member_may_not_replace_another_members_input(npu):
    first, second = npu.tensor(np.float32([1])), npu.tensor(np.float32([2]))
    ops.foreach_div_scalar_list([first, second], [2, 2], out=[second, first])
    with raises(507035, "ARGUMENTS_OVERLAP", "out[0] overlaps x[1]"):
        npu.synchronize()


@pytest.mark.npu(sanitize=False)
def test_too_many_pairs_to_try_are_refused(npu):
    memory = npu.tensor(np.ones(1 << 16, np.float32))
    # No two meet, but each spans all of the others, and with a stride of its own.
    views = [memory.as_strided((2,), (1000 + n,), n) for n in range(100)]
    ops.foreach_div_scalar_list(views, [2] * 100, out=views)
    with raises(507035, "OVERLAP_UNDECIDED"):
        npu.synchronize()
