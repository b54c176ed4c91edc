// Recursion practice. Only the winner is reported at the end.
#include "stack.h"
int getCount() {
    int n;
    cout << "Cards to deal (max 26): ";
    cin >> n;
    if (n >= 1 && n <= 26) return n;
    cout << "Bad number." << endl;
    return getCount();
}
void transfer(Stack &a, Stack &b) {
    Card c;
    if (a.top(c) == underflow) return;
    cout << "transferring "; c.write_card(); cout << endl;
    b.push(c); a.pop();
    transfer(a, b);
}
void play(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t) {
    char c = 'n';
    cout << "Play on? (y/n): ";
    cin >> c;
    if (c != 'y') return;
    Card x, y;
    cd.top(x); cd.pop(); ud.top(y); ud.pop();
    cout << "Computer shows "; x.write_card(); cout << endl;
    cout << "User shows "; y.write_card(); cout << endl;
    if (x.get_value() > y.get_value()) { cw.push(x); cw.push(y); cout << "Round winner: computer" << endl; }
    else if (x.get_value() < y.get_value()) { uw.push(y); uw.push(x); cout << "Round winner: user" << endl; }
    else { t.push(x); t.push(y); cout << "Round winner: nobody (tie)" << endl; }
    if (cd.empty()) transfer(cw, cd);
    if (ud.empty()) transfer(uw, ud);
    if (!cd.empty() && !ud.empty()) play(ud, uw, cd, cw, t);
}
int main() {
    Stack ud, uw, cd, cw, t;
    Deck d;
    d.shuffle();
    for (int n = getCount(); n > 0; n--) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    play(ud, uw, cd, cw, t);
    int gap = (ud.size() + uw.size()) - (cd.size() + cw.size());
    if (gap > 0) cout << "Game winner: user" << endl;
    else if (gap < 0) cout << "Game winner: computer" << endl;
    else cout << "Game winner: nobody (tie)" << endl;
}
