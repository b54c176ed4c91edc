// War game, Student
#include "stack.h"
#include "card.h"
void restack(Stack &a, Stack &b) {
    for (Card c; a.top(c) == success; a.pop()) { b.push(c); cout << "Restacking "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack p, pw, c, cw, t; int n; char y;
    deck.shuffle();
    cout << "== WAR ==\nSize of hand: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Between 1 and 26 please: "; cin >> n; }
    // deal
    for (int i = 0; i < n; i++) { p.push(deck.dealCard()); c.push(deck.dealCard()); }
    while (!p.empty() && !c.empty() && cout << "Battle? y/n: " && cin >> y && y == 'y') {
        Card pc, cc; p.top(pc); p.pop(); c.top(cc); c.pop();
        cout << "You put down "; pc.write_card(); cout << "\nComputer puts down "; cc.write_card(); cout << endl;
        if (pc.get_value() > cc.get_value()) { pw.push(pc); pw.push(cc); cout << "Nice, you won the battle\n"; }
        else if (pc.get_value() < cc.get_value()) { cw.push(cc); cw.push(pc); cout << "Computer won the battle\n"; }
        else { t.push(pc); t.push(cc); cout << "Tied battle\n"; }
        if (c.empty()) restack(cw, c);
        if (p.empty()) restack(pw, p);
    }
    int a = p.size() + pw.size(), b = c.size() + cw.size();
    cout << "You = " << a << ", Computer = " << b << ", Ties = " << t.size() << endl;
    cout << (a > b ? "You won the war" : a < b ? "Computer won the war" : "The war is a tie") << endl;
}
