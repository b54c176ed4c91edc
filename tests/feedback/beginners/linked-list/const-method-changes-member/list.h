#pragma once

template <typename T>
class List {
  class Box {
  public:
    T thing;
    Box *next;
  };
  Box *top = nullptr;
  Box *cursor = nullptr;
  int boxes = 0;

public:
  List() = default;
  List(const List &other) {
    for (Box *b = other.top; b != nullptr; b = b->next) push_back(b->thing);
  }
  ~List() {
    while ((cursor = top) != nullptr) { top = top->next; delete cursor; }
  }
  void push_front(const T &value) { top = new Box{value, top}; boxes += 1; }
  void push_back(const T &value) {
    if (boxes == 0) { push_front(value); return; }
    for (cursor = top; cursor->next; cursor = cursor->next) {}
    cursor->next = new Box{value, nullptr};
    boxes += 1;
  }
  bool remove(const T &value) {
    Box **slot = &top;
    while (*slot && !((*slot)->thing == value)) slot = &(*slot)->next;
    if (!(cursor = *slot)) return false;
    *slot = cursor->next;
    delete cursor;
    boxes -= 1;
    return true;
  }
  int size() const { return boxes; }
  T at(int index) const {
    cursor = top;
    for (int i = 0; i < index; i++) cursor = cursor->next;
    return cursor->thing;
  }
};
