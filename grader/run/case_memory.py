"""The memory shared with a running program. languages/c/runtime/case_memory.h has the same layout.

The program can write anything here, so nothing read from it is trusted to be well formed.
"""

import contextlib
import os
import struct
import tempfile
from typing import NamedTuple, TypeVar

import msgspec

from grader.model.cases import Calls, Case
from grader.model.recording import Returned

_MEMORY_BYTES = 64 << 20
_EVENT_BYTES = 16 << 10
_OBSERVATION_BYTES = 512 << 10
_POSTED = struct.Struct("=QIIIII")
_WRITTEN = struct.Struct("=IIIIII4x")
_EVENTS = _POSTED.size + _WRITTEN.size
_OBSERVATIONS = _EVENTS + _EVENT_BYTES
_DATA = _OBSERVATIONS + _OBSERVATION_BYTES
_RESULTS = msgspec.msgpack.Decoder(tuple[Returned, ...])
_OBSERVED = msgspec.msgpack.Decoder(tuple[tuple[str, int], ...])

T = TypeVar("T")


class Progress(NamedTuple):
    """The part of the header that the program writes."""

    has_started: int
    event_bytes: int
    observation_bytes: int
    observations: int
    result_bytes: int
    results: int


class CaseMemory:
    def __init__(self) -> None:
        if hasattr(os, "memfd_create"):
            self.descriptor = os.memfd_create("case")
        else:
            with tempfile.TemporaryFile() as file:
                self.descriptor = os.dup(file.fileno())
        os.ftruncate(self.descriptor, _MEMORY_BYTES)
        self._results_at = self._end = _DATA

    def post(self, case: Case, setup: bytes) -> None:
        if isinstance(case, Calls):
            options, arguments = (True, False, False, 0), b""
        else:
            options = (False, case.stdin is not None, case.separate_errors, len(case.args))
            arguments = b"".join(os.fsencode(argument) + b"\0" for argument in case.args)
        header = _POSTED.pack(case.seed % 2**64, *options, len(setup))
        os.pwrite(self.descriptor, header.ljust(_EVENTS, b"\0"), 0)
        os.pwrite(self.descriptor, setup + b"\0" + arguments, _DATA)
        self._results_at = _DATA + len(setup) + 1
        self._end = self._results_at + len(arguments)

    def image(self) -> bytes:
        """The posted case, as a program started by hand reads it from case.bin."""
        return os.pread(self.descriptor, self._end, 0)

    def progress(self) -> Progress:
        # Read, not mapped: a program that shrank the file would otherwise crash the grader.
        data = os.pread(self.descriptor, _WRITTEN.size, _POSTED.size)
        return Progress(*_WRITTEN.unpack(data.ljust(_WRITTEN.size, b"\0")))

    def events(self) -> list[str]:
        size = min(self.progress().event_bytes, _EVENT_BYTES)
        return os.pread(self.descriptor, size, _EVENTS).decode(errors="replace").splitlines()

    def observed(self) -> tuple[tuple[str, int], ...]:
        """The text and the caller of each observation."""
        written = self.progress()
        size = min(written.observation_bytes, _OBSERVATION_BYTES)
        return self._listed(_OBSERVED, _OBSERVATIONS, size, written.observations)

    def returned(self) -> tuple[Returned, ...]:
        written = self.progress()
        size = min(written.result_bytes, _MEMORY_BYTES)
        return self._listed(_RESULTS, self._results_at, size, written.results)

    def close(self) -> None:
        os.close(self.descriptor)

    def _listed(
        self, decoder: "msgspec.msgpack.Decoder[tuple[T, ...]]", start: int, size: int, count: int
    ) -> tuple[T, ...]:
        data = os.pread(self.descriptor, size, start)
        # A program that is killed between noting the size and the count leaves one item more.
        for items in (count, count + 1):
            with contextlib.suppress(ValueError, msgspec.DecodeError, RecursionError):
                # A MessagePack array's header. Each item takes a byte at least.
                return decoder.decode(b"\xdd" + min(items, len(data)).to_bytes(4, "big") + data)
        return ()
