"""The failures that are not a student's."""


class UsageError(Exception):
    """Wrong usage or configuration. The message names the cause and the fix; the exit code is 2."""


class MachineError(Exception):
    """The machine cannot do its part, so no grade can be given. The exit code is 3."""
