"""`npuemu toolkit`."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Annotated

import typer

from npuemu_common.errors import printable


def toolkit(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder, or a toolkit.")],
) -> None:
    """Lay out the headers and libraries that C and C++ aclnn programs build against."""
    from npuemu_server.toolkit import lay_out

    lay_out(folder)
    print(f"To use it: . {printable(shlex.quote(str(folder.resolve() / 'set_env.sh')))}")
