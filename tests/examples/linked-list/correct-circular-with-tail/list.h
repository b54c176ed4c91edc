#pragma once
// only the back is stored; back->succ is the front
template <typename T> class List {
    struct Ring { T elem; Ring *succ; };
    Ring *back = nullptr;
    int num = 0;
public:
    List() {}
    List(const List &other) {
        Ring *r = other.back;
        for (int i = 0; i < other.num; i++) { r = r->succ; push_back(r->elem); }
    }
    ~List() {
        for (; num > 0; num--) { Ring *r = back->succ; delete back; back = r; }
    }
    void push_front(const T &value) {
        Ring *r = new Ring{value, nullptr};
        if (num == 0) back = r; else r->succ = back->succ;
        back->succ = r;
        num++;
    }
    void push_back(const T &value) { push_front(value); back = back->succ; }
    bool remove(const T &value) {
        Ring *p = back;
        for (int i = 0; i < num; i++, p = p->succ) {
            Ring *r = p->succ;
            if (r->elem == value) {
                p->succ = r->succ;
                if (r == back) back = num == 1 ? nullptr : p;
                delete r;
                num--;
                return true;
            }
        }
        return false;
    }
    int size() const { return num; }
    T at(int index) const {
        Ring *r = back;
        for (int i = 0; i <= index; i++) r = r->succ;
        return r->elem;
    }
};
