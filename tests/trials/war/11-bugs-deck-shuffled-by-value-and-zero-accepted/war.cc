/* war.cc, A. Student */
#include <string>
#include "stack.h"
#include "card.h"

void prepare(Deck d)
{
    cout << "Shuffling cards." << endl;
    d.shuffle();
}

int askSize()
{
    int s;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> s;
    while (s < 0 || s > 26)
    {
        if (s < 0) cout << "Please enter a number greater than zero: ";
        else cout << "That's too many cards.  Please enter a number less than 27: ";
        cin >> s;
    }
    return s;
}

void checkDraw(Stack &draw, Stack &win, string s)
{
    if (draw.empty() && !win.empty())
    {
        cout << "Moving " << s << " win pile to draw pile." << endl;
        while (!win.empty())
        {
            Card k;
            win.top(k); win.pop(); draw.push(k);
            cout << "Moving "; k.write_card(); cout << endl;
        }
    }
}

int main()
{
    Deck d;
    Stack userD, userW, compD, compW, tieP;
    prepare(d);
    int s = askSize();
    cout << "Dealing cards." << endl;
    for (int i = 0; i < s; i++)
    {
        compD.push(d.dealCard());
        userD.push(d.dealCard());
    }
    string a;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> a;
    while (a == "y" && userD.size() && compD.size())
    {
        Card u, c;
        userD.top(u); userD.pop();
        compD.top(c); compD.pop();
        cout << "Your card is a "; u.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (c.get_value() > u.get_value()) { compW.push(c); compW.push(u); cout << "The computer wins this round." << endl; }
        else if (c.get_value() < u.get_value()) { userW.push(u); userW.push(c); cout << "You win this round." << endl; }
        else { tieP.push(c); tieP.push(u); cout << "This round is a tie." << endl; }
        checkDraw(compD, compW, "computer's");
        checkDraw(userD, userW, "your");
        if (userD.size() && compD.size())
        {
            cout << "Do you want to continue (y/n)? ";
            cin >> a;
        }
    }
    int u = userD.size() + userW.size(), c = compD.size() + compW.size();
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tieP.size() << " cards in the tie pile.\n";
    if (u == c) cout << "Tie game!\n";
    else if (u > c) cout << "You win!\n";
    else cout << "The computer wins!\n";
}
