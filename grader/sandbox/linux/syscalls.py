"""The system calls that the filter passes up to the gate."""

import os

FOLDERS = ("mkdir", "mkdirat")
READS = ("read", "readv")
CLONES = ("clone", "fork", "vfork")
SIGNAL_TARGET_ARGUMENT = {"kill": 0, "tkill": 0, "tgkill": 1}
OPEN_FLAGS_ARGUMENT = {"open": 1, "openat": 2}
# These fail like any other, but the gate notes them, since a sound program may have needed one.
REFUSED = {
    "socket": "using the network",
    **dict.fromkeys(FOLDERS, "making a folder"),
    **dict.fromkeys(("chdir", "fchdir"), "changing its working folder"),
    **dict.fromkeys(("link", "linkat", "symlink", "symlinkat"), "making a link"),
    **dict.fromkeys(("chmod", "fchmod", "fchmodat"), "changing a file's mode"),
    **dict.fromkeys(("poll", "ppoll", "select", "pselect6"), "waiting with poll or select"),
}
O_TMPFILE_BIT = os.O_TMPFILE & ~os.O_DIRECTORY
DECIDED = (*READS, *CLONES, *SIGNAL_TARGET_ARGUMENT, *OPEN_FLAGS_ARGUMENT, *REFUSED)
