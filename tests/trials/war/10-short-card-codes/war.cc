// Student. prints cards like QD and 10S to save room
#include <string>
#include "stack.h"
string code(Card c) {
    const char *v[] = {"A","2","3","4","5","6","7","8","9","10","J","Q","K"};
    return string(v[c.get_value()]) + "CDHS"[c.get_suit()];
}
void flip(Stack &w, Stack &d, string n) {
    if (!d.empty() || w.empty()) return;
    cout << n << " pile flipped:";
    for (Card c; w.top(c) == success; w.pop()) { d.push(c); cout << ' ' << code(c); }
    cout << endl;
}
int main() {
    Deck k; Stack a, A, b, B, T; int n; char y;
    k.shuffle();
    do { cout << "Cards (1-26): "; cin >> n; } while (n < 1 || n > 26);
    while (n--) { b.push(k.dealCard()); a.push(k.dealCard()); }
    while (!a.empty() && !b.empty()) {
        cout << "Deal (y/n): "; cin >> y;
        if (y != 'y') break;
        Card p, q; a.top(p); b.top(q); a.pop(); b.pop();
        cout << "You " << code(p) << " v " << code(q) << " Comp ... ";
        if (p.get_value() > q.get_value()) { cout << "You win\n"; A.push(p); A.push(q); }
        else if (p.get_value() < q.get_value()) { cout << "Comp wins\n"; B.push(q); B.push(p); }
        else { cout << "Tie\n"; T.push(p); T.push(q); }
        flip(B, b, "Comp"); flip(A, a, "Your");
    }
    int i = a.size() + A.size(), j = b.size() + B.size();
    cout << "Final: You " << i << " - " << j << " Comp (tie pile " << T.size() << ")\n" << (i > j ? "You win" : j > i ? "Comp wins" : "Draw") << endl;
}
