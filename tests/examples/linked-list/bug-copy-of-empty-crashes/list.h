#pragma once
template <typename T>
class List
{
private:
   struct Rec { T field; Rec *ptr; };
   Rec *top;
   int used;
public:
   List() : top(nullptr), used(0) {}
   List(const List &other) : used(other.used)
   {
      top = new Rec{other.top->field, nullptr};
      Rec *to = top;
      for (Rec *from = other.top->ptr; from; from = from->ptr)
         to = to->ptr = new Rec{from->field, nullptr};
   }
   ~List() { while (used--) { Rec *r = top; top = r->ptr; delete r; } }
   void push_front(const T &value) { top = new Rec{value, top}; used++; }
   void push_back(const T &value)
   {
      Rec *end = nullptr;
      for (Rec *r = top; r; r = r->ptr) end = r;
      if (end) end->ptr = new Rec{value, nullptr}; else top = new Rec{value, nullptr};
      used++;
   }
   bool remove(const T &value)
   {
      for (Rec **r = &top; *r; r = &(**r).ptr)
      {
         Rec *match = *r;
         if (match->field == value) { *r = match->ptr; used--; delete match; return true; }
      }
      return false;
   }
   int size() const { return used; }
   T at(int index) const { Rec *r = top; for (int j = index; j; j--) r = r->ptr; return r->field; }
};
