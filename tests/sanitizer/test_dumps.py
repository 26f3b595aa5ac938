"""Logged calls, dumps, and `npuemu diff`."""

import json
import re

import numpy as np
import pytest
from ml_dtypes import bfloat16

import npuemu
from harness.apis import raises
from harness.processes import npuemu_command
from npuemu import ops

X = np.arange(6, dtype=np.float32).reshape(2, 3)


def model(device, scale=2.0, last=ops.exp):
    x = device.tensor(X)
    ops.inplace_muls(y := ops.neg(x.T), scale)
    last(y)


@pytest.fixture
def dumped(npu_connect, tmp_path):
    def dump(name, *arguments, **options):
        with npu_connect(dump=npuemu.Dump(tmp_path / name, **options)) as device:
            model(device, *arguments)
        return tmp_path / name

    return dump


def test_each_call_is_logged_with_its_shapes_and_line(npu_connect, capsys):
    with npu_connect(log_calls=True) as device:
        model(device)
    logged = [re.sub(r"at \S*test_dumps.py", "at", line) for line in capsys.readouterr().err.splitlines()]
    first = model.__code__.co_firstlineno
    assert [line.removeprefix("npuemu: device 0: ") for line in logged[:3]] == [
        f"Write(24 bytes) on the host at:{first + 1}",
        f"#1 Neg(self=float32[3, 2] strides [1, 3], out=float32[3, 2]) on the default stream at:{first + 2}",
        f"#2 InplaceMuls(self_ref=float32[3, 2], other=2.0) on the default stream at:{first + 2}",
    ]


def test_a_dump_has_each_input_as_it_was_and_each_output(dumped):
    folder = dumped("a", operators=["inplace_muls", "aclnnNeg"]) / "device0"
    saved = {path.name: np.load(path).tolist() for path in folder.glob("*.npy")}
    assert saved == {
        "000001.Neg.input.self.npy": X.T.tolist(),
        "000001.Neg.output.out.npy": (-X.T).tolist(),
        "000002.InplaceMuls.input.self_ref.npy": (-X.T).tolist(),
        "000002.InplaceMuls.output.self_ref.npy": (-2 * X.T).tolist(),
    }
    head, entry, *_ = map(json.loads, (folder / "index.jsonl").read_text().splitlines())
    assert (head, entry["operator"]) == ({"format": 1}, "Neg")
    assert "test_dumps.py:" in entry["line"]


def test_large_tensors_of_two_streams_arrive_whole_until_the_limit(npu_connect, tmp_path, caplog):
    values = np.random.default_rng(0).standard_normal(5 << 20).astype(bfloat16)
    with npu_connect(dump=npuemu.Dump(tmp_path, limit="50MiB")) as device:
        x = device.tensor(values)
        ops.neg(x, stream=device.stream()), ops.abs(x, stream=device.stream()), ops.neg(x), ops.neg(x[:1])
        device.synchronize()
    outputs = [np.load(path) for path in sorted(tmp_path.glob("*/*.output.*"))]
    np.testing.assert_array_equal(outputs, np.float32([-values, abs(values)]))
    assert "ends before launch 3" in caplog.text


def test_a_second_session_overwrites_nothing_and_bad_settings_are_named(dumped, tmp_path):
    assert sorted(path.name for path in dumped("a") and dumped("a").iterdir()) == ["device0", "device0.2"]
    with raises(100000, "REQUEST_INVALID", "'mull'"):
        dumped("b", operators=["mull"])
    with raises(161002, "ARGUMENT_INVALID", "limit is 'lots'"):
        dumped("b", limit="lots")
    with raises(161002, "ARGUMENT_INVALID", "cannot make"):
        dumped("a/device0/index.jsonl")


def test_diff_names_the_first_operator_at_which_runs_part(dumped):
    def diff(*words):
        result = npuemu_command("diff", *words)
        return result.returncode, result.stdout + result.stderr

    a, close = dumped("a"), dumped("close", 2.001)
    assert diff(a, dumped("same")) == (0, "the runs agree in all 3 dumped launches\n")
    status, printed = diff(a, close)
    assert status == 1
    assert re.fullmatch(
        r"the runs first differ at #2 InplaceMuls at .*test_dumps.py:\d+\n"
        r"  output self_ref differs in 5 of 6 elements, first at \[0, 1\]: -6.0 in A, and -6.00.* in B\n"
        r"  its input tensors agree\n",
        printed,
    )
    assert diff(a, close, "--rtol=0.01")[0] == 0
    assert "B calls #3 Abs" in diff(a, dumped("other", 2.0, ops.abs))[1]
    assert "only A goes on, with #3 Exp" in diff(a, dumped("short", 2.0, id))[1]
    assert diff(a, dumped("cut", limit=10_000)) == (
        0,
        "the runs agree in all 1 dumped launches, up to a dump's size limit\n",
    )
    assert "holds no dump" in diff(a, a.parent / "none")[1]
    (close / "device0/index.jsonl").write_text("[]")
    assert "is damaged" in diff(a, close)[1]
