// Student - draws a little box round each card
#include "stack.h"
void box(const char *label, Card c) { cout << label << "\n  .--------------------.\n  |  "; c.write_card(); cout << "\n  '--------------------'\n"; }
void back(Stack &d, Stack &w) {
    if (!d.empty()) return;
    Card c;
    while (!w.empty()) { w.top(c); d.push(c); w.pop(); cout << "  <<< "; c.write_card(); cout << " back to draw pile\n"; }
}
int main() {
    Stack d1, w1, d2, w2, t; Deck deck; Card c1, c2; int n; char go;
    deck.shuffle();
again:
    cout << "How big a hand? "; cin >> n;
    if (n < 1 || n > 26) { cout << "1 to 26!!\n"; goto again; }
    for (int i = 0; i < n; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
    do {
        cout << "y = flip, n = quit: "; cin >> go;
        if (go != 'y') break;
        d1.top(c1); d1.pop(); box("YOU", c1);
        d2.top(c2); d2.pop(); box("COMPUTER", c2);
        if (c1.get_value() > c2.get_value()) { cout << "\\o/ you take it\n"; w1.push(c1); w1.push(c2); }
        else if (c1.get_value() < c2.get_value()) { cout << "x_x computer takes it\n"; w2.push(c2); w2.push(c1); }
        else { cout << "-_- tie\n"; t.push(c1); t.push(c2); }
        back(d2, w2); back(d1, w1);
    } while (d1.size() && d2.size());
    int a = d1.size() + w1.size(), b = d2.size() + w2.size();
    cout << "YOU      (" << a << ")\nCOMPUTER (" << b << ")\nTIES     (" << t.size() << ")\n";
    cout << (a > b ? "*** YOU WIN ***" : a < b ? "*** COMPUTER WINS ***" : "*** TIE ***") << endl;
}
