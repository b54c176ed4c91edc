#pragma once
template <typename T> class List {
  struct N { T v; N *nx; } *h = nullptr;
  int n = 0;
 public:
  List() = default;
  List(const List &o) : n(o.n) {
    N **p = &h;
    for (N *s = o.h; s; s = s->nx, p = &(*p)->nx) *p = new N{s->v, nullptr};
  }
  ~List() { while (N *d = h) { h = d->nx; delete d; } }
  void push_front(const T &v) { h = new N{v, h}; ++n; }
  void push_back(const T &v) {
    N **p = &h;
    while (*p) p = &(*p)->nx;
    *p = new N{v, nullptr};
    ++n;
  }
  bool remove(const T &v) {
    for (N **p = &h; *p; p = &(*p)->nx)
      if ((*p)->v == v) { N *d = *p; *p = d->nx; delete d; --n; return true; }
    return false;
  }
  int size() const { return n; }
  T at(int i) const { N *p = h; for (; i > 0; --i) p = p->nx; return p->v; }
};
