// War with suspense. Student
#include <unistd.h>
#include "stack.h"
void dots() { for (int i = 0; i < 3; i++) { cout << '.' << flush; usleep(15000); } cout << ' '; }
Card reveal(Stack &s, const char *intro) { Card c; s.top(c); s.pop(); cout << intro; dots(); c.write_card(); cout << "!\n"; return c; }
void scoop(Stack &d, Stack &w) {
    if (d.empty()) for (Card c; w.top(c) == success; w.pop()) { d.push(c); cout << "Scooping up "; c.write_card(); cout << '\n'; }
}
int main() {
    Deck deck; Stack yd, yw, cd, cw, limbo; int n; char ok;
    cout << "Shuffling"; dots(); deck.shuffle();
    cout << "done!\nHow many cards do you dare to take? "; cin >> n;
    while (n > 26 || n < 1) { cout << (n > 26 ? "Too greedy! " : "Too few! ") << "Try again: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); yd.push(deck.dealCard()); }
    for (bool on = true; on;) {
        cout << "Are you ready (y/n)? "; cin >> ok;
        if ((on = ok == 'y')) {
            Card y = reveal(yd, "Your card is"), c = reveal(cd, "And the computer has");
            cout << "The round goes to"; dots();
            if (y.get_value() > c.get_value()) { cout << "YOU!\n"; yw.push(y); yw.push(c); }
            else if (y.get_value() < c.get_value()) { cout << "the computer!\n"; cw.push(c); cw.push(y); }
            else { cout << "nobody!\n"; limbo.push(y); limbo.push(c); }
            scoop(cd, cw); scoop(yd, yw);
            on = yd.size() && cd.size();
        }
    }
    int a = yd.size() + yw.size(), b = cd.size() + cw.size();
    cout << "Counting"; dots();
    cout << a << " for you, " << b << " for the computer, " << limbo.size() << " in the tie pile.\nAnd the winner is"; dots();
    cout << (a > b ? "YOU!" : b > a ? "the computer!" : "nobody!") << endl;
}
