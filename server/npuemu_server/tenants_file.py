"""The TOML file that maps tokens and certificates to tenants. No message here ever quotes a token."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from npuemu_common.errors import quoted
from npuemu_common.protocol import is_token
from npuemu_server.settings import MAX_SECONDS, MIN_LEASE_SECONDS, SettingsError, TenantConfig
from npuemu_server.toml_files import Size, Table, read_toml

# A stream must have room for the largest Write beside what a client has yet to checkpoint.
_MIN_QUEUED_COMMANDS = 512


@dataclass(frozen=True)
class TenantEntry:
    config: TenantConfig
    tokens: list[str] = field(repr=False)
    certificate_names: list[str]


def _checked_token(text: str) -> str:
    if not is_token(text):
        raise ValueError("a token is printable ASCII with no spaces")
    return text


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


_Count = Annotated[int, Field(ge=0)]


# In each, what is left out stays None, and takes its default from TenantConfig or Quota.
class _QuotaTable(Table):
    memory: Size | None = None
    allocations: _Count | None = None
    sessions: _Count | None = None
    streams: _Count | None = None
    events: _Count | None = None
    executors: _Count | None = None
    plans: _Count | None = None
    plan_memory: Size | None = None
    trace_events: _Count | None = None
    communicators: _Count | None = None
    graphs: _Count | None = None
    blocks: _Count | None = None
    reserved_ranges: _Count | None = None
    reserved_bytes: Size | None = None
    queued_commands: Annotated[int, Field(ge=_MIN_QUEUED_COMMANDS)] | None = None


class _TenantTable(Table):
    tokens: Annotated[list[Annotated[str, AfterValidator(_checked_token)]], BeforeValidator(_listed)] = Field(
        default_factory=list
    )
    certificate_names: Annotated[list[str], BeforeValidator(_listed)] = Field(default_factory=list)
    weight: Annotated[float, Field(ge=0.001, le=1e6)] | None = None
    priority: int | None = None
    admin: bool | None = None
    lease_seconds: Annotated[float, Field(ge=MIN_LEASE_SECONDS, le=MAX_SECONDS)] | None = None
    idle_seconds: Annotated[float, Field(ge=0, le=MAX_SECONDS)] | None = None
    quota: _QuotaTable = _QuotaTable()


class _File(Table):
    tenants: Annotated[dict[str, _TenantTable], Field(min_length=1)]


def read_tenants(path: Path, defaults: TenantConfig) -> dict[str, TenantEntry]:
    subject = f"tenants file {quoted(str(path), 300)}"
    try:
        tables = _File.model_validate(read_toml(subject, path)).tenants
    except ValidationError as error:
        raise SettingsError(f"{subject}: {_first_mistake(error)}") from None
    _check_credentials(subject, tables)
    return {name: _entry(table, defaults) for name, table in tables.items()}


def _first_mistake(error: ValidationError) -> str:
    mistakes = error.errors(include_input=False)
    # A misspelt key explains a missing one.
    mistake = next((mistake for mistake in mistakes if mistake["type"] == "extra_forbidden"), mistakes[0])
    place = mistake["loc"]
    key = ".".join(map(str, place))
    if mistake["type"] == "model_type" or (mistake["type"] == "extra_forbidden" and len(place) == 1):
        # Such a key may well be a token, from someone who mapped tokens straight to names.
        return 'each tenant must be a table, as in [tenants.NAME] with tokens = ["..."], and so must its quota'
    if mistake["type"] != "extra_forbidden":
        return f"{key}: {mistake['msg'].removeprefix('Value error, ')}"
    table: type[Table] = _TenantTable if len(place) == 3 else _QuotaTable
    return f"{key} is not a setting; allowed there: {', '.join(table.model_fields)}"


def _check_credentials(subject: str, tables: dict[str, _TenantTable]) -> None:
    for name, table in tables.items():
        if not (table.tokens or table.certificate_names):
            raise SettingsError(f"{subject}: tenants.{name} has neither tokens nor certificate_names")
    for key in ("tokens", "certificate_names"):
        counts = Counter(value for table in tables.values() for value in set(getattr(table, key)))
        if sharers := [name for name, table in tables.items() if any(counts[v] > 1 for v in getattr(table, key))]:
            raise SettingsError(f"{subject}: {' and '.join(sharers)} share {key}; each must have its own")


def _entry(table: _TenantTable, defaults: TenantConfig) -> TenantEntry:
    given = table.model_dump(exclude_none=True, exclude={"tokens", "certificate_names"})
    quota = replace(defaults.quota, **given.pop("quota"))
    config = replace(defaults, quota=quota, **given)
    return TenantEntry(config, table.tokens, table.certificate_names)
