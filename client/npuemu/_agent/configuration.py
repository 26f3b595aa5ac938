"""The file that aclInit is given."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Any

from npuemu._agent.calls import Call, handles
from npuemu._agent.devices import adopt_settings
from npuemu_common.errors import Reason, quoted

_MAX_DEVICES = 64


@handles("read_configuration")
def read_configuration(call: Call) -> tuple[bool, int]:
    """Whether it names a device for threads that have none, and which."""
    raw_path, _, settings = call.payload.partition(b"\0")
    adopt_settings(settings)
    path = os.fsdecode(raw_path)
    shown = quoted(path, 300)
    try:
        sections = json.loads(Path(path).read_bytes().strip() or b"{}") or {}
    except (OSError, ValueError) as error:
        problem = f"cannot be read ({error.strerror})" if isinstance(error, OSError) else "is not JSON"
        raise Reason.FILE_INVALID.error(f"{shown} {problem}; allowed: null, or a JSON file") from None
    if not isinstance(sections, dict):
        raise Reason.FILE_INVALID.error(f"{shown} holds no JSON object; allowed: one, such as {{}}")
    for name, section in sections.items():
        if name != "defaultDevice" and not _asks_for_nothing(name, section):
            raise Reason.FEATURE_UNSUPPORTED.error(
                f"{shown} sets {quoted(name)}, which npuemu cannot honour; allowed: defaultDevice, and a dump_scene"
            )
    if "defaultDevice" not in sections:
        return False, 0
    section = sections["defaultDevice"]
    number = str(section.get("default_device")) if isinstance(section, dict) else ""
    if number not in map(str, range(_MAX_DEVICES)):
        raise Reason.FILE_INVALID.error(
            f'{shown} has {quoted(section)} as defaultDevice; allowed: such as {{"default_device": "0"}}'
        )
    return True, int(number)


def _asks_for_nothing(name: str, section: Any) -> bool:
    """A dump_scene only says how much to tell of a faulting kernel, and a fault's message tells all that we know."""
    return section == {} or (name == "dump" and isinstance(section, dict) and set(section) == {"dump_scene"})
