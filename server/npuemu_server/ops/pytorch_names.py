"""Which operators serve each of PyTorch's functions, under torch_npu."""

from __future__ import annotations

import tomllib
from functools import cache
from pathlib import Path


@cache
def operators_by_pytorch_name() -> dict[str, list[str]]:
    """Each function's full name, with its operators' C names."""
    modules = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return {
        f"{module}.{function}": names.split()
        for module, functions in modules.items()
        for function, names in functions.items()
    }


def pytorch_names(operator_name: str) -> list[str]:
    return [function for function, names in operators_by_pytorch_name().items() if operator_name in names]
