#pragma once
template <typename T> class List
{
public:
    List() {}
    List(const List &other)
    {
        Cell *c = other.first;
        while (c != nullptr) { push_back(c->item); c = c->link; }
    }
    ~List()
    {
        for (Cell *c = first, *after; c != nullptr; c = after) { after = c->link; delete c; }
    }
    void push_front(const T &value)
    {
        first = new Cell(value, first);
        if (++length == 1) last = first;
    }
    void push_back(const T &value)
    {
        Cell *c = new Cell(value, nullptr);
        if (length++ == 0) first = c; else last->link = c;
        last = c;
    }
    bool remove(const T &value)
    {
        Cell *before = nullptr, *c = first;
        while (c != nullptr && !(c->item == value)) { before = c; c = c->link; }
        if (c == nullptr) return false;
        if (c == first) first = c->link; else before->link = c->link;
        if (c == last) last = before;
        delete c;
        length--;
        return true;
    }
    int size() const { return length; }
    T at(int index) const
    {
        Cell *c = first;
        for (int i = 0; i < index; i++) c = c->link;
        return c->item;
    }
private:
    struct Cell
    {
        Cell(const T &i, Cell *l) : item(i), link(l) {}
        T item;
        Cell *link;
    };
    Cell *first = nullptr, *last = nullptr;
    int length = 0;
};
