// stack.h: a stack of cards. Do not change this file.

#ifndef STACK_H
#define STACK_H

#include "card.h"

enum Error_code { success, fail, underflow, overflow };

typedef Card Stack_entry;

const int maxstack = 52;

class Stack {
public:
    Stack();  // an empty stack

    bool empty() const;
    int size() const;

    // Removes the top item. Gives underflow if there is none.
    Error_code pop();

    // Copies the top item into item. Gives underflow, and leaves item alone, if there is none.
    Error_code top(Stack_entry &item) const;

    // Puts item on top. Gives overflow if the stack already holds maxstack items.
    Error_code push(const Stack_entry &item);

private:
    int count;
    Stack_entry entry[maxstack];
};

#endif
