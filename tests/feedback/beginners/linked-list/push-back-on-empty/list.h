#ifndef MY_LIST
#define MY_LIST
#include <cstddef>

template <typename T> class List {
 private:
  struct node { T val; node* nxt; };
  node* front = NULL;
  int n = 0;
  static node* clone(node* p) { return p ? new node{p->val, clone(p->nxt)} : NULL; }
  static void wipe(node* p) { if (p) { wipe(p->nxt); delete p; } }

 public:
  List() {}
  List(const List& other) { front = clone(other.front); n = other.n; }
  ~List() { wipe(front); }
  void push_front(const T& value) { front = new node{value, front}; ++n; }
  void push_back(const T& value) {
    node* walk = front;
    while (walk->nxt != NULL)
      walk = walk->nxt;
    walk->nxt = new node{value, NULL};
    ++n;
  }
  bool remove(const T& value) {
    node *before = NULL, *walk = front;
    while (walk && !(walk->val == value)) { before = walk; walk = walk->nxt; }
    if (!walk) return false;
    (before ? before->nxt : front) = walk->nxt;
    delete walk;
    --n;
    return true;
  }
  int size() const { return n; }
  T at(int index) const {
    node* walk = front;
    for (; index; --index) walk = walk->nxt;
    return walk->val;
  }
};
#endif
