#pragma once

template <typename T>
struct Link
{
	T item;
	Link *rest;
	Link(const T &i, Link *r) : item(i), rest(r) {}
};

template <typename T>
class List
{
public:
	List() { first = 0; length = 0; }
	List(const List &other)
	{
		first = other.first;
		length = other.length;
	}
	~List()
	{
		for (int i = 0; i < length; i++)
		{
			Link<T> *after = first->rest;
			delete first;
			first = after;
		}
	}
	void push_front(const T &value) { first = new Link<T>(value, first); length++; }
	void push_back(const T &value)
	{
		if (length == 0) { push_front(value); return; }
		find(length - 1)->rest = new Link<T>(value, 0);
		length++;
	}
	bool remove(const T &value)
	{
		for (int i = 0; i < length; i++)
		{
			Link<T> *here = find(i);
			if (!(here->item == value)) continue;
			if (i == 0) first = here->rest;
			else find(i - 1)->rest = here->rest;
			delete here;
			length--;
			return true;
		}
		return false;
	}
	int size() const { return length; }
	T at(int index) const { return find(index)->item; }

private:
	Link<T> *find(int index) const
	{
		Link<T> *p = first;
		for (int i = 0; i < index; i++) p = p->rest;
		return p;
	}
	Link<T> *first;
	int length;
};
