"""The memory shared with a running program. grader/build/c/board.h has the same layout.

The program can write anything here, so nothing read from it is trusted to be well formed.
"""

import os
import struct
import tempfile

import msgspec

from grader.model.cases import Calls, Case
from grader.model.recording import Returned

_BOARD_BYTES = 64 << 20
_EVENT_BYTES = 16 << 10
_HEADER = struct.Struct("=QIIIII4x")
_DATA = _HEADER.size + _EVENT_BYTES
_RESULTS = msgspec.msgpack.Decoder(tuple[Returned, ...])


class CaseMemory:
    def __init__(self) -> None:
        if hasattr(os, "memfd_create"):
            self.descriptor = os.memfd_create("board")
        else:
            with tempfile.TemporaryFile() as file:
                self.descriptor = os.dup(file.fileno())
        os.ftruncate(self.descriptor, _BOARD_BYTES)
        self._results_at = _DATA

    def post(self, case: Case, setup: bytes) -> None:
        honours_srand = isinstance(case, Calls)
        header = _HEADER.pack(case.seed % 2**64, honours_srand, len(setup), 0, 0, 0)
        os.pwrite(self.descriptor, header, 0)
        os.pwrite(self.descriptor, setup + b"\0", _DATA)
        self._results_at = _DATA + len(setup) + 1

    def image(self) -> bytes:
        """The posted case, as a program started by hand reads it from case.bin."""
        return os.pread(self.descriptor, self._results_at, 0)

    def calls_finished(self) -> int:
        return self._header()[5]

    def events(self) -> list[str]:
        size = min(self._header()[3], _EVENT_BYTES)
        return os.pread(self.descriptor, size, _HEADER.size).decode(errors="replace").splitlines()

    def returned(self) -> tuple[Returned, ...]:
        size, count = self._header()[4:]
        data = os.pread(self.descriptor, min(size, _BOARD_BYTES), self._results_at)
        try:
            # A MessagePack array's header. Each result takes a byte at least.
            return _RESULTS.decode(b"\xdd" + min(count, len(data)).to_bytes(4, "big") + data)
        except (msgspec.DecodeError, RecursionError):
            return ()

    def close(self) -> None:
        os.close(self.descriptor)

    def _header(self) -> tuple[int, ...]:
        # Read, not mapped: a program that shrank the file would otherwise crash the grader.
        return _HEADER.unpack(os.pread(self.descriptor, _HEADER.size, 0).ljust(_HEADER.size, b"\0"))
