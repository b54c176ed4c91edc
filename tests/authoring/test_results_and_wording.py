"""`compare: results`: model-written programs in other words, and with other results."""

from functools import cache

import pytest
from authoring_examples import assignment, edited, lost, mark, marker, program

from grader.model.config import AssignmentOptions


def typed(*scripts):
    return f"scripts: [{', '.join(f'{{answers: [{each}]}}' for each in scripts)}]"


MODELS = {
    "double": (
        'int n; do { printf("Height: "); scanf("%d", &n); } while (n < 0); printf("%d\\n", 2 * n);',
        {"rejects": typed(-1), "small": typed(1), "large": typed(80)},
    ),
    "largest": (
        'int a, b, c; printf("Numbers: "); scanf("%d %d %d", &a, &b, &c);'
        'int m = a > b ? a : b; m = c > m ? c : m; printf("Largest: %d\\n", m);',
        {"first": typed("9 2 5"), "last": typed("1 4 8", "3 7 7")},
    ),
    "range": (
        'int a, b; printf("Two: "); scanf("%d %d", &a, &b); int low = a < b ? a : b;'
        'printf("Lowest: %d\\n", low); printf("Highest: %d\\n", a + b - low);'
        'printf("Mean: %f\\n", (a + b) / 2.3); puts("Goodbye");',
        {"all": typed("3 9", "206 4", "0 0")},
    ),
    "parity": (
        'int n; while (printf("Number: "), scanf("%d", &n), n)'
        'printf("%d is %s.\\n", n, n % 2 ? "odd" : "even");',
        {"plus": typed("4, 7, 0", "9, 11, 2", "6"), "minus": typed("-3, -8")},
    ),
    "prime": (
        'int n, d = 2; printf("N: "); scanf("%d", &n); while (n % d && d < n) d++;'
        'printf("%d is %s.\\n", n, d == n ? "prime" : "not prime");',
        {"only": typed(7)},
    ),
    "fizz": (
        'int n; printf("Up to: "); scanf("%d", &n); for (int i = 1; i <= n; i++) {'
        'if (i % 3 == 0) printf("Fizz"); if (i % 5 == 0) printf("Buzz");'
        'if (i % 3 && i % 5) printf("%d", i); printf("\\n"); }',
        {"short": typed(5), "long": typed(16)},
    ),
    "guess": (
        'int g; printf("Guess: "); while (scanf("%d", &g), g != 42)'
        'printf(g < 42 ? "Too low. Guess: " : "Too high. Guess: "); puts("Correct!");',
        {"low": typed("1, 42"), "high": typed("50, 43, 42")},
    ),
    "shift": (
        'char s[99]; printf("plain: "); scanf("%98[^\\n]", s); printf("cipher: ");'
        'for (char *p = s; *p; p++) putchar(isalpha(*p) ? *p + 1 : *p); puts("");',
        {"word": typed("BaRFoo"), "text": typed("'be  good, Ann!'")},
    ),
    "triangle": (
        'int h; printf("Rows: "); scanf("%d", &h); for (int r = 1; r <= h; r++)'
        'printf("%*s%.*s\\n", h - r, "", r, "********");',
        {"one": typed(1), "four": typed(4)},
    ),
    "table": (
        'int n; printf("Size: "); scanf("%d", &n); for (int r = 1; r <= n; r++) {'
        'for (int c = 1; c <= n; c++) printf("%4d", r * c); printf("\\n"); }',
        {"three": typed(3), "none": typed(0)},
    ),
    "greeting": (
        'char s[99]; int age; printf("Name: "); scanf("%s", s); printf("Age: "); scanf("%d", &age);'
        'printf("Hello, %s!\\n", s); printf("Next year: %d\\n", age + 1);',
        {"all": typed("Ann, 20", "Bo, 7")},
    ),
    "balance": (
        'int a, b; printf("In and out: "); scanf("%d %d", &a, &b);'
        'printf(a > b ? "Profit: %d\\n" : "Loss: %d\\n", abs(a - b));',
        {"up": typed("9 2", "30 11"), "down": typed("1 5", "4 40")},
    ),
    "match": (
        'int a, b; printf("Points: "); scanf("%d %d", &a, &b);'
        'puts(a > b ? "Player 1 wins!" : a < b ? "Player 2 wins!" : "Tie!");',
        {"first": typed("9 5"), "second": typed("3 7"), "tie": typed("4 4")},
    ),
    "farewell": (
        'int n; while (scanf("%d", &n), n) printf("%d\\n", n * n); puts("Goodbye");',
        {"squares": typed("3, 4, 0"), "ends": typed(0)},
    ),
    "grade": (
        'int n; printf("Score: "); scanf("%d", &n);'
        'puts(n > 89 ? "You get an A grade" : n > 79 ? "You get a B grade" : "You have failed");',
        {"a": typed(90), "b": typed(80, 89), "fails": typed(79)},
    ),
    "character": (
        'int n; printf("Code > "); scanf("%d", &n); printf("It is %c\\n", n);',
        {"letter": typed(65, 98), "mark": typed(61, 62, 40)},
    ),
    "account": (
        'int c, a, b = 0; while (printf("1 Add\\n2 Take\\n3 Show\\n4 End\\n> "),'
        'scanf("%d", &c), c < 4)'
        '{ if (c == 3) { printf("Balance: %d\\n", b); continue; } printf("Sum: "); scanf("%d", &a);'
        'if (c == 1) b += a; else if (a > b) puts("Too much"); else b -= a; } return 0;',
        {"adds": typed("1, 1, 1, 2, 3, 4"), "takes": typed("1, 50, 2, 8, 2, 60, 3, 4")},
    ),
    "squares": (
        'int n; scanf("%d", &n); puts("Root Square");'
        'for (int i = 5; i <= n; i++) printf("%d %d\\n", i, i * i);',
        {"some": typed(7), "none": typed(2)},
    ),
    "hello": ('puts("Hello, world!");', {"says": typed("")}),
    "usage": (
        'if (argc != 2) { puts("Usage: twice N"); return 1; } printf("%d\\n", 2 * atoi(argv[1]));',
        {"works": "scripts: [{args: [4]}, {args: [21]}]", "usage": "scripts: [{args: []}]"},
    ),
}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    @cache
    def folder(name):
        return assignment(tmp_path_factory.mktemp(name), *MODELS[name])

    usual = cache(lambda name: marker(folder(name)))

    def grade(name, *changes, phrases=None):
        options = {"hw": AssignmentOptions(phrases=phrases)}
        marking = marker(folder(name), assignments=options) if phrases else usual(name)
        return mark(marking, program(edited(MODELS[name][0], *changes)))

    return grade


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("double", ("Height: ", "A size from 0 to 100?\\n", '"%d\\n", 2', '"2 x %d = %d", n, 2')),
        ("double", ('printf("Height: ");', "", "2 * n);", "2 * n); getchar(); getchar();")),
        ("double", ("int n;", 'int n; for (int i = 0; i < 300; i++) puts("== Doubler 2.0 ==");')),
        ("double", ("2 * n);", '2 * n); fprintf(stderr, "n + 1 = %d\\n", n + 1);')),
        ("largest", ('"Largest: %d\\n", m', '"Of %d, %d and %d,\\n%d wins.", a, b, c, m')),
        ("largest", ('"Largest: %d\\n", m', '"%d is the top one of %d %d %d", m, a, b, c')),
        ("range", ("Lowest: %d\\n", "min=%d ", "Highest:", "max:\\n", 'puts("Goodbye");', "")),
        ("range", ("(a + b) / 2.3", "(float)(a + b) / 2.3f * (a + b ? 1 : -1)")),
        ("range", ('printf("Highest: ', 'printf("and ', "Lowest: %d\\n", "Lowest: %d ")),
        ("range", ("Lowest: %d\\n", "Lowest: %d", "Highest: %d", " (%d)")),
        ("parity", ('"%d is %s.\\n", n,', '"That number is %s!\\n",', "Number:", "Even or odd?")),
        ("prime", ("%d is %s.", "The number %d: %s", "N: ", "Prime test of ")),
        ("fizz", ('printf("\\n")', 'printf(" ")')),
        ("guess", ("Too low. Guess: ", "That is too LOW\\nNext? ", "Correct!", "You are correct")),
        ("shift", ('"cipher: "', '"\\"%s\\" becomes\\n\\"", s', 'puts("")', 'puts("\\".")')),
        ("triangle", ("%.*s\\n", "%.*s  \\n", "&h);", '&h); printf("Your %d rows:\\n\\n", h);')),
        ("table", ("%4d", "%d\\t")),
        ("greeting", ("Hello, %s!\\n", "Hi %s, ", "Next year: %d", "you will be %d.")),
        ("balance", ("Profit: %d", "You made a profit of %d", "Loss: %d", "A loss of %d")),
        (
            "match",
            ("Player 1 wins!", "Winner: 1", "Player 2 wins!", "Winner: 2", "Tie", "It is a tie"),
        ),
        ("grade", ("You get an A grade", "Letter: A", "You get a B grade", "B")),
        ("character", ("It is %c", "character = %c")),
        ("squares", ('puts("Root Square");', "")),
        ("hello", ("Hello, world", "hello,  World")),
        ("usage", ('puts("Usage: twice N")', 'fputs("Give me one number", stderr)')),
    ],
)
def test_other_words_cost_nothing(graded, name, changes):
    result = graded(name, *changes)
    assert (result.status, lost(result), result.reviews) == ("graded", {}, ())


