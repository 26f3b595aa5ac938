"""Reserved ranges, and the blocks that are mapped in them."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.holding import held
from harness.processes import wait_until
from harness.tenants import tenant_server
from npuemu import ops

PAGE = 2 << 20
FLOATS = PAGE // 4


@pytest.fixture
def dev(cards):
    with npuemu.connect(cards) as device:
        wait_until(lambda: len(set(device.memory_info())) == 1)
        yield device


def mapped(dev, pages, *numbers):
    addresses = dev.reserve(pages * PAGE)
    for number in numbers:
        addresses.map(number * PAGE, dev.block(PAGE))
    return addresses


def test_a_tensor_spans_mappings_wherever_their_blocks_are(dev):
    values = np.random.default_rng(0).integers(-9, 9, (768, 2048)).astype("float32")
    x = mapped(dev, 5, 3, 1, 2).tensor(values.shape, "float32", byte_offset=PAGE)
    x.copy_from(values)
    assert (ops.cumsum(ops.inplace_neg(x), 0).numpy() == (-values).cumsum(0)).all()
    assert (ops.matmul(x, x.T).numpy() == values @ values.T).all()
    assert (x.T.numpy() == -values.T).all()


def test_touching_a_gap_is_a_fault(dev):
    addresses = mapped(dev, 3, 0, 2)
    x = addresses.tensor(3 * FLOATS, "float32")
    ops.inplace_zero(x)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS", "nothing is mapped at", f"byte {PAGE} of its reserved range"):
        dev.synchronize()
    with raises(107000, "ADDRESS_INVALID", "nothing is mapped at"):
        x[FLOATS - 1 : FLOATS + 1].numpy()
    addresses.map(PAGE, dev.block(1))
    assert ops.inplace_one(x).numpy().sum() == 3 * FLOATS


def test_a_repeated_launch_and_a_graph_see_that_their_block_has_gone(dev):
    addresses = mapped(dev, 1, 0)
    x = addresses.tensor(4, "float32")
    for _ in range(5):
        ops.inplace_adds(x, 1).numpy()
    with dev.capture() as graph:
        ops.inplace_adds(x, 1)
    ops.inplace_adds(x, 1)
    addresses.unmap(0)
    ops.inplace_adds(x, 1)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS"):
        dev.synchronize()
    with raises(507011, "GRAPH_MEMORY_FREED", "unmapped"):
        graph.replay()
    addresses.map(0, dev.block(PAGE))
    graph.replay()
    assert x.numpy().tolist() == [1] * 4


def test_a_block_keeps_its_contents_and_unmapping_waits_for_queued_work(dev):
    addresses, block = dev.reserve(2 * PAGE), dev.block(PAGE)
    x = addresses.tensor((2, FLOATS), "float32")
    addresses.map(0, block)
    with ThreadPoolExecutor() as pool, held(dev.default_stream):
        ops.inplace_one(x[0])
        unmapping = pool.submit(addresses.unmap, 0)

        def is_invalid():
            try:
                x[0, :1].copy_to(np.empty(1, "float32"))
            except npuemu.ParameterError:
                return True

        wait_until(is_invalid)
        with raises(107000, "ADDRESS_INVALID", "mapped already"):
            addresses.map(0, dev.block(PAGE))
        assert not unmapping.done()
    unmapping.result()
    addresses.map(PAGE, block)
    assert (x[1].numpy() == 1).all()


def test_blocks_take_the_devices_memory_and_ranges_take_none(dev):
    total = dev.memory_info().total
    addresses, block = dev.reserve(100 * total), dev.block(total - PAGE + 1)
    with raises(207001, "OUT_OF_MEMORY"):
        dev.block(1)
    addresses.map(total, block)
    block.free()
    assert dev.memory_info().free == 0
    addresses.unmap(total)
    addresses.free()
    assert dev.malloc(total)


def test_a_dropped_range_or_a_closed_session_gives_its_memory_to_the_next_call(dev, cards):
    total = dev.memory_info().total
    for _ in range(3):
        dev.reserve(total).map(0, dev.block(total))
        assert dev.malloc(total)
        dev.memory_info()
        with npuemu.connect(cards) as other:
            (kept := other.reserve(total)).map(0, other.block(total))
        assert kept.size == dev.malloc(total).size


def test_what_a_fault_left_unwritten_moves_with_its_block(dev):
    addresses, block = dev.reserve(2 * PAGE), dev.block(PAGE)
    x = addresses.tensor((2, FLOATS), "float32")
    addresses.map(0, block)
    ops.take(x[0, 8:9], [5], out=x[0, :1])
    addresses.unmap(0)
    addresses.map(PAGE, block)
    addresses.map(0, dev.block(PAGE))
    assert x[0, 0].numpy() == x[1, 1].numpy() == 0
    with raises(507035, "INDEX_OUT_OF_RANGE"):
        x[1, 0].numpy()


def test_no_session_sees_anothers_bytes(dev, cards):
    total = dev.memory_info().total - PAGE

    def whole(device, is_virtual):
        if not is_virtual:
            return device.malloc(total).tensor(total // 8, "int64")
        addresses = device.reserve(total)
        addresses.map(0, device.block(total))
        return addresses.tensor(total // 8, "int64")

    for is_virtual in (False, True, True, False, False):
        with npuemu.connect(cards) as device:
            wait_until(lambda device=device: device.memory_info().free > total)
            x = whole(device, is_virtual)
            assert not ops.any(x, [0]).numpy()
            ops.inplace_one(x)
            device.synchronize()


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda dev, addresses: addresses.map(512, dev.block(1)), "a multiple of 2097152"),
        (lambda dev, addresses: addresses.map(2 * PAGE, dev.block(PAGE + 1)), "leaves room"),
        (lambda dev, addresses: addresses.map(0, dev.block(PAGE + 1)), "mapped already"),
        (lambda dev, addresses: [addresses.map(at, b) for b in [dev.block(1)] for at in (0, 2 * PAGE)], "one place"),
        (lambda dev, addresses: addresses.unmap(0), "no mapping starts"),
        (lambda dev, addresses: addresses.free(), "still has mappings"),
    ],
)
def test_mistakes(dev, mistake, words):
    with pytest.raises(npuemu.ParameterError, match=words):
        mistake(dev, mapped(dev, 3, 1))


def test_quotas_and_their_return(tmp_path):
    quotas = 'quota.memory = "4MiB"\nquota.reserved_bytes = "1GiB"\nquota.reserved_ranges = 2'
    with tenant_server(tmp_path, "--memory=64MiB", ours=quotas) as process:
        for _ in range(2):
            with process.connect("ours") as dev:
                kept = [mapped(dev, 500, 0, 7)]
                with raises(207001, "MEMORY_QUOTA_EXCEEDED"):
                    dev.block(1)
                with raises(207001, "MEMORY_QUOTA_EXCEEDED", "reserved_bytes"):
                    dev.reserve(13 * PAGE)
                kept.append(dev.reserve(1))
                with raises(207001, "MEMORY_QUOTA_EXCEEDED", "2 reserved_ranges"):
                    dev.reserve(1)


def test_a_block_counts_while_it_is_mapped(tmp_path):
    with tenant_server(tmp_path, "--memory=64MiB", ours="quota.blocks = 2") as process:
        dev = process.connect("ours")
        addresses = mapped(dev, 2, 0, 1)
        with raises(207001, "MEMORY_QUOTA_EXCEEDED", "2 blocks"):
            dev.block(1)
        addresses.unmap(0)
        assert dev.block(1)


def test_the_sanitizer_knows_that_unmapping_waits_and_that_a_new_block_is_unwritten(cards):
    with npuemu.connect(cards, sanitize=True) as dev:
        addresses = mapped(dev, 1, 0)
        x = ops.inplace_one(addresses.tensor(4, "float32"), stream=dev.stream())
        addresses.unmap(0)
        addresses.map(0, dev.block(1))
        assert ops.inplace_one(x[0]).numpy() == 1
        with raises(507035, "UNWRITTEN_READ"):
            x.numpy()
