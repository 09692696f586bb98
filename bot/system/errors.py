"""Faults that the person running labeltutor can put right."""


class UserError(Exception):
    """The text names the cause. The command line prints it as one line, with no traceback."""
