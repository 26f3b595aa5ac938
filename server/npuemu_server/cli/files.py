"""Writing a command's results."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from npuemu_common.errors import AclError, quoted
from npuemu_server.cli.errors import CommandError


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the path's place only once it is whole, so a failed run loses nothing."""
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as file:
                yield file
            return
        target = path.resolve()
        with tempfile.TemporaryDirectory(prefix=".npuemu-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                yield file
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
    except AclError:
        raise  # some are OSErrors too
    except OSError as error:
        raise CommandError(f"cannot write {quoted(str(path), 300)}: {error.strerror or error}") from None
