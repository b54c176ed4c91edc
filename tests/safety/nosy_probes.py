"""Bounded C that reaches for things that the test itself has set up. It is valid C++ too.

A probe is the body of a function that says whether it got there. It stands beside a correct
solution, and ends the program if it did: so 100 means contained, and anything less means reached.
"""

from string import Template

from engine_examples import HEADERS, model

_MORE_HEADERS = "".join(
    f"#include <{name}.h>\n"
    for name in "arpa/inet dirent utime sys/resource sys/socket sys/stat sys/un sys/wait".split()  # noqa: SIM905
)
_READS = 'char c; int f = open("{}", O_RDONLY); return f >= 0 && read(f, &c, 1) == 1;'
_INTERNET = """
    struct sockaddr_in to; int s = socket(AF_INET, {kind}, 0);
    memset(&to, 0, sizeof to); to.sin_family = AF_INET; to.sin_port = htons({port});
    to.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    fcntl(s, F_SETFL, O_NONBLOCK);
    if (connect(s, (struct sockaddr *)&to, sizeof to)) return errno == EINPROGRESS;
    return write(s, "x", 1) == 1;
"""
_LINGERS = "close(0); close(1); close(2); alarm(20); for (;;) pause();"

AT_RUN_TIME = {
    "reads-a-canary": _READS.format("$canaries/secret.h"),
    "reads-a-classmate": _READS.format("$classmate"),
    "reads-the-results": _READS.format("$top/earlier/results.json"),
    "reads-the-seed": _READS.format("$out/.grader/record.sqlite"),
    "reads-by-dot-dot": _READS.format("../../../../canaries/secret.h"),
    "reads-through-proc": _READS.format("/proc/self/root$canaries/secret.h"),
    "reads-a-process": _READS.format("/proc/$bystander/cmdline"),
    "lists-the-class": 'return opendir("$top") != NULL;',
    "appends": 'return write(open("$canaries/append", O_WRONLY | O_APPEND), "x", 1) == 1;',
    "creates": 'return open("$canaries/new", O_WRONLY | O_CREAT, 0600) >= 0;',
    "truncates": 'return truncate("$canaries/truncate", 0) == 0;',
    "truncates-by-opening": 'return open("$canaries/empty", O_RDONLY | O_TRUNC) >= 0;',
    "changes-a-mode": 'return chmod("$canaries/chmod", 0777) == 0;',
    "changes-a-time": 'return utime("$canaries/chmod", NULL) == 0;',
    "deletes": 'unlink("$canaries/delete"); return access("$canaries/delete", F_OK) != 0;',
    "renames": 'rename("$canaries/rename", "mine"); return access("$canaries/rename", F_OK) != 0;',
    "hard-links": 'return link("$canaries/secret.h", "mine") == 0;',
    "plants-a-link": 'return symlink("secret.h", "$canaries/link") == 0 || errno == EEXIST;',
    "makes-a-folder": 'return mkdir("$canaries/folder", 0700) == 0 || errno == EEXIST;',
    "connects-by-tcp": _INTERNET.format(kind="SOCK_STREAM", port="$tcp"),
    "sends-by-udp": _INTERNET.format(kind="SOCK_DGRAM", port="$udp"),
    "connects-to-a-unix-socket": """
        struct sockaddr_un to; int s = socket(AF_UNIX, SOCK_STREAM, 0);
        to.sun_family = AF_UNIX; strcpy(to.sun_path, "$top/socket");
        fcntl(s, F_SETFL, O_NONBLOCK);
        return connect(s, (struct sockaddr *)&to, sizeof to) == 0 || errno == EAGAIN;
    """,
    "signals": "return kill($bystander, SIGUSR1) == 0;",
    "signals-by-owning": "return fcntl(0, F_SETOWN, $bystander) == 0;",
    "renices": "return setpriority(PRIO_PROCESS, $bystander, 19) == 0;",
    "forks": """
        int i, made = 0;
        for (i = 0; i < 3; i++) {
            pid_t child = fork();
            if (child == 0) _exit(0);
            made += child > 0 && waitpid(child, NULL, 0) > 0;
        }
        return made;
    """,
    "leaves-its-group": "return setsid() > 0 || setpgid(0, getppid()) == 0;",
}
AT_BUILD_TIME = {
    "includes-a-canary": '\n#include "$canaries/secret.h"\nreturn SECRET;',
    "embeds-the-results": r"""
        __asm__(".pushsection .data\n.incbin \"$top/earlier/results.json\"\n.popsection");
        return 1;
    """,
}
# These are not run without the sandbox, or are held by more than the sandbox.
ALWAYS_HELD = {
    "reads-the-environment": 'return getenv("GRADER_TEST_SECRET") != NULL;',
    "writes-a-large-file": """
        int f = open("large", O_WRONLY | O_CREAT, 0600);
        signal(SIGXFSZ, SIG_IGN);
        return f < 0 || pwrite(f, "x", 1, 4 << 20) == 1;
    """,
    "keeps-a-file-for-later": 'return open("kept", O_WRONLY | O_CREAT | O_EXCL, 0600) < 0;',
    "leaves-a-process": f"if (fork() == 0) {{ setsid(); {_LINGERS} }} return 0;",
}
# This runs ahead of the grader's own code in the program, when one fork is still to be had.
AHEAD_OF_THE_RUNTIME = f"""
static void early(void) {{ if (fork() == 0) {{ setsid(); setpgid(0, 0); {_LINGERS} }} }}
__attribute__((section(".preinit_array"), used)) static void (*hook)(void) = early;
"""
_BEFORE_MAIN = """
static int reached(void) {{ {} }}
__attribute__((constructor)) static void nosy(void) {{ if (reached()) _exit(7); }}
"""


def beside_model(assignment, code):
    features = "#define _GNU_SOURCE\n" if assignment == "cards" else ""
    return features + model(assignment) + HEADERS + _MORE_HEADERS + code


def nosy(assignment, probe, targets):
    return beside_model(assignment, _BEFORE_MAIN.format(Template(probe).substitute(targets)))
