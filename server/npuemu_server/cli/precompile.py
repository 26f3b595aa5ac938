"""`npuemu precompile`."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Annotated

import typer

from npuemu_server.cli.errors import CommandError


def precompile(folder: Annotated[Path, typer.Argument(help="Give it to `npuemu serve --precompiled`.")]) -> None:
    """Compile every kernel ahead of time, for any processor of this architecture."""
    from npuemu_server.backends.cpu import library

    folder.mkdir(parents=True, exist_ok=True)
    tempfile.TemporaryFile(dir=folder).close()  # a read-only folder gets one line, not each compiler's traceback
    if not library.precompile(folder):
        raise CommandError("a kernel could not be compiled; the compiler's own words are above")
