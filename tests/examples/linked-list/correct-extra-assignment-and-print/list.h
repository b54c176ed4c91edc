#ifndef LINKEDLIST_H
#define LINKEDLIST_H
#include <iostream>
#include <utility>

template <typename T>
class List {
public:
    List() : m_head(nullptr), m_size(0) {}
    List(const List &other) : m_head(nullptr), m_size(other.m_size) {
        Entry *mine = nullptr;
        for (Entry *e = other.m_head; e != nullptr; e = e->next) {
            Entry *copy = new Entry{e->payload, nullptr};
            if (mine == nullptr) m_head = copy; else mine->next = copy;
            mine = copy;
        }
    }
    List &operator=(List rhs) { std::swap(m_head, rhs.m_head); std::swap(m_size, rhs.m_size); return *this; }
    ~List() { clear(); }
    bool empty() const { return m_size == 0; }
    void clear() { while (!empty()) pop_front(); }
    void pop_front() { Entry *e = m_head; m_head = e->next; delete e; --m_size; }
    void push_front(const T &value) { m_head = new Entry{value, m_head}; ++m_size; }
    void push_back(const T &value) {
        if (empty()) { push_front(value); return; }
        Entry *e = m_head;
        for (; e->next != nullptr; e = e->next) {}
        e->next = new Entry{value, nullptr};
        ++m_size;
    }
    bool remove(const T &value) {
        if (empty()) return false;
        if (m_head->payload == value) { pop_front(); return true; }
        for (Entry *e = m_head; e->next != nullptr; e = e->next) {
            Entry *victim = e->next;
            if (victim->payload == value) { e->next = victim->next; delete victim; --m_size; return true; }
        }
        return false;
    }
    int size() const { return m_size; }
    T at(int index) const {
        const Entry *e = m_head;
        for (int k = 0; k < index; ++k) e = e->next;
        return e->payload;
    }
    void print() const { for (int k = 0; k < m_size; ++k) std::cout << at(k) << " -> "; std::cout << "end\n"; }
private:
    struct Entry { T payload; Entry *next; };
    Entry *m_head;
    int m_size;
};
#endif
