import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from npuemu import ops


def fault(npu, stream=None, bad=5, out=None):
    return ops.take(npu.tensor(np.float32([1.5])), npu.tensor([0, bad]), out=out, stream=stream)


def raises_the_fault(bad=5):
    return raises(507035, "INDEX_OUT_OF_RANGE", f"index[1] is {bad}")


def test_a_fault_drops_its_streams_work_until_the_sync_that_reports_it(npu):
    stream, other = npu.stream(), npu.stream()
    x, seen = npu.tensor(np.float32([1.5])), np.zeros(1, np.float32)
    fault(npu, stream)
    x.copy_to(seen, stream)
    assert ops.frac(x, stream=other).numpy()[0] == 0.5
    other.synchronize()
    with raises_the_fault():
        stream.synchronize()
    assert seen[0] == 0
    x.copy_to(seen, stream)
    stream.synchronize()
    assert seen[0] == 1.5


def test_an_event_completes_and_carries_the_fault_to_its_waiters(npu):
    stream, waiter = npu.stream(), npu.stream()
    before = stream.record()
    fault(npu, stream)
    after = stream.record()
    waiter.wait(after)
    with raises_the_fault():
        waiter.synchronize()
    before.synchronize()
    assert after.query()
    with raises_the_fault():
        after.synchronize()
    assert ops.frac(np.float32([1.5]), stream=stream).numpy()[0] == 0.5


def test_a_fault_stays_in_its_session(npu):
    fault(npu)
    with npuemu.connect(npu.address) as neighbour:
        assert ops.frac(np.float32([1.5]), device=neighbour).numpy()[0] == 0.5
        neighbour.synchronize()
    with raises_the_fault():
        npu.synchronize()


def test_a_sync_that_times_out_leaves_the_fault_to_be_reported(npu):
    stream = npu.stream()
    with held(stream):
        fault(npu, stream)
        with raises(507046, "STREAM_TIMEOUT"):
            stream.synchronize(timeout=0)
    with raises_the_fault():
        stream.synchronize()


def test_a_device_sync_reports_the_faults_of_all_streams_even_dropped_ones(npu):
    fault(npu, bad=5)
    fault(npu, npu.stream(), bad=6)
    with raises(507035, "INDEX_OUT_OF_RANGE", "is 5", "1 more", "is 6"):
        npu.synchronize()
    npu.synchronize()


def test_an_unwritten_tensor_raises_until_it_is_rewritten(npu):
    x = npu.tensor(np.float32([1.5, 2.5]))
    faulted, dropped = fault(npu), ops.frac(x)
    for tensor in (dropped, faulted, dropped, dropped[1:]):
        with raises_the_fault():
            tensor.numpy()
    npu.synchronize()  # numpy() has reported it
    with raises(507035, "INPUT_UNWRITTEN", "Frac: input", "index[1] is 5"):
        ops.frac(dropped).numpy()
    assert ops.frac(x, out=dropped).numpy().tolist() == [0.5, 0.5]
    faulted[:1].copy_from([7])
    assert faulted[:1].numpy() == 7
    with raises_the_fault():
        faulted.numpy()
    faulted[1:].memset(0)
    assert faulted.numpy().tolist() == [7, 0]


def test_overwriting_a_row_does_not_vouch_for_the_rest(npu):
    x = npu.tensor(np.float32([1, 2]))
    fault(npu, out=x)
    with raises_the_fault():
        npu.synchronize()
    ops.inplace_index_copy(x, 0, [0], np.float32([9]))
    with raises_the_fault():
        x.numpy()


def test_only_the_bytes_that_it_should_have_written_are_refused(npu):
    x = npu.tensor(np.float32([1, 2, 3, 4]))
    fault(npu, out=x[::2])
    assert x[1::2].numpy().tolist() == [2, 4]
    with raises_the_fault():
        np.asarray(x)
    x[::2].copy_from([8, 9])
    assert x.numpy().tolist() == [8, 2, 9, 4]


@pytest.mark.parametrize("size", [2, 1 << 20])
def test_a_dropped_selection_is_never_read(npu, size):
    x, mask, out = npu.empty(size, np.float32), npu.tensor(np.ones(size, bool)), npu.empty(size, np.float32)
    workspace_size, executor = npuemu.aclnn.masked_select_get_workspace_size(x, mask, out)
    fault(npu)
    npuemu.aclnn.masked_select(npu.malloc(workspace_size), workspace_size, executor)
    with raises_the_fault():
        out.numpy()


def test_a_queued_copy_with_a_bad_address_is_a_fault_like_any_other(npu):
    stream, freed, y, seen = npu.stream(), npu.tensor([1]), npu.tensor([9]), np.zeros(1, np.int64)
    freed.buffer.free()
    freed.copy_to(seen, stream)
    with raises(107000, "ADDRESS_INVALID", "was freed"):
        stream.synchronize()
    with raises(107000, "ADDRESS_INVALID"):
        y.copy_from(freed)
    assert y.numpy() == 9
    y.copy_from(freed, stream)
    with raises(107000, "ADDRESS_INVALID"):
        y.numpy()
    npu.synchronize()


def test_a_dropped_copy_to_the_host_fails_its_sync_even_if_the_fault_was_heard_of(npu):
    x = npu.tensor([1])
    faulted = fault(npu)
    x.copy_to(np.zeros(1, np.int64), npu.default_stream)
    with raises_the_fault():
        faulted.numpy()
    with raises_the_fault():
        npu.synchronize()
    npu.synchronize()


@pytest.mark.parametrize("step", [1, 2])
def test_a_selection_rewrites_only_what_it_selects(npu, step):
    out = npu.empty(2 * step, np.float32)[::step]
    with raises_the_fault():
        fault(npu, out=out).numpy()
    assert ops.masked_select(np.float32([7, 8]), [False, True], out=out[:]).numpy().tolist() == [8]
    with raises_the_fault():
        out.numpy()
