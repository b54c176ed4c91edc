#include <string>
#include "card.h"
#include "stack.h"
void shift(Stack &from, Stack &to, string label)
{
    if (to.empty() && !from.empty())
    {
        cout << label << endl;
        Card c;
        do { from.top(c); to.push(c); from.pop(); cout << "- "; c.write_card(); cout << endl; } while (!from.empty());
    }
}
int main()
{
    Stack me, meWon, pc, pcWon, tie; Deck d; int amount; string reply;
    d.shuffle();
    cout << "What size hand do you want? "; cin >> amount;
    while (!(amount >= 1 && amount <= 26)) { cout << "Only 1-26 works. What size? "; cin >> amount; }
    for (int i = 0; i < amount; i++) { pc.push(d.dealCard()); me.push(d.dealCard()); }
    bool end = false;
    while (!end)
    {
        reply = "n"; cout << "Play the top card? y or n: "; cin >> reply;
        if (reply != "y") end = true;
        else
        {
            Card a, b; me.top(a); me.pop(); pc.top(b); pc.pop();
            cout << "You got "; a.write_card(); cout << ", computer got "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { cout << "You win the hand" << endl; meWon.push(a); meWon.push(b); }
            else if (a.get_value() <= b.get_value()) { cout << "Computer wins the hand" << endl; pcWon.push(b); pcWon.push(a); }
            else { cout << "The hand is a tie" << endl; tie.push(a); tie.push(b); }
            shift(pcWon, pc, "Flipping computer's win pile"); shift(meWon, me, "Flipping your win pile");
            end = me.empty() || pc.empty();
        }
    }
    int m = me.size() + meWon.size(), p = pc.size() + pcWon.size();
    cout << (m > p ? "You win overall" : m < p ? "Computer wins overall" : "Tie overall") << endl;
    cout << "You have " << m << ", computer has " << p << ", tie pile has " << tie.size() << endl;
}
