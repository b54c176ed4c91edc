// War plus statistics: streaks and percentages
#include "card.h"
#include "stack.h"
struct Stats { int rounds = 0, won = 0, lost = 0, tied = 0, streak = 0, best = 0; };

int askSize() {
    int n;
    cout << "Number of cards to deal to each side: ";
    if (!(cin >> n)) exit(1);
    if (n > 0 && n < 27) return n;
    cout << "Error: " << n << " is not between 1 and 26." << endl;
    return askSize();
}
void transfer(Stack &win, Stack &draw) {
    Card c;
    while (win.size() != 0) {
        win.top(c); draw.push(c); win.pop();
        cout << "Transferring "; c.write_card(); cout << " (" << win.size() << " to go)" << endl;
    }
}
int main() {
    Stats s; Deck deck;
    Stack pDraw, pWin, cDraw, cWin, tiePile;
    deck.shuffle();
    for (int n = askSize(); pDraw.size() < n;) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    char go;
    do {
        go = 'n';
        cout << "Continue? (y/n): "; cin >> go;
        if (go == 'y') {
            Card p, c;
            pDraw.top(p); cDraw.top(c); pDraw.pop(); cDraw.pop();
            cout << "== Round " << ++s.rounds << " ==" << endl << "Player card: "; p.write_card();
            cout << endl << "Computer card: "; c.write_card(); cout << endl;
            if (p.get_value() > c.get_value()) {
                pWin.push(p); pWin.push(c); s.won++;
                if (++s.streak > s.best) s.best = s.streak;
                cout << "Player wins the round." << endl;
                if (s.streak > 1) cout << "That's " << s.streak << " in a row!" << endl;
            } else if (p.get_value() < c.get_value()) {
                cWin.push(c); cWin.push(p); s.lost++; s.streak = 0;
                cout << "Computer wins the round." << endl;
            } else {
                tiePile.push(p); tiePile.push(c); s.tied++; s.streak = 0;
                cout << "The round is a tie." << endl;
            }
            if (cDraw.empty()) { cout << "Computer's draw pile is empty." << endl; transfer(cWin, cDraw); }
            if (pDraw.empty()) { cout << "Player's draw pile is empty." << endl; transfer(pWin, pDraw); }
        }
    } while (go == 'y' && pDraw.size() && cDraw.size());
    int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
    cout << endl << "Player total ..... " << p << endl << "Computer total ... " << c << endl << "Tie pile ......... " << tiePile.size() << endl;
    cout << (p == c ? "The game ends level." : p > c ? "Player wins the game." : "Computer wins the game.") << endl;
    cout << endl << "STATISTICS" << endl << "Rounds played: " << s.rounds << endl << "Player won " << s.won << ", lost " << s.lost
         << ", tied " << s.tied << endl << "Longest streak: " << s.best << endl;
    if (s.rounds) cout << "Win rate: " << 100 * s.won / s.rounds << "%" << endl;
}
