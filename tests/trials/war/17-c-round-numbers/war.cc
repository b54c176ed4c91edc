// war.cc - same as the sample but I added the round number
#include "card.h"
#include "stack.h"

class Game {
    Stack pDraw, pWin, cDraw, cWin, tie;
    int round;
    void recycle(Stack &d, Stack &w, const char *who) {
        if (d.empty() and not w.empty()) {
            cout << "Moving " << who << " win pile to draw pile (" << w.size() << " cards):\n";
            Card c;
            while (not w.empty()) { w.top(c); w.pop(); d.push(c); cout << " - "; c.write_card(); cout << "\n"; }
        }
    }
public:
    Game(Deck &deck, int n) : round(0) {
        cout << "Dealing " << n << " cards each.\n";
        for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    }
    bool over() { return pDraw.empty() or cDraw.empty(); }
    void step() {
        Card p, c;
        pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
        cout << "\nRound " << ++round << "\nYour card is a "; p.write_card();
        cout << "\nThe computer's card is a "; c.write_card(); cout << "\n";
        if (p.get_value() > c.get_value()) { pWin.push(p); pWin.push(c); cout << "You win round " << round << ".\n"; }
        else if (p.get_value() < c.get_value()) { cWin.push(c); cWin.push(p); cout << "Computer wins round " << round << ".\n"; }
        else { tie.push(p); tie.push(c); cout << "Round " << round << " is a tie.\n"; }
        recycle(cDraw, cWin, "computer's");
        recycle(pDraw, pWin, "your");
    }
    void report() {
        int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
        cout << "\nGame over after " << round << " rounds.\nYou have " << p << " cards.\nThe computer has " << c
             << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
        cout << (p > c ? "You win the war!" : c > p ? "The computer wins the war!" : "The war is a tie!") << "\n";
    }
};

int main() {
    Deck deck;
    deck.shuffle();
    int n = 0;
    cout << "Shuffling cards.\n";
    while (n < 1 or n > 26) { cout << "How many cards in each hand (at least 1, not more than 26)? "; cin >> n; }
    Game g(deck, n);
    char c = 'y';
    while (c == 'y' and not g.over()) {
        cout << "Do you want to turn over a card (y/n)? ";
        cin >> c;
        if (c == 'y') g.step();
    }
    g.report();
}
