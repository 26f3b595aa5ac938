import gc
import os
import signal
import sys


def main() -> None:
    # A container's first process ignores a signal that has no handler, and the imports take a while.
    if os.getpid() == 1:
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if sys.argv[1:2] == ["serve"]:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the workers are the server's parallelism
        gc.disable()  # until it listens: collecting what the imports make would be a tenth of its start
    from npuemu_server import cli

    cli.main()


if __name__ == "__main__":
    main()
