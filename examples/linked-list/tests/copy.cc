#include "show.h"

int main()
{
    List<std::string> original;
    List<std::string> empty(original);
    show("copying an empty list", empty);
    empty.push_back("lime");
    show("push_back(\"lime\") on that copy", empty);

    for (const char *word : {"fig", "pear", "plum"}) {
        original.push_back(word);
    }
    {
        List<std::string> copy(original);
        show("copying fig pear plum", copy);
        copy.push_back("date");
        show("push_back(\"date\") on the copy", copy);
        original.push_back("kiwi");
        show("push_back(\"kiwi\") on the original", original);
        show("that, the copy", copy);
    }
    show("the copy is gone, the original", original);
}
