#include "show.h"

int main()
{
    List<int> numbers;
    show("making a list", numbers);
    numbers.push_back(1);
    show("push_back(1)", numbers);
    numbers.push_back(2);
    show("push_back(2)", numbers);
    numbers.push_front(3);
    show("push_front(3)", numbers);
    numbers.push_back(4);
    show("push_back(4)", numbers);

    List<std::string> words;
    words.push_front("pear");
    show("push_front(\"pear\") on a new list", words);
    words.push_back("plum");
    show("push_back(\"plum\")", words);
    words.push_front("fig");
    show("push_front(\"fig\")", words);
}
