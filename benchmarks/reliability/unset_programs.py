"""One small assignment, and twenty programs for it that each read memory that was never set.

All are model-written. The line that a finding must name ends in `// unset`.
"""

SPEC = """
name: numbers
files: [main.SUFFIX]
solution: solution
parts:
  all:
    several: {points: 50, text: Several numbers., scripts: [{answers: [3, 4, 9, 2, level]}]}
    one: {points: 20, text: One number., scripts: [{answers: [1, 7, cat]}]}
    many: {points: 30, text: Many numbers., scripts: [{answers: [5, 8, 8, 1, 3, 6, grader]}]}
"""

MODEL = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>
struct totals { int sum; int evens; };
int is_even(int number) {
    if (number % 2 == 0) return 1;
    return 0;
}
int main(void) {
    int count, numbers[20];
    char word[40];
    int i = 0;
    int largest = 0;
    double mean = 0;
    bool has_nine = false;
    struct totals totals = {0, 0};
    int seen[10] = {0};
    char backwards[40] = "";
    printf("How many? ");
    if (scanf("%d", &count) != 1) return 1;
    while (i < count) {
        printf("Number? ");
        if (scanf("%d", &numbers[i++]) != 1) return 1;
    }
    for (int k = 0; k < count; k++) {
        totals.sum += numbers[k];
        if (is_even(numbers[k])) totals.evens++;
        if (numbers[k] > largest) largest = numbers[k];
        if (numbers[k] == 9) has_nine = true;
        mean += numbers[k] / (double)count;
        seen[numbers[k]]++;
    }
    printf("Word? ");
    if (scanf("%39s", word) != 1) return 1;
    for (size_t at = 0; at < strlen(word); at++) backwards[at] = word[strlen(word) - 1 - at];
    printf("Sum %d\\nEvens %d\\nLargest %d\\n", totals.sum, totals.evens, largest);
    printf("Mean %.2f\\nNine %d\\nEights %d\\n", mean, has_nine ? 1 : 0, seen[8]);
    printf("Backwards %s\\n", backwards);
    return 0;
}
"""

_TOTALS, _SEEN, _BACKWARDS = (
    "struct totals totals = {0, 0};",
    "int seen[10] = {0};",
    'char backwards[40] = "";',
)
_STRUCT = "struct totals { int sum; int evens; };"

# The suffix, the name that the finding must give, and what is replaced in the model.
_CHANGES: dict[str, tuple[str, str, dict[str, str]]] = {
    "index": ("c", "i", {"int i = 0;": "int i; // unset"}),
    "index-in-for": (
        "c",
        "k",
        {"for (int k = 0; k < count; k++) {": "for (int k; k < count; k++) { // unset"},
    ),
    "largest": ("c", "largest", {"int largest = 0;": "int largest; // unset"}),
    "real-sum": ("c", "mean", {"double mean = 0;": "double mean; // unset"}),
    "bool-flag": ("c", "has_nine", {"bool has_nine = false;": "bool has_nine; // unset"}),
    "int-flag": ("c", "has_nine", {"bool has_nine = false;": "int has_nine; // unset"}),
    "counts": ("c", "seen", {_SEEN: "int seen[10]; // unset"}),
    "counts-half-set": (
        "c",
        "seen",
        {_SEEN: "int seen[10]; // unset\n    for (int d = 0; d < 8; d++) seen[d] = 0;"},
    ),
    "string-not-ended": ("c", "backwards", {_BACKWARDS: "char backwards[40]; // unset"}),
    "member": ("c", "evens", {_TOTALS: "struct totals totals; // unset\n    totals.sum = 0;"}),
    "malloc": ("c", "seen", {_SEEN: "int *seen = malloc(10 * sizeof(int)); // unset"}),
    "malloc-string": ("c", "backwards", {_BACKWARDS: "char *backwards = malloc(40); // unset"}),
    "realloc": (
        "c",
        "seen",
        {_SEEN: "int *seen = calloc(1, 4);\n    seen = realloc(seen, 400); // unset"},
    ),
    "no-return": (
        "c",
        "is_even",
        {"int number) {": "int number) { // unset", "return 1;\n    return 0;": "return 1;"},
    ),
    "endless-count": (
        "c",
        "waits",
        {"int i = 0;": "int i = 0;\n    long waits; // unset\n    while (waits != 3) waits++;"},
    ),
    "new-array": ("cc", "seen", {_SEEN: "int *seen = new int[10]; // unset"}),
    "new-struct": (
        "cc",
        "all",
        {_TOTALS: "struct totals *all = new struct totals, &totals = *all; // unset"},
    ),
    "constructor": (
        "cc",
        "evens",
        {
            _STRUCT: "struct totals {\n    int sum;\n    int evens; // unset\n"
            "    totals() : sum(0) {}\n};",
            _TOTALS: "struct totals totals;",
        },
    ),
    "beside-a-string": (
        "cc",
        "sum",
        {
            _STRUCT: "#include <string>\nstruct totals { std::string name; int sum, evens = 0; };",
            _TOTALS: "struct totals totals; // unset",
        },
    ),
    "no-return-in-c++": (
        "cc",
        "is_even",
        {
            "int is_even(int number) {": "bool is_even(int number) { // unset",
            "return 1;\n    return 0;": "return true;",
        },
    ),
}


def programs() -> dict[str, tuple[str, str, str]]:
    """The suffix, the name of what is unset, and the text."""
    found = {}
    for name, (suffix, variable, changes) in _CHANGES.items():
        text = MODEL
        for old, new in changes.items():
            text = text.replace(old, new, 1)
        found[name] = suffix, variable, text
    return found
