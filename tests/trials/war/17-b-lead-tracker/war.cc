// Tells you who is in the lead and how many cards are left to draw.
#include "card.h"
#include "stack.h"
int both(Stack a, Stack b) { return a.size() + b.size(); }
void show(const char *label, Card c) { cout << label; c.write_card(); cout << " (worth " << c.get_value() + 1 << ")\n"; }
void upsideDown(Stack &win, Stack &draw, const char *who) {
    Stack copy = win;
    win = Stack();
    if (!copy.empty()) cout << "Time to turn over " << who << " win pile.\n";
    while (!copy.empty()) {
        Card c; copy.top(c); copy.pop();
        show("Moving ", c);
        draw.push(c);
    }
}
int main() {
    Stack d1, w1, d2, w2, t;
    Deck deck;
    cout << "Shuffling three times for luck...\n";
    for (int i = 0; i < 3; i++) deck.shuffle();
    int n = 0;
    cout << "How many cards in each hand? "; cin >> n;
    while (cin && (n < 1 || n > 26)) { cout << (n < 1 ? "Too few! " : "Too many! ") << "How many cards in each hand? "; cin >> n; }
    for (int i = 0; i < n; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
    int done = 0;
    while (done == 0) {
        char c = 'n';
        cout << "\nYou have " << d1.size() << " left to draw. Play on (y/n)? "; cin >> c;
        if (c == 'y') {
            Card c1, c2;
            d1.top(c1); d2.top(c2); d1.pop(); d2.pop();
            show("Yours: ", c1); show("Computer's: ", c2);
            if (c1.get_value() > c2.get_value()) { w1.push(c1); w1.push(c2); cout << "Your card is higher.\n"; }
            else if (c1.get_value() < c2.get_value()) { w2.push(c2); w2.push(c1); cout << "The computer's card is higher.\n"; }
            else { t.push(c1); t.push(c2); cout << "The cards are equal. Tie pile is now " << t.size() << ".\n"; }
            int gap = both(d1, w1) - both(d2, w2);
            if (gap > 0) cout << "You are winning by " << gap << ".\n";
            else if (gap < 0) cout << "The computer is winning by " << -gap << ".\n";
            else cout << "The game is tied right now.\n";
            if (d2.empty()) upsideDown(w2, d2, "the computer's");
            if (d1.empty()) upsideDown(w1, d1, "your");
            if (d1.empty() || d2.empty()) done = 1;
        } else done = 1;
    }
    cout << "\nTie pile count = " << t.size() << "\nComputer count = " << both(d2, w2) << "\nYour count = " << both(d1, w1) << "\n";
    if (both(d1, w1) > both(d2, w2)) cout << "Congratulations, you won!\n";
    else if (both(d1, w1) < both(d2, w2)) cout << "Sorry, the computer won.\n";
    else cout << "No winner this time.\n";
}
