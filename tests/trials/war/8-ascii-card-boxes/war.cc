// draws the cards in little boxes :)
#include <iomanip>
#include <string>
#include "stack.h"
#include "card.h"
string ranks[13] = {"Ace","2","3","4","5","6","7","8","9","10","Jack","Queen","King"};
string suits[4] = {"Clubs","Diamonds","Hearts","Spades"};
void drawTable(Card l, Card r) {
    cout << left << "\n    YOU          COMPUTER\n+----------+   +----------+\n";
    cout << "| " << setw(9) << ranks[l.get_value()] << "|   | " << setw(9) << ranks[r.get_value()] << "|\n";
    cout << "|    of    |   |    of    |\n";
    cout << "| " << setw(9) << suits[l.get_suit()] << "|   | " << setw(9) << suits[r.get_suit()] << "|\n";
    cout << "+----------+   +----------+\n";
}
void moveAll(Stack &x, Stack &y) {
    while (!x.empty()) {
        Card z; x.top(z); x.pop(); y.push(z);
        cout << "moving [" << ranks[z.get_value()] << " of " << suits[z.get_suit()] << "]\n";
    }
}
int main() {
    Deck deck; Stack left1, left2, right1, right2, middle; int amt; char ok;
    deck.shuffle();
    cout << "How many cards? (max 26) "; cin >> amt;
    while (amt <= 0 || amt >= 27) { cout << "Nope :( try again "; cin >> amt; }
    for (int j = 0; j != amt; j++) { right1.push(deck.dealCard()); left1.push(deck.dealCard()); }
    do {
        ok = 'n';
        cout << "Show cards? y/n "; cin >> ok;
        if (ok == 'y') {
            Card l, r; left1.top(l); right1.top(r); left1.pop(); right1.pop();
            drawTable(l, r);
            if (l.get_value() > r.get_value()) { cout << "You got it :)\n"; left2.push(l); left2.push(r); }
            else if (l.get_value() < r.get_value()) { cout << "Computer got it :(\n"; right2.push(r); right2.push(l); }
            else { cout << "Tie :|\n"; middle.push(l); middle.push(r); }
            if (right1.empty()) moveAll(right2, right1);
            if (left1.empty()) moveAll(left2, left1);
        }
    } while (ok == 'y' && !left1.empty() && !right1.empty());
    int L = left1.size() + left2.size(), R = right1.size() + right2.size();
    cout << "\nYour cards: " << L << "\nComputer cards: " << R << "\nTie cards: " << middle.size() << "\n";
    if (L > R) cout << "\\o/ YOU WIN \\o/\n"; else if (L < R) cout << "T_T YOU LOSE T_T\n"; else cout << "-_- TIE -_-\n";
}
