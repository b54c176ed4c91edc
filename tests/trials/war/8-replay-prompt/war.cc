// war.cc by Student - lets you play as many games as you like
#include "stack.h"
#include "card.h"
bool yes(const char *q) { char c = 'n'; cout << q << " (y/n): "; cin >> c; return tolower(c) == 'y'; }

void refill(Stack &draw, Stack &won, const char *msg) {
    if (draw.size() > 0 || won.size() == 0) return;
    cout << msg << "\n";
    for (int left = won.size(); left > 0; left--) {
        Card c; won.top(c); won.pop(); draw.push(c);
        cout << "\t"; c.write_card(); cout << "\n";
    }
}

int oneGame() {
    Deck deck; Stack hd, hw, cd, cw, ties; int n;
    deck.shuffle();
    cout << "New game! Number of cards each: ";
    while (cin >> n && !(n >= 1 && n <= 26)) cout << "Pick from 1 through 26: ";
    if (!cin) return 0;
    for (; n > 0; n--) { cd.push(deck.dealCard()); hd.push(deck.dealCard()); }
    while (!hd.empty() && !cd.empty() && yes("Flip a card?")) {
        Card h, c;
        hd.top(h); hd.pop(); cd.top(c); cd.pop();
        cout << "You flipped the "; h.write_card(); cout << " and the computer flipped the "; c.write_card(); cout << ".\n";
        if (h.get_value() < c.get_value()) { cout << "The computer takes both.\n"; cw.push(c); cw.push(h); }
        else if (h.get_value() > c.get_value()) { cout << "You take both.\n"; hw.push(h); hw.push(c); }
        else { cout << "Even! Both are discarded.\n"; ties.push(h); ties.push(c); }
        refill(cd, cw, "The computer picks up its winnings:");
        refill(hd, hw, "You pick up your winnings:");
    }
    int h = hd.size() + hw.size(), c = cd.size() + cw.size();
    cout << "Cards held - you: " << h << ", computer: " << c << ", discarded: " << ties.size() << "\n";
    cout << (h > c ? "You won the game!\n" : h < c ? "You lost the game.\n" : "The game is drawn.\n");
    return h - c;
}

int main() {
    int wins = 0, losses = 0;
    do { int r = oneGame(); wins += r > 0; losses += r < 0; } while (yes("Play again?"));
    cout << "\nSession record: " << wins << " won, " << losses << " lost. Bye!\n";
}
