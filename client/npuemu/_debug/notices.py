"""What the server sends unasked to a session that is being debugged."""

from __future__ import annotations

import contextlib
import itertools
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from npuemu._debug.dumps import DumpWriter
from npuemu._debug.findings import Findings
from npuemu._debug.options import Debugging
from npuemu._debug.stacks import with_lines

if TYPE_CHECKING:
    from npuemu.v1.commands_pb2 import Reply


class Notices:
    def __init__(self, debugging: Debugging, device: int) -> None:
        self.findings = Findings(debugging.reporting, debugging.suppressions)
        self._device = device
        self._dump = DumpWriter(debugging.dump.folder, device) if debugging.dump else None
        self._marks: dict[int, Callable[[], object]] = {}
        self._numbers = itertools.count(1)

    def new_mark(self, on_reached: Callable[[], object]) -> int:
        self._marks[number := next(self._numbers)] = on_reached
        return number

    def receive(self, reply: Reply) -> None:
        match reply.WhichOneof("response"):
            case "finding":
                self.findings.receive(reply.finding)
            case "marks_reached":
                for number in reply.marks_reached.numbers:
                    self._marks.pop(number)()
            case "logged_call":
                with contextlib.suppress(OSError, ValueError):  # it is closed
                    sys.stderr.write(f"npuemu: device {self._device}: {with_lines(reply.logged_call.line)}\n")
            case "dump_piece" if self._dump:
                self._dump.receive(reply.dump_piece)
