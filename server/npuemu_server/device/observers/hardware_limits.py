"""What users report that hardware refuses or gets wrong, and npuemu runs. None is verified, so each is a warning."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from npuemu_common.errors import Reason
from npuemu_common.reports import at, report
from npuemu_common.types import DTYPE_NAMES, Format, TensorSpec
from npuemu_server.device.observers.findings import Findings
from npuemu_server.device.tasks.binding import Use
from npuemu_server.device.tasks.launch import LaunchTask
from npuemu_server.device.tasks.work import MemoryTask

_MAX_WEIGHTS = 16_384


class Launch:
    """What a limit may ask of one."""

    def __init__(self, task: LaunchTask, overwritten_at: str | None) -> None:
        self.arguments = task.launch.prepared.plan.given
        self.uses = task.uses
        # Where the host last wrote into a converted weight that it reads, if it did.
        self.overwritten_at = overwritten_at

    def tensors(self, *names: str) -> Iterator[TensorSpec]:
        """With no names, all."""
        for name in names or self.arguments:
            argument = self.arguments.get(name)
            members = argument if isinstance(argument, list) or type(argument) is tuple else [argument]
            yield from (member for member in members if isinstance(member, TensorSpec))

    def has_type(self, dtype: str, *names: str) -> bool:
        return any(DTYPE_NAMES[spec.dtype] == dtype for spec in self.tensors(*names))

    def fractal(self, *names: str) -> list[TensorSpec]:
        return [spec for spec in self.tensors(*names) if spec.format == Format.FRACTAL_NZ]

    def replaces_a_view_with_gaps(self) -> bool:
        read = {start for operand, _, start in self.uses if operand.reads}
        return any(operand.writes and start in read and not operand.view.is_dense for operand, _, start in self.uses)


class Limit(NamedTuple):
    # Both are patterns.
    operators: str
    chips: str
    report: str
    source: str
    is_hit: Callable[[Launch], bool]


LIMITS = (
    Limit(
        "*Rotary*",
        "*",
        "rotary embedding in place, on a view with gaps, gave wrong values",
        "https://github.com/ggml-org/llama.cpp/pull/20274",
        Launch.replaces_a_view_with_gaps,
    ),
    Limit(
        "*Rotary*",
        "*",
        "rotary tables in float64 failed",
        "https://github.com/huggingface/diffusers/pull/10123",
        lambda launch: launch.has_type("float64", "cos", "sin"),
    ),
    Limit(
        "WeightQuantBatchMatmul*",
        "Ascend910B*",
        "4-bit weights in FRACTAL_NZ took only groups of 64 or 128",
        "https://github.com/vllm-project/vllm-ascend/issues/3588",
        lambda launch: (
            bool(launch.fractal("weight"))
            and launch.has_type("uint8", "weight")
            and launch.arguments.get("antiquant_group_size") not in (None, 0, 64, 128)
        ),
    ),
    Limit(
        "Cat",
        "*",
        "Cat refused uint64",
        "https://github.com/Ascend/pytorch/issues/83",
        lambda launch: launch.has_type("uint64"),
    ),
    Limit(
        "*",
        "*",
        "plain rows that were uploaded into a weight after its conversion to FRACTAL_NZ spoiled it",
        "https://github.com/ggml-org/llama.cpp/pull/20151",
        lambda launch: launch.overwritten_at is not None and bool(launch.fractal()),
    ),
    Limit(
        "Cast",
        "Ascend310P*",
        "Cast refused bfloat16",
        "https://github.com/hiyouga/LlamaFactory/issues/7522",
        lambda launch: any(operand.view.dtype.name == "bfloat16" for operand, _, _ in launch.uses),
    ),
    Limit(
        "*IndexFill*",
        "Ascend310P*",
        "IndexFill refused int32",
        "https://github.com/vllm-project/vllm-ascend/pull/11191",
        lambda launch: launch.has_type("int32", "self", "self_ref"),
    ),
    Limit(
        "FusedInferAttentionScoreV3",
        "*",
        "attention in the TND layout refused a depth of 256",
        "https://github.com/vllm-project/vllm-ascend/pull/9632",
        lambda launch: launch.arguments.get("input_layout") == "TND" and launch.arguments["query"].shape[-1] == 256,
    ),
    Limit(
        "GroupedMatmul*",
        "*",
        "weights in FRACTAL_NZ needed lengths that 16 divides",
        "https://github.com/sgl-project/sglang/pull/21209",
        lambda launch: any(length % 16 for spec in launch.fractal("weight") for length in spec.shape[-2:]),
    ),
)


@cache
def _limits_of(operator: str, chip: str) -> list[Limit]:
    return [limit for limit in LIMITS if fnmatchcase(operator, limit.operators) and fnmatchcase(chip, limit.chips)]


@dataclass(slots=True)
class _Weight:
    end: int
    overwritten_at: str | None = None


class HardwareLimits:
    def __init__(self, chip: str, findings: Findings) -> None:
        self._chip = chip
        self._findings = findings
        # Those that TransMatmulWeight has converted, by their allocation's address and then their start.
        self._weights: dict[int, dict[int, _Weight]] = {}
        self._weights_left = _MAX_WEIGHTS

    def check(self, task: MemoryTask) -> None:
        if task.fault:
            return
        if isinstance(task, LaunchTask):
            self._check_launch(task)
        if self._weights:
            self._note_writes(task)
        if task.name == "TransMatmulWeight":
            self._note_conversion(task)

    def _check_launch(self, task: LaunchTask) -> None:
        launch = Launch(task, self._overwritten_at(task) if self._weights else None)
        for limit in _limits_of(task.name, self._chip):
            if limit.is_hit(launch):
                self._warn(limit, task.name, launch)

    def _warn(self, limit: Limit, operator: str, launch: Launch) -> None:
        site = self._findings.site
        lines = [f"{operator} does so{at(site)}"]
        if launch.overwritten_at is not None:
            lines.append(f"its weight was overwritten{at(launch.overwritten_at)}")
        lines.append(f"npuemu runs it, and has not verified this; see {limit.source}")
        title = f"on hardware, {limit.report}"
        self._findings.add(Reason.HARDWARE_LIMIT, (operator, site, limit.source), lambda: report(title, *lines))

    def _overwritten_at(self, task: LaunchTask) -> str | None:
        weights = (weight for use in task.uses if use.operand.reads for _, weight in self._weights_within(use))
        return next((weight.overwritten_at for weight in weights if weight.overwritten_at is not None), None)

    def _note_conversion(self, task: MemoryTask) -> None:
        for operand, allocation, start in task.uses[:1] if self._weights_left else ():
            self._weights.setdefault(allocation.address, {})[start] = _Weight(start + operand.extent)
            self._weights_left -= 1

    def _note_writes(self, task: MemoryTask) -> None:
        for use in task.uses:
            for start, weight in self._weights_within(use) if use.operand.writes else ():
                if task.direction == "to_device":
                    weight.overwritten_at = self._findings.site
                else:  # the memory is something else by now
                    del self._weights[use.allocation.address][start]
                    self._weights_left += 1

    def _weights_within(self, use: Use) -> list[tuple[int, _Weight]]:
        weights, end = self._weights.get(use.allocation.address, {}), use.start + use.operand.extent
        return [(start, weight) for start, weight in weights.items() if start < end and use.start < weight.end]
