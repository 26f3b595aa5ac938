"""Operators that work element by element. One formula gives their tensor, scalar, in-place and foreach forms."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Role
from npuemu_common.types import Array, DType, Shape
from npuemu_server.ops.framework.arrays import store, upcast
from npuemu_server.ops.framework.declaration import (
    Declared,
    Operator,
    Types,
    output,
    output_list,
    scalar,
    tensor,
    tensor_list,
)
from npuemu_server.ops.framework.planner import OPERATIONS_PER_ELEMENT, Planner
from npuemu_server.ops.framework.promotion import (
    ANY,
    BOOL,
    COMPLEX,
    FLOAT32,
    REALS,
    WIDE_UNSIGNED,
    Scalar,
    is_inexact,
    promote,
    working_type,
)
from npuemu_server.ops.framework.registry import (
    DeclarationError,
    Function,
    kernel,
    named,
    parameter_names,
    register,
    require_parameters,
)
from npuemu_server.steps import Value
from npuemu_server.views import View

# What a formula takes and gives: arrays that broadcast, of which a scalar is one of rank 0.
Elements: TypeAlias = Any
Formula: TypeAlias = Callable[..., Elements]
_Operand: TypeAlias = View | Scalar | None

_RESULTS = "A type of the same category or a higher one will do."
# NumPy has vector code for few functions of complex numbers.
_COMPLEX_OPERATIONS = 512


class Gives(Enum):
    """A formula's result type, from its operands' promoted one."""

    SAME = auto()
    # float32, for integers.
    FLOAT = auto()
    # The same, but it refuses a float scalar, and uint64 with a signed type, which only a float could hold.
    INTEGER = auto()
    BOOL = auto()
    # As SAME and FLOAT, but for a complex type that of its parts.
    REAL = auto()
    REAL_FLOAT = auto()
    # The complex type that holds two of them.
    COMPLEX = auto()


class _Input(NamedTuple):
    """An argument, or one member of a list, with what its declaration says of it."""

    name: str
    given: Any
    promotes: bool = True
    may_wrap: bool = False


def coefficient(doc: str = "As in the formula.", **details: Any) -> Declared:
    """A scalar that has no say in the result's type."""
    return scalar(doc, promotes=False, **details)


def costs(operations: int) -> Callable[[Function], Function]:
    """Marks a formula that takes far longer than a typical one, in additions for each element."""

    def mark(formula: Function) -> Function:
        vars(formula)["operations"] = operations
        return formula

    return mark


@kernel
def apply_formula(out: Array, formula: Formula, dtype: DType, *operands: Any) -> None:
    converted = [x if type(x) is np.ndarray and x.dtype == dtype else _converted(x, dtype) for x in operands]
    store(out, formula(*converted))


@kernel
def compare_integers(out: Array, formula: Formula, dtype: DType | None, *operands: Any) -> None:
    """It is exact, even with a scalar that the tensor's type cannot hold."""
    store(out, formula(*[upcast(x, dtype) if dtype and isinstance(x, np.ndarray) else x for x in operands]))


def _converted(operand: Any, dtype: DType) -> Array | None:
    if isinstance(operand, np.ndarray):
        return upcast(operand, dtype)
    return None if operand is None else np.array(operand).astype(dtype)


def apply(plan: Planner, formula: Formula, out: View, dtype: DType, *operands: _Operand) -> None:
    """Adds a step that works out each element of `out` from the broadcast operands, in `dtype`'s working type."""
    operations = getattr(formula, "operations", OPERATIONS_PER_ELEMENT)
    if dtype.kind == "c":
        operations += _COMPLEX_OPERATIONS
    plan.run_elementwise(apply_formula, out, formula, working_type(dtype), *operands, operations=operations * out.size)


def plan_elementwise(plan: Planner, formula: Formula, gives: Gives = Gives.SAME, /, **operands: _Operand) -> None:
    """What `elementwise` plans, for an operator whose attributes choose its formula. Its output is `out`."""
    _plan_tensors(plan, formula, gives, [_Input(*named) for named in operands.items()], "out")


def plan_foreach(plan: Planner, formula: Formula, gives: Gives = Gives.SAME, /, **operands: Any) -> None:
    """Likewise, for `foreach`."""
    _plan_lists(plan, formula, gives, [_Input(*named) for named in operands.items()])


def results(types: Types = REALS) -> Declared:
    """The output of `plan_elementwise`."""
    return output(f"The results. {_RESULTS}", types)


def result_list(types: Types = REALS) -> Declared:
    """The output of `plan_foreach`."""
    return output_list(f"A result for each member. {_RESULTS}", types)


