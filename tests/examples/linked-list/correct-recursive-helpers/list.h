#ifndef MY_LIST
#define MY_LIST
template <typename T>
class List {
private:
	struct Box { T thing; Box *more; };
	Box *top;
	static Box *clone(Box *b) { return b ? new Box{b->thing, clone(b->more)} : nullptr; }
	static void wipe(Box *b) { if (b) { wipe(b->more); delete b; } }
	static void append(Box *&b, const T &x) { if (b) append(b->more, x); else b = new Box{x, nullptr}; }
	static int count(Box *b) { return b ? 1 + count(b->more) : 0; }
	static Box *nth(Box *b, int i) { return i == 0 ? b : nth(b->more, i - 1); }
	static bool erase(Box *&b, const T &x) {
		if (!b) return false;
		if (!(b->thing == x)) return erase(b->more, x);
		Box *gone = b;
		b = b->more;
		delete gone;
		return true;
	}
public:
	List() { top = nullptr; }
	List(const List &other) { top = clone(other.top); }
	~List() { wipe(top); }
	void push_front(const T &value) { top = new Box{value, top}; }
	void push_back(const T &value) { append(top, value); }
	bool remove(const T &value) { return erase(top, value); }
	int size() const { return count(top); }
	T at(int index) const { return nth(top, index)->thing; }
};
#endif
