// A. Student - assignment 2
// The computer talks to you while you play war.
#include "card.h"
#include "stack.h"

void dump(Stack &a, Stack &b) {
    while (a.empty() == false) {
        Card x;
        a.top(x);
        a.pop();
        b.push(x);
        cout << "   ...";
        x.write_card();
        cout << "\n";
    }
}

int main() {
    Stack yourHand, yourWins, myHand, myWins, nobody;
    Deck d;
    d.shuffle();
    cout << "Hi! Let's play War. I just shuffled the deck.\n";
    cout << "How many cards should we each get? (26 at most) ";
    int howMany;
    cin >> howMany;
    while (howMany < 1 || howMany > 26) {
        cout << "I can't deal that. Pick something from 1 to 26: ";
        cin >> howMany;
    }
    for (int i = 0; i != howMany; i++) {
        myHand.push(d.dealCard());
        yourHand.push(d.dealCard());
    }
    cout << "All dealt. Ready? (y/n) ";
    char ok;
    cin >> ok;
    bool alive = true;
    while (ok == 'y' && alive) {
        Card yours, mine;
        yourHand.top(yours); yourHand.pop();
        myHand.top(mine); myHand.pop();
        cout << "You drew the "; yours.write_card(); cout << ".\n";
        cout << "I drew the "; mine.write_card(); cout << ".\n";
        if (yours.get_value() > mine.get_value()) {
            cout << "You take this one.\n";
            yourWins.push(yours); yourWins.push(mine);
        } else if (mine.get_value() > yours.get_value()) {
            cout << "I take this one.\n";
            myWins.push(mine); myWins.push(yours);
        } else {
            cout << "Same value, so we tie.\n";
            nobody.push(mine); nobody.push(yours);
        }
        if (myHand.empty() && !myWins.empty()) { cout << "I'm flipping my win pile over:\n"; dump(myWins, myHand); }
        if (yourHand.empty() && !yourWins.empty()) { cout << "Flipping your win pile over:\n"; dump(yourWins, yourHand); }
        alive = !myHand.empty() && !yourHand.empty();
        if (alive) { cout << "Another? (y/n) "; cin >> ok; }
    }
    int y = yourHand.size() + yourWins.size();
    int m = myHand.size() + myWins.size();
    cout << "You ended with " << y << " cards and I ended with " << m << ". We lost " << nobody.size() << " to ties.\n";
    if (y > m) cout << "You beat me. Good game!\n";
    else if (m > y) cout << "I win! Better luck next time.\n";
    else cout << "Dead even, it's a draw.\n";
    return 0;
}
