#ifndef LIST_H
#define LIST_H
template <typename T>
class List
{
public:
    List() : front(0) {}
    List(const List &other) : front(0) { for (int i = 0; i < other.size(); i++) push_back(other.at(i)); }
    ~List() { delete front; }
    void push_front(const T &value) { front = new Elem{value, front}; }
    void push_back(const T &value)
    {
        Elem **e = &front;
        for (; *e != 0; e = &(*e)->after);
        *e = new Elem{value, 0};
    }
    bool remove(const T &value)
    {
        Elem **e = &front;
        while (*e != 0 && !((*e)->val == value)) e = &(*e)->after;
        Elem *hit = *e;
        if (hit == 0) return false;
        *e = hit->after;
        delete hit;
        return true;
    }
    int size() const { int s = 0; for (Elem *e = front; e != 0; e = e->after) ++s; return s; }
    T at(int index) const { Elem *e = front; for (int i = 0; i < index; ++i) e = e->after; return e->val; }
private:
    struct Elem { T val; Elem *after; };
    Elem *front;
};
#endif
