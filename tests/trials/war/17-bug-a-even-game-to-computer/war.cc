#include "card.h"
#include "stack.h"
#include <ctime>

void summary(int you, int comp, int tied) {
    cout << "=========\nYou: " << you << "\nComputer: " << comp << "\nTie pile: " << tied << "\n=========\n";
    if (you > comp)
        cout << "Congrats, you win!\n";
    else
        cout << "Sorry, the computer wins.\n";
}
bool alive(Stack &d, Stack &w) {
    Card c;
    for (int left = d.empty() ? w.size() : 0; left > 0; left--) {
        w.top(c); w.pop(); d.push(c);
        c.write_card(); cout << " moved\n";
    }
    return d.size() > 0;
}
int main() {
    srand(time(0));
    Deck d; d.shuffle();
    Stack yd, yw, cd, cw, t;
    int n;
    cout << "Cards to deal: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Between 1 and 26: ";
    for (; n; --n) { cd.push(d.dealCard()); yd.push(d.dealCard()); }
    for (bool on = true; on;) {
        char a; cout << "Play a hand? (y/n): "; cin >> a;
        if (a == 'n') break;
        Card y, c; yd.top(y); yd.pop(); cd.top(c); cd.pop();
        cout << "You: "; y.write_card(); cout << "\nComputer: "; c.write_card(); cout << "\n";
        if (y.get_value() > c.get_value()) { cout << "Hand goes to you\n"; yw.push(y); yw.push(c); }
        else if (y.get_value() < c.get_value()) { cout << "Hand goes to the computer\n"; cw.push(c); cw.push(y); }
        else { cout << "Hand is tied\n"; t.push(y); t.push(c); }
        on = alive(cd, cw);
        on = alive(yd, yw) && on;
    }
    summary(yd.size() + yw.size(), cd.size() + cw.size(), t.size());
}
