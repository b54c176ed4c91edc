// stack.cc: the Stack class. Do not change this file.

#include "stack.h"

Stack::Stack() : count(0) {}

bool Stack::empty() const { return count == 0; }

int Stack::size() const { return count; }

Error_code Stack::pop() {
    if (empty()) return underflow;
    count--;
    return success;
}

Error_code Stack::top(Stack_entry &item) const {
    if (empty()) return underflow;
    item = entry[count - 1];
    return success;
}

Error_code Stack::push(const Stack_entry &item) {
    if (count >= maxstack) return overflow;
    entry[count++] = item;
    return success;
}
