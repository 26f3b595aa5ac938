"""The scenario file."""

from __future__ import annotations

import contextlib
import difflib
import math
import re
import typing
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from npuemu_common.errors import AclError, quoted
from npuemu_common.sizes import parse_size
from npuemu_server.device.memory.allocator import ALIGNMENT
from npuemu_server.device.queues.scheduler import WORKER_TURN_SECONDS
from npuemu_server.ops.framework.descriptions import plan_described
from npuemu_server.ops.framework.plan import Plan
from npuemu_server.settings import SettingsError
from npuemu_server.toml_files import Size, Table, read_toml

_UNIT_SECONDS = {"ns": 1e-9, "us": 1e-6, "µs": 1e-6, "μs": 1e-6, "ms": 1e-3, "s": 1, "": 1, "min": 60, "h": 3600}
_PROFILED = ("launch_cost", "bandwidth", "operations_per_second", "slots")
_MAX_STREAMS = 100_000
_MAX_ARRIVALS = 50_000_000


def _seconds(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    match = re.fullmatch(r"\s*(\d+\.?\d*(?:e-?\d+)?|\.\d+)\s*(\D*?)\s*", value)
    if not match or match[2].lower() not in _UNIT_SECONDS:
        raise ValueError(f"{quoted(value)} is not a time; allowed: seconds, or a number with ns, us, ms, s, min or h")
    return float(match[1]) * _UNIT_SECONDS[match[2].lower()]


def _bytes_per_second(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    size = re.sub(r"(/s|ps)\s*$", "", value)
    with contextlib.suppress(ValueError):
        if not re.search("[KMGT]i?b", size):  # which would be bits
            return parse_size(size)
    raise ValueError(f"{quoted(value)} is not in bytes a second; allowed: a number, or such as 900GB/s")


_Seconds = Annotated[float, Field(ge=0, le=1e9), BeforeValidator(_seconds)]
_SomeSeconds = Annotated[float, Field(ge=1e-9, le=1e9), BeforeValidator(_seconds)]
_Positive = Annotated[int, Field(ge=1, le=_MAX_STREAMS)]


class DeviceTable(Table):
    memory: Annotated[Size, Field(ge=ALIGNMENT)]
    bandwidth: Annotated[float, Field(ge=1), BeforeValidator(_bytes_per_second)]
    launch_cost: _SomeSeconds
    operations_per_second: Annotated[float, Field(ge=1)] | None = None
    slots: _Positive = 1
    time_slice: Annotated[_SomeSeconds, Field(ge=1e-6)] = WORKER_TURN_SECONDS

    def seconds_for(self, bytes_moved: int, operations: int) -> float:
        computing = operations / self.operations_per_second if self.operations_per_second else 0
        return self.launch_cost + bytes_moved / self.bandwidth + computing


class OperatorTable(Table):
    """Its other keys are the operator's arguments."""

    model_config = ConfigDict(extra="allow")

    operator: str
    repeat: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    keep: _Seconds = 0
    _plan: Plan

    @property
    def plan(self) -> Plan:
        return self._plan

    @model_validator(mode="after")
    def _make_plan(self) -> Self:
        try:
            self._plan = plan_described({"operator": self.operator, **(self.model_extra or {})})
        except AclError as error:
            raise ValueError(error.message) from None
        return self


class ArrivalsTable(Table):
    rate: Annotated[float, Field(gt=0, le=1e9)] | None = None
    every: _SomeSeconds | None = None
    think: _Seconds | None = None

    @model_validator(mode="after")
    def _has_one(self) -> Self:
        if len(self.model_fields_set) != 1:
            raise ValueError("allowed: exactly one of rate, every and think")
        return self


class QuotaTable(Table):
    memory: Size | None = None


class TenantTable(Table):
    arrivals: ArrivalsTable
    operators: Annotated[list[OperatorTable], Field(min_length=1)] | None = None
    trace: str | None = None
    round_trips: bool = True
    count: _Positive = 1
    streams: _Positive = 1
    weight: Annotated[float, Field(ge=0.001, le=1e6)] = 1
    priority: int = 0
    quota: QuotaTable = QuotaTable()
    resident: Size = 0
    start: _Seconds = 0

    @model_validator(mode="after")
    def _has_work(self) -> Self:
        if (self.operators is None) == (self.trace is None):
            raise ValueError("allowed: exactly one of operators and trace")
        if self.trace is None and not self.round_trips:
            raise ValueError("round_trips is false; allowed: only with a trace")
        return self


class Scenario(Table):
    duration: _SomeSeconds
    device: DeviceTable
    tenants: Annotated[dict[str, TenantTable], Field(min_length=1)]
    seed: int = 0

    @model_validator(mode="after")
    def _fits(self) -> Self:
        if (streams := sum(tenant.count * tenant.streams for tenant in self.tenants.values())) > _MAX_STREAMS:
            raise ValueError(f"the tenants have {streams} streams in all; allowed: at most {_MAX_STREAMS}")
        rates = {
            name: t.count * (t.arrivals.rate or 1 / (t.arrivals.every or math.inf)) for name, t in self.tenants.items()
        }
        if (jobs := sum(rates.values()) * self.duration) > _MAX_ARRIVALS:
            busiest = max(rates, key=rates.__getitem__)
            raise ValueError(
                f"tenants.{busiest}.arrivals and duration give {jobs:.3g} jobs; allowed: {_MAX_ARRIVALS:,} in all"
            )
        return self


def read_scenario(path: Path, profile: Path | None) -> Scenario:
    """A profile's [device] table gives the costs and slots, and the memory if the scenario does not."""
    subject = f"scenario {quoted(str(path), 300)}"
    content = read_toml(subject, path)
    if profile:
        subject += f" with profile {quoted(str(profile), 300)}"
        measured, given = (
            read_toml(f"profile {quoted(str(profile), 300)}", profile).get("device"),
            content.get("device", {}),
        )
        if not (isinstance(measured, dict) and isinstance(given, dict)):
            raise SettingsError(f"{subject}: device must be a table, as `npuemu calibrate` writes it")
        content["device"] = measured | {key: given[key] for key in given if key not in _PROFILED}
    try:
        return Scenario.model_validate(content)
    except ValidationError as error:
        raise SettingsError(f"{subject}: {_first_mistake(error)}") from None


def _first_mistake(error: ValidationError) -> str:
    # A misspelt key explains a missing one.
    mistake = min(error.errors(), key=lambda mistake: mistake["type"] != "extra_forbidden")
    place, kind = mistake["loc"], mistake["type"]
    key = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in place).lstrip(".")
    if kind == "extra_forbidden":
        allowed = list(_table_at(place[:-1]).model_fields)
        hint = "".join(f" (did you mean {near}?)" for near in difflib.get_close_matches(str(place[-1]), allowed, n=1))
        return f"{key} is not a setting{hint}; allowed there: {', '.join(allowed)}"
    if kind == "missing":
        return f"{key} is missing, and is required" + (
            ": give its rate, every or think" if place[-1] == "arrivals" else ""
        )
    if kind == "value_error":
        return ": ".join(filter(None, (key, mistake["msg"].removeprefix("Value error, "))))
    allowed_text = (
        "a table" if kind in ("model_type", "dict_type") else re.sub(r"^\w+ should (be|have) ", "", mistake["msg"])
    )
    if kind in ("int_type", "float_type") and isinstance(mistake["input"], str):
        allowed_text += ", with no quotes"
    return f"{key} is {quoted(mistake['input'])}; allowed: {allowed_text}"


def _table_at(place: tuple[int | str, ...]) -> type[BaseModel]:
    kind: Any = Scenario
    for part in place:
        kind = typing.get_args(kind)[1] if typing.get_origin(kind) is dict else kind.model_fields[part].annotation
    return typing.cast(type[BaseModel], kind)
