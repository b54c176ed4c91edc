#include "card.h"
#include "stack.h"
bool yes(const char *q) { char c = 'n'; cout << q; cin >> c; return c == 'y'; }
Card next(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void say(const char *t, Card c) { cout << t; c.write_card(); cout << endl; }
int main()
{
    Stack pd, pw, cd, cw, tp;
    Deck d;
    int amount = 0;
    cout << "Shuffling cards." << endl;
    d.shuffle();
    while (amount < 1 || amount > 26) { cout << "How many cards in each hand (1 to 26)? "; cin >> amount; }
    for (int j = 0; j < amount; j++) { pd.push(d.dealCard()); cd.push(d.dealCard()); }
    while (!pd.empty() && !cd.empty() && yes("Do you want to play a round (y/n)? "))
    {
        Card p = next(pd), c = next(cd);
        say("Your card is a ", p); say("The computer's card is a ", c);
        if (p.get_value() == c.get_value()) { tp.push(p); tp.push(c); cout << "Tie!\n"; }
        else if (p.get_value() > c.get_value()) { pw.push(p); pw.push(c); cout << "You win the round!\n"; }
        else { cw.push(c); cw.push(p); cout << "Computer wins the round!\n"; }
        if (cd.empty() && !cw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; while (!cw.empty()) { c = next(cw); cd.push(c); say("Moving ", c); } }
        if (pd.empty() && !pw.empty()) { cout << "Moving your win pile to draw pile.\n"; while (!pw.empty()) { p = next(pw); pd.push(p); say("Moving ", p); } }
    }
    int p = pd.size() + pw.size(), c = cd.size() + cw.size();
    cout << "You have " << p << " cards left.\nComputer has " << c << " cards left.\n" << tp.size() << " cards are in the tie pile.\n";
    cout << (p == c ? "It's a draw!\n" : p > c ? "You win!\n" : "Computer wins!\n");
}
