#pragma once
// The dummy at the front means no special case for the first element.
template <typename T> class List {
    struct Hook { Hook *next = nullptr; };
    struct Item : Hook { T val; explicit Item(const T &v) : val(v) {} };
    Hook dummy;
    int total = 0;
    Hook *addAfter(Hook *h, const T &v) {
        Item *it = new Item(v);
        it->next = h->next;
        h->next = it;
        total += 1;
        return it;
    }
    void cutAfter(Hook *h) {
        Item *it = static_cast<Item *>(h->next);
        h->next = it->next;
        delete it;
        total -= 1;
    }
public:
    List() {}
    List(const List &other) {
        Hook *end = &dummy;
        for (Hook *h = other.dummy.next; h; h = h->next) end = addAfter(end, static_cast<Item *>(h)->val);
    }
    ~List() { while (total) cutAfter(&dummy); }
    void push_front(const T &value) { addAfter(&dummy, value); }
    void push_back(const T &value) {
        Hook *h = &dummy;
        while (h->next) h = h->next;
        addAfter(h, value);
    }
    bool remove(const T &value) {
        for (Hook *h = &dummy; h->next; h = h->next)
            if (static_cast<Item *>(h->next)->val == value) { cutAfter(h); return true; }
        return false;
    }
    int size() const { return total; }
    T at(int index) const {
        Hook *h = dummy.next;
        for (; index; index--) h = h->next;
        return static_cast<Item *>(h)->val;
    }
};
