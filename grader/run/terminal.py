"""The pseudo-terminal that a program talks on."""

import os
import select
import termios

from pexpect.fdpexpect import fdspawn
from pexpect.spawnbase import SpawnBase

_OUTPUT_FLAGS, _LOCAL_FLAGS = 1, 3
_END_OF_INPUT = b"\x04"
_CHUNK = 4096  # a terminal hands over no more at once


def is_readable(descriptor: int) -> bool:
    return bool(select.select([descriptor], [], [], 0)[0])  # macOS cannot `poll` a terminal


class Terminal:
    def __init__(self) -> None:
        self.our_end, self.program_end = os.openpty()
        self._settings = termios.tcgetattr(self.program_end)
        self._settings[_OUTPUT_FLAGS] &= ~termios.OPOST
        self._settings[_LOCAL_FLAGS] &= ~(termios.ECHO | termios.ISIG)
        termios.tcsetattr(self.program_end, termios.TCSANOW, self._settings)
        os.set_blocking(self.our_end, False)
        self._child: fdspawn[bytes] = fdspawn(self.our_end)

    def reset(self) -> None:
        """Undoes whatever the last program left behind."""
        termios.tcsetattr(self.program_end, termios.TCSANOW, self._settings)
        while self.has_unread_input():  # gVisor has no tcflush
            os.read(self.program_end, _CHUNK)
        os.set_blocking(self.program_end, True)

    def read(self, most: int) -> bytes:
        """All that has been printed so far, or a little over `most` bytes of it."""
        printed = b""
        try:
            while len(printed) <= most:
                # The subclass's own would first wait on the descriptor, which never blocks.
                printed += SpawnBase.read_nonblocking(self._child, _CHUNK)
        except BlockingIOError:
            pass
        return printed

    def has_unread_input(self) -> bool:
        return is_readable(self.program_end)

    def type(self, answer: str) -> None:
        # A program that reads single keys would take the Enter for a second answer.
        is_key = len(answer) == 1 and not self._reads_lines()
        self._child.send(answer.encode() + (b"" if is_key else b"\n"))

    def end_input(self) -> None:
        self._child.send(_END_OF_INPUT)

    def _reads_lines(self) -> bool:
        return bool(termios.tcgetattr(self.program_end)[_LOCAL_FLAGS] & termios.ICANON)

    def close(self) -> None:
        os.close(self.our_end)
        os.close(self.program_end)
