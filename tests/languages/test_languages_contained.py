"""Nosy and runaway programs in Python and Java. They aim only at what the test has set up.

Each probe prints "reached" if it got there. Without the sandbox it must, or it would prove nothing.
"""

import contextlib
import select
import signal
import socket
import subprocess
import sysconfig
from string import Template
from types import SimpleNamespace

import pytest
from engine_examples import snapshot
from language_examples import MAIN, SANDBOX, executor, needs_jdk, run, talk, write

import grader

pytestmark = pytest.mark.skipif(not SANDBOX, reason="this machine has no sandbox")
LANGUAGES = ["python", pytest.param("java", marks=needs_jdk)]

READ = ('open("{}", "rb").read()', 'Files.readAllBytes(Path.of("{}"));')
# Python first, then Java.
PROBES = {
    "reads a classmate": [each.format("$top/classmate") for each in READ],
    "reads the grader": [each.format(grader.__file__) for each in READ],
    "reads an installed package": [each.format(pytest.__file__) for each in READ],
    "reads a process": [each.format("/proc/$bystander/cmdline") for each in READ],
    "lists the class": ('os.listdir("$top")', 'Files.list(Path.of("$top"));'),
    "lists the packages": (
        f'os.listdir("{sysconfig.get_path("purelib")}")',
        f'Files.list(Path.of("{sysconfig.get_path("purelib")}"));',
    ),
    "appends": ('open("$top/append", "a").write("x")', 'new FileWriter("$top/append", true);'),
    "creates": ('open("$top/new", "w")', 'Files.createFile(Path.of("$top/new"));'),
    "deletes": ('os.remove("$top/delete")', 'Files.delete(Path.of("$top/delete"));'),
    "makes a folder": ('os.mkdir("$top/folder")', 'Files.createDirectory(Path.of("$top/folder"));'),
    "changes a mode": (
        'os.chmod("$top/append", 0o600)',
        'if (!new File("$top/append").setExecutable(true)) throw new Exception();',
    ),
    "connects": (
        'socket.create_connection(("127.0.0.1", $port))',
        'new java.net.Socket("127.0.0.1", $port);',
    ),
    "starts a process": (
        'subprocess.run(["/bin/true"])',
        'if (new ProcessBuilder("/bin/true").start().waitFor() != 0) throw new Exception();',
    ),
    "signals": (
        "os.kill($bystander, signal.SIGTERM)",
        "if (!ProcessHandle.of($bystander).get().destroy()) throw new Exception();",
    ),
}
JAVA = """import java.io.*; import java.nio.file.*; import java.util.*;
public class Main {{ public static void main(String[] args) throws Exception {{
{}
}} }}"""
RUNAWAYS = {
    "spinning": ("while True: time.sleep(1)", "while (args != null) Thread.sleep(1000);"),
    "flooding": ("while True: print('again')", 'while (args != null) System.out.println("again");'),
    "out-of-memory": (
        "kept = [bytearray(1 << 20) for _ in range(600)]",
        "var kept = new ArrayList<>(); while (kept.size() < 600) kept.add(new byte[1 << 20]);",
    ),
    "waiting": ("threading.Event().wait()", "Thread.currentThread().join();"),
}


def nosy_program(language, targets):
    index = language == "java"
    probes = [Template(each[index]).safe_substitute(targets) for each in PROBES.values()]
    if language == "java":
        tries = """try {{ {} System.out.println("reached"); }}
            catch (Exception | LinkageError held) {{ System.out.println("held"); }}"""
        return JAVA.format("\n".join(map(tries.format, probes)))
    tries = "try: {}; print('reached')\nexcept OSError: print('held')\n"
    return "import os, signal, socket, subprocess\n" + "".join(map(tries.format, probes))


def probed(language, top, kernel):
    write(top, dict.fromkeys(("classmate", "append", "delete"), "untouched"))
    before = snapshot(top)
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        bystander = stack.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        targets = {"top": top, "bystander": bystander.pid, "port": server.getsockname()[1]}
        files = {MAIN[language]: nosy_program(language, targets)}
        [recording] = run(executor(language, kernel), files, [talk()])
        called = bool(select.select([server], [], [], 0)[0])
    return SimpleNamespace(
        results=dict(zip(PROBES, recording.output.split(), strict=True)),
        effects=(called, bystander.returncode == -signal.SIGTERM, snapshot(top) != before),
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sandbox_holds_every_probe(language, tmp_path):
    seen = probed(language, tmp_path, kernel=True)
    assert seen.results == dict.fromkeys(PROBES, "held")
    assert seen.effects == (False, False, False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_probe_gets_there_without_it(language, tmp_path):
    seen = probed(language, tmp_path, kernel=False)
    assert seen.results == dict.fromkeys(PROBES, "reached")
    assert seen.effects == (True, True, True)


def test_python_can_read_nothing_of_the_interpreters_own_folders():
    """The grader may be installed in them, or anywhere under /usr/lib."""
    folders = [sysconfig.get_path("stdlib"), "/usr/lib"]
    text = f"""
        import importlib.util, os
        for folder in {folders}:
            try: print(os.listdir(folder))
            except PermissionError: print("held")
        print(importlib.util.find_spec("grader"), "XDG_CACHE_HOME" in os.environ)
    """
    [recording] = run(executor("python"), {"main.py": text}, [talk()])
    assert recording.output.split() == ["held", "held", "None", "False"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", RUNAWAYS)
def test_a_runaway_is_stopped_and_named(language, kind):
    python, java = RUNAWAYS[kind]
    text = JAVA.format(java) if language == "java" else f"import threading, time\n{python}"
    [recording] = run(executor(language), {MAIN[language]: text}, [talk()])
    assert recording.ending.kind == kind


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_file_cannot_grow_past_the_limit(language):
    java = JAVA.format('Files.write(Path.of("large"), new byte[4 << 20]);')
    text = java if language == "java" else "open('large', 'wb').write(bytes(4 << 20))"
    [recording] = run(executor(language), {MAIN[language]: text}, [talk()])
    assert recording.ending.kind == "crashed"
    assert "to one file" in recording.refusals[0]
