#include "stack.h"
void results(const Stack &user, const Stack &comp, const Stack &tie) {
    cout << "Final score\n  You       " << user.size() << "\n  Computer  " << comp.size() << "\n  Tie pile  " << tie.size() << "\n";
    if (user.size() > comp.size()) cout << "You are the champion!\n";
    else if (user.size() < comp.size()) cout << "The computer is the champion!\n";
    else cout << "It ends in a tie!\n";
}
void refill(Stack &draw, Stack &win, const char *who) {
    Card c;
    if (draw.empty())
        while (win.top(c) == success) { cout << "Putting "; c.write_card(); cout << " on " << who << " draw pile\n"; draw.push(c); win.pop(); }
}
void fight(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t) {
    Card u, c;
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "You played "; u.write_card(); cout << "\nThe computer played "; c.write_card(); cout << "\n";
    if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << "That round is yours.\n"; }
    else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); cout << "That round is the computer's.\n"; }
    else { t.push(u); t.push(c); cout << "That round is a tie.\n"; }
}
int main() {
    Stack ud, uw, cd, cw, t; Deck d; int n; char a = 'y';
    d.shuffle();
    cout << "Number of cards in a hand: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Must be 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    while (a == 'y' && !ud.empty() && !cd.empty()) {
        cout << "Go on (y/n)? "; cin >> a;
        if (a == 'y') { fight(ud, uw, cd, cw, t); refill(cd, cw, "the computer's"); refill(ud, uw, "your"); }
    }
    results(ud, cd, t);
}
