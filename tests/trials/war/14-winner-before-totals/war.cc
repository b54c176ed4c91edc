#include "stack.h"
void finish(int me, int cpu, int ties) {
    if (me == 0 && cpu == 0) cout << "Both players are out of cards. It's a tie!\n";
    else if (cpu == 0) cout << "Computer has no cards left.  You win!\n";
    else if (me == 0) cout << "You have no cards left.  Computer wins!\n";
    else if (me > cpu) cout << "You have more cards, so you win!\n";
    else if (cpu > me) cout << "The computer has more cards, so the computer wins!\n";
    else cout << "Same number of cards, so it's a tie!\n";
    cout << "You have " << me << " cards.\nThe computer has " << cpu << " cards.\nThere are " << ties << " cards in the tie pile.\nGoodbye!\n";
}
void dump(Stack *w, Stack *d) { Card c; while (w->top(c) == success) { w->pop(); d->push(c); cout << "Moving "; c.write_card(); cout << '\n'; } }
int main() {
    Stack a, aWon, b, bWon, t; Deck deck; int n; char c; bool flag = true;
    cout << "Shuffling cards.\n"; deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    while (flag) {
        cin >> n;
        if (n > 26) cout << "Too many! Enter a number less than 27: ";
        else if (n < 1) cout << "Too few! Enter a number greater than 0: ";
        else flag = false;
    }
    for (int i = 0; i != n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
    cout << "Dealing cards.\nEnter y to play or n to quit: "; cin >> c;
    while (c != 'n' && !flag && cin) {
        Card x, y; a.top(x); a.pop(); b.top(y); b.pop();
        cout << "Your card is a "; x.write_card(); cout << "\nThe computer's card is a "; y.write_card(); cout << '\n';
        if (x.get_value() > y.get_value()) { aWon.push(x); aWon.push(y); cout << "You win this round. Both cards go to your win pile.\n"; }
        else if (x.get_value() < y.get_value()) { bWon.push(y); bWon.push(x); cout << "Computer wins this round. Both cards go to the computer's win pile.\n"; }
        else { t.push(x); t.push(y); cout << "This round is a tie. Both cards are removed from play.\n"; }
        flag = a.size() + aWon.size() == 0 || b.size() + bWon.size() == 0;
        if (!flag) {
            if (b.empty()) { cout << "Moving computer's win pile to draw pile.\n"; dump(&bWon, &b); }
            if (a.empty()) { cout << "Moving your win pile to draw pile.\n"; dump(&aWon, &a); }
            cout << "Enter y to continue or n to quit: "; cin >> c;
        }
    }
    finish(a.size() + aWon.size(), b.size() + bWon.size(), t.size());
}
