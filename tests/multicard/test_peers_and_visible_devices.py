import ctypes
import json

import numpy as np
import pytest

import npuemu
from harness.apis import raises
from harness.c_api import WITHIN, CApi
from harness.holding import held
from harness.processes import npuemu_command
from harness.tenants import tenant_server
from npuemu import ops

VARIABLE = "ASCEND_RT_VISIBLE_DEVICES"


def devices_in_use(address):
    return sorted(
        row["device"] for row in json.loads(npuemu_command("smi", "--json", "--address", address).stdout)["sessions"]
    )


def test_visible_devices_choose_and_order_the_servers(cards, toolkit, monkeypatch):
    monkeypatch.setenv(VARIABLE, "6, 3,9,1")
    monkeypatch.setenv("NPUEMU_ADDRESS", cards)
    with npuemu.connect(device=1) as dev, CApi(toolkit) as c:
        assert dev.device_count == c.give("aclrtGetDeviceCount", kind=ctypes.c_uint32) == 2
        assert devices_in_use(cards) == [3, 6]
        for index in (2, 4):
            with raises(107001, "DEVICE_INVALID", VARIABLE):
                c.call("aclrtSetDevice", index)


@pytest.mark.parametrize("text", ["", "0,0", "-1", "first"])
def test_a_list_with_no_usable_device(cards, monkeypatch, text):
    monkeypatch.setenv(VARIABLE, text)
    with raises(107001, "DEVICE_INVALID", f"{VARIABLE} is {text!r}"):
        npuemu.connect(cards)


@pytest.mark.parametrize("sanitize", [False, True])
def test_a_copy_from_a_peer_is_queued_and_keeps_its_source(cards, sanitize):
    with npuemu.connect(cards, sanitize=sanitize) as here, npuemu.connect(cards, device=1, sanitize=sanitize) as there:
        x = here.empty(3, "int64")
        with raises(161002, "ARGUMENT_INVALID", "another Device"):
            x.copy_from(there.tensor([1, 2, 3]))
        here.enable_peer_access(there)
        with held(here.default_stream):
            x.copy_from(there.tensor([1, 2, 3]), here.default_stream)
            ops.inplace_zero(there.empty(3, "int64")).numpy()
        assert x.numpy().tolist() == [1, 2, 3]


def test_another_tenants_session_is_no_peer(tmp_path):
    with tenant_server(tmp_path, "--memory=16MiB", ours="", theirs="") as process, raises(161002, "ARGUMENT_INVALID"):
        process.connect("ours").enable_peer_access(process.connect("theirs"))


def test_a_kernel_reaches_a_peers_memory_once_that_is_enabled_and_until_it_is_freed(c):
    c.call("aclrtSetDevice", 1)
    x = c.put(np.ones(4, "float32"))
    c.call("aclrtSetDevice", 0)
    y = c.put(np.zeros(4, "float32"))
    assert [c.give("aclrtDeviceCanAccessPeer", 0, peer, kind=ctypes.c_int32) for peer in (0, 1)] == [0, 1]
    with raises(507035, "ACCESS_OUT_OF_BOUNDS"):
        c.run("Neg", self=x, out=y)
    for peer in (1, 1, 0):
        c.call("aclrtDeviceEnablePeerAccess", peer, 0)
    for _ in range(3):
        c.run("Neg", self=x, out=y)
    c.call("aclrtMemcpyAsync", x.address, 8, y.address, 8, WITHIN, 0)
    c.synchronize()
    assert c.get(x).tolist() == [-1, -1, 1, 1]
    c.free(x.address)
    with raises(507035, "ACCESS_OUT_OF_BOUNDS"):
        c.run("Neg", self=x, out=y)
