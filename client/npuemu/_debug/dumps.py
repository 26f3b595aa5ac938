"""Saves the tensors that the server dumps: a .npy file for each, and an index of them all."""

from __future__ import annotations

import contextlib
import itertools
import json
import logging
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.lib import format as npy_format

from npuemu._debug.stacks import with_lines
from npuemu_common.errors import Reason, quoted
from npuemu_common.protocol import DUMP_FORMAT, DUMP_INDEX
from npuemu_common.types import WIRE_SHIFT, DType, File, dtype_of

if TYPE_CHECKING:
    from npuemu.v1.commands_pb2 import DumpedTensor, DumpPiece

_log = logging.getLogger("npuemu")


class DumpWriter:
    """Each session that dumps anything makes a folder of its own, within the one that it is given."""

    def __init__(self, parent: File, device: int) -> None:
        try:
            self._parent = Path(parent).absolute()
            self._parent.mkdir(parents=True, exist_ok=True)
        except (OSError, TypeError, ValueError) as error:
            problem = getattr(error, "strerror", None) or "not a path"
            raise Reason.ARGUMENT_INVALID.error(f"dump: cannot make {quoted(str(parent), 300)}: {problem}") from None
        self._device = device
        self._folder: Path | None = None
        self._has_failed = False
        # By launch: the file that its next data goes to, that data's type, and how many bytes of it are to come.
        self._unfinished: dict[int, tuple[Path, DType, int]] = {}

    def receive(self, piece: DumpPiece) -> None:
        if self._has_failed:
            return
        try:
            if piece.HasField("tensor"):
                self._begin(piece.launch, piece.tensor)
            elif piece.is_past_limit:
                self._index({"launch": piece.launch, "past_limit": True})
                _log.warning("npuemu: the dump has reached its size limit, and ends before launch %d", piece.launch)
            else:
                self._append(piece.launch, piece.data)
        except OSError as error:
            self._has_failed = True
            _log.error("npuemu: the dump ends at launch %d: %s", piece.launch, error)

    def _begin(self, launch: int, tensor: DumpedTensor) -> None:
        dtype, role = dtype_of(tensor.dtype - WIRE_SHIFT), "output" if tensor.is_output else "input"
        # No name from the server may lead out of the folder.
        parts = (re.sub(r"\W+", "_", name).strip("_") for name in (tensor.operator, role, tensor.argument))
        path = self._own_folder() / f"{launch:06}.{'.'.join(parts)}.npy"
        header = {"descr": _saved_type(dtype).str, "fortran_order": False, "shape": tuple(tensor.shape)}
        with path.open("wb") as file:
            npy_format.write_array_header_1_0(file, header)
        self._unfinished[launch] = path, dtype, int(np.prod(tensor.shape)) * dtype.itemsize
        call = {"launch": launch, "operator": tensor.operator, "line": with_lines(tensor.site)}
        self._index(call | {"role": role, "argument": tensor.argument, "dtype": dtype.name, "file": path.name})

    def _append(self, launch: int, data: bytes) -> None:
        path, dtype, left = self._unfinished.pop(launch)
        with path.open("ab") as file:
            file.write(np.frombuffer(data, dtype).astype(_saved_type(dtype), copy=False).tobytes())
        if left > len(data):
            self._unfinished[launch] = path, dtype, left - len(data)

    def _index(self, entry: dict[str, Any]) -> None:
        with (self._own_folder() / DUMP_INDEX).open("a") as file:
            file.write(f"{json.dumps(entry)}\n")

    def _own_folder(self) -> Path:
        counts = itertools.count(1)
        while not self._folder:
            suffix = f".{count}" if (count := next(counts)) > 1 else ""
            with contextlib.suppress(FileExistsError):
                (folder := self._parent / f"device{self._device}{suffix}").mkdir()
                self._folder = folder
                self._index({"format": DUMP_FORMAT})
        return self._folder


def _saved_type(dtype: DType) -> DType:
    return np.dtype(np.float32) if dtype.kind == "V" else dtype  # .npy has no name for bfloat16
