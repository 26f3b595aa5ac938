"""`python examples/bugs [NAME ...]` runs each program here, with its bug and then fixed, under the sanitizer."""

import runpy
import sys
from pathlib import Path

import npuemu

programs = {path.stem: path for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))}
if unknown := set(sys.argv[1:]) - programs.keys():
    sys.exit(f"there is no {min(unknown)!r}; allowed: {', '.join(programs)}")

with npuemu.local(sanitize=False) as server:
    for name in sys.argv[1:] or programs:
        for fixed in (False, True):
            print(f"\n{name}, {'fixed' if fixed else 'with its bug'}:", flush=True)
            sanitizer = npuemu.Sanitizer(leaks=name == "leak")
            try:
                with npuemu.connect(server.address, token=server.token, tls=False, sanitize=sanitizer) as dev:
                    runpy.run_path(str(programs[name]))["program"](dev, fixed)
            except npuemu.SanitizerError as error:
                print(error)
            if not dev.findings:
                print("clean")
