/* Student. War written as a state machine (we did these in Computer Organization). */
#include "stack.h"

enum State { SETUP, ASK, BATTLE, REFILL, REPORT, HALT };
enum { UD, UW, CD, CW, TIE, NPILES };

int main()
{
    Stack pile[NPILES];
    Deck deck;
    Card u, c;
    State s = SETUP;
    int n, turn = 0;
    char key;

    deck.shuffle();
    cout << "[INIT] DECK SHUFFLED\n";
    while (s != HALT) {
        switch (s) {
        case SETUP:
            cout << "[INPUT] HAND SIZE: ";
            if (!(cin >> n)) return 1;
            if (n < 1 || n > 26) { cout << "[ERROR] RANGE IS 1-26\n"; break; }
            while (n--) { pile[CD].push(deck.dealCard()); pile[UD].push(deck.dealCard()); }
            s = ASK;
            break;
        case ASK:
            cout << "[INPUT] PROCEED Y/N: ";
            s = (cin >> key && (key == 'y' || key == 'Y')) ? BATTLE : REPORT;
            break;
        case BATTLE:
            pile[UD].top(u); pile[UD].pop();
            pile[CD].top(c); pile[CD].pop();
            cout << "[TURN " << ++turn << "] USER="; u.write_card();
            cout << " COMPUTER="; c.write_card();
            if (u.get_value() > c.get_value())      { pile[UW].push(u); pile[UW].push(c); cout << " WINNER=USER\n"; }
            else if (u.get_value() < c.get_value()) { pile[CW].push(c); pile[CW].push(u); cout << " WINNER=COMPUTER\n"; }
            else                                    { pile[TIE].push(u); pile[TIE].push(c); cout << " WINNER=NONE\n"; }
            s = REFILL;
            break;
        case REFILL:
            s = ASK;
            for (int d = CD; d >= UD; d -= 2) {   /* win pile is always at d+1 */
                if (!pile[d].empty()) continue;
                if (pile[d + 1].empty()) s = REPORT;
                while (pile[d + 1].top(c) == success) {
                    pile[d + 1].pop();
                    pile[d].push(c);
                    cout << "[XFER " << (d == CD ? "COMPUTER" : "USER") << "] "; c.write_card(); cout << "\n";
                }
            }
            break;
        default: {
            int a = pile[UD].size() + pile[UW].size(), b = pile[CD].size() + pile[CW].size();
            cout << "[END] USER=" << a << " COMPUTER=" << b << " TIES=" << pile[TIE].size() << "\n";
            cout << "[END] GAME WINNER=" << (a > b ? "USER" : b > a ? "COMPUTER" : "NONE") << "\n";
            s = HALT;
        }
        }
    }
}
