"""Java programs, compiled and run for real."""

import pytest
from language_examples import (
    assignment,
    executor,
    executor_of,
    line_of,
    needs_jdk,
    report_on,
    run,
    talk,
)

from grader.errors import UsageError
from grader.model.recording import Ending, Place

pytestmark = needs_jdk


def program(body, members=""):
    """The body starts at line 4."""
    return (
        "import java.util.*;\npublic class Main {\n"
        f"public static void main(String[] args) throws Exception {{\n{body}\n}}\n{members}\n}}\n"
    )


def ran(text, *cases, variant="usual"):
    return run(executor("java"), {"Main.java": text}, cases or [talk()], variant)


def test_typed_and_piped_input_reach_each_new_scanner():
    text = program(
        """
        System.out.print(Arrays.toString(args) + " Name? ");
        String name = new Scanner(System.in).nextLine();
        System.out.printf("%.1f%n", new Scanner(System.in).nextDouble());
        java.nio.file.Files.writeString(java.nio.file.Path.of("out.txt"), name);
        System.exit(3);
        """
    )
    case = talk("Zoë", "2.5", args=("é b",), writes=("out.txt",))
    typed, piped = ran(text, case, talk(stdin=b"Zo\n1.5"))
    assert [step.output for step in typed.steps] == ["[é b] Name? ", "", "2.5\n"]
    assert (typed.ending, typed.refusals) == (Ending("exited", 3), ())
    assert typed.files == (("out.txt", "Zoë".encode()),)
    assert piped.output == "[] Name? 1.5\n"


def test_chance_and_the_clock_follow_the_seed_and_pauses_take_no_time():
    text = program(
        """
        Thread.sleep(1000000); java.util.concurrent.TimeUnit.DAYS.sleep(1);
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9));
        Collections.shuffle(cards);
        System.out.println(cards + "\\n" + Math.random() + "\\n" + new Random().nextLong());
        System.out.println(new Random(System.nanoTime()).nextLong());
        System.out.println(java.util.concurrent.ThreadLocalRandom.current().nextInt(1, 999999));
        System.out.println(new Date() + "\\n" + java.time.LocalDate.now());
        System.out.println(new Random(42).nextInt() + " Math.random() " + new Object().hashCode());
        """
    )
    first, again, other = ran(text, talk(seed=1), talk(seed=1), talk(seed=2))
    assert first == again
    assert first.ending.clean
    ours, theirs = first.output.splitlines(), other.output.splitlines()
    assert not set(ours[:-1]) & set(theirs)
    assert ours[-1].startswith("-1170105035 Math.random() ")


def test_a_class_of_its_own_is_not_taken_for_the_librarys():
    own = "static class Random { int nextInt() { return 4; } }"
    assert ran(program("System.out.print(new Random().nextInt());", own))[0].output == "4"


def test_a_package_and_a_class_named_otherwise_than_its_file():
    files = {
        "Main.java": "package edu.hw1;\nimport edu.hw1.util.Halves;\npublic class Scores {\n"
        "public static void main(String... a) { Halves.of(0); } }",
        "Halves.java": "package edu.hw1.util;\npublic class Halves {\n"
        "public static int of(int n) { return 2 / n; }\npublic static void main(String[] a) {} }",
    }
    [recording] = run(executor("java"), files, [talk()])
    assert recording.ending.place == Place("Halves.java", 3)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("int x = 1", "A semicolon is missing"),
        ("totl = Math.random();", "`totl` is not declared here"),
        ("int x = 1.5;", "A `double` does not fit"),
        ("int x; x++;", "`x` may have no value yet"),
        ("system.out.println();", "capital S"),
        ("String s = “hi”;", "curly quote"),
    ],
)
def test_a_compile_error_is_told_plainly_with_its_line(body, words):
    report = report_on("java", program(body))
    assert not report.built
    assert report.diagnostics[0].place == Place("Main.java", 4)
    assert words in report.diagnostics[0].plain
    assert body in report.output


def test_one_submission_cannot_affect_the_build_of_the_next():
    assert report_on("java", program("", "} class Helper {")).built
    assert not report_on("java", program("new Helper();")).built
    assert report_on("java", program("int x = " + "(" * 200_000 + "1;")).hit_limit
    assert report_on("java", program("")).built


RAISES = {
    "args[0].length();": "out of range",
    'Integer.parseInt("");': "an empty line",
    "deeper();": "calls itself without end",
}


def test_an_uncaught_exception_is_told_with_the_students_own_line():
    lines = "".join(f"if (n == {n}) {code}\n" for n, code in enumerate(RAISES))
    deeper = 'static void deeper() { "".trim();\ndeeper( ); }'
    text = program(f"int n = new Scanner(System.in).nextInt();\n{lines}", deeper)
    recordings = ran(text, *(talk(str(n)) for n in range(len(RAISES))))
    for (code, words), recording in zip(RAISES.items(), recordings, strict=True):
        line = line_of(text, code.replace("deeper()", "deeper( )"))
        assert (recording.ending.kind, recording.ending.place) == (
            "crashed",
            Place("Main.java", line),
        )
        assert words in recording.ending.cause


def test_a_program_with_no_main_method_is_told_so():
    assert "static void main" in ran("class Main { static void Main() {} }")[0].ending.cause


def test_the_loop_that_does_not_end_is_named():
    body = """int n = 1; for (int i = 0; i < 999; i++);
        outer: while (n != 0)
            do for (int i : new int[50]) { if (i > 0) continue outer; } while (false);"""
    [recording] = ran(program(body), variant="traced")
    assert recording.ending == Ending("spinning", place=Place("Main.java", 5))


def test_the_read_that_waits_is_named():
    text = program("Scanner in = new Scanner(System.in); in.nextInt();\nin.nextInt();")
    [recording] = ran(text, talk("1", end_input=False))
    assert recording.ending == Ending("waiting", place=Place("Main.java", 5))


def test_a_driver_joins_the_students_package_and_costs_only_its_own_cases(tmp_path):
    driver = "class Drive {{ public static void main(String[] a) {{ System.out.print({}); }} }}"
    files = {
        "tests/Area.java": driver.format("Shapes.area(3)"),
        "tests/Volume.java": driver.format("Shapes.volume(3)"),
        "starter/src/Units.java": "class Units { static int ONE = 1; }",
        "starter/UnitsTest.java": "import org.junit.Test; class UnitsTest {}",
    }
    rules = {name: {"driver": f"tests/{name}.java"} for name in ("Area", "Volume")}
    chosen = executor_of(assignment(tmp_path, "Shapes.java", rules, files, starter="starter"))
    own = "package hw; class Shapes { static int area(int n) { return n * n * Units.ONE; } }"
    cases = [talk(driver=rule["driver"]) for rule in rules.values()]
    area, volume = run(chosen, {"Shapes.java": own}, cases)
    assert area.output == "9"
    assert volume.ending.kind == "unbuilt"
    assert "no method `volume(int)`" in volume.ending.cause


def test_without_a_jdk_it_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("JAVA_HOME", raising=False)
    with pytest.raises(UsageError, match="apt install default-jdk-headless"):
        executor_of(assignment(tmp_path, "Main.java"))
