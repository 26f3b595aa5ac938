"""How an override is declared, and joined to its kernel."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

from npuemu_server.backends.cpu.axes import spread_over
from npuemu_server.backends.cpu.encoding import CompiledCall
from npuemu_server.backends.cpu.fusion import ROW, fuse
from npuemu_server.rows import Rows
from npuemu_server.steps import Kernel, Split, Step

Override: TypeAlias = Callable[[Step], CompiledCall | None]
Function = TypeVar("Function", bound=Callable[..., Any])

_OVERRIDES: dict[str, tuple[inspect.Signature, Override]] = {}


def override(function: Function) -> Function:
    """It gets views where its kernel gets arrays, and the step's `Pieces` for a `Row`. It gives the call to make."""
    return _register(function, lambda step: function(*_arguments(step, step.pieces, is_spread=False)))


def over_step_axes(function: Function) -> Function:
    """Likewise, but each view has the step's axes: the domain's, and then the rows'."""
    return _register(function, lambda step: function(*_arguments(step, step.pieces, is_spread=True)))


def fused(function: Function) -> Function:
    """It is traced over such views, as `fuse` describes."""

    def call_for(step: Step) -> CompiledCall | None:
        return fuse(function, len(step.domain) if step.pieces else None, *_arguments(step, ROW, is_spread=True))

    return _register(function, call_for)


def _register(function: Function, call_for: Override) -> Function:
    _OVERRIDES[function.__name__] = inspect.signature(function), call_for
    return function


def _arguments(step: Step, row: object, *, is_spread: bool) -> Iterator[object]:
    lengths = step.domain + step.pieces.rows.shape if step.pieces else step.domain
    for argument in step.arguments:
        if isinstance(argument, Split):
            yield spread_over(argument, lengths) if is_spread else argument.view
        else:
            yield row if type(argument) is Rows else argument


def overrides_for(kernels: Mapping[str, Kernel]) -> dict[Kernel, Override]:
    """Joins each to its kernel, and fails if there is none that takes the same parameters."""
    for name, (signature, _) in _OVERRIDES.items():
        if name not in kernels or list(kernels[name].signature.parameters) != list(signature.parameters):
            raise LookupError(f"there is no kernel {name}({', '.join(signature.parameters)}) to override")
    return {kernels[name]: call_for for name, (_, call_for) in _OVERRIDES.items()}
