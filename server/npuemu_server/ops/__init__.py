"""What each operator is: its signature, checks and plan. Nothing here sees data or addresses."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache

from npuemu_server.ops import catalog
from npuemu_server.ops.framework.declaration import Operator


@cache
def operators() -> dict[str, Operator]:
    """Every operator declared in the catalog, by its C name."""
    modules = pkgutil.iter_modules(catalog.__path__, f"{catalog.__name__}.")
    found = _declared([list(vars(importlib.import_module(module.name)).values()) for module in modules])
    return {operator.name: operator for operator in sorted(found, key=lambda operator: operator.name)}


def _declared(value: object) -> list[Operator]:
    """A family's members come in lists, which may be nested."""
    if isinstance(value, list):
        return [operator for member in value for operator in _declared(member)]
    return [value] if isinstance(value, Operator) else []


def folded(name: str) -> str:
    """A name without what differs between `masked_select`, `masked-select` and `MaskedSelect`."""
    return name.lower().replace("_", "").replace("-", "")
