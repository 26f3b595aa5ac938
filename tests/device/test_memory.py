import contextlib
import gc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.processes import server, wait_until
from npuemu import ops

MIB = 1 << 20


@pytest.fixture(scope="module")
def small_server():
    with server("--memory=8MiB") as process:
        yield process.address


@pytest.fixture
def small(small_server):
    with npuemu.connect(small_server) as device:
        yield device


def test_addresses_are_aligned_beyond_any_host_pointer_and_never_reused(npu):
    addresses = [npu.malloc(100).address for _ in range(50)]
    assert len(set(addresses)) == 50
    assert all(address % 512 == 0 and 2**57 < address < 2**63 for address in addresses)


def test_memory_runs_out_and_fragments(small):
    assert small.memory_info() == (8 * MIB, 8 * MIB)
    blocks = [small.malloc(MIB) for _ in range(8)]
    with raises(207001, "OUT_OF_MEMORY", "capacity", "largest free block is 0"):
        small.malloc(1)
    del blocks[::2]
    assert small.memory_info().free == 4 * MIB
    with raises(207001, "MEMORY_FRAGMENTED", "fragmentation", f"largest free block is {MIB}"):
        small.malloc(2 * MIB)
    del blocks[0]
    assert small.malloc(3 * MIB).size == 3 * MIB


def test_dropped_tensors_free_their_memory_and_views_keep_it(small):
    view = small.empty((4, MIB), np.uint8)[1, ::2]
    assert small.memory_info().free == 4 * MIB
    del view
    for _ in range(20):
        ops.frac(small.empty(3 * MIB, np.uint8))
    small.synchronize()
    assert small.memory_info().free == 8 * MIB


def test_freed_memory_lasts_until_its_work_ends_and_malloc_waits_for_it(small):
    source = small.tensor(np.full(MIB + MIB // 2, 1.5, np.float32))
    with ThreadPoolExecutor() as pool:
        with held(small.default_stream):
            out = ops.frac(source[-1:])
            source.buffer.free()
            with raises(207001, "OUT_OF_MEMORY"):
                small.malloc(8 * MIB)  # it would not fit even then, so it does not wait
            waiting = pool.submit(small.tensor, np.zeros(6 * MIB, np.uint8))
            with pytest.raises(TimeoutError):
                waiting.result(0.1)
        assert waiting.result().size == 6 * MIB
    assert out.numpy()[0] == 0.5


@pytest.mark.parametrize("size", [100, 8 * MIB])
def test_memory_is_wiped_before_another_session_gets_it(small, size):
    with npuemu.connect(small.address) as earlier:
        earlier.empty(8 * MIB, np.uint8).memset(0xEE)
    assert not small.empty(size, np.uint8).numpy().any()


def test_closing_a_session_frees_what_its_queued_work_holds(small):
    with npuemu.connect(small.address) as earlier, held(earlier.default_stream):
        ops.inplace_frac(earlier.empty(8 * MIB, np.uint8))
        earlier.close()
        assert small.malloc(8 * MIB)


def test_free_takes_only_the_start_of_a_live_allocation(unary):
    address = unary.malloc(16)
    with raises(107000, "ADDRESS_INVALID", "is byte 4 of an allocation of 16 bytes"):
        unary.free(address + 4)
    unary.free(address)
    with raises(107000, "ADDRESS_INVALID", "was freed"):
        unary.free(address)
    with raises(100000, "REQUEST_INVALID", "size is 0"):
        unary.malloc(0)


def test_copies_are_checked_against_the_requested_size(api):
    address = api.malloc(10)
    api.write(address + 4, b"abcdef")
    assert api.read(address + 5, 5) == b"bcdef"
    with raises(107000, "ADDRESS_INVALID", "7 bytes", "allocation of 10 bytes"):
        api.write(address + 4, b"abcdefg")
    with raises(107000, "ADDRESS_INVALID"):
        api.read(address, 11)


@pytest.mark.exhaustive
def test_a_tensor_past_2_gib_goes_up_is_computed_on_and_comes_back():
    rows, width = 2049, 1 << 20
    row = np.random.default_rng(0).integers(0, 256, width + rows, np.uint8)
    values = np.lib.stride_tricks.sliding_window_view(row, width)[:rows]
    with npuemu.local(memory="4200MiB") as device:
        x = device.tensor(values)
        assert ops.take(x, [2**31 + 5, -1]).numpy().tolist() == [values[2048, 5], values[-1, -1]]
        shifted = ops.replication_pad1d(x, (-1, 0)).numpy()
    assert shifted.nbytes > 2**31
    assert all(np.array_equal(shifted[i], values[i, 1:]) for i in range(rows))


@pytest.mark.parametrize("size", [8, 2 * MIB])
def test_an_error_keeps_no_tensor_alive(small, size):
    def fail(read):
        with contextlib.suppress(npuemu.AclError, ZeroDivisionError):
            read(ops.take(small.tensor(np.int64([1])), np.full(size // 8, 9, np.int32)))

    gc.disable()
    try:
        fail(lambda tensor: tensor.numpy())
        fail(lambda _: small.synchronize())
        fail(lambda _: small.empty(size, np.int8).numpy(progress=lambda *_: 1 / 0))
        fail(lambda _: small.tensor(np.zeros(size, np.int8), progress=lambda *_: 1 / 0))
        wait_until(lambda: small.memory_info().free == 8 * MIB)
    finally:
        gc.enable()
