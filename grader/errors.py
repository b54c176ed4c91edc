"""The failure that is the user's to mend."""


class UsageError(Exception):
    """Wrong usage or configuration. The message names the cause and the fix; the exit code is 2."""
