#include <string>
#include "card.h"
#include "stack.h"
struct Pile2 { Stack draw; Stack win; };
int sum(Pile2 &p) { return p.draw.size() + p.win.size(); }
Card lift(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void renew(Pile2 &p, string who) {
    if (!p.draw.empty()) return;
    while (!p.win.empty()) {
        Card c = lift(p.win);
        p.draw.push(c);
        c.write_card(); cout << " goes to " << who << " draw pile" << endl;
    }
}
int main() {
    Pile2 user, comp; Deck deck;
    cout << "Shuffling the deck..." << endl;
    int n = 0;
    cout << "Enter a hand size: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Hand size has to be 1-26: ";
    for (int i = 0; i < n; i++) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    string in;
    while (sum(user) > 0 && sum(comp) > 0 && cout << "Next card (y/n)? " && cin >> in && in == "y") {
        Card u = lift(user.draw), c = lift(comp.draw);
        cout << "Your card is "; u.write_card(); cout << endl << "Computer's card is "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { user.win.push(u); user.win.push(c); cout << "You win the round, legend." << endl; }
        else { comp.win.push(c); comp.win.push(u); cout << "Computer wins the round, oof." << endl; }
        renew(comp, "the computer's"); renew(user, "your");
    }
    cout << "You have " << sum(user) << " cards and the computer has " << sum(comp) << " cards." << endl;
    if (sum(user) > sum(comp)) cout << "You win!" << endl;
    else if (sum(user) < sum(comp)) cout << "Computer wins!" << endl;
    else cout << "Tie!" << endl;
}
