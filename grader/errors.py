"""The failures that are not a student's."""

from os import PathLike


class UsageError(Exception):
    """Wrong usage or configuration. The message names the cause and the fix; the exit code is 2."""


class SpecMistake(UsageError):
    """A key of the spec.yaml in `home` that cannot work as it stands."""

    def __init__(self, home: PathLike[str], key: str, expected: str) -> None:
        super().__init__(home, key, expected)

    def __str__(self) -> str:
        return "{}/spec.yaml: {}: expected {}.".format(*self.args)


class MachineError(Exception):
    """The machine cannot do its part, so no grade can be given. The exit code is 3."""