def elementwise(
    name: str,
    /,
    *,
    gives: Gives = Gives.SAME,
    result: str = "out",
    more_result_types: Types = (),
    in_place: str | None = None,
    header: str | None = None,
    const: Sequence[str] = (),
    **inputs: Declared | Types,
) -> Callable[[Function], Function]:
    """Declares an operator whose inputs broadcast. A list of types stands for a tensor; the rest is as for `operator`.

    The decorated function is its formula, and its docstring is the operator's. Several may be declared on one.
    The result may go to any real type, any of the inputs' types, and `more_result_types`.
    """

    def declare(formula: Function) -> Function:
        parameters = _inputs(inputs)
        require_parameters(name, formula, list(inputs))
        is_in_place = parameters[0].role is Role.IN_PLACE
        written = parameters[0].name if is_in_place else result

        def plan(planner: Planner, *arguments: _Operand) -> None:
            _plan_tensors(planner, formula, gives, _given(planner, parameters, arguments), written)

        types = COMPLEX if gives is Gives.COMPLEX else _result_types(parameters, more_result_types)
        out = () if is_in_place else named({result: results(types)})
        register(_operator(name, formula, parameters + out, plan, header), in_place, const)
        return formula

    return declare


def foreach(
    name: str, /, *, gives: Gives = Gives.SAME, header: str | None = None, **inputs: Declared | Types
) -> Callable[[Function], Function]:
    """Declares an operator that applies a formula to each member of some lists, given in the formula's order.

    A list of types stands for a list of tensors. A single tensor has an element for each member.
    """

    def declare(formula: Function) -> Function:
        parameters, words = _lists(inputs), parameter_names(formula)
        if len(words) != len(parameters):
            raise DeclarationError(f"{name}: {formula.__name__} takes {words}; its declaration has {list(inputs)}")

        def plan(planner: Planner, *arguments: Any) -> None:
            _plan_lists(planner, formula, gives, _given(planner, parameters, arguments))

        out = named({"out": result_list(_result_types(parameters))})
        roles = " and ".join(f"`{ours}` as `{its}`" for ours, its in zip(inputs, words, strict=True) if ours != its)
        doc = f"For each member of the lists: {_lowered(inspect.getdoc(formula) or '')}\n\nIt takes {roles}."
        register(_operator(name, formula, parameters + out, plan, header, doc), None, ())
        return formula

    return declare


def _lowered(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]


def _inputs(inputs: Mapping[str, Declared | Types]) -> tuple[Declared, ...]:
    first = next(iter(inputs))
    declared = {}
    for name, given in inputs.items():
        doc = "The values." if name == first else f"It broadcasts with `{first}`."
        declared[name] = given if isinstance(given, Declared) else tensor(doc, given)
    return named(declared)


def _lists(inputs: Mapping[str, Declared | Types]) -> tuple[Declared, ...]:
    first = next((name for name, given in inputs.items() if not isinstance(given, Declared)), None)
    declared = {}
    for name, given in inputs.items():
        doc = "At least one." if name == first else f"One for each of `{first}`, in its shape."
        declared[name] = given if isinstance(given, Declared) else tensor_list(doc, given)
    return named(declared)


def _result_types(parameters: Sequence[Declared], more: Types = ()) -> Types:
    return tuple(name for name in ANY if name in REALS + more or any(name in p.types for p in parameters))


def _operator(
    name: str,
    formula: Formula,
    parameters: tuple[Declared, ...],
    plan: Callable[..., None],
    header: str | None,
    doc: str | None = None,
) -> Operator:
    python_name = re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()
    return Operator(
        name=name,
        python_name=python_name,
        topic=formula.__module__,
        doc=doc or inspect.getdoc(formula) or "",
        parameters=parameters,
        plan=plan,
        allows_aliasing=True,
        header=header or python_name.removeprefix("inplace_"),
    )


def _given(plan: Planner, parameters: Sequence[Declared], arguments: Sequence[Any]) -> list[_Input]:
    for x in arguments:
        # That a result may go to a complex type does not mean that the formula has one.
        if type(x) is Value and x.kind is complex and not any("complex64" in p.types for p in parameters):
            raise plan.refusal(Reason.ARGUMENT_INVALID, f"{x.name} is complex", "a real number")
    return [_Input(p.name, x, p.promotes, p.may_wrap) for p, x in zip(parameters, arguments, strict=True)]


