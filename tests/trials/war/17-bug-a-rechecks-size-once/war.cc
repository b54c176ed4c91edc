#include "card.h"
#include "stack.h"
struct Table { Stack pd, pw, cd, cw, tp; } T;

int getSize() {
    int n;
    cout << "cards per hand: "; cin >> n;
    while (n > 26) { cout << "26 is the most, again: "; cin >> n; }
    while (n < 1) { cout << "need at least 1, again: "; cin >> n; }
    return n;
}
void shift(Stack &w, Stack &d) {
    for (Card c; w.top(c) == success; w.pop()) { d.push(c); cout << "shift "; c.write_card(); cout << "\n"; }
}
bool oneRound() {
    char k; cout << "play round y/n: "; cin >> k;
    if (k == 'n') return false;
    Card p, c;
    T.pd.top(p); T.cd.top(c); T.pd.pop(); T.cd.pop();
    cout << "player shows "; p.write_card(); cout << "\ncomputer shows "; c.write_card(); cout << "\n";
    if (p.get_value() == c.get_value()) { T.tp.push(p); T.tp.push(c); cout << "tie\n"; }
    else if (p.get_value() > c.get_value()) { T.pw.push(p); T.pw.push(c); cout << "player wins round\n"; }
    else { T.cw.push(c); T.cw.push(p); cout << "computer wins round\n"; }
    if (T.cd.empty()) shift(T.cw, T.cd);
    if (T.pd.empty()) shift(T.pw, T.pd);
    return T.cd.size() && T.pd.size();
}
int main() {
    Deck d; d.shuffle();
    for (int n = getSize(); n > 0; n--) { T.cd.push(d.dealCard()); T.pd.push(d.dealCard()); }
    while (oneRound()) {}
    int p = T.pd.size() + T.pw.size(), c = T.cd.size() + T.cw.size();
    cout << "player has " << p << "\ncomputer has " << c << "\ntie pile has " << T.tp.size() << "\n";
    cout << (p > c ? "player wins game\n" : c > p ? "computer wins game\n" : "game tied\n");
}
