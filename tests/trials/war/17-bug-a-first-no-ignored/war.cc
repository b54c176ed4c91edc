#include "stack.h"
#include "card.h"
void recycle(Stack *from, Stack *to) {
    Card t;
    while (from->top(t) != underflow) { cout << "recycling "; t.write_card(); cout << endl; to->push(t); from->pop(); }
}
int main() {
    Stack *s = new Stack[5]; // you draw, you win, cpu draw, cpu win, tie
    Deck deck;
    deck.shuffle();
    int n; char ok;
    do { cout << "number to deal (1-26) "; cin >> n; } while (!(n >= 1 && n <= 26));
    for (int i = 0; i < n; i++) { s[2].push(deck.dealCard()); s[0].push(deck.dealCard()); }
    cout << "start? (y/n) ";
    cin >> ok;
    do {
        Card a, b;
        s[0].top(a); s[0].pop(); s[2].top(b); s[2].pop();
        cout << "you have "; a.write_card(); cout << endl << "cpu has "; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) { s[1].push(a); s[1].push(b); cout << "you win round" << endl; }
        else if (a.get_value() < b.get_value()) { s[3].push(b); s[3].push(a); cout << "cpu wins round" << endl; }
        else { s[4].push(a); s[4].push(b); cout << "tie round" << endl; }
        if (s[2].empty()) recycle(s + 3, s + 2);
        if (s[0].empty()) recycle(s + 1, s);
        if (s[0].empty() || s[2].empty()) ok = 'n';
        else { cout << "again? (y/n) "; cin >> ok; }
    } while (ok == 'y');
    int y = s[0].size() + s[1].size(), c = s[2].size() + s[3].size();
    cout << "your total " << y << endl << "cpu total " << c << endl << "tie pile " << s[4].size() << endl;
    if (y > c) cout << "you win" << endl;
    else if (c > y) cout << "cpu wins" << endl;
    else cout << "draw" << endl;
    delete[] s;
}