def _plan_tensors(plan: Planner, formula: Formula, gives: Gives, inputs: Sequence[_Input], result: str) -> None:
    shape = plan.broadcast(**{x.name: x.given for x in inputs if isinstance(x.given, View)})
    dtype = _promoted(plan, gives, inputs)
    _add_step(plan, formula, gives, inputs, plan.output(result, shape, _result_type(gives, dtype)), dtype)


def _plan_lists(plan: Planner, formula: Formula, gives: Gives, inputs: Sequence[_Input]) -> None:
    first, *others = [x for x in inputs if isinstance(x.given, list)]
    shapes: list[Shape] = [view.shape for view in first.given]
    for other in others:
        if len(other.given) != len(shapes):
            came = f"{other.name} has {len(other.given)} members"
            raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"{len(shapes)}, as {first.name} has")
        for index, (member, shape) in enumerate(zip(other.given, shapes, strict=True)):
            if isinstance(member, View):
                plan.require_like(f"{other.name}[{index}]", member, shape)
    for x in inputs:
        if isinstance(x.given, View):
            plan.require_like(x.name, x.given, (len(shapes),))
    calls = [[_member(x, index) for x in inputs] for index in range(len(shapes))]
    dtypes = [_promoted(plan, gives, members) for members in calls]
    outs = plan.output_list("out", shapes, [_result_type(gives, dtype) for dtype in dtypes])
    for members, out, dtype in zip(calls, outs, dtypes, strict=True):
        _add_step(plan, formula, gives, members, out, dtype)


def _member(argument: _Input, index: int) -> _Input:
    name, given, promotes, may_wrap = argument
    if isinstance(given, View):
        return _Input(name, given.narrow(0, index, 1).with_ones(()), promotes)
    return _Input(f"{name}[{index}]", given[index], promotes, may_wrap) if isinstance(given, list) else argument


def _promoted(plan: Planner, gives: Gives, inputs: Sequence[_Input]) -> DType:
    """The type that the formula's operands are converted to, before half precision is widened."""
    inputs = [x for x in inputs if x.given is not None]
    dtype = promote(*(x.given for x in inputs if x.promotes))
    if gives is Gives.INTEGER and is_inexact(dtype):
        came = " and ".join(f"{x.name} has type {promote(x.given)}" for x in inputs)
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "types that one integer type can hold")
    for x in inputs:
        if x.promotes or dtype.kind == "c" or promote(x.given).kind != "c":
            continue
        if isinstance(x.given, View):
            raise plan.refusal(
                Reason.DTYPE_UNSUPPORTED, f"{x.name} has type {x.given.dtype}", f"a real one, for {dtype}"
            )
        raise plan.refusal(Reason.ARGUMENT_INVALID, f"{x.name} is complex", "a real number")
    return FLOAT32 if gives in (Gives.FLOAT, Gives.REAL_FLOAT) and not is_inexact(dtype) else dtype


def _result_type(gives: Gives, dtype: DType) -> DType:
    if gives is Gives.BOOL:
        return BOOL
    if gives is Gives.COMPLEX:
        return np.promote_types(working_type(dtype), np.complex64)
    if gives in (Gives.REAL, Gives.REAL_FLOAT) and dtype.kind == "c":
        return np.dtype(f"f{dtype.itemsize // 2}")
    return dtype


def _add_step(plan: Planner, formula: Formula, gives: Gives, inputs: Sequence[_Input], out: View, dtype: DType) -> None:
    operands = [x.given for x in inputs]
    if gives is Gives.BOOL:
        _compare(plan, formula, out, dtype, operands)
        return
    for x in inputs:
        if x.given is None or isinstance(x.given, View):
            continue
        if x.may_wrap:
            plan.require_whole(x.given, dtype)
        else:
            plan.require_fits(x.given, dtype)
    apply(plan, formula, out, dtype, *operands)


def _compare(plan: Planner, formula: Formula, out: View, dtype: DType, operands: Sequence[_Operand]) -> None:
    integer_types = [x.dtype.name for x in operands if isinstance(x, View) and not is_inexact(x.dtype)]
    if len(integer_types) == len(operands) and any(name in WIDE_UNSIGNED for name in integer_types):
        # Promotion would round uint64 and a signed type to a float, or wrap whichever has rank 0.
        plan.run_elementwise(compare_integers, out, formula, None, *operands)
    elif not is_inexact(dtype):
        plan.run_elementwise(compare_integers, out, formula, dtype, *operands)
    else:
        # Not in the working type, so that a float16 0.1 equals the scalar 0.1.
        plan.run_elementwise(apply_formula, out, formula, dtype, *operands)