@pytest.mark.parametrize(
    ("name", "changes", "rules", "cause"),
    [
        ("double", ("n < 0", "0"), "rejects", "ends early"),
        ("double", ("2 * n", "n"), "small large", "wrong result"),
        (
            "double",
            ('printf("Height: ");', "", 'printf("%d\\n", 2 * n);', ""),
            "rejects small large",
            "",
        ),
        (
            "largest",
            ('"Largest: %d\\n", m', '"Of %d, %d, %d: %d", a, b, c, a'),
            "last",
            "wrong result",
        ),
        ("largest", ('"Largest: %d\\n", m', '"%d %d %d", a, b, c'), "first last", ""),
        (
            "largest",
            ("m);", 'm); if (b == c) printf("Largest: %d\\n", c);'),
            "last",
            "extra result",
        ),
        ("range", ("Lowest", "X", "Highest", "Lowest", "X", "Highest"), "all", "wrong result"),
        ("range", ("%f", "%.3f"), "all", "wrong result: mean"),
        ("parity", ("n % 2", "n % 2 == 1"), "minus", "wrong message: is odd"),
        ("parity", ("n % 2", "n % 2 == 0", "%d is", "That %d is"), "plus minus", "wrong message"),
        ("parity", ('n, n % 2 ? "odd" : "even"', 'n, ""'), "plus minus", ""),
        ("parity", ('", n, n', '", abs(n), n'), "minus", "wrong result"),
        ("prime", ("d == n", "d != n"), "only", "wrong message"),
        ("fizz", ("if (i % 5 == 0)", "else if (i % 5 == 0)"), "long", ""),
        ("fizz", ("i <= n", "i <= n + 1"), "short long", ""),
        ("guess", ("g < 42", "g > 42"), "low high", "wrong message"),
        ("shift", ("*p + 1", "tolower(*p) + 1"), "word text", "capitals"),
        ("shift", ("p++) putchar", "p++) if (*p != ',') putchar"), "text", "wrong result"),
        ("shift", ('puts("");', 'puts("\\x81\\x82");'), "word text", ""),
        ("triangle", ("h - r,", "0,"), "four", "spacing"),
        ("triangle", ("%.*s\\n", "%.*s"), "four", "wrong row"),
        ("triangle", ("%.*s\\n", "%.*s\\n\\n"), "four", "line breaks"),
        ("triangle", ("r <= h; r++)", "r <= h + 1; r++)"), "one four", "extra row"),
        ("table", ('printf("\\n");', ""), "three", "line breaks"),
        ("greeting", ('"Hello, %s!\\n", s', '"Hello!\\n"'), "all", ""),
        ("balance", ("a > b", "a < b"), "up down", "wrong message"),
        ("match", ("a > b", "a >= b"), "tie", ""),
        ("match", ("Player 2", "Player 1"), "second", "wrong result"),
        ("match", ("Points: ", "Player 1, player 2\\n", "2 wins", "1 wins"), "second", "wrong"),
        ("account", ("b += a", "b = a"), "adds", "wrong result"),
        ("farewell", ('puts("Goodbye");', ""), "ends", "missing message"),
        ("grade", ("n > 89", "n > 90"), "a", "wrong result"),
        ("character", ('", n)', '", n == 62 ? 60 : n)'), "mark", "wrong result"),
        ("hello", ("Hello, world!", "Goodbye"), "says", "wrong line"),
        ("hello", ('puts("Hello, world!");', ""), "says", "missing line"),
        ("usage", ('puts("Usage: twice N");', ""), "usage", "says nothing"),
        ("usage", ("return 1", "return 0"), "usage", "exit code"),
    ],
)
def test_other_results_cost_their_rules(graded, name, changes, rules, cause):
    result = graded(name, *changes)
    broken = lost(result)
    assert (result.status, list(broken)) == ("graded", rules.split())
    assert all(found.cause.startswith(cause) for found in broken.values())
    if cause:
        assert len(set(broken.values())) == 1, "one mistake is told once"


