// Student / CSCI 132
#include <iomanip>
#include "stack.h"
struct Player {
    Stack draw, win;
    int cards() const { return draw.size(); }
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
};
void turnOver(Player &p, const char *name) {
    if (p.draw.empty() && !p.win.empty()) {
        cout << "-- " << name << ": win pile to draw pile --\n";
        for (Card c; p.win.top(c) == success; p.win.pop()) { p.draw.push(c); cout << "   "; c.write_card(); cout << '\n'; }
    }
}
int main() {
    Player user, comp;
    Stack ties;
    Deck deck;
    deck.shuffle();
    int n = 0;
    while (cin && (n <= 0 || n > 26)) { cout << "Cards per hand (1-26): "; cin >> n; }
    for (int i = 0; i < n; i++) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    char c;
    for (int r = 1; user.cards() && comp.cards() && cout << "Continue (y/n): " && cin >> c && c == 'y'; r++) {
        Card a = user.next(), b = comp.next();
        cout << "\n----- Round " << r << " -----\nPlayer   : "; a.write_card();
        cout << "\nComputer : "; b.write_card(); cout << "\nResult   : ";
        if (a.get_value() > b.get_value()) { cout << "Player wins\n"; user.win.push(a); user.win.push(b); }
        else if (a.get_value() < b.get_value()) { cout << "Computer wins\n"; comp.win.push(b); comp.win.push(a); }
        else { cout << "Tie\n"; ties.push(a); ties.push(b); }
        turnOver(comp, "Computer"); turnOver(user, "Player");
    }
    cout << "\n===== Summary =====\nPlayer  " << setw(4) << user.cards() << "\nComputer" << setw(4) << comp.cards() << "\nTie pile" << setw(4) << ties.size() << '\n';
    if (user.cards() == comp.cards()) cout << "Game drawn\n";
    else cout << (user.cards() > comp.cards() ? "Player" : "Computer") << " wins the game\n";
}
