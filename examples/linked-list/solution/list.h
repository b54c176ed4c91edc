// A singly linked list. This is the model solution.

#ifndef LIST_H
#define LIST_H

template <typename T>
class List {
public:
    List() : head(nullptr) {}

    List(const List &other) : head(nullptr)
    {
        for (Node *node = other.head; node; node = node->next) {
            push_back(node->value);
        }
    }

    ~List()
    {
        while (head) {
            unlink(&head);
        }
    }

    void push_front(const T &value) { head = new Node{value, head}; }

    void push_back(const T &value)
    {
        Node **link = &head;
        while (*link) {
            link = &(*link)->next;
        }
        *link = new Node{value, nullptr};
    }

    bool remove(const T &value)
    {
        for (Node **link = &head; *link; link = &(*link)->next) {
            if ((*link)->value == value) {
                unlink(link);
                return true;
            }
        }
        return false;
    }

    int size() const
    {
        int count = 0;
        for (Node *node = head; node; node = node->next) {
            count++;
        }
        return count;
    }

    T at(int index) const
    {
        Node *node = head;
        while (index-- > 0) {
            node = node->next;
        }
        return node->value;
    }

private:
    struct Node {
        T value;
        Node *next;
    };

    static void unlink(Node **link)
    {
        Node *gone = *link;
        *link = gone->next;
        delete gone;
    }

    Node *head;
};

#endif
