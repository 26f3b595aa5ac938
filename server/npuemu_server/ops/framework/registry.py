"""The decorators that declare operators and kernels. A mistake in one is an error when its module loads."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from npuemu_common.signature import TENSOR_KINDS, Kind, Role
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.steps import Kernel, Report

Function = TypeVar("Function", bound=Callable[..., Any])

OPERATORS: dict[str, Operator] = {}
KERNELS: dict[str, Kernel] = {}


class DeclarationError(Exception):
    """An operator's declaration, plan and kernel do not agree."""


def kernel(body: Callable[..., Report | None]) -> Kernel:
    if body.__name__ in KERNELS:
        raise DeclarationError(f"two kernels are called {body.__name__}")
    KERNELS[body.__name__] = Kernel(body)
    return KERNELS[body.__name__]


def operator(
    name: str,
    /,
    *,
    in_place: str | None = None,
    allows_aliasing: bool | tuple[str, ...] = False,
    header: str | None = None,
    const: Sequence[str] = (),
    has_types_of_header: bool = False,
    **parameters: Declared,
) -> Callable[[Function], Function]:
    """Declares an operator, with its parameters in the C header's order.

    The decorated function is its plan, and gives it its Python name and its documentation. It takes a Planner and
    then the inputs that are used, which have passed the checks that their declarations imply. `in_place` names a
    form that writes its first tensor, and `const` the written tensors that the C header declares const.
    """

    def declare(plan: Function) -> Function:
        declared = Operator(
            name=name,
            python_name=plan.__name__,
            topic=plan.__module__,
            doc=inspect.getdoc(plan) or "",
            parameters=named(parameters),
            plan=plan,
            allows_aliasing=allows_aliasing,
            header=header or plan.__name__.removeprefix("inplace_"),
            has_types_of_header=has_types_of_header,
        )
        require_parameters(name, plan, ["plan", *(p.name for p in declared.inputs if p.is_used)])
        register(declared, in_place, const)
        return plan

    return declare


def named(parameters: Mapping[str, Declared]) -> tuple[Declared, ...]:
    return tuple(parameter.called(name) for name, parameter in parameters.items())


def parameter_names(function: Callable[..., Any]) -> list[str]:
    """Far quicker than `inspect.signature`, which would slow every server's start."""
    return list(function.__code__.co_varnames[: function.__code__.co_argcount])


def require_parameters(operator_name: str, function: Callable[..., Any], expected: list[str]) -> None:
    if (actual := parameter_names(function)) != expected:
        raise DeclarationError(f"{operator_name}: {function.__name__} takes {actual}; its declaration has {expected}")


def register(declared: Operator, in_place: str | None, const: Sequence[str]) -> None:
    forms = [declared, _in_place_form(declared, in_place)] if in_place else [declared]
    if not declared.doc:
        raise DeclarationError(f"{declared.name}: its function has no docstring")
    if unknown := set(const) - {parameter.name for form in forms for parameter in form.results}:
        raise DeclarationError(f"{declared.name}: const names {sorted(unknown)}, which it does not write")
    if unknown := {p.like for p in declared.outputs if p.like} - {p.name for p in declared.inputs}:
        raise DeclarationError(f"{declared.name}: an output is like {sorted(unknown)}, which is no input")
    # A list that the caller leaves out has a length only once it is planned, so no tensor's place may depend on it.
    if any(p.kind is Kind.TENSOR_LIST for p in declared.outputs):
        tensors = [p for p in declared.parameters if p.kind in TENSOR_KINDS]
        if tensors[-len(declared.outputs) :] != declared.outputs:
            raise DeclarationError(f"{declared.name}: with a list of outputs, no input tensor may follow an output")
    for form in forms:
        if form.name in OPERATORS:
            raise DeclarationError(f"two operators are called {form.name}")
        OPERATORS[form.name] = _with_const(form, const) if const else form


def _with_const(form: Operator, names: Sequence[str]) -> Operator:
    return replace(form, parameters=tuple(replace(p, is_const=True) if p.name in names else p for p in form.parameters))


def _in_place_form(sibling: Operator, name: str) -> Operator:
    first, *others = sibling.inputs
    (result,) = sibling.outputs
    target = replace(first, name="self_ref", role=Role.IN_PLACE, doc="The values, which the results replace.")
    return replace(
        sibling,
        name=name,
        python_name=f"inplace_{sibling.python_name}",
        doc=f"{sibling.name} in place, with `self_ref` as both its `{first.name}` and its `{result.name}`.",
        parameters=(target, *others),
        replaces_output=result.name,
        allows_aliasing=sibling.allows_aliasing is True,
    )