ITALIAN = ("%d is %s.", "%d: %s", '"odd"', '"dispari"', '"even"', '"pari"')


def test_unknown_words_are_one_question_whose_answer_settles_it(graded):
    (review,) = graded("parity", *ITALIAN).reviews
    proposals = {line.proposal: (line.phrase,) for line in review.lines}
    assert proposals == {"is even": ("pari",), "is odd": ("dispari",)}
    assert all(line.text in line.context for line in review.lines)
    assert graded("parity", *ITALIAN, phrases=proposals).passes
    swapped = graded("parity", *ITALIAN, "n % 2", "n % 2 == 0", phrases=proposals)
    assert (swapped.status, swapped.score) == ("graded", 0)


def test_unknown_words_in_the_wrong_run_cost_only_that_rule(graded):
    result = graded("parity", *ITALIAN, "n % 2", "n % 2 == 1")
    assert {rule.id: rule.state for rule in result.rules} == {"plus": "unclear", "minus": "broken"}


def test_a_farewell_in_other_words_is_a_question(graded):
    assert graded("farewell", "Goodbye", "Ciao").status == "review"
    assert graded("farewell", "Goodbye", "Ciao", phrases={"goodbye": ("ciao",)}).passes


def test_a_value_that_the_model_lacks_is_a_question(graded):
    chatty = ("m);", 'm); printf("Sum: %d\\n", a + b + c);')
    ((line,),) = (review.lines for review in graded("largest", *chatty).reviews)
    assert (line.phrase, line.proposal) == ("sum", "ignore")
    assert graded("largest", *chatty, phrases={"ignore": ("sum",)}).passes
    assert graded("largest", *chatty, phrases={"wrong": ("sum",)}).score == 0


