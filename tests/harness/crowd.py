"""Many sessions at once, from a few processes. As a program, it is one of those."""

import contextlib
import os
import resource
import subprocess
import sys
from pathlib import Path

import numpy as np

import npuemu
from harness.apis import GrpcApi
from npuemu import ops

# The rest use stock stubs. gRPC's threads poll for each open command stream, and a thousand of those fill a core.
ONE_PYTHON_CLIENT_IN = 25


def right_answers(address, token=""):
    """How many of 1,000 sessions, each on its own connection, got their own answer. All open before any starts."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(Path(__file__).parents[1]), *sys.path])}
    options = {"env": environment, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with contextlib.ExitStack() as stack:
        crowd = []
        for first in range(0, 1000, 250):
            command = [sys.executable, "-m", __name__, address, token, str(first), str(first + 250)]
            crowd.append(stack.enter_context(subprocess.Popen(command, **options)))
            stack.callback(crowd[-1].kill)
        assert [process.stdout.readline() for process in crowd] == ["open\n"] * len(crowd)
        for process in crowd:
            print(file=process.stdin, flush=True)
        return sum(int(process.stdout.readline()) for process in crowd)


def _fraction(client, value):
    if isinstance(client, GrpcApi):
        client.run("InplaceFrac", input_ref=(x := client.put([value], "float32")))
        return client.get(x)[0]
    ops.inplace_frac(x := client.tensor(np.float32([value])))
    return x.numpy()[0]


def _main(address, token, first, end):
    resource.setrlimit(resource.RLIMIT_NOFILE, (2048, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    clients = {
        number: GrpcApi(address, token) if number % ONE_PYTHON_CLIENT_IN else npuemu.connect(address, token=token)
        for number in range(int(first), int(end))
    }
    print("open", flush=True)
    input()
    print(sum(_fraction(client, 7 + number / 1024) == number / 1024 for number, client in clients.items()), flush=True)


if __name__ == "__main__":
    _main(*sys.argv[1:])
