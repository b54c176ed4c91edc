"""Our side of runtime/Compile.java: one confined compiler for all that this process builds."""

import os
import select
import signal
import struct
import time
from collections.abc import Mapping
from contextlib import ExitStack
from typing import NamedTuple

from grader.errors import MachineError
from grader.languages.java.jdk import PACKAGE, SYSTEM_CALLS, Jdk
from grader.model.spec import Limits
from grader.sandbox.launching import launcher
from grader.sandbox.policy import Confinement, Policy, Profile
from grader.sandbox.process import Confined
from grader.sandbox.scratch import scratch_folder
from grader.sandbox.usage import usage_of

_NUMBER = struct.Struct(">i")
_CHUNK = 1 << 16
_LOOK_SECONDS = 0.1
_LIFE_CPU_SECONDS = 1_000_000  # each compilation has its own limit
_GAVE_UP = 3  # its exit code when it has run out of memory or stack


class CompiledClass(NamedTuple):
    name: str
    source: str
    data: bytes


class CompileError(NamedTuple):
    file: str
    line: int
    key: str  # "compiler.err.expected"
    text: str


class Compiled(NamedTuple):
    classes: list[CompiledClass]
    errors: list[CompileError]
    hit_limit: bool = False

    @property
    def succeeded(self) -> bool:
        return not (self.errors or self.hit_limit)


_running: dict[object, "_Compiler"] = {}  # at most one


def compiled(
    sources: Mapping[str, str], jdk: Jdk, limits: Limits, confinement: Confinement
) -> Compiled:
    # A worker that was forked from this process has a launcher of its own, and so a compiler too.
    key = launcher(), jdk.key, limits, confinement
    request = _packed([part.encode(errors="replace") for pair in sources.items() for part in pair])
    while True:
        compiler = _running.pop(key, None)
        is_new = compiler is None
        while _running:
            _running.popitem()[1].close()
        with ExitStack() as starting, ExitStack() as unless_kept:
            compiler = compiler or _Compiler(jdk, limits, confinement, starting)
            unless_kept.callback(compiler.close)
            try:
                reply = compiler.ask(request)
            except MachineError:
                if is_new:
                    raise
                continue  # it may have been killed while it was idle
            if reply is None:
                return Compiled([], [], hit_limit=True)
            unless_kept.pop_all()
        _running[key] = compiler
        return _read(reply)


class _Compiler:
    def __init__(
        self, jdk: Jdk, limits: Limits, confinement: Confinement, starting: ExitStack
    ) -> None:
        """Its working folder lasts only as long as `starting`, so that nothing is left behind."""
        self._limits = limits
        self._owner = os.getpid()
        policy = Policy(
            scratch=starting.enter_context(scratch_folder()),
            readable=jdk.readable,
            profile=Profile(is_compiler=True, system_calls=SYSTEM_CALLS),
            cpu_seconds=_LIFE_CPU_SECONDS,
            address_space_mb=None,
            file_kb=0,
            files=0,
        )
        command = [*jdk.command(limits.compile_memory_mb), f"{PACKAGE}.Compile"]
        requests, self._requests = os.pipe()
        self._replies, replies = os.pipe()
        os.set_blocking(self._requests, False)
        try:
            descriptors = (requests, replies, replies)
            self._process = Confined(command, policy, confinement, descriptors, jdk.environment)
        finally:
            os.close(requests)
            os.close(replies)

    def ask(self, request: bytes) -> list[bytes] | None:
        """The fields of its reply, or None if it ran out of time or memory."""
        gate, received = self._process.gate, b""
        watched = [self._replies, *([gate.listener] if gate else [])]
        most_cpu = self._cpu() + self._limits.compile_cpu_seconds
        deadline = time.monotonic() + 10 * self._limits.wall_seconds
        while self._cpu() < most_cpu and time.monotonic() < deadline:
            unsent = [self._requests] if request else []
            readable, writable, _ = select.select(watched, unsent, [], _LOOK_SECONDS)
            if gate and gate.listener in readable:
                gate.serve()
            if self._replies in readable:
                if not (chunk := os.read(self._replies, _CHUNK)):
                    self._require_that_it_gave_up(received)
                    return None
                received += chunk
                if (fields := _unpacked(received)) is not None:
                    return fields
            elif writable:
                try:
                    request = request[os.write(self._requests, request[:_CHUNK]) :]
                except BrokenPipeError:  # its replies end too
                    request = b""
        return None

    def close(self) -> None:
        if self._owner == os.getpid():
            self._process.end()
        os.close(self._requests)
        os.close(self._replies)

    def _cpu(self) -> float:
        usage = usage_of(self._process.pid)
        return usage.cpu_seconds if usage else 0

    def _require_that_it_gave_up(self, said: bytes) -> None:
        code = self._process.wait()
        if code != _GAVE_UP:
            why = "It was killed." if code == -signal.SIGKILL else said.decode(errors="replace")
            raise MachineError(f"The Java compiler stopped, with code {code}. {why[-1000:]}")


def _packed(fields: list[bytes]) -> bytes:
    return _NUMBER.pack(len(fields)) + b"".join(_NUMBER.pack(len(f)) + f for f in fields)


def _unpacked(data: bytes) -> list[bytes] | None:
    """None until the message is whole."""
    fields, at = [], _NUMBER.size
    try:
        for _ in range(_NUMBER.unpack_from(data)[0]):
            size = max(0, _NUMBER.unpack_from(data, at)[0])
            at += _NUMBER.size + size
            fields.append(data[at - size : at])
    except struct.error:
        return None
    return fields if at == len(data) else None


def _read(fields: list[bytes]) -> Compiled:
    result = Compiled([], [])
    for start in range(0, len(fields), 4):
        kind, first, second, last = fields[start : start + 4]
        if kind == b"class":
            result.classes.append(CompiledClass(first.decode(), second.decode(), last))
        else:
            file, _, line = first.decode().rpartition(":")
            result.errors.append(CompileError(file, int(line), second.decode(), last.decode()))
    return result
