import re
from pathlib import Path

import numpy as np
import pytest
from ml_dtypes import bfloat16

import npuemu
from harness.apis import raises
from harness.processes import npuemu_command
from npuemu import ops
from npuemu_server.device.observers.hardware_limits import LIMITS

NZ = npuemu.Format.FRACTAL_NZ


def ones(device, *shape, dtype=np.float16):
    return device.tensor(np.ones(shape, dtype))


def rotary_in_place(device, bad):
    x, table = ones(device, 1, 2, 1, 16)[..., : 8 if bad else 16], ones(device, 1, 2, 1, 8 if bad else 16)
    ops.rotary_position_embedding(x, table, table, out=x)


def rotary_tables(device, bad):
    x = ones(device, 1, 2, 1, 8, dtype=np.float64 if bad else np.float32)
    ops.rotary_position_embedding(x, x, x)


def int4_groups(device, bad):
    group, weight = 256 if bad else 128, ones(device, 256, 16, dtype=np.uint8).with_format(NZ)
    scale = ones(device, 512 // group, 16)
    ops.weight_quant_batch_matmul_v2(ones(device, 1, 512), weight, scale, antiquant_group_size=group)


def cat(device, bad):
    ops.cat([ones(device, 1, dtype=np.uint64 if bad else np.int64)] * 2, 0)


def converted_weight(device, bad):
    weight = ones(device, 32, 32)
    ops.trans_matmul_weight(weight), device.synchronize()
    weight[16:].copy_from(np.ones((16, 32), np.float16))
    if not bad:
        ops.trans_matmul_weight(weight)
    ops.mm(ones(device, 1, 32), weight.with_format(NZ))


def cast(device, bad):
    ops.cast(ones(device, 1), bfloat16 if bad else np.float32)


def index_fill(device, bad):
    ops.index_fill(ones(device, 2, dtype=np.int32 if bad else np.float32), 0, np.int32([0]), 3)


def attention(device, bad):
    x, lengths = ones(device, 2, 1, 256 if bad else 128), {"actual_seq_lengths": [2], "actual_seq_lengths_kv": [2]}
    ops.fused_infer_attention_score_v3(x, [x], [x], num_heads=1, input_layout="TND", **lengths)


def grouped(device, bad):
    ops.grouped_matmul([ones(device, 2, 16)], [ones(device, 16, 24 if bad else 32).with_format(NZ)])


CASES = rotary_in_place, rotary_tables, int4_groups, cat, converted_weight, cast, index_fill, attention, grouped


@pytest.mark.parametrize(("limit", "case"), list(zip(LIMITS, CASES, strict=True)), ids=[c.__name__ for c in CASES])
def test_each_limit_is_a_warning_on_its_own_chips_and_is_in_the_manual(npu_connect, limit, case):
    own, other = ("310P3", "910B3") if "310P" in limit.chips else ("910B3", "310P3")
    for chip, bad, count in ((own, True, 1), (own, False, 0), (other, True, int(limit.chips == "*"))):
        with npu_connect(chip=chip) as device:
            case(device, bad)
            device.synchronize()
        assert [(f.is_warning, limit.source in f.message) for f in device.findings] == [(True, True)] * count
    manual = (Path(__file__).parents[2] / "docs/sanitizer.md").read_text("utf-8")
    assert re.search(rf"{re.escape(limit.report[1:])}.*{re.escape(limit.source)}", manual)


def test_strict_makes_one_an_error_and_a_plain_session_hears_nothing(npu_connect):
    with raises(161002, "HARDWARE_LIMIT"), npu_connect(sanitize=npuemu.Sanitizer(strict=True)) as device:
        cat(device, bad=True)
    with npu_connect() as device:
        cat(device, bad=True)
    assert device.findings == []
    with raises(161002, "ARGUMENT_INVALID", "chip is 'A100'", "Ascend310P3"):
        npu_connect(chip="A100")


def test_the_chip_gives_its_name(program):
    binary = program("int main() { puts(aclrtGetSocName()); }")
    assert npuemu_command("exec", "--chip", "310p3", "--", binary).stdout == "Ascend310P3\n"
