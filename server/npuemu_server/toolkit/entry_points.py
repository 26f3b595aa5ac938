"""Each operator's two C functions, which hand their arguments to the library with a description of them."""

from __future__ import annotations

from collections.abc import Sequence

from npuemu_common.signature import Kind, Role
from npuemu_server.ops.framework.declaration import Declared, Operator
from npuemu_server.toolkit.headers import c_type

_ROLE_FLAGS = {Role.INPUT: "READS", Role.OUTPUT: "WRITES", Role.IN_PLACE: "READS | WRITES"}
# The member of an Argument that holds each kind that is no pointer.
_MEMBERS = {Kind.INT: "integer", Kind.BOOL: "integer", Kind.DTYPE: "integer", Kind.FLOAT: "real"}

_OPERATOR = """
static const Operator OPERATOR_{name} = {{"{name}", (const Parameter[]){{{descriptions}}}, {count}}};

EXPORT aclnnStatus aclnn{name}GetWorkspaceSize({parameters}, uint64_t *size, aclOpExecutor **executor) {{
    ENTER();
    return phase_one(&OPERATOR_{name}, (const Argument[]){{{arguments}}}, size, executor);
}}

EXPORT aclnnStatus aclnn{name}(void *workspace, uint64_t size, aclOpExecutor *executor, aclrtStream stream) {{
    ENTER();
    return phase_two(&OPERATOR_{name}, workspace, size, executor, stream);
}}
"""


def entry_points(operators: Sequence[Operator]) -> str:
    listed = "".join(f"&OPERATOR_{operator.name}, " for operator in operators)
    functions = "".join(map(_functions, operators))
    return f'#include "library.h"\n{functions}\nconst Operator *const all_operators[] = {{{listed}NULL}};\n'


def _functions(operator: Operator) -> str:
    numbered = list(enumerate(operator.parameters))
    return _OPERATOR.format(
        name=operator.name,
        count=len(numbered),
        descriptions=", ".join(map(_description, operator.parameters)),
        parameters=", ".join(f"{c_type(parameter)}p{number}" for number, parameter in numbered),
        arguments=", ".join(f"{{.{_MEMBERS.get(p.kind, 'pointer')} = p{number}}}" for number, p in numbered),
    )


def _description(parameter: Declared) -> str:
    facts = {"OPTIONAL": parameter.optional, "SIZED_BY_DATA": parameter.sized_by_data, "AT_LAUNCH": parameter.at_launch}
    flags = " | ".join([_ROLE_FLAGS[parameter.role], *(flag for flag, holds in facts.items() if holds)])
    return f'{{"{parameter.name}", KIND_{parameter.kind.name}, {flags}}}'
