"""Keeps each compiled seccomp filter in the cache, since loading libseccomp takes 13 ms."""

import os
import sys
from functools import cache

from msgspec import Struct

from grader.cache import Cache, code_digest, digest
from grader.sandbox.linux.syscalls import DECIDED
from grader.sandbox.policy import Profile


class CompiledFilter(Struct, frozen=True):
    program: bytes
    seccomp_call: int
    names: dict[int, str]  # of the calls that the gate decides, by their numbers


@cache
def compiled_filter(profile: Profile) -> CompiledFilter:
    key = digest(code_digest("sandbox"), profile, os.uname().machine, str(sys.maxsize))
    if known := Cache().get(key, CompiledFilter):
        return known
    from grader.sandbox.linux.seccomp_filter import filter_program, number

    names = {number(name): name for name in DECIDED}
    compiled = CompiledFilter(filter_program(profile), number("seccomp"), names)
    Cache().put(key, compiled)
    return compiled
