#pragma once
template <typename T>
class List {
 public:
  List() : head_(nullptr) {}
  List(const List &other) : head_(Copy(other.head_)) {}
  ~List() { while (head_ != nullptr) head_ = Free(head_); }
  void push_front(const T &value) { head_ = new Node{value, head_}; }
  void push_back(const T &value) { head_ = Add(head_, value); }
  bool remove(const T &value) {
    if (head_->value == value) {
      head_ = Free(head_);
      return true;
    }
    Node *scan = head_;
    while (scan->next != nullptr && !(scan->next->value == value)) scan = scan->next;
    if (scan->next == nullptr) return false;
    scan->next = Free(scan->next);
    return true;
  }
  int size() const {
    int result = 0;
    for (Node *scan = head_; scan != nullptr; scan = scan->next) result++;
    return result;
  }
  T at(int index) const {
    Node *scan = head_;
    for (int i = 1; i <= index; i++) scan = scan->next;
    return scan->value;
  }

 private:
  struct Node { T value; Node *next; };
  static Node *Free(Node *n) { Node *rest = n->next; delete n; return rest; }
  static Node *Copy(Node *n) { return n ? new Node{n->value, Copy(n->next)} : nullptr; }
  static Node *Add(Node *n, const T &v) {
    if (!n) return new Node{v, nullptr};
    n->next = Add(n->next, v);
    return n;
  }
  Node *head_;
};
