#pragma once
template <typename T>
class List {
	struct Node { T data; Node *next; };
	Node *head = nullptr;
	Node *tail = nullptr;
	int n = 0;
public:
	List() {}
	List(const List &other) { for (auto c = other.head; c; c = c->next) push_back(c->data); }
	~List() { while (head) { auto c = head; head = head->next; delete c; } }
	void push_front(const T &value) {
		head = new Node{value, head};
		if (!head->next) tail = head;
		n++;
	}
	void push_back(const T &value) {
		if (!head) { push_front(value); return; }
		tail->next = new Node{value, nullptr};
		tail = tail->next;
		n++;
	}
	bool remove(const T &value) {
		Node *cur = head, *prev = nullptr;
		while (cur) {
			if (cur->data == value) break;
			prev = cur;
			cur = cur->next;
		}
		if (!cur) return false;
		if (!prev) head = cur->next;
		else prev->next = cur->next;
		delete cur;
		n--;
		return true;
	}
	int size() const { return n; }
	T at(int index) const { auto c = head; for (; index > 0; index--) c = c->next; return c->data; }
};
