/* war.cc */
#include "stack.h"
#include "card.h"
void award(Stack &pile, Card player, Card computer) {
    pile.push(player);
    pile.push(computer);
}
int flip(Stack &win, Stack &draw, const char *title) {
    if (draw.empty() && win.size() != 0) {
        cout << title << endl;
        int n = win.size();
        for (int i = 0; i < n; i++) { Card c; win.top(c); win.pop(); draw.push(c); cout << "  moved "; c.write_card(); cout << endl; }
    }
    return draw.size();
}
int main() {
    Deck cards;
    Stack pDraw, pWin, cDraw, cWin, ties;
    int amt; char yn;
    cout << "=== WAR ===\nShuffling.\nCards per hand (max 26): ";
    cards.shuffle();
    cin >> amt;
    while (!(amt >= 1 && amt <= 26)) { cout << "Bad amount. Cards per hand (max 26): "; cin >> amt; }
    while (pDraw.size() != amt) { cDraw.push(cards.dealCard()); pDraw.push(cards.dealCard()); }
    cout << "Start (y/n)? "; cin >> yn;
    bool alive = true;
    while (alive && yn != 'n' && cin) {
        Card p, c;
        pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
        cout << "You: "; p.write_card(); cout << "\nComputer: "; c.write_card(); cout << endl;
        if (p.get_value() > c.get_value()) { award(pWin, p, c); cout << "You win this round\n"; }
        else if (p.get_value() < c.get_value()) { award(cWin, p, c); cout << "Computer wins this round\n"; }
        else { award(ties, p, c); cout << "Tie round\n"; }
        if (flip(cWin, cDraw, "Turning over computer's win pile") == 0) alive = false;
        if (flip(pWin, pDraw, "Turning over your win pile") == 0) alive = false;
        if (alive) { cout << "Continue (y/n)? "; cin >> yn; }
    }
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    cout << "Your total: " << p << "\nComputer total: " << c << "\nTie pile: " << ties.size() << endl;
    if (p > c) cout << "You win!\n";
    if (c > p) cout << "Computer wins!\n";
    if (c == p) cout << "No winner, tie game.\n";
}
