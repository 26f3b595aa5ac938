from dataclasses import replace

import numpy as np

from harness.doors import raises


def transposed_take(door):
    source = replace(door.put([1, 2, 3, 4]), shape=(2, 2), strides=(1, 2))
    out = door.put([0])
    return (*door.phase_one("Take", self=source, index=door.put([1]), out=out), out)


def test_an_executor_runs_once(door):
    size, executor, _ = transposed_take(door)
    workspace = door.malloc(size)
    door.phase_two("Take", workspace, size, executor)
    with raises(161002, "EXECUTOR_INVALID", "Take: executor"):
        door.phase_two("Take", workspace, size, executor)
    with raises(161002, "EXECUTOR_INVALID"):
        door.destroy(executor)


def test_a_refused_launch_does_not_spend_the_executor(door):
    size, executor, out = transposed_take(door)
    workspace = door.malloc(size)
    with raises(161002, "WORKSPACE_TOO_SMALL", f"workspace_size is {size - 1}", f"the {size} bytes"):
        door.phase_two("Take", workspace, size - 1, executor)
    with raises(161001, "ARGUMENT_MISSING", "Take: workspace is missing"):
        door.phase_two("Take", 0, size, executor)
    with raises(161002, "EXECUTOR_INVALID", "Frac: executor was made for Take"):
        door.phase_two("Frac", workspace, size, executor)
    with raises(161001, "ARGUMENT_MISSING", "Take: executor is missing"):
        door.phase_two("Take", workspace, size, None)
    door.phase_two("Take", workspace, size, executor)
    door.synchronize()
    assert door.get(out).tolist() == [3]


def test_a_workspace_smaller_than_it_is_said_to_be_is_a_fault(door):
    size, executor, _ = transposed_take(door)
    door.phase_two("Take", door.malloc(size - 1), size, executor)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS", "Take: workspace"):
        door.synchronize()


def test_phase_one_reads_no_data(door):
    index, out = door.put([99]), door.put([0])
    size, executor = door.phase_one("Take", self=door.put([5, 6]), index=index, out=out)
    door.write(index.address, np.int64(1).tobytes())
    door.launch("Take", size, executor)
    door.synchronize()
    assert door.get(out).tolist() == [6]


def test_a_repeatable_executor_is_rebound_for_later_launches_only(door):
    inputs = [replace(door.put([9, value], "float32"), shape=(1,), offset=1) for value in (1.5, 2.25)]
    outs = [door.put([0], "float32") for _ in inputs]
    size, executor = door.phase_one("Frac", input=inputs[0], out=outs[0])
    with raises(161002, "EXECUTOR_INVALID", "single-use"):
        door.rebind(executor, "input", inputs[1])
    door.set_repeatable(executor)
    with raises(161002, "ARGUMENT_INVALID", "'self'", "allowed: input, out"):
        door.rebind(executor, "self", inputs[1])
    door.launch("Frac", size, executor)
    door.rebind(executor, "input", inputs[1])
    door.rebind(executor, "out", outs[1])
    door.launch("Frac", size, executor)
    door.destroy(executor)
    door.synchronize()
    assert [door.get(out).item() for out in outs] == [0.5, 0.25]
    with raises(161002, "EXECUTOR_INVALID"):
        door.launch("Frac", size, executor)


def test_a_repeated_selection_keeps_its_room_and_reports_each_count(door):
    mask, out = door.put([True, False, False]), door.put([0] * 3)
    size, executor = door.phase_one("MaskedSelect", self=door.put([1, 2, 3]), mask=mask, out=out)
    door.set_repeatable(executor)
    workspace = door.malloc(size)
    for flags in ([1, 0, 0], [0, 0, 0], [1, 1, 1]):
        door.write(mask.address, bytes(flags))
        door.phase_two("MaskedSelect", workspace, size, executor)
        assert door.synchronize() == (sum(flags),)
    assert door.get(out).tolist() == [1, 2, 3]
