// Student
#include "card.h"
#include "stack.h"
void report(const Stack &you, const Stack &comp, const Stack &ties)
{
    cout << "\n-- Results --\nYour total:     " << you.size() << "\nComputer total: " << comp.size() << "\nTies:           " << ties.size() << endl;
    if (you.size() > comp.size()) cout << "Nice job, you won!\n";
    else if (you.size() < comp.size()) cout << "The computer won this time.\n";
    else cout << "It ended in a tie.\n";
}
void restack(Stack &won, Stack &hand)
{
    Card c;
    if (hand.empty())
        while (won.top(c) == success) { cout << "Restacking "; c.write_card(); cout << endl; hand.push(c); won.pop(); }
}
int main()
{
    Stack you, youWon, comp, compWon, ties; Deck deck; int cards; char more = 'y';
    deck.shuffle();
    cout << "Let's play War! Cards per hand? "; cin >> cards;
    while (cards < 1 || cards > 26) { cout << "Oops, pick 1-26: "; cin >> cards; }
    for (; cards > 0; cards--) { comp.push(deck.dealCard()); you.push(deck.dealCard()); }
    while (more == 'y' && !you.empty() && !comp.empty())
    {
        cout << "Flip a card? (y/n) "; cin >> more;
        if (more == 'y')
        {
            Card a, b; you.top(a); comp.top(b); you.pop(); comp.pop();
            cout << "You flipped "; a.write_card(); cout << " and the computer flipped "; b.write_card(); cout << endl;
            if (a.get_value() > b.get_value()) { cout << "That one's yours!\n"; youWon.push(a); youWon.push(b); }
            else if (a.get_value() < b.get_value()) { cout << "That one's the computer's.\n"; compWon.push(b); compWon.push(a); }
            else { cout << "That one's a tie.\n"; ties.push(a); ties.push(b); }
            restack(compWon, comp); restack(youWon, you);
        }
    }
    report(you, comp, ties);
}
