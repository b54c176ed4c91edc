// hw2. we just did recursion in lab so no loops
#include <ctime>
#include "card.h"
#include "stack.h"

int howMany() {
    int n;
    cout << "Hand size please: ";
    cin >> n;
    if (n >= 1 && n <= 26) return n;
    cout << "Nope, 1 to 26 only." << endl;
    return howMany();
}
void deal(Deck &d, Stack &first, Stack &second, int left) {
    if (left == 0) return;
    first.push(d.dealCard());
    deal(d, second, first, left - 1);
}
void pour(Stack &from, Stack &to) {
    Card c;
    if (from.top(c) != success) return;
    from.pop();
    to.push(c);
    cout << "   ... ";
    c.write_card();
    cout << endl;
    pour(from, to);
}
void play(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &dead) {
    if (ud.empty() || cd.empty()) return;
    char ans = 'n';
    cout << "Play a round (y/n)? ";
    cin >> ans;
    if (ans != 'y') return;
    Card u, c;
    ud.top(u); cd.top(c);
    ud.pop(); cd.pop();
    cout << "You put down the "; u.write_card(); cout << endl;
    cout << "Computer puts down the "; c.write_card(); cout << endl;
    if (u.get_value() == c.get_value()) { cout << "Nobody gets these." << endl; dead.push(u); dead.push(c); }
    else if (u.get_value() < c.get_value()) { cout << "Computer takes them." << endl; cw.push(c); cw.push(u); }
    else { cout << "You take them." << endl; uw.push(u); uw.push(c); }
    if (ud.empty() && !uw.empty()) { cout << "Turning over your winnings" << endl; pour(uw, ud); }
    if (cd.empty() && !cw.empty()) { cout << "Turning over the computer's winnings" << endl; pour(cw, cd); }
    play(ud, uw, cd, cw, dead);
}
int main() {
    srand(time(0));
    Deck d;
    Stack ud, uw, cd, cw, dead;
    d.shuffle();
    deal(d, cd, ud, 2 * howMany());
    play(ud, uw, cd, cw, dead);
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "You finish with " << u << ", the computer finishes with " << c << ", and " << dead.size() << " were lost to ties." << endl;
    if (u == c) cout << "Dead even." << endl;
    else cout << "The game goes to " << (u > c ? "you" : "the computer") << "." << endl;
}
