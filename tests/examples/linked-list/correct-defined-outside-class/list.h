#ifndef LIST_H_
#define LIST_H_
#include <cstddef>

template <typename T> struct Node {
    T info;
    Node *next;
    Node(const T &x) : info(x), next(NULL) {}
};

template <typename T> class List {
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
    Node<T> *start;
    int howMany;
};

template <typename T> List<T>::List() : start(NULL), howMany(0) {}
template <typename T> List<T>::List(const List &other) : start(NULL), howMany(0) {
    for (int i = other.size() - 1; i >= 0; i--) push_front(other.at(i));
}
template <typename T> List<T>::~List() {
    while (start != NULL) { Node<T> *temp = start; start = start->next; delete temp; }
}
template <typename T> void List<T>::push_front(const T &value) {
    Node<T> *temp = new Node<T>(value);
    temp->next = start;
    start = temp;
    howMany++;
}
template <typename T> void List<T>::push_back(const T &value) {
    if (howMany == 0) return push_front(value);
    Node<T> *temp = start;
    for (int i = 1; i < howMany; i++) temp = temp->next;
    temp->next = new Node<T>(value);
    howMany++;
}
template <typename T> bool List<T>::remove(const T &value) {
    Node<T> *temp = start, *trail = NULL;
    while (temp != NULL) {
        if (temp->info == value) {
            (trail == NULL ? start : trail->next) = temp->next;
            delete temp;
            howMany--;
            return true;
        }
        trail = temp;
        temp = temp->next;
    }
    return false;
}
template <typename T> int List<T>::size() const { return howMany; }
template <typename T> T List<T>::at(int index) const {
    Node<T> *temp = start;
    for (int i = 0; i != index; i++) temp = temp->next;
    return temp->info;
}
#endif
