"""How much one student may hand in. Each limit is far above any real homework."""

MB = 1_000_000
SOURCE_BYTES = 1 * MB  # one source file
ALL_SOURCE_BYTES = 20 * MB  # all the sources that have to be looked at
ARCHIVE_BYTES = 100 * MB  # all archives, those inside others included; a tar counts unpacked
ARCHIVE_MEMBERS = 50_000  # in all archives, with .git and the like
ARCHIVE_NESTING = 4
FILES = 10_000  # files and folders, without what is inside .git and the like
FOLDER_DEPTH = 50
CLASS_TAR_BYTES = 500 * MB  # a tar is unpacked in memory; a class's zip has no limit


class Unreadable(Exception):
    """Its message follows a file's name: "is encrypted"."""


class Allowance:
    """What is left of a limit."""

    def __init__(self, amount: int, when_passed: str) -> None:
        self.left = amount
        self._when_passed = when_passed

    def spend(self, amount: int) -> None:
        self.left -= amount
        if self.left < 0:
            self.left = 0
            raise Unreadable(self._when_passed)


def megabytes(amount: int, what: str) -> Allowance:
    return Allowance(amount, f"is past the limit of {amount // MB} MB for {what}")
