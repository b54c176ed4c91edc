#include <string>
#include "card.h"
#include "stack.h"
struct Player {
    Stack draw, win;
    int cards() { return draw.size() + win.size(); }
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
    void refill(string who) {
        if (!draw.empty() || win.empty()) return;
        cout << "Moving " << who << " win pile to the draw pile.\n";
        draw = win;
        while (!win.empty()) { Card c; win.top(c); win.pop(); cout << "Moving "; c.write_card(); cout << "\n"; }
    }
};
int main() {
    Player me, pc; Stack tie; Deck deck;
    deck.shuffle();
    int n = 0;
    cout << "-=-=- WAR -=-=-\nCards to deal: ";
    while (cin >> n && (n > 26 || n < 1)) cout << "Between 1 and 26 please. Cards to deal: ";
    for (int i = n; i > 0; i--) { pc.draw.push(deck.dealCard()); me.draw.push(deck.dealCard()); }
    string s;
    while (me.cards() > 0 && pc.cards() > 0) {
        cout << "[you " << me.cards() << " : " << pc.cards() << " computer] Play (y/n)? ";
        if (!(cin >> s) || s == "n") break;
        Card a = me.next(), b = pc.next();
        cout << "You put down "; a.write_card(); cout << "\nComputer puts down "; b.write_card(); cout << "\n";
        if (a.get_value() > b.get_value()) { me.win.push(a); me.win.push(b); cout << "You take both.\n"; }
        else if (a.get_value() < b.get_value()) { pc.win.push(b); pc.win.push(a); cout << "Computer takes both.\n"; }
        else { tie.push(a); tie.push(b); cout << "Tie, both discarded.\n"; }
        pc.refill("the computer's"); me.refill("your");
    }
    cout << "You have " << me.cards() << " cards.\nComputer has " << pc.cards() << " cards.\nTie pile has " << tie.size() << " cards.\n";
    cout << (me.cards() > pc.cards() ? "You win!" : me.cards() < pc.cards() ? "Computer wins!" : "Tie game!") << "\n";
}
