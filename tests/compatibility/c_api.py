"""A snapshot of a toolkit's headers and libraries, and what a later one has lost."""

import re
import subprocess
from functools import cache

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.DOTALL)
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
MACRO = re.compile(r"^#define (\w+) +(\S.*)", re.MULTILINE)
ENUM = re.compile(r"\benum[\w ]*\{([^}]*)\}")
TYPEDEF = re.compile(r"\btypedef ((?:[^;{]|\{[^}]*\})*?)(\w+);")
PROTOTYPE = re.compile(r"^(?!typedef)(\w[\w ]*[ *]+)(\w+)\(([^)]*)\);", re.MULTILINE)


def header_losses(old_folder, new_folder):
    """Each is told once, though many headers may include the one that has it."""
    losses = {}
    for path in sorted(old_folder.rglob("*.h")):
        header = path.relative_to(old_folder)
        if not (new_folder / header).exists():
            losses[header] = f"{header} is gone"
            continue
        new = declarations(new_folder / header)
        for name, before in declarations(path).items():
            if name not in new:
                losses.setdefault(name, f"{name} is gone from {header}")
            elif not is_compatible(before, new[name]):
                losses.setdefault(name, f"{name} was {before}, and is now {new[name]}")
    return list(losses.values())


def is_compatible(old, new):
    if not (isinstance(old, list) and isinstance(new, list)):
        return old == new
    if len(old) != len(new) or old[0] != new[0]:
        return False
    # A parameter may go from T * to const T *.
    return all(a == b or (a.count("*") == 1 and b == f"const {a}") for a, b in zip(old, new, strict=True))


@cache
def declarations(header):
    """All that including it gives. A function is a list of types, with the result's first."""
    text = COMMENT.sub("", header.read_text("utf-8"))
    found = {}
    for included in INCLUDE.findall(text):
        found |= declarations((header.parent / included).resolve())
    found |= {name: tidy(value) for name, value in MACRO.findall(text)}
    for body in ENUM.findall(text):
        # Every value must be written out, or inserting one would move the others unseen.
        found |= dict(map(tidy, member.split("=")) for member in body.split(",") if member.strip())
    found |= {name: tidy(ENUM.sub("enum", meaning)) for meaning, name in TYPEDEF.findall(text)}
    for result, name, parameters in PROTOTYPE.findall(text):
        unnamed = [re.sub(r"\w+\s*$", "", parameter) for parameter in parameters.split(",") if parameter != "void"]
        found[name] = [tidy(spelling) for spelling in [result, *unnamed]]
    return found


def tidy(text):
    return " ".join(text.replace("*", " * ").split())


def exported_functions(library):
    table = subprocess.check_output(["nm", "--dynamic", "--defined-only", library], text=True)
    return set(re.findall(r" [TW] ([A-Za-z]\w*)", table))
