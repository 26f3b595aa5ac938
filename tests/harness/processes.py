"""Real servers, commands and programs, in processes of their own."""

import contextlib
import os
import socket
import subprocess
import sys
import textwrap
import time

NPUEMU = [sys.executable, "-m", "npuemu_server"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextlib.contextmanager
def server(*flags, listen="127.0.0.1:0", stderr=subprocess.PIPE, command=NPUEMU, **environment):
    """Gives the process, with its `address`."""
    # Tied to a pipe of ours, it cannot outlive a killed test run, and it starts sooner.
    command = [*command, "serve", f"--listen={listen}", "--exit-with-stdin", *map(str, flags)]
    reader, writer = os.pipe()
    pipes = {"stdin": reader, "stdout": subprocess.PIPE, "stderr": stderr, "text": True}
    with (
        os.fdopen(reader),
        os.fdopen(writer, "w"),
        subprocess.Popen(command, env=os.environ | environment, **pipes) as process,
    ):
        try:
            ready = process.stdout.readline()
            assert "listening on" in ready, stderr and process.stderr.read()
            process.address = ready.split()[-1]
            yield process
        finally:
            process.kill()


def npuemu_command(*words, **options):
    options.setdefault("text", True)
    return subprocess.run([*NPUEMU, *map(str, words)], capture_output=True, timeout=120, check=False, **options)


def python_command(source, *words):
    return [sys.executable, "-c", textwrap.dedent(source), *map(str, words)]


def run_python(source, *words, **environment):
    command = python_command(source, *words)
    return subprocess.run(command, capture_output=True, text=True, timeout=120, env=os.environ | environment)


def wait_until(condition):
    """Polls for something that is bound to happen; the test's own time limit ends it if it never does."""
    while not condition():
        time.sleep(0.01)
