"""Each operator's C header, from its declaration."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Sequence

from npuemu_common.signature import Kind, Role
from npuemu_server.ops.framework.declaration import Declared, Operator

_C_TYPES = {
    Kind.TENSOR: "const aclTensor *",
    Kind.TENSOR_LIST: "const aclTensorList *",
    Kind.SCALAR: "const aclScalar *",
    Kind.SCALAR_LIST: "const aclScalarList *",
    Kind.INT: "int64_t ",
    Kind.FLOAT: "double ",
    Kind.BOOL: "bool ",
    Kind.STRING: "const char *",
    Kind.DTYPE: "aclDataType ",
    Kind.INT_ARRAY: "const aclIntArray *",
    Kind.FLOAT_ARRAY: "const aclFloatArray *",
    Kind.BOOL_ARRAY: "const aclBoolArray *",
}

_NOTHING = "\n/* Programs include this and may call nothing from it. npuemu has none of its operators. */\n"
_ADDITIONS = {
    "trans_matmul_weight": "\n/* How many elements a weight takes once it is transformed. */\n"
    "aclnnStatus aclnnCalculateMatmulWeightSizeV2(const aclIntArray *shape, aclDataType type, uint64_t *count);\n",
    **dict.fromkeys(("grouped_matmul_v3", "recurrent_gated_delta_rule"), _NOTHING),
}

_HEADER = """/* Made by `npuemu toolkit`. */
#ifndef NPUEMU_{guard}_H
#define NPUEMU_{guard}_H

#include "../aclnn/aclnn_base.h"

#ifdef __cplusplus
extern "C" {{
#endif
{body}
#ifdef __cplusplus
}}
#endif

#endif
"""


def operator_headers(operators: Sequence[Operator]) -> dict[str, str]:
    bodies: defaultdict[str, str] = defaultdict(str)
    for operator in operators:
        bodies[f"aclnn_{operator.header}"] += _declarations(operator)
    for name, text in _ADDITIONS.items():
        bodies[f"aclnn_{name}"] += text
    headers = {}
    for name, body in bodies.items():
        headers[f"aclnnop/{name}.h"] = _HEADER.format(guard=name.upper(), body=body)
        headers[f"aclnnop/level2/{name}.h"] = f'#include "../{name}.h"\n'
    return headers


def _declarations(operator: Operator) -> str:
    notes = [f"{_c_name(p)}: {p.doc}" + (f" Types: {p.type_list}." if p.type_list else "") for p in operator.parameters]
    lines = [*operator.doc.splitlines(), "", *notes]
    comment = "".join(f" * {part}".rstrip() + "\n" for line in lines for part in textwrap.wrap(line, 110) or [""])
    parameters = [c_type(parameter) + _c_name(parameter) for parameter in operator.parameters]
    first = ",\n    ".join([*parameters, "uint64_t *workspaceSize", "aclOpExecutor **executor"])
    return (
        f"\n/*\n{comment.replace('*/', '* /')} */\n"
        f"aclnnStatus aclnn{operator.name}GetWorkspaceSize(\n    {first});\n\n"
        f"aclnnStatus aclnn{operator.name}(\n"
        "    void *workspace, uint64_t workspaceSize, aclOpExecutor *executor, aclrtStream stream);\n"
    )


def c_type(parameter: Declared) -> str:
    if parameter.c_type:
        return f"{parameter.c_type} "
    spelling = _C_TYPES[parameter.kind]
    return spelling if parameter.role is Role.INPUT or parameter.is_const else spelling.removeprefix("const ")


def _c_name(parameter: Declared) -> str:
    return re.sub("_(.)", lambda match: match[1].upper(), parameter.name)
