import pytest

from npuemu_server.host import memory_limit, usable_cores
from npuemu_server.settings import SettingsError, default_workers, device_memory

V1 = "cpu,cpuacct/cpu.cfs_"


def control_groups(root, membership, files):
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (contents | ({"proc/self/cgroup": membership} if membership else {})).items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    return root


@pytest.mark.parametrize(
    ("membership", "files", "cores"),
    [
        (None, {}, 8),
        ("0::/", {"cpu.max": "max 100000\n"}, 8),
        ("0::/", {"cpu.max": "250000 100000\n"}, 3),
        ("0::/", {"cpu.max": "6400000 100000\n"}, 8),
        ("0::/pod/box", {"pod/cpu.max": "50000 100000\n", "pod/box/cpu.max": "max 100000\n"}, 1),
        ("2:cpu,cpuacct:/docker/id", {f"{V1}quota_us": "200000\n", f"{V1}period_us": "100000\n"}, 2),
        ("2:cpu,cpuacct:/", {f"{V1}quota_us": "-1\n", f"{V1}period_us": "100000\n"}, 8),
    ],
)
def test_workers_follow_a_containers_cpu_limit(tmp_path, monkeypatch, membership, files, cores):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(8), raising=False)
    assert usable_cores(control_groups(tmp_path, membership, files)) == cores


@pytest.mark.parametrize(
    ("membership", "files", "limit"),
    [
        ("0::/", {"memory.max": "max\n"}, None),
        ("0::/pod/box", {"pod/memory.max": "1000\n", "pod/box/memory.max": "2000\n"}, 1000),
        ("4:memory:/docker/id", {"memory/memory.limit_in_bytes": "3000\n"}, 3000),
        ("4:memory:/", {"memory/memory.limit_in_bytes": "9223372036854771712\n"}, None),
    ],
)
def test_a_containers_memory_limit(tmp_path, membership, files, limit):
    assert memory_limit(control_groups(tmp_path, membership, files)) == limit


def test_devices_share_the_memory_limit_and_may_not_pass_it(caplog):
    assert device_memory(None, 2, 2, None) == 4 << 30
    assert device_memory(None, 2, 2, 16 << 30) == 7 << 30
    assert device_memory(None, 1, 2, 1 << 30) == 768 << 20
    assert device_memory(None, 1, 8, 1 << 30) == 576 << 20
    assert device_memory(1 << 30, 2, 2, 2 << 30) == 1 << 30
    assert "leave the server only 0 bytes" in caplog.text
    with pytest.raises(SettingsError, match="more than the container's limit"):
        device_memory(1 << 30, 3, 2, 2 << 30)
    with pytest.raises(SettingsError, match="leaves none for devices"):
        device_memory(None, 1, 1, 160 << 20)


def test_a_small_container_on_a_large_host_gets_the_workers_that_it_has_memory_for():
    assert [default_workers(64, limit) for limit in (None, 1 << 30, 1 << 20)] == [64, 8, 1]
