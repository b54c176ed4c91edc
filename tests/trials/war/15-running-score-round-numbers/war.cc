#include "stack.h"
int both(Stack &x, Stack &y) { return x.size() + y.size(); }
Card grab(Stack &s) { Card c; s.top(c); s.pop(); return c; }
int main() {
    Deck deck;
    Stack ud, uw, cd, cw, tp;
    int n, roundNo = 0, uRounds = 0, cRounds = 0;
    char again;
    deck.shuffle();
    cout << "Deck is shuffled. Deal how many cards each? ";
    cin >> n;
    while (n > 26 || n < 1) { cout << n << " won't work, pick 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    do {
        cout << "Play round " << roundNo + 1 << "? (y/n): ";
        cin >> again;
        if (again == 'y') {
            cout << "--- Round " << ++roundNo << " ---\n";
            Card u = grab(ud), c = grab(cd);
            cout << "You play "; u.write_card(); cout << "\nComputer plays "; c.write_card(); cout << "\n";
            if (u.get_value() > c.get_value()) { uRounds++; uw.push(u); uw.push(c); cout << "Round goes to you.\n"; }
            else if (u.get_value() < c.get_value()) { cRounds++; cw.push(c); cw.push(u); cout << "Round goes to the computer.\n"; }
            else { tp.push(u); tp.push(c); cout << "Round is tied.\n"; }
            cout << "Cards: you " << both(ud, uw) << ", computer " << both(cd, cw) << ", tie pile " << tp.size() << "\n";
            if (cd.empty())
                while (!cw.empty()) { Card m = grab(cw); cd.push(m); cout << "Computer picks up "; m.write_card(); cout << "\n"; }
            if (ud.empty())
                while (!uw.empty()) { Card m = grab(uw); ud.push(m); cout << "You pick up "; m.write_card(); cout << "\n"; }
        }
    } while (again == 'y' && both(ud, uw) && both(cd, cw));
    cout << "\nGame ended after " << roundNo << " rounds (you won " << uRounds << ", computer won " << cRounds << ").\n";
    cout << "Final cards: you " << both(ud, uw) << ", computer " << both(cd, cw) << ", tie pile " << tp.size() << "\n";
    if (both(ud, uw) > both(cd, cw)) cout << "You win the game by " << both(ud, uw) - both(cd, cw) << " cards.\n";
    else if (both(ud, uw) < both(cd, cw)) cout << "The computer wins the game by " << both(cd, cw) - both(ud, uw) << " cards.\n";
    else cout << "The game is tied.\n";
}
