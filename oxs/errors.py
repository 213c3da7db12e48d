"""Failures that end a command with one line and no traceback."""


class FatalError(Exception):
    """The message names the cause and says what to do. The command exits with 1."""


class UsageError(Exception):
    """A wrong call. The command exits with 2."""
