"""What each operator is: its signature, checks, plan and portable kernel. No plan sees data or addresses."""

from __future__ import annotations

import importlib
import pkgutil
from functools import cache

from npuemu_server.ops import catalog
from npuemu_server.ops.framework import registry
from npuemu_server.ops.framework.declaration import Operator
from npuemu_server.steps import Kernel


@cache
def operators() -> dict[str, Operator]:
    """Every operator declared in the catalog, by its C name."""
    for module in pkgutil.iter_modules(catalog.__path__, f"{catalog.__name__}."):
        importlib.import_module(module.name)
    return dict(sorted(registry.OPERATORS.items()))


def kernels() -> dict[str, Kernel]:
    """Every kernel that those may run, by name."""
    operators()
    return registry.KERNELS


def folded(name: str) -> str:
    """A name without what differs between `masked_select`, `masked-select` and `MaskedSelect`."""
    return name.lower().replace("_", "").replace("-", "")


def operator_called(name: str) -> Operator | None:
    """By its Python or C name, with or without `aclnn`."""
    return _by_folded_name().get(folded(name).removeprefix("aclnn"))


@cache
def _by_folded_name() -> dict[str, Operator]:
    return {folded(name): operator for name, operator in operators().items()}
