// The starter's Stack, reporting each change. watching/history.py reads the reports.
// One is the action, the cards, a space and the Stack's name: "+A 3", or "=AB 3.1" for a copy.

#include "stack.h"

#include <cstdio>

#include "grader.h"

#define CALLER __builtin_return_address(0)
#if defined(__x86_64__) || defined(__aarch64__)
// A frame starts with its caller's frame and its return address. Under -O0 every call has one.
#define CALLERS_CALLER (((void ***)__builtin_frame_address(0))[0][1])
#else
#define CALLERS_CALLER CALLER
#endif

namespace {

const int MOST_BYTES = 200000;  // less than the recording has room for
const int BYTES_BESIDE_THE_TEXT = 8;
const int MOST_DEALING_LINES = 8;

unsigned originals, copies;
int bytes_used;
bool has_popped;
char last_action;

// A line that pushed cards during the deal, and the line that called its function.
struct Dealing_line {
    const void *line, *called_from;
    bool is_helper;
} dealing_lines[MOST_DEALING_LINES];

// A line that deals, and is also reached from elsewhere, is a helper such as put_card().
// The line that called the helper is then the one that chose the move.
const void *choosing_line(const void *line, const void *called_from) {
    for (int i = 0; i < MOST_DEALING_LINES; i++) {
        Dealing_line &known = dealing_lines[i];
        if (!known.line && !has_popped) {
            known.line = line;
            known.called_from = called_from;
        }
        if (known.line == line) {
            known.is_helper |= known.called_from != called_from;
            return known.is_helper ? called_from : line;
        }
    }
    return line;
}

}  // namespace

void Stack::report(char action, const Stack_entry *cards, int how_many, const void *caller) const {
    if (bytes_used > MOST_BYTES || (action == '?' && last_action == '?')) return;
    last_action = action;
    char text[maxstack + 32];
    int length = 0;
    text[length++] = action;
    for (int i = 0; i < how_many && i < maxstack; i++) {
        unsigned value = cards[i].get_value(), suit = cards[i].get_suit();
        text[length++] = '0' + suit % 4 * 13 + value % 13;
    }
    length += sprintf(text + length, copy ? " %u.%u" : " %u", original, copy);
    bytes_used += length + BYTES_BESIDE_THE_TEXT;
    grader_observe(bytes_used > MOST_BYTES ? "!" : text, caller);
    reported = true;
}

Stack::Stack() : count(0), original(++originals), copy(0), reported(false) {}

Stack::Stack(const Stack &other)
    : count(other.count), original(other.original), copy(++copies), reported(false) {
    for (int i = 0; i < maxstack; i++) entry[i] = other.entry[i];
    if (count) report('=', entry, count, CALLER);
}

Stack &Stack::operator=(const Stack &other) {
    count = other.count;
    for (int i = 0; i < maxstack; i++) entry[i] = other.entry[i];
    if (count || reported) report('=', entry, count, CALLER);
    return *this;
}

Stack::~Stack() {
    if (reported) report('~', entry, 0, CALLER);
}

bool Stack::empty() const { return count == 0; }

int Stack::size() const { return count; }

Error_code Stack::pop() {
    if (empty()) {
        report('?', entry, 0, CALLER);
        return underflow;
    }
    has_popped = true;
    report('-', &entry[--count], 1, CALLER);
    return success;
}

Error_code Stack::top(Stack_entry &item) const {
    if (empty()) {
        report('?', entry, 0, CALLER);
        return underflow;
    }
    item = entry[count - 1];
    return success;
}

Error_code Stack::push(const Stack_entry &item) {
    if (count >= maxstack) return overflow;
    entry[count++] = item;
    report('+', &item, 1, choosing_line(CALLER, CALLERS_CALLER));
    return success;
}
