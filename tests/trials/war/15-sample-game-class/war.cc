#include "stack.h"
#include "card.h"

class War {
public:
    void deal() {
        cout << "Shuffling cards." << endl;
        deck.shuffle();
        int n;
        cout << "How many cards in each hand (not more than 26)? ";
        cin >> n;
        while (n < 1 || n > 26) {
            cout << (n > 26 ? "That's too many cards.  " : "That's too few cards.  ") << "Please try again: ";
            cin >> n;
        }
        cout << "\nDealing cards.\n\n";
        for (int i = 0; i < n; ++i) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    }
    bool finished() const { return pDraw.empty() || cDraw.empty(); }
    void turn() {
        Card p, c;
        if (pDraw.top(p) == underflow || cDraw.top(c) == underflow) return;
        pDraw.pop(); cDraw.pop();
        line("\nYour card is a ", p);
        line("The computer's card is a ", c);
        if (p.get_value() > c.get_value()) give(pWin, p, c, "You win this round.");
        else if (p.get_value() < c.get_value()) give(cWin, c, p, "Computer wins this round.");
        else give(tie, p, c, "This round is a tie.");
        restock(cWin, cDraw, "Moving computer's win pile to draw pile.");
        restock(pWin, pDraw, "Moving your win pile to draw pile.");
    }
    void report() const {
        int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
        cout << "You have " << p << (p == 1 ? " card." : " cards.") << endl;
        cout << "The computer has " << c << (c == 1 ? " card." : " cards.") << endl;
        cout << "There are " << tie.size() << " cards in the tie pile." << endl;
        cout << (p == c ? "The game ends in a tie." : p > c ? "You win!" : "Sorry, the computer wins.") << endl;
    }
private:
    void line(const char *s, Card c) { cout << s; c.write_card(); cout << endl; }
    void give(Stack &s, Card a, Card b, const char *m) { s.push(a); s.push(b); cout << m << "\n\n"; }
    void restock(Stack &from, Stack &to, const char *m) {
        if (!to.empty() || from.empty()) return;
        cout << m << endl;
        for (Card c; from.top(c) == success; from.pop()) { to.push(c); line("Moving ", c); }
    }
    Deck deck;
    Stack pDraw, pWin, cDraw, cWin, tie;
};

int main() {
    War game;
    char a;
    game.deal();
    cout << "Do you want to begin playing (y/n)? ";
    while (!game.finished() && cin >> a && a == 'y') {
        game.turn();
        if (!game.finished()) cout << "Do you want to continue (y/n)? ";
    }
    game.report();
}
