"""The words in which an operator's parameters are declared."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from npuemu_common.signature import Kind, Parameter, Role

DEFAULT_MAX_RANK = 8

# Types go by name, so that bfloat16's library is imported only once a tensor needs it.
Types: TypeAlias = tuple[str, ...]


def dtypes(names: str) -> Types:
    return tuple(names.split())


@dataclass(frozen=True, kw_only=True)
class Declared(Parameter):
    """A parameter. It gets its name from the keyword that it is declared under."""

    doc: str
    types: Types = ()
    # What a session with relaxed types may give as well.
    relaxed: Types = ()
    # The parameter whose type an output takes, where it has no list of its own.
    like: str | None = None
    max_rank: int = DEFAULT_MAX_RANK
    default: object = None
    # Where it is not the usual one for its kind.
    c_type: str | None = None
    # Some C headers declare a tensor const though it is written.
    is_const: bool = False
    takes_weight_format: bool = False
    # Whether a tensor of shape (0,) may merely hold a place, and so have any type.
    has_placeholders: bool = False
    # Whether the plan takes it. If not, it is ignored or, unless `is_supported`, refused when it is set.
    is_used: bool = True
    is_supported: bool = True
    # In a formula: whether it has a say in the result's type, and whether a scalar may wrap around in that type.
    promotes: bool = True
    may_wrap: bool = False

    def called(self, name: str) -> Declared:
        """`dataclasses.replace` would take nearly half of the catalog's time to load."""
        renamed = object.__new__(Declared)
        vars(renamed).update(vars(self), name=name)
        return renamed

    @property
    def added_types(self) -> Types:
        """Those that only a session with relaxed types may give."""
        return tuple(name for name in self.relaxed if name not in self.types)

    @property
    def type_list(self) -> str:
        if self.like:
            return f"as {self.like}"
        added = f"; with relaxed types also {', '.join(self.added_types)}" if self.added_types else ""
        return ", ".join(self.types) + added

    @property
    def kind_name(self) -> str:
        name = self.kind.name.lower().replace("_", " ")
        role = {Role.INPUT: "", Role.OUTPUT: "output ", Role.IN_PLACE: "in-place "}[self.role]
        default = "" if self.default is None else f", default {self.default}"
        return f"{'optional ' if self.optional else ''}{role}{name}{' at launch' if self.at_launch else ''}{default}"


@dataclass(frozen=True, kw_only=True, eq=False)
class Operator:
    """An operator as the server knows it: its names, its parameters in the C order, and its plan."""

    name: str
    python_name: str
    # The catalog's module that declares it.
    topic: str
    doc: str
    parameters: tuple[Declared, ...]
    # Takes a Planner, and then the inputs that are used.
    plan: Callable[..., None]
    # Whether an output may be exactly an input's view, or else the inputs for which it may.
    allows_aliasing: bool | tuple[str, ...]
    # The C header that declares it, between aclnn_ and .h.
    header: str
    has_types_of_header: bool = False
    # An in-place form shares another's plan. This is the output of that plan which its first tensor stands for.
    replaces_output: str | None = None

    @property
    def summary(self) -> str:
        return self.doc.partition("\n")[0]

    @property
    def header_path(self) -> str:
        return f"aclnnop/aclnn_{self.header}.h"

    @property
    def inputs(self) -> list[Declared]:
        return [parameter for parameter in self.parameters if parameter.role is not Role.OUTPUT]

    @property
    def outputs(self) -> list[Declared]:
        return [parameter for parameter in self.parameters if parameter.role is Role.OUTPUT]

    @property
    def results(self) -> list[Declared]:
        """The tensors, or lists of them, that it writes."""
        return [parameter for parameter in self.parameters if parameter.role is not Role.INPUT]

    def takes_complex(self, parameter: Declared) -> bool:
        """Whether a scalar, or a list of them, may be complex."""
        is_scalar = parameter.at_launch and parameter.kind in (Kind.SCALAR, Kind.SCALAR_LIST)
        return is_scalar and any("complex64" in each.types for each in self.parameters)


def tensor(doc: str, types: Types, **details: Any) -> Declared:
    """`details` are further fields of Declared, here and below."""
    return Declared("", Kind.TENSOR, doc=doc, types=types, **details)


def tensor_list(doc: str, types: Types, **details: Any) -> Declared:
    return Declared("", Kind.TENSOR_LIST, doc=doc, types=types, **details)


def in_place(doc: str, types: Types, **details: Any) -> Declared:
    return Declared("", Kind.TENSOR, Role.IN_PLACE, doc=doc, types=types, **details)


def output(doc: str, types: Types = (), **details: Any) -> Declared:
    """An output with the type of the input that it is `like`, or with one of `types`, by default the first."""
    return Declared("", Kind.TENSOR, Role.OUTPUT, doc=doc, types=types, **details)


def output_list(doc: str, types: Types, **details: Any) -> Declared:
    return Declared("", Kind.TENSOR_LIST, Role.OUTPUT, doc=doc, types=types, **details)


def attribute(doc: str, kind: Kind, **details: Any) -> Declared:
    """A host value that shapes the plan, so each new one costs phase one a round trip."""
    return Declared("", kind, doc=doc, **details)


def scalar(doc: str, kind: Kind = Kind.SCALAR, **details: Any) -> Declared:
    """A number that travels with the launch. The plan gets a Value, which only a kernel can read."""
    return Declared("", kind, at_launch=True, doc=doc, **details)


def ignored(doc: str, kind: Kind, **details: Any) -> Declared:
    return Declared("", kind, doc=f"Ignored: {doc}", is_used=False, **details)


def unsupported(kind: Kind, types: Types = ()) -> Declared:
    """It must be left out, or 0 if it is an integer."""
    if kind is Kind.INT:
        return Declared("", kind, doc="Only 0.", default=0, is_used=False, is_supported=False)
    return Declared("", kind, optional=True, doc="Not supported.", types=types, is_used=False, is_supported=False)


DIM = attribute("The axis. A negative one counts from the end.", Kind.INT)
OUT_LIKE_SELF = output("The results.", like="self")
CUBE_MATH_TYPE = ignored("no precision is ever given up.", Kind.INT, default=0, c_type="int8_t")
