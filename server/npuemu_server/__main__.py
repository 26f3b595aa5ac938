import os
import signal
import sys


def main() -> None:
    # A container's first process ignores a signal that has no handler, and the imports take a while.
    if os.getpid() == 1:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    from npuemu_server import cli

    cli.main()


if __name__ == "__main__":
    main()
