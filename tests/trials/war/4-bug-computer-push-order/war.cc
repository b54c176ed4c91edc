// howdy. Student's war game
#include "stack.h"
Stack yd, yw, sd, sw, pit;
void stash(Stack &s, Card a, Card b) { s.push(a); s.push(b); }
void roundup(Stack &from, Stack &to, const char *whose) {
    if (to.size() > 0) return;
    Card c;
    while (from.top(c) == success) { from.pop(); to.push(c); cout << "Roundin' up " << whose << " "; c.write_card(); cout << endl; }
}
void duel() {
    Card y, s;
    yd.top(y); yd.pop(); sd.top(s); sd.pop();
    cout << "You draw the "; y.write_card(); cout << "\nThe computer draws the "; s.write_card(); cout << endl;
    if (y.get_value() > s.get_value()) { cout << "Yeehaw, you win the duel!\n"; stash(yw, y, s); }
    else if (y.get_value() < s.get_value()) { cout << "Dang, the computer wins the duel.\n"; stash(sw, y, s); }
    else { cout << "It's a standoff.\n"; stash(pit, y, s); }
}
int main() {
    Deck d; d.shuffle();
    int n;
    cout << "Howdy partner! How many cards? "; cin >> n;
    while (n > 26 || n < 1) { cout << "Whoa there. 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; ++i) { sd.push(d.dealCard()); yd.push(d.dealCard()); }
    bool ride = true;
    while (ride) {
        char c = 'n';
        cout << "Draw (y/n)? "; cin >> c;
        if (c == 'y') { duel(); roundup(sw, sd, "the computer's"); roundup(yw, yd, "your"); }
        ride = c == 'y' && !yd.empty() && !sd.empty();
    }
    int y = yd.size() + yw.size(), s = sd.size() + sw.size();
    cout << "You got " << y << " cards, the computer's got " << s << ", and " << pit.size() << " were tied.\n";
    cout << (y > s ? "You win, sheriff!" : y < s ? "The computer wins this here town." : "Reckon it's a tie.") << endl;
}
