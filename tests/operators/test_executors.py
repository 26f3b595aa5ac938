from dataclasses import replace

import numpy as np

from harness.apis import raises


def transposed_take(api):
    source = replace(api.put([1, 2, 3, 4]), shape=(2, 2), strides=(1, 2))
    out = api.put([0])
    return (*api.phase_one("Take", self=source, index=api.put([1]), out=out), out)


def test_an_executor_runs_once(api):
    size, executor, _ = transposed_take(api)
    workspace = api.malloc(size)
    api.phase_two("Take", workspace, size, executor)
    with raises(161002, "EXECUTOR_INVALID", "Take: executor", sanitized=api.is_sanitized):
        api.phase_two("Take", workspace, size, executor)
    with raises(161002, "EXECUTOR_INVALID", sanitized=api.is_sanitized):
        api.destroy(executor)


def test_a_refused_launch_does_not_spend_the_executor(api):
    size, executor, out = transposed_take(api)
    workspace = api.malloc(size)
    with raises(
        161002, "WORKSPACE_TOO_SMALL", f"workspace_size is {size - 1}", f"the {size} bytes", sanitized=api.is_sanitized
    ):
        api.phase_two("Take", workspace, size - 1, executor)
    with raises(161001, "ARGUMENT_MISSING", "Take: workspace is missing", sanitized=api.is_sanitized):
        api.phase_two("Take", 0, size, executor)
    with raises(161002, "EXECUTOR_INVALID", "Frac: executor was made for Take"):
        api.phase_two("Frac", workspace, size, executor)
    with raises(161001, "ARGUMENT_MISSING", "Take: executor is missing"):
        api.phase_two("Take", workspace, size, None)
    api.phase_two("Take", workspace, size, executor)
    api.synchronize()
    assert api.get(out).tolist() == [3]


def test_a_workspace_smaller_than_it_is_said_to_be_is_a_fault(api):
    size, executor, _ = transposed_take(api)
    api.phase_two("Take", api.malloc(size - 1), size, executor)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS", "Take: workspace", sanitized=api.is_sanitized):
        api.synchronize()


def test_phase_one_reads_no_data(api):
    index, out = api.put([99]), api.put([0])
    size, executor = api.phase_one("Take", self=api.put([5, 6]), index=index, out=out)
    api.write(index.address, np.int64(1).tobytes())
    api.launch("Take", size, executor)
    api.synchronize()
    assert api.get(out).tolist() == [6]


def test_a_repeatable_executor_is_rebound_for_later_launches_only(api):
    inputs = [replace(api.put([9, value], "float32"), shape=(1,), offset=1) for value in (1.5, 2.25)]
    outs = [api.put([0], "float32") for _ in inputs]
    size, executor = api.phase_one("Frac", input=inputs[0], out=outs[0])
    with raises(161002, "EXECUTOR_INVALID", "single-use"):
        api.rebind(executor, "input", inputs[1])
    api.set_repeatable(executor)
    with raises(161002, "ARGUMENT_INVALID", "'self'", "allowed: input, out"):
        api.rebind(executor, "self", inputs[1])
    api.launch("Frac", size, executor)
    api.rebind(executor, "input", inputs[1])
    api.rebind(executor, "out", outs[1])
    api.launch("Frac", size, executor)
    api.destroy(executor)
    api.synchronize()
    assert [api.get(out).item() for out in outs] == [0.5, 0.25]
    with raises(161002, "EXECUTOR_INVALID", sanitized=api.is_sanitized):
        api.launch("Frac", size, executor)


def test_a_repeated_selection_keeps_its_room_and_reports_each_count(api):
    mask, out = api.put([True, False, False]), api.put([0] * 3)
    size, executor = api.phase_one("MaskedSelect", self=api.put([1, 2, 3]), mask=mask, out=out)
    api.set_repeatable(executor)
    workspace = api.malloc(size)
    for flags in ([1, 0, 0], [0, 0, 0], [1, 1, 1]):
        api.write(mask.address, bytes(flags))
        api.phase_two("MaskedSelect", workspace, size, executor)
        api.synchronize()
        assert api.shapes(executor) == {"out": (sum(flags),)}
    assert api.get(out).tolist() == [1, 2, 3]
