import json
import signal

import pytest

import npuemu
from harness.apis import GrpcApi, raises
from harness.processes import npuemu_command, server
from npuemu_common.sizes import parse_size


@pytest.mark.parametrize(
    ("text", "size"),
    [("4096", 4096), ("4GiB", 4 << 30), ("4 GB", 4 * 10**9), ("4g", 4 << 30), (" 1.5Mi ", 3 << 19), ("512B", 512)],
)
def test_sizes_as_people_write_them(text, size):
    assert parse_size(text) == size


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_serve_reads_the_environment_and_stops_cleanly(number):
    with server(NPUEMU_MEMORY="2 MiB") as process, npuemu.connect(process.address) as device:
        assert device.memory_info().total == 2 << 20
        device.close()
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (0, "")
        with raises(207004, "SERVER_UNREACHABLE"):
            npuemu.connect(process.address)


def test_a_second_server_cannot_share_a_port(npu_address):
    result = npuemu_command("serve", "--listen", npu_address)
    assert result.returncode == 1
    assert result.stderr.startswith(f"npuemu: cannot listen on '{npu_address}'")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("flag", "words"),
    [
        ("--memory=-1", "not a size"),
        ("--memory=4", "at least 512"),
        ("--memory=999999TiB", "memory"),
        ("--listen=50051", "HOST:PORT"),
        ("--workers=0", "--workers"),
        ("--replica=a.b", "not a name"),
        ("--precompiled=nowhere", "holds no kernels"),
    ],
)
def test_a_bad_setting_is_one_line(flag, words):
    result = npuemu_command("serve", "--listen=127.0.0.1:0", flag)
    assert result.returncode != 0
    assert words in result.stderr
    assert result.stderr.count("\n") == 1


def test_a_json_log_tells_of_sessions_and_keeps_their_secrets():
    with server("--log-format=json", "--log-level=DEBUG", "--replica=r1", NPUEMU_TOKEN="hush") as process:
        with GrpcApi(process.address, "hush") as api:
            assert api.opened.session.startswith("r1.")
        process.terminate()
        log = process.stderr.read()
    records = [json.loads(line) for line in log.splitlines()]
    assert [record["level"] for record in records] == ["INFO", "DEBUG", "DEBUG", "INFO", "INFO"]
    assert (records[0]["address"], records[2]["tenant"]) == (process.address, "default")
    assert "hush" not in log
    assert api.opened.session.rpartition(".")[2] not in log


def test_a_bad_setting_is_a_record_in_a_json_log():
    result = npuemu_command("serve", "--listen=127.0.0.1:0", "--log-format=json", "--tenants=no\nfile")
    assert (result.returncode, json.loads(result.stderr)["level"]) == (1, "CRITICAL")


def test_ops_lists_signatures_and_types():
    assert "argmax(self, dim, keepdim, out)" in npuemu_command("ops").stdout
    described = " ".join(npuemu_command("ops", "take").stdout.split())
    assert "out[i] = flat(self)[index[i]]" in described
    assert "index tensor int32, int64" in described


@pytest.mark.parametrize(
    ("name", "found", "left_out"),
    [
        ("torch.where", "s_where(", "masked_select("),
        ("F.interpolate", "upsample_bicubic2d_backward(", "avg_pool2d("),
        ("aten.add.Tensor", "inplace_adds(", "addmm("),
        ("Pool", "adaptive_max_pool3d(", "softmax("),
        ("bmm", "batch_matmul(", "addbmm("),
        ("aclnnRsubs", "torch.rsub calls Rsub, Rsubs.", "inplace"),
    ],
)
def test_ops_searches_by_pytorchs_name_or_a_part_of_ours(name, found, left_out):
    printed = npuemu_command("ops", name).stdout
    assert found in printed
    assert left_out not in printed


def test_ops_suggests_a_name_when_it_finds_none():
    result = npuemu_command("ops", "sofmax")
    assert (result.returncode, result.stderr) == (1, "npuemu: there is no operator 'sofmax'; did you mean softmax?\n")
