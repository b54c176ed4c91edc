#include "card.h"
#include "stack.h"
class Table {
public:
    Stack pDraw, pWin, cDraw, cWin, tie;
    int player() { return pDraw.size() + pWin.size(); }
    int computer() { return cDraw.size() + cWin.size(); }
    void pour(Stack &a, Stack &b) {
        Card c;
        while (a.top(c) == success) { a.pop(); b.push(c); cout << "Shifting "; c.write_card(); cout << "\n"; }
    }
    void round() {
        Card p, c;
        pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
        cout << "Player shows "; p.write_card(); cout << "\nComputer shows "; c.write_card(); cout << "\n";
        int d = p.get_value() - c.get_value();
        if (d > 0) { pWin.push(p); pWin.push(c); cout << "Round to the player.\n"; }
        else if (d < 0) { cWin.push(c); cWin.push(p); cout << "Round to the computer.\n"; }
        else { tie.push(p); tie.push(c); cout << "Round tied.\n"; }
        if (pDraw.empty() || cDraw.empty()) { cout << "Half time! Turning the win piles over.\n"; pour(cWin, cDraw); pour(pWin, pDraw); }
    }
};
int main() {
    Table t; Deck d; d.shuffle();
    int n = 0;
    cout << "Cards per side? ";
    while (cin >> n && (n < 0 || n > 26)) cout << "Invalid amount. Cards per side? ";
    for (int i = 0; i < n; i++) { t.cDraw.push(d.dealCard()); t.pDraw.push(d.dealCard()); }
    char a;
    while (t.player() && t.computer() && cout << "Play on (y/n)? " && cin >> a && a != 'n') t.round();
    cout << "Player: " << t.player() << " cards\nComputer: " << t.computer() << " cards\nTie pile: " << t.tie.size() << " cards\n";
    if (t.player() == t.computer()) cout << "Match drawn.\n";
    else cout << (t.player() > t.computer() ? "Player" : "Computer") << " wins the match.\n";
}
