// war.cc by A. Student
#include "stack.h"
#include "card.h"

void recycle(Stack& w, Stack& d, const char* who)
{
    cout << "Recycling " << who << " win pile: ";
    Card x;
    while (!w.empty())
    {
        w.top(x); w.pop(); d.push(x);
        x.write_card();
        if (!w.empty()) cout << ", ";
    }
    cout << endl;
}

int main()
{
    Stack d1, w1, d2, w2, tied;   // 1 = me, 2 = computer
    Deck deck;
    deck.shuffle();
    int n;
    cout << "*** WAR ***" << endl << "Cards per player? ";
    cin >> n;
    while (!(n >= 1 && n <= 26))
    {
        cout << "Must be 1 to 26. Cards per player? ";
        cin >> n;
    }
    for (int i = 0; i < n; i++)
    {
        d2.push(deck.dealCard());
        d1.push(deck.dealCard());
    }
    char a;
    cout << "Start? (y/n) ";
    cin >> a;
    bool done = (a == 'n');
    while (!done)
    {
        Card c1, c2;
        d1.top(c1); d1.pop();
        d2.top(c2); d2.pop();
        cout << "You: "; c1.write_card();
        cout << "  vs.  Computer: "; c2.write_card();
        if (c1.get_value() > c2.get_value())
        { cout << "  --> you win" << endl; w1.push(c1); w1.push(c2); }
        else if (c1.get_value() < c2.get_value())
        { cout << "  --> computer wins" << endl; w2.push(c2); w2.push(c1); }
        else
        { cout << "  --> tie" << endl; tied.push(c1); tied.push(c2); }

        if (d1.size() + w1.size() == 0 || d2.size() + w2.size() == 0)
            done = true;
        else
        {
            if (d1.empty()) recycle(w1, d1, "your");
            if (d2.empty()) recycle(w2, d2, "the computer's");
            cout << "Again? (y/n) ";
            cin >> a;
            done = (a == 'n');
        }
    }
    int s1 = d1.size() + w1.size(), s2 = d2.size() + w2.size();
    cout << "Final count - You: " << s1 << "  Computer: " << s2 << "  Ties: " << tied.size() << endl;
    if (s1 > s2) cout << "Congratulations, you won the war!" << endl;
    if (s1 < s2) cout << "Sorry, the computer won the war." << endl;
    if (s1 == s2) cout << "The war ends in a draw." << endl;
    return 0;
}
