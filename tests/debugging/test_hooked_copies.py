"""The copy with hooks must build wherever the program does, and must do the same."""

import pytest
from debugging_examples import marker

from grader.languages.base import Junk
from grader.model.cases import Dialogue

IN_C = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define EACH(i, n) for (i = 0; i < n; i++)
#define NEW(type) ((type *)malloc(sizeof(type)))
typedef struct node Node;
struct node { int value; Node *next; unsigned mark : 1; union { int a; char b; }; };
typedef struct { char name[8]; struct { int x, y; } at; int (*act)(int); } Thing;
enum colour { RED, BLUE };
old(a, b) int a, b; { int sum; sum = a + b; return sum; }
static unsigned long twice(int n) { if (n) return 2 * n; else if (!n) return 0; }
const char *word(enum colour c) { switch (c) { case RED: return "é"; case BLUE: return "new"; } }
struct node first(int n) { struct node made = {0}; while (n--) if (!n) return made; }
int same(int n) { return n ? same(n - 1) + 1 : 0; }
void (*chosen(int n))(int) { if (n) return exit; }
int main(void) {
    int i, n = 3, grid[2][2], *rows[2], (*whole)[2], (*call)(int);
    register int quick;
    const int fixed;
    volatile int shaky;
    struct local { int only; } mine;
    union { int a; char b; } either;
    Thing things[2]; Node node, *head = NEW(Node), *more = (Node *) malloc(n * sizeof *more);
    int varied[n];
    char text[9] /* a comment */, other[9];
    EACH(i, 2) grid[i][0] = i;
    rows[0] = &n; whole = grid; call = same; quick = 1; mine.only = 1; either.a = 1;
    if (n) shaky = n;
    things[1].at.x = 1; node.value = 2; head->value = 3; more[1].value = 4; varied[0] = 5;
    strcpy(text, "a"); strcpy(other, text);
    if (n > 5) for (i = 0; i < 2; i++) if (i) n++; else n--; else n += 10;
    if (n > 99) while (n) n--; else n++;
    switch (n) { case 14: ; int inner[2]; inner[0] = 1; n += inner[0]; break; default: break; }
    do n++; while (n < 20);
    for (int a, b = 0; b < 2; b++) { if (b) n += a; else a = 1; }
again:
    if (n++ < 25) goto again; else n *= 2;
#ifndef NEVER
    int optional[2];
    optional[0] = 1;
#endif
    n += optional[0];
    printf("%d %d %lu %s %d\n", n, old(1, 2), twice(2), word(RED), first(1).value + call(2));
    printf("%d %d %d %s\n", whole[1][0] + *rows[0], quick + shaky + mine.only + either.a,
           things[1].at.x + node.value + head->value + more[1].value + varied[0], other);
}
"""
IN_CPP = r"""
#include <array>
#include <iostream>
#include <map>
#include <vector>
using namespace std;
template <class T> class Box {
    struct Link { T item; Link *next; Link(T i) : item(i) { next = 0; } };
    T spare; int used[2]; Link *top;
    static int made;
public:
    Box() { clear(); }
    Box(const Box &other);
    void clear() { top = nullptr; used[0] = 0; }
    void put(T item) { top = new Link(item); used[0]++; }
    T get() const { if (top) return top->item; }
    bool operator<(const Box &other) const { if (top) return true; }
    Box &operator=(const Box &) { return *this; }
    operator bool() const { return top; }
};
template <class T> Box<T>::Box(const Box &) { clear(); }
class Account {
    string name; double sum;
public:
    void open() { sum = 1; } double get() { return sum; }
};
struct Base { int id; virtual int kind() { return 1; } virtual ~Base() {} };
struct Derived : Base { int more; Derived() = default; int kind() override { return 2; } };
struct Loud { int n; Loud() { cout << "made "; start(); } void start() { n = 1; } } global;
struct Literal { int a, b; constexpr Literal() : a(1), b(2) {} };
enum class Side { left, right };
Side pick(int n) { if (n) return Side::right; }
string named(int n) { if (n) return "some"; }
auto later(int n) -> int { if (n) return n; }
vector<int> *none(int n) { if (n) return nullptr; }
constexpr int sum(int n) { int all = 0; for (int i = 0; i < n; i++) all += i; return all; }
namespace inner { int deep(int n) { if (n) return deep(n - 1); return 0; } }
int main() {
    Box<string> words; Box<int> numbers; Account account; Derived derived; Loud loud, louder[2];
    array<int, 2> pair; map<int, int> seen; string lines[2]; size_t at; Side side; Literal literal;
    int fixed[sum(3)], **rows = new int *[2], *one = new int, *set = new int[2]();
    vector<int> room; room.reserve(4);
    auto count = [&](int n) { int all; all = 0; while (n--) all++; return all; };
    words.put("a"); numbers.put(2); account.open(); derived.more = 3; pair[0] = 4; fixed[0] = 5;
    *one = 6; rows[0] = one; lines[0] = "b";
    if (*one) at = 1, side = pick(1);
    for (auto &line : lines) line += "c";
    try { int risky[2]; risky[0] = 1; throw risky[0]; } catch (int n) { cout << n; }
    cout << words.get() << numbers.get() << account.get() << derived.more << loud.n << global.n
         << pair[0] << fixed[0] << *rows[0] << set[1] << at << int(side) << named(1) << later(1)
         << count(2) << lines[0] << !none(1) << (numbers < numbers) << inner::deep(2) << literal.b;
}
"""


@pytest.mark.parametrize(
    ("suffix", "text"), [("c", IN_C.replace("\n", "\r\n")), ("cc", IN_CPP)], ids=["c", "c++"]
)
def test_junk_in_all_that_is_never_read_changes_nothing(suffix, text):
    cases = [Dialogue("", ())]
    with marker(suffix).executor.build({f"main.{suffix}": text}) as built:
        assert built.report.built, built.report.output
        count = len(built.program.suspicions().unset)
        usual = built.run(cases)
        assert usual[0].ending.clean and count > 15
        assert built.run(cases, Junk(0x7B, 0, count)) == usual
