#pragma once
template <typename T>
class List
{
    class Item
    {
    public:
        T content;
        Item *following;
        Item(const T &c, Item *f) : content(c), following(f) {}
    };
    Item *begin = nullptr;
    int items = 0;
    void unlink(Item *&i) { Item *old = i; i = old->following; delete old; items--; }
public:
    List() {}
    List(const List &other)
    {
        for (Item *i = other.begin; i; i = i->following)
            push_front(i->content);
    }
    ~List() { while (begin) unlink(begin); }
    void push_front(const T &value) { begin = new Item(value, begin); items++; }
    void push_back(const T &value)
    {
        Item *made = new Item(value, nullptr), *i = begin;
        items++;
        if (!i) { begin = made; return; }
        while (i->following) i = i->following;
        i->following = made;
    }
    bool remove(const T &value)
    {
        if (begin && begin->content == value) { unlink(begin); return true; }
        for (Item *i = begin; i && i->following; i = i->following)
            if (i->following->content == value) { unlink(i->following); return true; }
        return false;
    }
    int size() const { return items; }
    T at(int index) const { Item *i = begin; while (index--) i = i->following; return i->content; }
};
