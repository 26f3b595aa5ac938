"""What each operator is: its signature, checks and plan. Nothing here sees data or addresses."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache

from npuemu_server.ops import catalog
from npuemu_server.ops.declaration import Operator


@cache
def operators() -> dict[str, Operator]:
    """Every operator declared in the catalog, by its C name."""
    found = [
        declared
        for module in pkgutil.iter_modules(catalog.__path__, f"{catalog.__name__}.")
        for declared in vars(importlib.import_module(module.name)).values()
        if isinstance(declared, Operator)
    ]
    return {operator.name: operator for operator in sorted(found, key=lambda operator: operator.name)}


def folded(name: str) -> str:
    """A name without what differs between `masked_select`, `masked-select` and `MaskedSelect`."""
    return name.lower().replace("_", "").replace("-", "")
