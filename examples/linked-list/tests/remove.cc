#include "show.h"

static void take_out(List<int> &list, int value)
{
    std::string call = "remove(" + std::to_string(value) + ")";
    call += list.remove(value) ? " gave true" : " gave false";
    show(call.c_str(), list);
}

int main()
{
    List<int> list;
    take_out(list, 1);
    for (int value : {1, 2, 3, 2, 2, 4, 5}) {
        list.push_back(value);
    }
    show("seven calls of push_back", list);
    take_out(list, 9);
    take_out(list, 2);
    take_out(list, 1);
    take_out(list, 5);
    list.push_back(6);
    show("push_back(6)", list);
    for (int value : {2, 3, 6, 2, 4}) {
        take_out(list, value);
    }
    list.push_back(7);
    show("push_back(7)", list);
    list.push_front(8);
    show("push_front(8)", list);
}
