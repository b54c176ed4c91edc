#include <string>
#include "stack.h"
// prints cards like QD or 10S
string code(Card c) {
    string v[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    return v[c.get_value()] + "CDHS"[c.get_suit()];
}
class Hand {
    Stack draw, win;
public:
    void get(Card c) { draw.push(c); }
    void keep(Card own, Card other) { win.push(own); win.push(other); }
    int count() { return draw.size() + win.size(); }
    Card play() { Card c; draw.top(c); draw.pop(); return c; }
    void fix(string who) {
        if (!draw.empty() || win.empty()) return;
        cout << who << " win pile -> draw pile:";
        Card c;
        while (!win.empty()) { win.top(c); win.pop(); draw.push(c); cout << " " << code(c); }
        cout << endl;
    }
};
int main() {
    Hand me, pc; Stack tie; Deck d; int n;
    d.shuffle();
    cout << "WAR (C=clubs D=diamonds H=hearts S=spades)\n# of cards: ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "1 to 26 only\n# of cards: "; cin >> n; }
    while (me.count() < n) { pc.get(d.dealCard()); me.get(d.dealCard()); }
    char c = 'y';
    while (me.count() > 0 && pc.count() > 0 && c == 'y') {
        cout << "Draw? [y/n] "; cin >> c;
        if (c != 'y') continue;
        Card a = me.play(), b = pc.play();
        cout << "Player " << code(a) << " vs Computer " << code(b) << ": ";
        if (a.get_value() > b.get_value()) { me.keep(a, b); cout << "player wins\n"; }
        else if (a.get_value() < b.get_value()) { pc.keep(b, a); cout << "computer wins\n"; }
        else { tie.push(a); tie.push(b); cout << "tie\n"; }
        pc.fix("Computer"); me.fix("Player");
    }
    cout << "Player " << me.count() << ", Computer " << pc.count() << ", Ties " << tie.size() << endl;
    if (me.count() == pc.count()) cout << "Game drawn\n";
    else cout << (me.count() > pc.count() ? "Player" : "Computer") << " wins the game\n";
}
