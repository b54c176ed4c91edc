// Student, hw 2, war
#include "stack.h"
void flipPile(Stack &w, Stack &d) {
    Card c;
    while (!w.empty()) { w.top(c); d.push(c); w.pop(); cout << "Transfer: "; c.write_card(); cout << endl; }
}
int main() {
    Deck d; Stack pDraw, pWin, cDraw, cWin, tie;
    d.shuffle();
    int n;
    cout << "Welcome to War!\nPick a hand size: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Pick between 1 and 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cDraw.push(d.dealCard()); pDraw.push(d.dealCard()); }
    char go = 'n';
    cout << "Start? (y/n) "; cin >> go;
    while (go == 'y') {
        Card p, c;
        pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
        cout << "You play: "; p.write_card(); cout << "\nComputer plays: "; c.write_card(); cout << endl;
        if (p.get_value() > c.get_value()) { cout << "You took the round!\n"; pWin.push(p); pWin.push(c); }
        else if (p.get_value() <= c.get_value()) { cout << "Computer took the round!\n"; cWin.push(c); cWin.push(p); }
        else { cout << "Tied round!\n"; tie.push(p); tie.push(c); }
        if (cDraw.empty() && !cWin.empty()) { cout << "Computer needs its win pile\n"; flipPile(cWin, cDraw); }
        if (pDraw.empty() && !pWin.empty()) { cout << "You need your win pile\n"; flipPile(pWin, pDraw); }
        go = 'n';
        if (!pDraw.empty() && !cDraw.empty()) { cout << "Again? (y/n) "; cin >> go; }
    }
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    cout << "You finished with " << p << ", computer finished with " << c << ", tie pile " << tie.size() << endl;
    if (p > c) cout << "You took the game!\n"; else if (c > p) cout << "Computer took the game!\n"; else cout << "Tied game!\n";
}
