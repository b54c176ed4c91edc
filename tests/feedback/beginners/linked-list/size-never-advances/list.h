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
        while (head) { Node *old = head; head = head->next; delete old; }
    }
    void push_front(const T &value) { head = new Node{value, head}; }
    void push_back(const T &value) {
        Node **link = &head;
        while (*link) link = &(*link)->next;
        *link = new Node{value, nullptr};
    }
    bool remove(const T &value) {
        for (Node **link = &head; *link; link = &(*link)->next)
            if ((*link)->data == value) {
                Node *old = *link;
                *link = old->next;
                delete old;
                return true;
            }
        return false;
    }
    int size() const {
        unsigned count = 0;
        Node *cur = head;
        while (cur != nullptr) {
            count++;
        }
        return count;
    }
    T at(int index) const {
        Node *cur = head;
        while (index-- > 0) cur = cur->next;
        return cur->data;
    }
};

#endif
