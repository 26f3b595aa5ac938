"""Operators that work element by element. One formula gives their tensor, scalar, in-place and foreach forms."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any, TypeAlias

import numpy as np

from npuemu_common.errors import Reason
from npuemu_common.signature import Kind, Role
from npuemu_common.types import Array, DType, Shape
from npuemu_server.ops.framework.arrays import store, upcast
from npuemu_server.ops.framework.declaration import Declared, Operator, Types, output, output_list, scalar, tensor
from npuemu_server.ops.framework.planner import Planner
from npuemu_server.ops.framework.promotion import (
    ANY,
    BOOL,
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
from npuemu_server.views import View

# What a formula takes and gives: arrays that broadcast, of which a scalar is one of rank 0.
Elements: TypeAlias = Any
Formula: TypeAlias = Callable[..., Elements]
_Operand: TypeAlias = View | Scalar | None

_RESULTS = "A type of the same category or a higher one will do."


class Gives(Enum):
    """A formula's result type, from its operands' promoted one."""

    SAME = auto()
    # float32, for integers.
    FLOAT = auto()
    # The same, but it refuses a float scalar, and uint64 with a signed type, which only a float could hold.
    INTEGER = auto()
    BOOL = auto()


def coefficient(doc: str = "As in the formula.", **details: Any) -> Declared:
    """A scalar that has no say in the result's type."""
    return scalar(doc, promotes=False, **details)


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
    plan.run_elementwise(apply_formula, out, formula, working_type(dtype), *operands)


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
        if parameters[0].role is Role.IN_PLACE:
            plan = partial(_plan_tensors, formula, gives, parameters, parameters[0].name)
            register(_operator(name, formula, parameters, plan, header), None, const)
        else:
            plan = partial(_plan_tensors, formula, gives, parameters, result)
            out = named({result: output(f"The results. {_RESULTS}", _result_types(parameters, more_result_types))})
            register(_operator(name, formula, parameters + out, plan, header), in_place, const)
        return formula

    return declare


def foreach(
    name: str, /, *, gives: Gives = Gives.SAME, header: str | None = None, **inputs: Declared
) -> Callable[[Function], Function]:
    """Declares an operator that applies a formula to each member of some lists, given in the formula's order."""

    def declare(formula: Function) -> Function:
        parameters, words = named(inputs), parameter_names(formula)
        if len(words) != len(parameters):
            raise DeclarationError(f"{name}: {formula.__name__} takes {words}; its declaration has {list(inputs)}")
        out = named({"out": output_list(f"A result for each member. {_RESULTS}", _result_types(parameters))})
        roles = " and ".join(f"`{ours}` as `{its}`" for ours, its in zip(inputs, words, strict=True) if ours != its)
        doc = f"For each member of the lists: {_lowered(inspect.getdoc(formula) or '')}\n\nIt takes {roles}."
        plan = partial(_plan_lists, formula, gives, parameters)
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


def _plan_tensors(
    formula: Formula, gives: Gives, parameters: Sequence[Declared], result: str, plan: Planner, *operands: _Operand
) -> None:
    views = {p.name: x for p, x in zip(parameters, operands, strict=True) if isinstance(x, View)}
    shape = plan.broadcast(**views)
    dtype = _promoted(gives, parameters, operands)
    if gives is Gives.INTEGER and is_inexact(dtype):
        types = [x.dtype if isinstance(x, View) else promote(x) for x in operands if x is not None]
        came = " and ".join(f"{p.name} has type {kind}" for p, kind in zip(parameters, types, strict=True))
        raise plan.refusal(Reason.DTYPE_UNSUPPORTED, came, "types that one integer type can hold")
    out = plan.output(result, shape, BOOL if gives is Gives.BOOL else dtype)
    _add_step(plan, formula, gives, parameters, operands, out, dtype)


def _plan_lists(formula: Formula, gives: Gives, parameters: Sequence[Declared], plan: Planner, *inputs: Any) -> None:
    first, count = parameters[0].name, len(inputs[0])
    shapes: list[Shape] = [view.shape for view in inputs[0]]
    for parameter, given in zip(parameters, inputs, strict=True):
        if isinstance(given, list) and len(given) != count:
            came = f"{parameter.name} has {len(given)} members"
            raise plan.refusal(Reason.ARGUMENT_INVALID, came, f"{count}, as {first} has")
        if parameter.kind is Kind.TENSOR_LIST:
            for (name, view), shape in zip(parameter.members(given), shapes, strict=True):
                plan.require_like(name, view, shape)
    calls = [[given[index] if isinstance(given, list) else given for given in inputs] for index in range(count)]
    dtypes = [_promoted(gives, parameters, operands) for operands in calls]
    outs = plan.output_list("out", shapes, [BOOL] * count if gives is Gives.BOOL else dtypes)
    for operands, out, dtype in zip(calls, outs, dtypes, strict=True):
        _add_step(plan, formula, gives, parameters, operands, out, dtype)


def _promoted(gives: Gives, parameters: Sequence[Declared], operands: Sequence[_Operand]) -> DType:
    dtype = promote(*(x for p, x in zip(parameters, operands, strict=True) if p.promotes and x is not None))
    return FLOAT32 if gives is Gives.FLOAT and not is_inexact(dtype) else dtype


def _add_step(
    plan: Planner,
    formula: Formula,
    gives: Gives,
    parameters: Sequence[Declared],
    operands: Sequence[_Operand],
    out: View,
    dtype: DType,
) -> None:
    if gives is Gives.BOOL:
        _compare(plan, formula, out, dtype, operands)
        return
    for parameter, operand in zip(parameters, operands, strict=True):
        if operand is None or isinstance(operand, View):
            continue
        if parameter.may_wrap:
            plan.require_whole(operand, dtype)
        else:
            plan.require_fits(operand, dtype)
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
