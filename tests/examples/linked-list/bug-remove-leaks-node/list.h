#pragma once
template <typename T> class List {
  struct Link { T value; Link *next; };
  Link *first = nullptr;
  int count = 0;
  Link *get(int i) const { Link *l = first; while (i-- > 0) l = l->next; return l; }
public:
  List() {}
  List(const List &other) { for (Link *l = other.first; l; l = l->next) push_back(l->value); }
  ~List() { while (count > 0) { Link *l = first->next; delete first; first = l; count--; } }
  void push_front(const T &value) { first = new Link{value, first}; count++; }
  void push_back(const T &value) {
    if (count == 0) push_front(value);
    else { get(count - 1)->next = new Link{value, nullptr}; count++; }
  }
  bool remove(const T &value) {
    for (int i = 0; i < count; i++) {
      if (get(i)->value == value) {
        if (i == 0) first = first->next;
        else get(i - 1)->next = get(i)->next;
        count--;
        return true;
      }
    }
    return false;
  }
  int size() const { return count; }
  T at(int index) const { return get(index)->value; }
};
