#include <iomanip>
#include <string>
#include "stack.h"
const string VALS[13] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string SUITS[4] = {"Clubs","Diamonds","Hearts","Spades"};
void row(string l, string r) { cout << "| " << left << setw(9) << l << "|    | " << setw(9) << r << "|\n"; }
void picture(Card y, Card c) {
    cout << "    YOU           COMPUTER\n+----------+    +----------+\n";
    row(VALS[y.get_value()], VALS[c.get_value()]);
    row("of", "of");
    row(SUITS[y.get_suit()], SUITS[c.get_suit()]);
    cout << "+----------+    +----------+\n";
}
void over(Stack &w, Stack &d, string s) {
    if (d.empty() && !w.empty()) {
        cout << "Flipping " << s << " win pile\n";
        Card c;
        while (!w.empty()) { w.top(c); d.push(c); w.pop(); cout << "  | " << VALS[c.get_value()] << " of " << SUITS[c.get_suit()] << " |\n"; }
    }
}
int main() {
    Deck deck; Stack yd, yw, cd, cw, tie; int n; char a;
    deck.shuffle();
    do { cout << "How many cards each (1-26)? "; cin >> n; } while (n < 1 || n > 26);
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); yd.push(deck.dealCard()); }
    bool flag = true;
    while (flag) {
        cout << "Flip (y/n)? "; cin >> a; cout << "\n";
        if (a == 'y') {
            Card y, c;
            yd.top(y); yd.pop(); cd.top(c); cd.pop();
            picture(y, c);
            if (y.get_value() > c.get_value()) { cout << "You win this one!\n"; yw.push(y); yw.push(c); }
            else if (y.get_value() < c.get_value()) { cout << "Computer wins this one!\n"; cw.push(c); cw.push(y); }
            else { cout << "Tie!\n"; tie.push(y); tie.push(c); }
            over(cw, cd, "computer's"); over(yw, yd, "your");
            if (yd.empty() || cd.empty()) flag = false;
        } else flag = false;
    }
    int Y = yd.size() + yw.size(), C = cd.size() + cw.size();
    cout << "YOU       COMPUTER  TIES\n" << left << setw(10) << Y << setw(10) << C << tie.size() << "\n";
    cout << (Y > C ? "YOU WIN THE GAME" : C > Y ? "COMPUTER WINS THE GAME" : "TIE GAME") << endl;
}
