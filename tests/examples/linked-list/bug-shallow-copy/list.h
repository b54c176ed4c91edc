#pragma once
template <typename T> class List {
    struct Node { T d; Node *n; };
    Node *head; int sz;
public:
    List() { head = nullptr; sz = 0; }
    List(const List &other) { head = other.head; sz = other.sz; }
    ~List() { while (head) { Node *t = head; head = t->n; delete t; } }
    void push_front(const T &value) { head = new Node{value, head}; sz++; }
    void push_back(const T &value) {
        Node *t = head;
        while (t && t->n) t = t->n;
        (t ? t->n : head) = new Node{value, nullptr};
        sz++;
    }
    bool remove(const T &value) {
        for (Node *t = head, *b = nullptr; t; b = t, t = t->n)
            if (t->d == value) { (b ? b->n : head) = t->n; delete t; sz--; return true; }
        return false;
    }
    int size() const { return sz; }
    T at(int index) const { Node *t = head; while (index--) t = t->n; return t->d; }
};
