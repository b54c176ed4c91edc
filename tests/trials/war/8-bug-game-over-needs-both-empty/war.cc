#include "stack.h"
#include "card.h"
Stack ud, uw, cd, cw, tp;
bool gameOver() { return (ud.empty() && uw.empty()) && (cd.empty() && cw.empty()); }
void shift(Stack &f, Stack &t) {
    Card c;
    while (!f.empty()) { f.top(c); t.push(c); f.pop(); cout << "\tshift "; c.write_card(); cout << "\n"; }
}
int main() {
    Deck d; int n; char k;
    d.shuffle();
    cout << "# of cards: "; cin >> n;
    while (n < 1 || n > 26) { cout << "bad #, again: "; cin >> n; }
    while (n) { cd.push(d.dealCard()); ud.push(d.dealCard()); n--; }
    while (!gameOver() && cout << "y/n: " && cin >> k && k == 'y') {
        Card u, c;
        ud.top(u); cd.top(c); ud.pop(); cd.pop();
        cout << "User - "; u.write_card(); cout << "\nComp - "; c.write_card();
        if (u.get_value() > c.get_value()) { cout << "\nUser wins rd\n"; uw.push(u); uw.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "\nComp wins rd\n"; cw.push(c); cw.push(u); }
        else { cout << "\nTie rd\n"; tp.push(u); tp.push(c); }
        if (cd.empty()) shift(cw, cd);
        if (ud.empty()) shift(uw, ud);
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "User total " << u << "\nComp total " << c << "\nTie total " << tp.size() << "\n";
    cout << (u > c ? "User wins game\n" : u < c ? "Comp wins game\n" : "Tie game\n");
}
