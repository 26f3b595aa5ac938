"""What our TOML files have in common."""

from __future__ import annotations

import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from npuemu_common.sizes import parse_size
from npuemu_server.settings import SettingsError


def _size(value: Any) -> Any:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return parse_size(value) if isinstance(value, str) else value


Size = Annotated[int, Field(ge=0), BeforeValidator(_size)]


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


def read_toml(subject: str, path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise SettingsError(f"cannot read {subject}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise SettingsError(f"{subject} is not UTF-8; save it as that") from None
    except tomllib.TOMLDecodeError as error:
        raise SettingsError(f"{subject} is not valid TOML: {error}") from None
