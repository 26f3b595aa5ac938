"""Findings in SARIF 2.1.0, which code hosts and editors show beside the lines."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from npuemu import __version__
from npuemu_common.errors import Reason

_ROOT = "SRCROOT"


def as_sarif(findings: Sequence[Mapping[str, Any]], root: Path) -> dict[str, Any]:
    """Files under `root` are named from there."""
    reasons = sorted({finding["reason"] for finding in findings} & Reason.__members__.keys())
    rules = [{"id": reason, "shortDescription": {"text": Reason[reason].meaning}} for reason in reasons]
    run = {
        "tool": {"driver": {"name": "npuemu", "version": __version__, "rules": rules}},
        "originalUriBaseIds": {_ROOT: {"uri": f"{root.as_uri().removesuffix('/')}/"}},
        "results": [_result(finding, root) for finding in findings],
    }
    return {"version": "2.1.0", "runs": [run]}


def _result(finding: Mapping[str, Any], root: Path) -> dict[str, Any]:
    places: list[dict[str, Any]] = []
    stacks = []
    for call in finding["calls"]:
        if frames := [_location(frame, root) for frame in call["stack"] if frame["line"]]:
            places.append({**frames[0], "id": len(places), "message": _text(call["what"])})
            stacks.append({"message": _text(call["what"]), "frames": [{"location": frame} for frame in frames]})
    return {
        "ruleId": finding["reason"],
        "level": finding["severity"],
        "message": _text(finding["message"]),
        "locations": places[:1],
        "relatedLocations": places[1:],
        "stacks": [stack for place, stack in enumerate(stacks) if stack not in stacks[:place]],
    }


def _text(words: str) -> dict[str, str]:
    """Brackets would otherwise make links."""
    return {"text": words.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]")}


def _location(frame: Mapping[str, Any], root: Path) -> dict[str, Any]:
    path = root / frame["file"]
    if path.is_relative_to(root):
        file = {"uri": quote(os.fsencode(path.relative_to(root))), "uriBaseId": _ROOT}
    else:
        file = {"uri": path.as_uri()}
    return {"physicalLocation": {"artifactLocation": file, "region": {"startLine": frame["line"]}}}
