"""The words in which an operator is declared."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from npuemu._signature import Kind, Parameter, Role
from npuemu._types import DType

DEFAULT_MAX_RANK = 8


def dtypes(names: str) -> tuple[DType, ...]:
    return tuple(np.dtype(name) for name in names.split())


@dataclass(frozen=True, kw_only=True)
class Declared(Parameter):
    doc: str
    types: tuple[DType, ...] = ()
    # The parameter whose type an output takes, where it has no list of its own.
    like: str | None = None
    max_rank: int = DEFAULT_MAX_RANK
    default: object = None

    @property
    def type_list(self) -> str:
        return f"as {self.like}" if self.like else ", ".join(map(str, self.types))

    @property
    def kind_name(self) -> str:
        name = self.kind.name.lower().replace("_", " ")
        role = {Role.INPUT: "", Role.OUTPUT: "output ", Role.IN_PLACE: "in-place "}[self.role]
        default = "" if self.default is None else f", default {self.default}"
        return f"{'optional ' if self.optional else ''}{role}{name}{default}"


@dataclass(frozen=True, eq=False)
class Operator:
    name: str
    python_name: str
    doc: str
    parameters: tuple[Declared, ...]
    plan: Callable[..., None]
    # Whether an output may be exactly an input's view.
    allows_aliasing: bool

    @property
    def summary(self) -> str:
        return self.doc.partition("\n")[0]

    @property
    def inputs(self) -> list[Declared]:
        return [parameter for parameter in self.parameters if parameter.role is not Role.OUTPUT]

    @property
    def outputs(self) -> list[Declared]:
        return [parameter for parameter in self.parameters if parameter.role is Role.OUTPUT]

    @property
    def results(self) -> list[Declared]:
        """The tensors that it writes."""
        return [parameter for parameter in self.parameters if parameter.role is not Role.INPUT]


def operator(
    name: str, *parameters: Declared, allows_aliasing: bool = False
) -> Callable[[Callable[..., None]], Operator]:
    """Declares an operator, with its parameters in the C header's order.

    The decorated function is its plan, and gives it its Python name and its documentation. It takes a Planner
    and then the inputs, which have passed the checks that their declarations imply.
    """

    def declare(plan: Callable[..., None]) -> Operator:
        return Operator(name, plan.__name__, inspect.getdoc(plan) or "", parameters, plan, allows_aliasing)

    return declare


def tensor(
    name: str, doc: str, types: tuple[DType, ...], *, max_rank: int = DEFAULT_MAX_RANK, optional: bool = False
) -> Declared:
    return Declared(name, Kind.TENSOR, optional=optional, doc=doc, types=types, max_rank=max_rank)


def tensor_list(name: str, doc: str, types: tuple[DType, ...]) -> Declared:
    return Declared(name, Kind.TENSOR_LIST, doc=doc, types=types)


def in_place(name: str, doc: str, types: tuple[DType, ...]) -> Declared:
    return Declared(name, Kind.TENSOR, Role.IN_PLACE, doc=doc, types=types)


def output(
    name: str,
    doc: str,
    types: tuple[DType, ...] = (),
    *,
    like: str | None = None,
    optional: bool = False,
    sized_by_data: bool = False,
) -> Declared:
    """An output with the type of the input that it is `like`, or with one of `types`, by default the first."""
    return Declared(name, Kind.TENSOR, Role.OUTPUT, optional, sized_by_data, doc=doc, types=types, like=like)


def attribute(name: str, doc: str, kind: Kind, *, default: object = None) -> Declared:
    """A host value, which the plan sees."""
    return Declared(name, kind, doc=doc, default=default)
