"""A private server in a child process."""

from __future__ import annotations

import logging
import os
import signal
import subprocess
import sys
import threading

from npuemu_common.errors import Reason
from npuemu_common.protocol import READY_PREFIX

_log = logging.getLogger("npuemu.server")

_STOP_SECONDS = 5
_DEFAULTS: dict[str, object] = {
    "listen": "127.0.0.1:0",
    # It ends with its program anyway, so a debugger may pause that for as long as it likes.
    "lease_seconds": 10**9,
    "log_level": "warning",
    "log_format": "text",
}
# These are meant for some shared server, and would lock us out of our own or take its port.
_SHARED_VARIABLES = (
    "NPUEMU_TENANTS",
    "NPUEMU_TLS_",
    "NPUEMU_IDLE_SECONDS",
    "NPUEMU_HEALTH_",
    "NPUEMU_AGENT_",
    "NPUEMU_METRICS_",
)


class LocalServer:
    """It also ends if this process dies, since that closes its standard input."""

    def __init__(self, token: str, settings: dict[str, object]) -> None:
        # The token stays off the command line, which other users can read.
        environment = {name: value for name, value in os.environ.items() if not name.startswith(_SHARED_VARIABLES)}
        flags = [_flag(name, value) for name, value in (_DEFAULTS | settings).items() if value is not None]
        self._process = subprocess.Popen(
            # -P keeps a numpy.py in the user's folder from standing in for NumPy.
            [sys.executable, "-P", "-m", "npuemu_server", "serve", "--exit-with-stdin", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            env=environment | {"NPUEMU_TOKEN": token},
            start_new_session=True,  # Ctrl-C is for the program, which may want to go on using the device
        )
        try:
            self.address = self._wait_until_ready()
        except BaseException:
            self.stop()
            self._relay_log()
            raise
        threading.Thread(target=self._relay_log, name="npuemu-server-log", daemon=True).start()

    def stop(self) -> None:
        self._process.send_signal(signal.SIGINT)
        try:
            self._process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        assert self._process.stdin
        self._process.stdin.close()

    def _wait_until_ready(self) -> str:
        last_line = "it printed nothing"
        for line in self._process.stdout or ():
            if line.startswith(READY_PREFIX):
                return line.removeprefix(READY_PREFIX).strip()
            last_line = line.strip().removeprefix("npuemu: ") or last_line
        raise Reason.SERVER_UNREACHABLE.error(f"the private server did not start: {last_line}")

    def _relay_log(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                _log.warning("%s", line.rstrip())


def _flag(name: str, value: object) -> str:
    flag = name.replace("_", "-")
    if isinstance(value, bool):
        return f"--{flag}" if value else f"--no-{flag}"
    return f"--{flag}={value}"
