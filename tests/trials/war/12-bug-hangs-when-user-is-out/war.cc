// war.cc
// Author: A. Student
#include "stack.h"
#include "card.h"

void pour(Stack &from, Stack &into, const char *msg)
{
    if (!from.empty())
        cout << msg << endl;
    while (!from.empty())
    {
        Card c;
        from.top(c);
        into.push(c);
        from.pop();
        cout << "Moving ";
        c.write_card();
        cout << endl;
    }
}

int main()
{
    Stack playDraw, playWin, compDraw, compWin, tie;
    Deck deck;
    int amt;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    for (amt = 0; amt < 1 || amt > 26;)
    {
        cout << "How many cards in each hand (at least 1, not more than 26)? ";
        cin >> amt;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < amt; i++)
    {
        compDraw.push(deck.dealCard());
        playDraw.push(deck.dealCard());
    }
    char in;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> in;
    bool stop = (in != 'y');
    while (!stop)
    {
        Card a, b;
        playDraw.top(a);
        playDraw.pop();
        compDraw.top(b);
        compDraw.pop();
        cout << "You played "; a.write_card(); cout << endl;
        cout << "Computer played "; b.write_card(); cout << endl;
        int gap = a.get_value() - b.get_value();
        if (gap == 0) { tie.push(a); tie.push(b); cout << "This round is a tie." << endl; }
        if (gap > 0) { playWin.push(a); playWin.push(b); cout << "You win this round." << endl; }
        if (gap < 0) { compWin.push(b); compWin.push(a); cout << "Computer wins this round." << endl; }

        if (compDraw.empty())
            pour(compWin, compDraw, "Moving computer's win pile to draw pile.");
        while (playDraw.empty())
            pour(playWin, playDraw, "Moving your win pile to draw pile.");

        if (playDraw.empty() || compDraw.empty())
            stop = true;
        else
        {
            cout << "Do you want to continue (y/n)? ";
            cin >> in;
            stop = (in != 'y');
        }
    }
    int pt = playDraw.size() + playWin.size();
    int ct = compDraw.size() + compWin.size();
    cout << "You have " << pt << " cards.\nThe computer has " << ct << " cards.\n"
         << "There are " << tie.size() << " cards in the tie pile." << endl;
    if (pt < ct) cout << "Computer wins!" << endl;
    else if (pt > ct) cout << "You win!" << endl;
    else cout << "Draw!" << endl;
    return 0;
}
