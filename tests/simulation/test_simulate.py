import codecs
import json
import re
from pathlib import Path

import numpy as np
import pytest

import npuemu
from harness.processes import npuemu_command
from npuemu import ops
from npuemu_server.settings import SettingsError
from npuemu_server.simulation import study
from npuemu_server.simulation.scenario import read_scenario

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples/scenarios"
# Every small operator takes a millisecond on it.
DEVICE = '[device]\nmemory = "1MiB"\nbandwidth = 1e18\nlaunch_cost = "1ms"\n'
FRAC = 'operators = [{ operator = "frac", input = "float32[4]" }]\n'
BUSY = f"arrivals.think = 0\n{FRAC}"


@pytest.fixture
def simulate(tmp_path):
    def run(policy="fair", duration=1, device=DEVICE, **tenants):
        tables = "".join(f"[tenants.{name}]\n{body}\n" for name, body in tenants.items())
        (path := tmp_path / "scenario.toml").write_text(f"duration = {duration}\n{device}\n{tables}")
        scenario = read_scenario(path, None)
        summary = study.simulate(scenario, study.prepare_jobs(scenario, tmp_path), policy).summary
        return summary["tenants"] | {"fairness": summary["fairness"]}

    return run


def test_one_queue_matches_the_m_d_1_formula(simulate):
    result = simulate(duration=125, one=f"arrivals.rate = 500\n{FRAC}")["one"]
    assert result["wait_seconds"]["mean"] == pytest.approx(0.5 * 0.001 / (2 * (1 - 0.5)), rel=0.05)
    assert result["device_share"] == pytest.approx(0.5, rel=0.02)


@pytest.mark.parametrize(
    ("policy", "shares", "fairness"),
    [("fifo", [3 / 4, 1 / 4], 0.8), ("fair", [1 / 4, 3 / 4], 1), ("priority", [1, 0], 0.5)],
)
def test_each_policy_shares_out_the_device_its_own_way(simulate, policy, shares, fairness):
    result = simulate(policy, a=f"streams = 3\npriority = -1\n{BUSY}", b=f"weight = 3\n{BUSY}")
    assert [result[name]["device_share"] for name in "ab"] == pytest.approx(shares, abs=0.01)
    assert result["fairness"] == pytest.approx(fairness, abs=0.01)


def test_costs_come_from_the_plan_and_slots_work_side_by_side(simulate):
    device = (
        '[device]\nmemory = "1GB"\nbandwidth = "8 GB/s"\noperations_per_second = 5e8\nlaunch_cost = 0.001\nslots = 2'
    )
    work = 'operators = [{ operator = "frac", input = "float32[1000, 1_000]" }]'
    result = simulate(device=device, a=f"arrivals.think = 0\nstreams = 3\n{work}")["a"]
    assert result["jobs"] == pytest.approx(2 / (0.001 + 0.001 + 0.002), abs=2)


def test_out_of_memory_is_counted_by_cause(simulate):
    def failures(text):
        counts = simulate(a=f"arrivals.every = 0.1\n{text}")["a"]["out_of_memory"]
        return {cause: count for cause, count in counts.items() if count}

    assert failures(f'resident = "2MiB"\n{FRAC}') == {"capacity": 10}
    assert failures(f'resident = "8KiB"\nquota.memory = "4KiB"\n{FRAC}') == {"quota": 10}
    pad = '{{ operator = "replication_pad1d", self = "uint8[1, 1]", padding = [0, {}], keep = {} }}'.format
    # The brief block is gone when the last comes, but the pin after it splits the free memory.
    operators = pad(400_000, 0.0015), pad(1, 0.01), pad(1, 0), pad(800_000, 0)
    assert failures(f"operators = [{', '.join(operators)}]") == {"fragmentation": 10}


def test_a_recorded_trace_is_replayed_with_its_order_and_memory(simulate, npu, tmp_path):
    x, first, second = npu.tensor(np.ones(1024, np.float32)), npu.stream(), npu.stream()
    npu.memory_info()
    with npu.trace(tmp_path / "t.json"):
        y = ops.frac(x, stream=first)
        second.wait(first.record())
        z = ops.frac(y, stream=second)
        ops.inplace_frac(x[:4])
        second.synchronize()
    device = '[device]\nmemory = "1MiB"\nbandwidth = 1e18\nlaunch_cost = "1000s"\nslots = 3\ntime_slice = "1000s"'
    result = simulate(duration=8500, device=device, a='arrivals.think = 0\ntrace = "t.json"')["a"]
    assert (result["jobs"], result["peak_memory"]) == (4, x.nbytes + y.nbytes + z.nbytes)
    assert result["launches_per_second"] * 8500 == pytest.approx(12)
    assert result["wait_seconds"]["p99"] == pytest.approx(0, abs=1e-6)


def test_a_replayed_malloc_waits_for_pending_frees_and_reuses_what_the_trace_began_with(simulate, npu, tmp_path):
    x = npu.empty(100_000, np.float32)
    npu.memory_info()
    with npu.trace(tmp_path / "t.json"):
        for _ in range(4):
            x.buffer.free()
            ops.inplace_frac(x := npu.empty(100_000, np.float32))
    result = simulate(duration=10, device=DEVICE.replace("1ms", "1s"), a='arrivals.think = 0\ntrace = "t.json"')["a"]
    assert sum(result["out_of_memory"].values()) == 0
    assert result["launches_per_second"] > 0