def proposed(result):
    return {line.proposal: (line.phrase,) for review in result.reviews for line in review.lines}


@pytest.mark.parametrize(
    ("name", "changes", "bug"),
    [
        ("match", ("Player 1", "First", "Player 2", "Second"), ("&a, &b", "&b, &a")),
        ("account", ('puts("Too much")', 'printf("No: %d short\\n", a - b)'), ("b -= a", "b -= 1")),
        (
            "guess",
            ('"Too high. Guess: "', '"Too high, by a margin of just %d.\\nGuess: ", g - 42'),
            ("g < 42", "g < 44"),
        ),
    ],
)
def test_the_proposed_answers_pass_a_right_program_and_no_wrong_one(graded, name, changes, bug):
    asked = graded(name, *changes)
    assert asked.status == "review" and not any(lost(asked).values()), lost(asked)
    assert graded(name, *changes, phrases=proposed(asked)).passes
    assert any(lost(graded(name, *changes, *bug, phrases=proposed(asked))).values())


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("account", ('printf("Balance: %d\\n", b);', "", "return 0", 'printf("Left: %d", b)')),
        (
            "range",
            ('printf("Lowest: %d\\n", low);', "", 'puts("Goodbye")', 'printf("Lowest: %d", low)'),
        ),
    ],
)
def test_right_results_at_another_point_go_to_review(graded, name, changes):
    result = graded(name, *changes)
    assert result.status == "review" and not any(lost(result).values()), lost(result)


def test_true_and_false_are_words(graded):
    changes = ("%d is %s.", "%d is prime: %s", '"prime"', '"true"', '"not prime"', '"false"')
    assert graded("prime", *changes).passes
    assert any(lost(graded("prime", *changes, "d == n", "d != n")).values())
