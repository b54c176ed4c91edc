#include <stdexcept>
using namespace std;

template <class T>
class List
{
  struct node { T x; node* next; };
  node* root;
  int len;

  node* walk(int steps) const
  {
    if (steps < 0 || steps >= len) throw out_of_range("That index is not in the list!");
    node* w = root;
    while (steps > 0) { w = w->next; steps--; }
    return w;
  }

public:
  List() { root = 0; len = 0; }
  List(const List& other) : List() { for (node* w = other.root; w; w = w->next) push_back(w->x); }
  ~List() { while (len > 0) remove(root->x); }
  void push_front(const T& value) { root = new node{value, root}; len++; }
  void push_back(const T& value)
  {
    node* fresh = new node{value, 0};
    if (len == 0) root = fresh; else walk(len - 1)->next = fresh;
    len++;
  }
  bool remove(const T& value)
  {
    int pos = 0;
    node* w = root;
    for (; w; w = w->next, pos++) if (w->x == value) break;
    if (!w) return false;
    if (pos == 0) root = w->next; else walk(pos - 1)->next = w->next;
    delete w;
    len--;
    return true;
  }
  int size() const { return len; }
  T at(int index) const { return walk(index)->x; }
};