def test_a_starved_tenant_shows_its_wait_and_an_idle_slot_is_no_unfairness(simulate):
    result = simulate("priority", a=f"priority = -1\nstart = 0.2\n{BUSY}", b=f"arrivals.every = 0.01\n{FRAC}")
    assert result["b"]["wait_seconds"]["p99"] > 0.7
    assert simulate(device=f"{DEVICE}slots = 2", a=f"weight = 10\n{BUSY}", b=BUSY)["fairness"] == pytest.approx(1)


def test_a_trace_of_the_first_format_still_replays(simulate):
    trace = Path(__file__).with_name("trace_format_1.json")
    assert simulate(duration=10, a=f"arrivals.every = 1\ntrace = '{trace}'")["a"]["launches_per_second"] > 1


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (f"wieght = 2\n{BUSY}", "tenants.a.wieght is not a setting (did you mean weight?); allowed there: arrivals"),
        (f"quota.mem = 2\n{BUSY}", "tenants.a.quota.mem is not a setting (did you mean memory?)"),
        (f"streams = 0\n{BUSY}", "tenants.a.streams is 0; allowed: greater than or equal to 1"),
        (f'resident = "lots"\n{BUSY}', "tenants.a.resident: 'lots' is not a size; allowed:"),
        (f'start = "soon"\n{BUSY}', "tenants.a.start: 'soon' is not a time; allowed:"),
        (FRAC, "tenants.a.arrivals is missing"),
        (f"arrivals.every = '1ns'\n{FRAC}", "tenants.a.arrivals and duration give 1e+09 jobs"),
        (f"arrivals.rate = 1\n{BUSY}", "tenants.a.arrivals: allowed: exactly one of rate, every and think"),
        (BUSY.replace("frac", "frak"), "tenants.a.operators[0]: operator is 'frak'; allowed:"),
        (BUSY.replace("input", "self"), "Frac has no argument 'self'; allowed: input, out"),
        (BUSY.replace("float32", "float64"), "Frac: input has type float64; allowed: float16"),
        (BUSY.replace("[4]", "[4 4]"), "Frac: input is 'float32[4 4]'; allowed: such as"),
        ('arrivals.think = 0\ntrace = "scenario.toml"', "is damaged, or no trace"),
        ('arrivals.think = 0\ntrace = "none.json"', "cannot read trace"),
    ],
)
def test_a_mistake_names_the_key_and_what_is_allowed(simulate, body, words):
    with pytest.raises(SettingsError, match=re.escape(words)):
        simulate(a=body)


@pytest.mark.slow
def test_a_seed_gives_the_same_bytes_however_the_file_was_saved(tmp_path):
    text = (EXAMPLES / "noisy_neighbour.toml").read_text().replace('"10s"', '"3s"')
    (plain := tmp_path / "plain.toml").write_text(text)
    resaved = text.replace('"64GiB"', '"64 g"').replace("\n", "\r\n")
    (windows := tmp_path / "windows.toml").write_bytes(codecs.BOM_UTF8 + resaved.encode())
    runs = [npuemu_command("simulate", path, "--json", "--plot", path.with_suffix(".png")) for path in (plain, windows)]
    assert runs[0].stdout == runs[1].stdout
    assert plain.with_suffix(".png").read_bytes() == windows.with_suffix(".png").read_bytes()
    other_seed = npuemu_command("simulate", plain, "--json", "--seed=2")
    assert json.loads(other_seed.stdout)["policies"] != json.loads(runs[0].stdout)["policies"]


def test_the_manual_shows_what_the_example_prints():
    printed = npuemu_command("simulate", EXAMPLES / "noisy_neighbour.toml").stdout
    assert printed
    assert printed in (ROOT / "docs/simulator.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("example", "tenant", "cause"),
    [("fragmentation", "big", "fragmentation"), ("capacity_planning", "afternoon", "capacity")],
)
@pytest.mark.slow
def test_the_other_examples_show_what_they_say(example, tenant, cause):
    printed = npuemu_command("simulate", EXAMPLES / f"{example}.toml", "--json", "--policy=fair").stdout
    failures = json.loads(printed)["policies"]["fair"]["tenants"][tenant]["out_of_memory"]
    assert failures[cause] > sum(failures.values()) / 2


def test_a_tenants_name_stays_text(tmp_path):
    (path := tmp_path / "s.toml").write_text(f'duration = 0.1\n{DEVICE}[tenants."_[red]$\\\\x$\\u001b"]\n{BUSY}')
    result = npuemu_command("simulate", path, "--plot", tmp_path / "p.svg")
    assert "_[red]$\\x$\\x1b" in result.stdout
    assert "_[red]$\\x$\\x1b" in (tmp_path / "p.svg").read_text()


@pytest.mark.slow
def test_a_calibrated_profile_stands_in_for_the_device(npu_address, tmp_path):
    profile, path = tmp_path / "profile.toml", tmp_path / "scenario.toml"
    assert npuemu_command("calibrate", "--address", npu_address, "--seconds=0.1", "-o", profile).stderr == ""
    path.write_text(f"duration = 1\n[tenants.a]\n{BUSY}")
    with npuemu.connect(npu_address) as device:
        assert read_scenario(path, profile).device.memory == device.memory_info().total
