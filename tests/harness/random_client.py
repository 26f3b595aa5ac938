"""A client that runs a seeded random program and checks it against a serial model.

Run it with `python -m`. If it is given a root info, it also reduces with the other ranks as it goes.
"""

import sys

import numpy as np

import npuemu
from npuemu import ops


def step(rng, device, stream, tensor, array):
    """One random operator on both sides. Every one keeps the tensor's length."""
    size = array.size
    match rng.integers(5):
        case 0:
            index = rng.integers(-size, size, size)
            return ops.take(tensor, index, stream=stream), array[index]
        case 1:
            shift = int(rng.integers(1, 5))
            padded = ops.replication_pad1d(tensor[None], (shift, -shift), stream=stream)
            return padded[0], np.concatenate([[array[0]] * shift, array[:-shift]])
        case 2:
            ops.inplace_frac(tensor[::3], stream=stream)
            return tensor, np.where(np.arange(size) % 3, array, array - np.trunc(array))
        case 3:
            mask = rng.random(size) < 0.5
            assert (ops.masked_select(tensor, mask, stream=stream).numpy() == array[mask]).all()
            assert ops.argmax(tensor, 0, stream=stream).numpy() == array.argmax()
        case _:
            ops.take(tensor, [size], stream=stream)
            try:
                stream.synchronize()
            except npuemu.StreamFaultError:
                pass
            else:
                raise AssertionError("no fault")
    return tensor, array


def reduce_together(comm, number):
    """Every rank does the same at the same step. It may be of one tile or of many, and in a graph or not."""
    values = np.arange(10 ** (number // 3 % 3 * 2 + 1)) + number
    x = comm.device.tensor(values * (comm.rank + 1))
    if number % 2:
        with comm.device.capture() as graph:
            comm.all_reduce(x)
        graph.replay()
    else:
        comm.all_reduce(x)
    np.testing.assert_array_equal(x.numpy(), values * sum(range(comm.size + 1)))


def main(address, token, seed, steps, root_info=None, rank=0, size=1):
    rng = np.random.default_rng(int(seed))
    with npuemu.connect(address, token=token) as device:
        comm = root_info and device.communicator(root_info, int(rank), int(size))
        streams = [device.stream(priority) for priority in (-1, 0, 1)]
        arrays = [rng.normal(0, 50, size).astype(np.float32) for size in (9, 500, 200_000)]
        tensors, last_use = [device.tensor(array) for array in arrays], [device.event() for _ in arrays]
        for number in range(int(steps)):
            print(number, flush=True)
            try:
                if comm and number % 3 == 0:
                    reduce_together(comm, number)
            except npuemu.CollectiveError as error:
                comm = None
                print(f"alone: {error.message.splitlines()[0]}")
            which, stream = rng.integers(3), streams[rng.integers(3)]
            stream.wait(last_use[which])
            tensors[which], arrays[which] = step(rng, device, stream, tensors[which], arrays[which])
            stream.record(last_use[which])
        for tensor, array in zip(tensors, arrays, strict=True):
            np.testing.assert_array_equal(tensor.numpy(), array)
    print("matched")


if __name__ == "__main__":
    main(*sys.argv[1:])
