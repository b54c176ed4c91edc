"""Turns a policy into the rules that the launcher hands to the kernel."""

from grader.sandbox.launcher import Sandbox
from grader.sandbox.linux import syscalls
from grader.sandbox.policy import Policy

# Not all of /usr: classes and Python packages are often kept under /usr/local and /usr/src.
_LIBRARIES = ("/lib", "/lib64", "/usr/lib", "/usr/lib64", "/etc/ld.so.cache")
_TOOLS = ("/bin", "/usr/bin", "/usr/libexec", "/usr/include", "/usr/local/include")
_HARMLESS_DEVICES = ("/dev/urandom", "/dev/random", "/dev/zero")


def sandbox_for(policy: Policy) -> Sandbox:
    profile = policy.profile
    return Sandbox(
        seccomp_call=syscalls.number("seccomp"),
        filter=syscalls.filter_program(profile),
        readable=[
            *(_LIBRARIES if profile.reads_system_libraries else ()),
            *_HARMLESS_DEVICES,
            *(_TOOLS if profile.is_compiler else ()),
            *(f"/proc/self/{name}" for name in profile.own_process_files),
            *map(str, policy.readable),
        ],
        devices=["/dev/null", *([policy.terminal] if policy.terminal else [])],
        makes_folders=profile.makes_folders,
    )
