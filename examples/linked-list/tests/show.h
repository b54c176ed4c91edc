#include <iostream>
#include <string>

#include "list.h"

// Each line says what was done, so that a wrong one explains itself.
template <typename T>
void show(const char *after, const List<T> &list)
{
    std::cout << "after " << after << ": size " << list.size() << ", values";
    for (int index = 0; index < list.size(); index++) {
        std::cout << ' ' << list.at(index);
    }
    std::cout << std::endl;
}
