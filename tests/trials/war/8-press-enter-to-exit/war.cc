// War - Student. Waits at the end so the window doesn't close on Windows.
#include <string>
#include "stack.h"
#include "card.h"
void line() { cout << string(30, '-') << endl; }
bool keepGoing() {
    string s;
    cout << "Keep going? [Y]es / [N]o: ";
    cin >> s;
    return !s.empty() && toupper(s.at(0)) == 'Y';
}
void swapPiles(Stack &w, Stack &d) {
    d = Stack();
    Card c;
    while (w.top(c) == success) { d.push(c); w.pop(); cout << " * Moved "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack pDraw, pWins, oDraw, oWins, draws; int count;
    cout << "Welcome to War!\nRules: if your card is higher you win the round. If you run out of cards you lose.\n";
    line();
    deck.shuffle();
ask:
    cout << "Starting cards (26 max): ";
    cin >> count;
    if (cin && (count < 1 || count > 26)) { cout << "Can't do that.\n"; goto ask; }
    for (int c = 0; c < count * 2; c++) (c % 2 == 0 ? oDraw : pDraw).push(deck.dealCard());
    while (pDraw.size() * oDraw.size() > 0 && keepGoing()) {
        Card p, o; pDraw.top(p); oDraw.top(o); pDraw.pop(); oDraw.pop();
        line();
        cout << "Opponent's card: "; o.write_card(); cout << "\nYour card:       "; p.write_card(); cout << endl;
        if (o.get_value() > p.get_value()) { cout << "Opponent +2 cards\n"; oWins.push(o); oWins.push(p); }
        else if (o.get_value() < p.get_value()) { cout << "You +2 cards\n"; pWins.push(p); pWins.push(o); }
        else { cout << "Tie pile +2 cards\n"; draws.push(p); draws.push(o); }
        if (oDraw.empty() && !oWins.empty()) { cout << "Opponent's win pile turns over\n"; swapPiles(oWins, oDraw); }
        if (pDraw.empty() && !pWins.empty()) { cout << "Your win pile turns over\n"; swapPiles(pWins, pDraw); }
    }
    line();
    int p = pDraw.size() + pWins.size(), o = oDraw.size() + oWins.size();
    cout << "GAME OVER\nOpponent ended with " << o << " cards\nYou ended with " << p << " cards\nTie pile ended with " << draws.size() << " cards\n";
    cout << (p > o ? "Congrats, you won!" : p < o ? "Sorry, you lost." : "You tied.") << "\nPress Enter to exit...";
    cin.ignore(100, '\n'); cin.get();
}
