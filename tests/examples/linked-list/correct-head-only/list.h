#ifndef LIST_H
#define LIST_H
template <typename T>
class List {
    struct Node { T data; Node *next; };
    Node *head;
public:
    List() : head(nullptr) {}
    List(const List &other) : head(nullptr) {
        for (Node *n = other.head; n; n = n->next) push_back(n->data);
    }
    ~List() {
        while (head) { Node *n = head->next; delete head; head = n; }
    }
    void push_front(const T &value) { head = new Node{value, head}; }
    void push_back(const T &value) {
        if (!head) { push_front(value); return; }
        Node *n = head;
        while (n->next) n = n->next;
        n->next = new Node{value, nullptr};
    }
    bool remove(const T &value) {
        Node *prev = nullptr;
        for (Node *n = head; n; prev = n, n = n->next) {
            if (n->data == value) {
                if (prev) prev->next = n->next; else head = n->next;
                delete n;
                return true;
            }
        }
        return false;
    }
    int size() const {
        int c = 0;
        for (Node *n = head; n; n = n->next) c++;
        return c;
    }
    T at(int index) const {
        Node *n = head;
        while (index--) n = n->next;
        return n->data;
    }
};
#endif
