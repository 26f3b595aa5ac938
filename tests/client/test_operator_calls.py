import inspect
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from npuemu import aclnn, ops


def test_ops_take_host_arrays_given_a_device_or_a_tensor(npu):
    assert ops.argmax(np.float32([[1, 5], [7, 2]]), dim=1, device=npu).numpy().tolist() == [1, 0]
    assert ops.take(npu.tensor([4, 5]), [1]).numpy().tolist() == [5]
    with raises(161001, "ARGUMENT_MISSING", "Frac: device"):
        ops.frac(np.float32([1]))
    with raises(161002, "DTYPE_UNSUPPORTED", "use float32"):
        ops.frac([1.5], device=npu)


def test_ops_use_the_stream_of_the_enclosing_with(npu):
    stream = npu.stream()
    with held(npu.default_stream):
        with stream:
            inside = ops.frac(np.float32([1.5]), device=npu)
        ops.frac(inside)
        assert inside.numpy()[0] == 0.5
        with raises(507046, "STREAM_TIMEOUT"):
            npu.default_stream.synchronize(timeout=0)


def test_a_selection_has_its_shape_after_any_kind_of_sync(npu):
    x, mask, stream = npu.tensor([1, 2, 3]), npu.tensor([True, False, True]), npu.stream()
    for sync in (stream, npu, "event", "read"):
        out = npu.empty(3, np.int64)
        size, executor = aclnn.masked_select_get_workspace_size(x, mask, out)
        aclnn.masked_select(npu.malloc(size), size, executor, stream)
        assert out.shape == (3,)
        if sync == "read":
            out.numpy()
        else:
            (stream.record() if sync == "event" else sync).synchronize()
        assert out.shape == (2,)
    assert ops.masked_select(x, [False]).shape == (0,)


def test_wrong_kinds_of_argument_are_named(npu):
    x = npu.tensor(np.float32([[1, 2]]))
    with raises(161002, "ARGUMENT_INVALID", "Frac: input is of type ndarray; allowed: an npuemu.Tensor"):
        aclnn.frac_get_workspace_size(np.zeros(2), x)
    with raises(161001, "ARGUMENT_MISSING", "Frac: out"):
        aclnn.frac_get_workspace_size(x, None)
    with raises(161002, "ARGUMENT_INVALID", "ArgMax: dim is 1.5; allowed: an integer"):
        ops.argmax(x, 1.5)
    with raises(161002, "ARGUMENT_INVALID", "ArgMax: keepdim is 'yes'"):
        ops.argmax(x, 1, "yes")
    with raises(161002, "ARGUMENT_INVALID", f"ReplicationPad1d: padding[1] is {2**63}"):
        ops.replication_pad1d(x, (0, 2**63))
    with raises(161002, "LIMIT_EXCEEDED", "ReplicationPad1d: out"):
        ops.replication_pad1d(x, (2**63 - 1, 2**63 - 1))
    with raises(161002, "WORKSPACE_TOO_SMALL", "Take: workspace is uint8 (4,)"):
        planned = aclnn.take_get_workspace_size(x[0, :1].as_strided((2,), (0,)), npu.tensor(0), x[0, 1])
        aclnn.take(npu.empty(64, np.uint8)[:4], *planned)
    with npuemu.connect(npu.address) as other:
        with raises(161002, "ARGUMENT_INVALID", "Take: index belongs to another Device"):
            ops.take(x, other.tensor([0]))
        with raises(161002, "ARGUMENT_INVALID", "Frac: stream belongs to another Device"):
            aclnn.frac(None, *aclnn.frac_get_workspace_size(x, x), other.stream())


def test_rebinding_needs_the_planned_layout(npu):
    x = npu.empty((2, 2), np.float32)
    _, executor = aclnn.inplace_frac_get_workspace_size(x)
    executor.set_repeatable()
    with raises(161002, "ARGUMENT_INVALID", "strides (1, 2)", "allowed: float32 (2, 2) with strides (2, 1)"):
        executor.rebind(input_ref=x.T)


def test_an_executor_outlives_its_place_in_the_plan_cache(npu):
    x = npu.tensor(np.full(1200, 1.5, np.float32))
    size, executor = aclnn.inplace_frac_get_workspace_size(x)
    for length in range(1100):
        aclnn.inplace_frac_get_workspace_size(x[:length])
    aclnn.inplace_frac(None, size, executor)
    assert (x.numpy() == 0.5).all()


def test_threads_share_a_device_and_split_the_phases(npu):
    def plan(seed):
        values = np.random.default_rng(seed).random((3, 50), np.float32)
        out = npu.empty(3, np.int64)
        return values, out, *aclnn.argmax_get_workspace_size(npu.tensor(values), 1, False, out)

    def run(planned):
        values, out, size, executor = planned
        stream = npu.stream() if values[0, 0] > 0.5 else None
        aclnn.argmax(npu.malloc(size), size, executor, stream)
        return out.numpy().tolist() == values.argmax(1).tolist()

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(run, pool.map(plan, range(400))))


def test_errors_can_cross_processes(npu):
    with pytest.raises(npuemu.ParameterError) as caught:
        ops.frac([True], device=npu)
    clone = pickle.loads(pickle.dumps(caught.value))
    assert (type(clone), clone.code, str(clone)) == (npuemu.ParameterError, 161002, str(caught.value))


def test_everything_public_has_a_docstring():
    public = [getattr(module, name) for module in (npuemu, aclnn, ops) for name in module.__all__]
    classes = [item for item in public if inspect.isclass(item)]
    members = [item for cls in classes for name, item in vars(cls).items() if not name.startswith("_")]
    documented = [item for item in public + members if callable(item) or isinstance(item, property)]
    assert [item for item in documented if not item.__doc__] == []
