import pytest

from npuemu_server.host import usable_cores

V1 = "cpu,cpuacct/cpu.cfs_"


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
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (contents | ({"proc/self/cgroup": membership} if membership else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert usable_cores(tmp_path) == cores
