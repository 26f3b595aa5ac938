class CommandError(Exception):
    """A mistake in what the user asked for, to be shown as one line."""
