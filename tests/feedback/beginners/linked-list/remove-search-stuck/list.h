#ifndef LIST_H_
#define LIST_H_

template <typename T>
class List {
public:
    List() : head_(nullptr), tail_(nullptr), count_(0) {}

    List(const List &other) : List() {
        for (int i = 0; i < other.size(); i++) {
            push_back(other.at(i));
        }
    }

    ~List() {
        while (count_ > 0) {
            Cell *gone = head_;
            head_ = gone->next;
            delete gone;
            count_--;
        }
    }

    void push_front(const T &value) {
        head_ = new Cell{value, head_};
        if (count_++ == 0) tail_ = head_;
    }

    void push_back(const T &value) {
        Cell *fresh = new Cell{value, nullptr};
        if (count_++ == 0) head_ = fresh;
        else tail_->next = fresh;
        tail_ = fresh;
    }

    bool remove(const T &value) {
        Cell *prev = nullptr;
        Cell *curr = head_;
        while (curr != nullptr && curr->value != value) {
            prev = curr;
        }
        if (curr == nullptr) return false;
        if (prev == nullptr) head_ = curr->next;
        else prev->next = curr->next;
        if (curr == tail_) tail_ = prev;
        delete curr;
        count_--;
        return true;
    }

    int size() const { return count_; }

    T at(int index) const {
        const Cell *c = head_;
        for (int step = 0; step < index; step++) c = c->next;
        return c->value;
    }

private:
    struct Cell { T value; Cell *next; };
    Cell *head_, *tail_;
    int count_;
};

#endif
