import asyncio

import numpy as np
import pytest

from harness.apis import raises
from harness.holding import held
from npuemu import ops


def test_syncs_and_transfers_leave_the_loop_free(npu):
    async def main():
        values = np.full(1 << 20, 1.5, np.float32)
        stream, x, back = npu.stream(), await npu.tensor_async(values), np.zeros_like(values)
        other = await npu.tensor_async(values)
        with held(stream):
            ops.inplace_frac(x, stream=stream)
            waits = [stream, npu, stream.record()] * 20
            waiting = asyncio.gather(
                x.copy_to_async(back, stream),
                *(x[:1].numpy_async() for _ in range(50)),
                *(target.synchronize_async() for target in waits),
            )
            # None of that can end until this task, on the same loop, lets go of the stream.
            await other.copy_from_async(values * 2)
            assert (await other.numpy_async() == 3).all()
            with raises(507046, "STREAM_TIMEOUT"):
                await stream.synchronize_async(timeout=0)
            assert not waiting.done()
        assert (await waiting)[1:51] == [0.5] * 50
        assert (back == 0.5).all()

    asyncio.run(main())


def test_a_cancelled_sync_leaves_its_fault_for_the_next(npu):
    stream = npu.stream()
    with held(stream):
        ops.take([1], [5], stream=stream)
        with pytest.raises(TimeoutError):
            asyncio.run(asyncio.wait_for(stream.synchronize_async(), 0.05))
    with raises(507035, "INDEX_OUT_OF_RANGE"):
        stream.synchronize()
    stream.synchronize()
