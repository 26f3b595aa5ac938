"""How each kind of parameter is spelled in each place."""

from __future__ import annotations

from typing import NamedTuple

from npuemu_common.signature import Kind
from npuemu_server.ops.framework.declaration import Declared


class Spelling(NamedTuple):
    proto: str
    python: str
    # In `npuemu.ops`, which also takes host data.
    eager: str


SPELLINGS = {
    Kind.TENSOR: Spelling("Tensor", "Tensor", "Tensor | ArrayLike"),
    Kind.TENSOR_LIST: Spelling("TensorList", "Sequence[Tensor]", "Sequence[Tensor | ArrayLike]"),
    Kind.SCALAR: Spelling("Scalar", "float", "float"),
    Kind.SCALAR_LIST: Spelling("ScalarList", "Sequence[float]", "Sequence[float]"),
    Kind.INT: Spelling("optional int64", "int", "int"),
    Kind.FLOAT: Spelling("optional double", "float", "float"),
    Kind.BOOL: Spelling("optional bool", "bool", "bool"),
    Kind.STRING: Spelling("optional string", "str", "str"),
    Kind.DTYPE: Spelling("optional DataType", "DTypeLike", "DTypeLike"),
    Kind.INT_ARRAY: Spelling("IntArray", "int | Sequence[int]", "int | Sequence[int]"),
    Kind.FLOAT_ARRAY: Spelling("FloatArray", "Sequence[float]", "Sequence[float]"),
    Kind.BOOL_ARRAY: Spelling("BoolArray", "Sequence[bool]", "Sequence[bool]"),
}


def described(parameter: Declared) -> str:
    """Its documentation, with its types where it has any."""
    return f"{parameter.doc} Types: {parameter.type_list}." if parameter.type_list else parameter.doc
