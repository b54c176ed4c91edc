#include "stack.h"
int main() {
    Deck deck; Stack a, aw, b, bw, t; Card x, y; int n; char ans; bool done = false;
    cout << "Shuffling cards.\n"; deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? "; cin >> n;
    if (n > 26) { cout << "That's too many cards.  Please enter a number less than 27: "; cin >> n; }
    cout << "Dealing cards.\n";
    for (int i = 0; i < n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
    while (!done) {
        cout << "Do you want to continue (y/n)? ";
        if (!(cin >> ans)) return 0;
        if (ans = 'y') {
            a.top(x); a.pop(); b.top(y); b.pop();
            cout << "Your card is a "; x.write_card(); cout << "\nThe computer's card is a "; y.write_card(); cout << "\n";
            if (x.get_value() > y.get_value()) { aw.push(x); aw.push(y); cout << "You win this round.\n"; }
            else if (x.get_value() < y.get_value()) { bw.push(y); bw.push(x); cout << "Computer wins this round\n"; }
            else { t.push(x); t.push(y); cout << "This round is a tie.\n"; }
            if (b.empty()) while (bw.top(y) == success) { b.push(y); bw.pop(); cout << "Moving "; y.write_card(); cout << "\n"; }
            if (a.empty()) while (aw.top(x) == success) { a.push(x); aw.pop(); cout << "Moving "; x.write_card(); cout << "\n"; }
            if (a.empty() || b.empty()) done = true;
        } else done = true;
    }
    int p = a.size() + aw.size(), q = b.size() + bw.size();
    cout << "You have " << p << " cards.\nThe computer has " << q << " cards.\nThere are " << t.size() << " cards in the tie pile.\n";
    if (p > q) cout << "You win!\n"; else if (q > p) cout << "Computer wins!\n"; else cout << "Tie.\n";
}
