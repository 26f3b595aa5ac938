"""The words in which an operator is declared."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace

from npuemu_common.signature import Kind, Parameter, Role

DEFAULT_MAX_RANK = 8


def dtypes(names: str) -> tuple[str, ...]:
    """Types go by name, so that bfloat16's library is imported only once a tensor needs it."""
    return tuple(names.split())


@dataclass(frozen=True, kw_only=True)
class Declared(Parameter):
    doc: str
    types: tuple[str, ...] = ()
    # The parameter whose type an output takes, where it has no list of its own.
    like: str | None = None
    max_rank: int = DEFAULT_MAX_RANK
    default: object = None
    # Where it is not the usual one for its kind.
    c_type: str | None = None
    takes_weight_format: bool = False

    @property
    def type_list(self) -> str:
        return f"as {self.like}" if self.like else ", ".join(self.types)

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
    # The C header that declares it, between aclnn_ and .h.
    header: str
    has_types_of_header: bool = False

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
    name: str,
    *parameters: Declared,
    allows_aliasing: bool = False,
    header: str | None = None,
    has_types_of_header: bool = False,
) -> Callable[[Callable[..., None]], Operator]:
    """Declares an operator, with its parameters in the C header's order.

    The decorated function is its plan, and gives it its Python name and its documentation. It takes a Planner
    and then the inputs, which have passed the checks that their declarations imply.
    """

    def declare(plan: Callable[..., None]) -> Operator:
        doc, file = inspect.getdoc(plan) or "", header or plan.__name__.removeprefix("inplace_")
        return Operator(name, plan.__name__, doc, parameters, plan, allows_aliasing, file, has_types_of_header)

    return declare


def in_place_form(sibling: Operator) -> Operator:
    """It shares its sibling's plan, whose `out` is then its first tensor."""
    first, *others = sibling.inputs
    target = replace(first, name="self_ref", role=Role.IN_PLACE, doc="The values, which the results replace.")
    doc = f"{sibling.name} in place, with `self_ref` as both its `self` and its `out`."
    return replace(
        sibling,
        name=f"Inplace{sibling.name}",
        python_name=f"inplace_{sibling.python_name}",
        doc=doc,
        parameters=(target, *others),
    )


def tensor(
    name: str,
    doc: str,
    types: tuple[str, ...],
    *,
    max_rank: int = DEFAULT_MAX_RANK,
    optional: bool = False,
    takes_weight_format: bool = False,
) -> Declared:
    return Declared(
        name,
        Kind.TENSOR,
        optional=optional,
        doc=doc,
        types=types,
        max_rank=max_rank,
        takes_weight_format=takes_weight_format,
    )


def tensor_list(name: str, doc: str, types: tuple[str, ...]) -> Declared:
    return Declared(name, Kind.TENSOR_LIST, doc=doc, types=types)


def in_place(name: str, doc: str, types: tuple[str, ...]) -> Declared:
    return Declared(name, Kind.TENSOR, Role.IN_PLACE, doc=doc, types=types)


def output(
    name: str,
    doc: str,
    types: tuple[str, ...] = (),
    *,
    like: str | None = None,
    optional: bool = False,
    sized_by_data: bool = False,
) -> Declared:
    """An output with the type of the input that it is `like`, or with one of `types`, by default the first."""
    return Declared(name, Kind.TENSOR, Role.OUTPUT, optional, sized_by_data, doc=doc, types=types, like=like)


def attribute(
    name: str, doc: str, kind: Kind, *, default: object = None, optional: bool = False, c_type: str | None = None
) -> Declared:
    """A host value, which the plan sees."""
    return Declared(name, kind, optional=optional, doc=doc, default=default, c_type=c_type)


def scalar(name: str, doc: str, *, default: object = None, optional: bool = False) -> Declared:
    return attribute(name, doc, Kind.SCALAR, default=default, optional=optional)


CUBE_MATH_TYPE = attribute(
    "cube_math_type", "Ignored: no precision is ever given up.", Kind.INT, default=0, c_type="int8_t"
)
