import sys

from npuemu_common.errors import printable


class CommandError(Exception):
    """A mistake in what the user asked for, to be shown as one line."""


def say(text: str) -> None:
    print(f"npuemu: {printable(text)}", file=sys.stderr)
