#include "stack.h"
int won = 0, lost = 0;
int readSize() {
    int s; cin >> s;
    if (s >= 1 && s <= 26) return s;
    if (!cin) exit(1);
    cout << "Sorry, you need at least 1 card and at most 26. How many? ";
    return readSize();
}
void pour(Stack &from, Stack &to) {
    Card c;
    if (from.top(c) == underflow) return;
    from.pop(); to.push(c);
    cout << "Transferring "; c.write_card(); cout << endl;
    pour(from, to);
}
void play(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t) {
    if (ud.empty() || cd.empty()) return;
    char a = 'n';
    cout << "\nFlip the next card (Y/N)? "; cin >> a;
    if (a != 'Y' && a != 'y') return;
    Card u, c; ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "You: "; u.write_card(); cout << "   vs.   Computer: "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); won++; cout << "You win this round.\n"; }
    else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); lost++; cout << "You lose this round.\n"; }
    else { t.push(u); t.push(c); cout << "This round is tied.\n"; }
    if (cd.empty() && !cw.empty()) { cout << "Transferring computer's win pile to draw pile.\n"; pour(cw, cd); }
    if (ud.empty() && !uw.empty()) { cout << "Transferring your win pile to draw pile.\n"; pour(uw, ud); }
    play(ud, uw, cd, cw, t);
}
int main() {
    Stack ud, uw, cd, cw, t; Deck d;
    d.shuffle(); cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    int s = readSize();
    for (int i = 0; i < s; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
    play(ud, uw, cd, cw, t);
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "\nYou won " << won << " rounds and the computer won " << lost << " rounds.\n";
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThe tie pile has " << t.size() << " cards.\n";
    if (u > c) cout << "You win!\n"; else if (c > u) cout << "The computer wins.\n"; else cout << "It is a tie.\n";
}
