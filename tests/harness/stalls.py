"""Two ways to stall a server: stopping the process, and blocking only its event loop while gRPC's threads go on."""

import contextlib
import signal

from harness.processes import python_command

# For `server(command=...)`. Python runs signal handlers on the main thread, which is the loop's.
BLOCKABLE = python_command(
    """
    import signal, time
    from npuemu_server.__main__ import main

    releases = []

    def block(*_):
        print("blocked", flush=True)
        while not releases:
            time.sleep(0.01)
        releases.clear()

    signal.signal(signal.SIGUSR1, block)
    signal.signal(signal.SIGUSR2, lambda *_: releases.append(True))
    main()
    """
)


@contextlib.contextmanager
def blocked(process):
    process.send_signal(signal.SIGUSR1)
    assert process.stdout.readline() == "blocked\n"
    try:
        yield
    finally:
        process.send_signal(signal.SIGUSR2)


@contextlib.contextmanager
def stopped(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)
