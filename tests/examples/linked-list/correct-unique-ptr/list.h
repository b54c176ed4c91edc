#pragma once
#include <memory>
#include <utility>

template <typename T>
class List {
public:
    List() {}
    List(const List &other) {
        for (auto p = other.front_.get(); p; p = p->rest.get()) push_back(p->value);
    }
    ~List() { while (front_) drop(front_); }
    void push_front(const T &value) { insert(front_, value); }
    void push_back(const T &value) {
        Ptr *slot = &front_;
        while (*slot) slot = &(*slot)->rest;
        insert(*slot, value);
    }
    bool remove(const T &value) {
        Ptr *slot = &front_;
        while (*slot && !((*slot)->value == value)) slot = &(*slot)->rest;
        if (!*slot) return false;
        drop(*slot);
        return true;
    }
    int size() const { return size_; }
    T at(int index) const {
        auto p = front_.get();
        while (index-- > 0) p = p->rest.get();
        return p->value;
    }
private:
    struct Link;
    using Ptr = std::unique_ptr<Link>;
    struct Link { T value; Ptr rest; };
    void insert(Ptr &where, const T &v) { where = Ptr(new Link{v, std::move(where)}); size_++; }
    void drop(Ptr &where) { Ptr old = std::move(where); where = std::move(old->rest); size_--; }
    Ptr front_;
    int size_ = 0;
};
