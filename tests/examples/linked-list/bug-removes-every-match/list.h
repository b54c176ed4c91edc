#ifndef LIST
#define LIST
template <typename T> struct ListNode { T key; ListNode *nxt; };

template <typename T> class List {
    typedef ListNode<T> LN;
    LN *hd;
public:
    List() : hd(nullptr) {}
    List(const List &other) : hd(nullptr) { for (int k = other.size(); k-- > 0;) push_front(other.at(k)); }
    ~List() { for (LN *q; hd; hd = q) { q = hd->nxt; delete hd; } }
    void push_front(const T &value) { hd = new LN{value, hd}; }
    void push_back(const T &value) { LN **q = &hd; while (*q) q = &(*q)->nxt; *q = new LN{value, nullptr}; }
    bool remove(const T &value) {
        bool found = false;
        LN **q = &hd;
        while (*q) {
            LN *here = *q;
            if (here->key == value) { *q = here->nxt; delete here; found = true; }
            else q = &here->nxt;
        }
        return found;
    }
    int size() const { int k = 0; for (LN *q = hd; q; q = q->nxt) k++; return k; }
    T at(int index) const { LN *q = hd; while (index != 0) { q = q->nxt; --index; } return q->key; }
};
#endif
