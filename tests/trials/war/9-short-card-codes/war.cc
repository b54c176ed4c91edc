// Student. cards are shown like QD = queen of diamonds
#include <string>
#include "card.h"
#include "stack.h"
string code(Card c) {
    string r = c.get_value() == Ten ? "10" : string(1, "A23456789TJQK"[c.get_value()]);
    return "[" + r + "CDHS"[c.get_suit()] + "]";
}
string dump(Stack &w, Stack &d) {
    string out; Card c;
    while (!w.top(c)) { out += " " + code(c); d.push(c); w.pop(); }
    return out;
}
int main() {
    Stack s[5]; // 0 my draw 1 my win 2 comp draw 3 comp win 4 tie
    Deck d; d.shuffle();
    int n; cout << "# of cards: "; cin >> n;
    while (n < 1 || 26 < n) { cout << "nope (1..26). # of cards: "; cin >> n; }
    for (int i = 0; i < n; i++) { s[2].push(d.dealCard()); s[0].push(d.dealCard()); }
    string in = "y";
    while (in == "y" && s[0].size() * s[2].size() > 0) {
        cout << "flip (y/n): "; in = ""; cin >> in;
        if (in != "y") continue;
        Card a, b; s[0].top(a); s[0].pop(); s[2].top(b); s[2].pop();
        cout << "You " << code(a) << "  Comp " << code(b) << "  ";
        if (a.get_value() > b.get_value()) { s[1].push(a); s[1].push(b); cout << "You win\n"; }
        else if (a.get_value() < b.get_value()) { s[3].push(b); s[3].push(a); cout << "Comp wins\n"; }
        else { s[4].push(a); s[4].push(b); cout << "Tie\n"; }
        if (s[2].empty() && !s[3].empty()) cout << "Comp win->draw:" << dump(s[3], s[2]) << "\n";
        if (s[0].empty() && !s[1].empty()) cout << "Your win->draw:" << dump(s[1], s[0]) << "\n";
    }
    int y = s[0].size() + s[1].size(), c = s[2].size() + s[3].size();
    cout << "Cards (you/comp/tie): " << y << "/" << c << "/" << s[4].size() << "\n";
    cout << "Game: " << (y > c ? "you win" : y < c ? "comp wins" : "tie") << "\n";
}
