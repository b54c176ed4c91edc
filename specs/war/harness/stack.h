// stack.h: the starter's Stack, which also tells the grader what is done with it.

#ifndef STACK_H
#define STACK_H

#include "card.h"

enum Error_code { success, fail, underflow, overflow };

typedef Card Stack_entry;

const int maxstack = 52;

class Stack {
public:
    Stack();
    Stack(const Stack &other);
    Stack &operator=(const Stack &other);
    ~Stack();

    bool empty() const;
    int size() const;
    Error_code pop();
    Error_code top(Stack_entry &item) const;
    Error_code push(const Stack_entry &item);

private:
    void report(char action, const Stack_entry *cards, int how_many, const void *caller) const;

    int count;
    Stack_entry entry[maxstack];
    unsigned original;  // numbers each new Stack; its copies keep that number
    unsigned copy;      // numbers each copy, and is 0 in an original
    mutable bool reported;
};

#endif
