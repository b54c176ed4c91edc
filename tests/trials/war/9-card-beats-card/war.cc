// Student / hw 2
#include "stack.h"
#include "card.h"

// announces the round and stores the cards, high card first
void beat(Card hi, Card lo, Stack &pile, const char *hiName, const char *loName) {
    cout << hiName << " "; hi.write_card();
    cout << " beats " << loName << " "; lo.write_card();
    cout << ".\n";
    pile.push(hi);
    pile.push(lo);
}
void reuse(Stack &draw, Stack &win, const char *name) {
    if (draw.empty())
        for (int left = win.size(); left > 0; left--) {
            Card c; win.top(c); win.pop(); draw.push(c);
            c.write_card(); cout << " returns to " << name << " draw pile.\n";
        }
}
int main() {
    Deck deck; deck.shuffle();
    Stack d1, w1, d2, w2, out;
    int size;
    cout << "How big should the hands be? "; cin >> size;
    while (size > 26 || size < 1) { cout << (size > 26 ? "Too big. " : "Too small. ") << "How big should the hands be? "; cin >> size; }
    for (int i = 0; i < size; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
    bool stop = false;
    while (!stop) {
        char r = 'n'; cout << "\nTurn over a card? "; cin >> r;
        if (r == 'n') stop = true;
        else {
            Card a, b; d1.top(a); d2.top(b); d1.pop(); d2.pop();
            if (a.get_value() > b.get_value()) beat(a, b, w1, "Your", "the computer's");
            else if (b.get_value() > a.get_value()) beat(b, a, w2, "The computer's", "your");
            else { cout << "Your "; a.write_card(); cout << " ties the computer's "; b.write_card(); cout << ".\n"; out.push(a); out.push(b); }
            reuse(d2, w2, "the computer's"); reuse(d1, w1, "your");
            stop = d1.empty() || d2.empty();
        }
    }
    int a = d1.size() + w1.size(), b = d2.size() + w2.size();
    cout << "\nYou finish with " << a << " cards to the computer's " << b << " (" << out.size() << " removed by ties), so "
         << (a > b ? "the game is yours." : a < b ? "the game is the computer's." : "the game is drawn.") << endl;
}
