// Student - War. Remembers who took each round and prints a recap at the end.
#include <vector>
#include <string>
#include "stack.h"

static void invert(Stack& src, Stack& dst)
{
    Card k;
    while (src.top(k) == success)
    {
        src.pop(); dst.push(k);
        cout << "    * "; k.write_card(); cout << endl;
    }
}

int main()
{
    vector<char> history;
    Stack mine, mineWon, other, otherWon, tied;
    Deck pack;
    pack.shuffle();
    int each = 0;
    cout << "WAR\n===\nCards each (up to 26): ";
    while (cin >> each && (each > 26 || each < 1)) cout << "Sorry, have another go: ";
    while (other.size() < each) { other.push(pack.dealCard()); mine.push(pack.dealCard()); }

    bool finished = false;
    while (!finished)
    {
        string ans;
        cout << "\nPlay round " << history.size() + 1 << "? (y/n): ";
        cin >> ans;
        if (ans == "y")
        {
            Card m, o;
            mine.top(m); mine.pop(); other.top(o); other.pop();
            cout << "  Yours:      "; m.write_card();
            cout << "\n  Computer's: "; o.write_card();
            char r = m.get_value() > o.get_value() ? 'W' : m.get_value() < o.get_value() ? 'L' : 'T';
            history.push_back(r);
            switch (r)
            {
                case 'W': cout << "\n  Yours is higher.\n"; mineWon.push(m); mineWon.push(o); break;
                case 'L': cout << "\n  The computer's is higher.\n"; otherWon.push(o); otherWon.push(m); break;
                default: cout << "\n  Snap! It's a draw.\n"; tied.push(m); tied.push(o);
            }
            if (other.empty() && !otherWon.empty()) { cout << "  Computer's pile is turned over:\n"; invert(otherWon, other); }
            if (mine.empty() && !mineWon.empty()) { cout << "  Your pile is turned over:\n"; invert(mineWon, mine); }
        }
        finished = ans != "y" || mine.empty() || other.empty();
    }
    cout << "\nRecap\n-----\n";
    for (size_t i = 0; i < history.size(); i++)
        cout << "Round " << i + 1 << ": " << (history[i] == 'W' ? "you won" : history[i] == 'L' ? "computer won" : "drawn") << endl;
    int a = mine.size() + mineWon.size(), b = other.size() + otherWon.size();
    cout << "Cards left (you/computer/tie pile): " << a << "/" << b << "/" << tied.size() << endl;
    cout << "Overall: " << (a > b ? "you won, well done" : a < b ? "the computer won, hard luck" : "a draw") << ". Cheers!" << endl;
}
