"""Runs six operators on a private server, and checks each result."""

from typing import Any

import numpy as np

import npuemu
from npuemu import aclnn, ops


def show(call: str, result: npuemu.Tensor, expected: Any) -> None:
    np.testing.assert_array_equal(result.numpy(), expected)
    print(f"{call:<34}{result.numpy().tolist()}")


with npuemu.local() as dev:
    print(f"A server with {dev.memory_info().total >> 20} MiB is listening on {dev.address}\n")
    x = dev.tensor(np.array([[1.5, -2.25], [3, 4]], np.float32))
    show("x", x, [[1.5, -2.25], [3, 4]])

    # Two phases, as in C. The transposed input makes this one need a workspace.
    index, out, stream = dev.tensor([3, 1]), dev.empty((2,), np.float32), dev.stream()
    size, executor = aclnn.take_get_workspace_size(x.T, index, out)
    workspace = dev.malloc(size)
    aclnn.take(workspace, size, executor, stream)
    stream.synchronize()
    show("take(x.T, [3, 1])", out, [4, 3])

    # One call each, with outputs and workspaces managed.
    show("masked_select(x, [True, False])", ops.masked_select(x, [True, False]), [1.5, 3])
    show("argmax(x, dim=1)", ops.argmax(x, dim=1), [0, 1])
    show("replication_pad1d(x, (1, 2))", ops.replication_pad1d(x, (1, 2)), np.pad(x, ((0, 0), (1, 2)), "edge"))
    show("frac(x)", ops.frac(x), [[0.5, -0.25], [0, 0]])
    ops.inplace_frac(x[:, 0])
    show("x after inplace_frac(x[:, 0])", x, [[0.5, -2.25], [0, 4]])

    print("\nAnd a mistake, which hardware would report as a bare 507035:")
    try:
        ops.take(x, [0, 7]).numpy()
    except npuemu.StreamFaultError as error:
        print(error)
