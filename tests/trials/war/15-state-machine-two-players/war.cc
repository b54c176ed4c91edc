#include "stack.h"
enum State { ASK, BATTLE, REFILL, REPORT, EXIT };
int main() {
    Stack deckPile, draw1, win1, draw2, win2, tie;
    Deck deck;
    deck.shuffle();
    cout << "Player 1 = you, Player 2 = computer\n";
    int n;
    cout << "Cards dealt to each player >> ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Invalid entry (1-26) >> ";
    for (int i = 0; i < n; i++) { draw2.push(deck.dealCard()); draw1.push(deck.dealCard()); }
    State s = ASK;
    Card c1, c2;
    char in;
    while (s != EXIT) {
        switch (s) {
        case ASK:
            cout << "Proceed? y/n >> ";
            s = (cin >> in && in == 'y') ? BATTLE : REPORT;
            break;
        case BATTLE:
            draw1.top(c1); draw1.pop(); draw2.top(c2); draw2.pop();
            cout << "Player 1: "; c1.write_card(); cout << "\nPlayer 2: "; c2.write_card();
            if (c1.get_value() > c2.get_value()) { win1.push(c1); win1.push(c2); cout << "\nPlayer 1 wins the round\n"; }
            else if (c2.get_value() > c1.get_value()) { win2.push(c2); win2.push(c1); cout << "\nPlayer 2 wins the round\n"; }
            else { tie.push(c1); tie.push(c2); cout << "\nRound tied\n"; }
            s = REFILL;
            break;
        case REFILL:
            if (draw2.empty())
                while (win2.top(c2) == success) { win2.pop(); draw2.push(c2); cout << "Player 2 recycles "; c2.write_card(); cout << "\n"; }
            if (draw1.empty())
                while (win1.top(c1) == success) { win1.pop(); draw1.push(c1); cout << "Player 1 recycles "; c1.write_card(); cout << "\n"; }
            s = draw1.empty() || draw2.empty() ? REPORT : ASK;
            break;
        default: {
            int t1 = draw1.size() + win1.size(), t2 = draw2.size() + win2.size();
            cout << "Player 1 total: " << t1 << "\nPlayer 2 total: " << t2 << "\nTie total: " << tie.size() << "\n";
            if (t1 == t2) cout << "Game tied\n"; else cout << "Player " << (t1 > t2 ? 1 : 2) << " wins the game\n";
            s = EXIT;
        }
        }
    }
}
