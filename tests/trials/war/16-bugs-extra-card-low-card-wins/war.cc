#include "stack.h"
#include "card.h"
int better(Card a, Card b) {
    if (a.get_value() == b.get_value()) return 0;
    return a.get_value() < b.get_value() ? 1 : 2;
}
void cycle(Stack &x, Stack &y) {
    Card c;
    if (y.empty()) while (x.size()) { x.top(c); x.pop(); y.push(c); cout << "cycling "; c.write_card(); cout << endl; }
}
int main() {
    Stack s[5]; Deck d; int n; char c = 'y';
    d.shuffle();
    cout << "cards to play with: "; cin >> n;
    for (int i = 0; i <= n; i++) { s[2].push(d.dealCard()); s[0].push(d.dealCard()); }
    while (c == 'y' && s[0].size() && s[2].size()) {
        cout << "continue y/n: "; cin >> c;
        if (c != 'y') break;
        Card a, b; s[0].top(a); s[2].top(b); s[0].pop(); s[2].pop();
        cout << "your card "; a.write_card(); cout << endl << "computer card "; b.write_card(); cout << endl;
        switch (better(a, b)) {
            case 0: cout << "tie" << endl; s[4].push(a); s[4].push(b); break;
            case 1: cout << "you win the round" << endl; s[1].push(a); s[1].push(b); break;
            case 2: cout << "computer wins the round" << endl; s[3].push(b); s[3].push(a); break;
        }
        cycle(s[3], s[2]); cycle(s[1], s[0]);
    }
    int y = s[0].size() + s[1].size(), z = s[2].size() + s[3].size();
    cout << "you have " << y << " computer has " << z << " tie pile " << s[4].size() << endl;
    cout << (y > z ? "you win" : y < z ? "computer wins" : "its a tie") << endl;
}
