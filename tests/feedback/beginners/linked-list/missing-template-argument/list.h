#ifndef LINKED_LIST_H
#define LINKED_LIST_H

template <typename T>
class List {
public:
    List();
    List(const List &other);
    ~List();
    void push_front(const T &value);
    void push_back(const T &value);
    bool remove(const T &value);
    int size() const;
    T at(int index) const;
private:
    struct Node { T info; Node *link; };
    Node *start;
};

template <typename T>
List<T>::List() { start = nullptr; }

template <typename T>
List<T>::List(const List &other) {
    start = nullptr;
    for (int i = other.size() - 1; i >= 0; i--) push_front(other.at(i));
}

template <typename T>
List<T>::~List() { while (start != nullptr) remove(at(0)); }

template <typename T>
void List<T>::push_front(const T &value) { start = new Node{value, start}; }

template <typename T>
void List<T>::push_back(const T &value) {
    if (start == nullptr) return push_front(value);
    Node *p = start;
    while (p->link) p = p->link;
    p->link = new Node{value, nullptr};
}

template <typename T>
bool List<T>::remove(const T &value) {
    for (Node *p = start, *q = nullptr; p; q = p, p = p->link) {
        if (p->info == value) {
            if (q) q->link = p->link; else start = p->link;
            delete p;
            return true;
        }
    }
    return false;
}

template <typename T>
int List::size() const {
    int k = 0;
    for (Node *p = start; p; p = p->link) k++;
    return k;
}

template <typename T>
T List<T>::at(int index) const {
    Node *p = start;
    while (index--) p = p->link;
    return p->info;
}

#endif
