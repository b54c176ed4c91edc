// war.cc -- Student (physics major). Written as a state machine.
#include "card.h"
#include "stack.h"

enum State { SETUP, ASK, BATTLE, REFILL, REPORT, HALT };

int main()
{
    Stack D_u, W_u, D_c, W_c, T;
    Deck deck;
    Card u, c;
    int N = 0, t = 0;
    char key;
    State s = SETUP;
    deck.shuffle();
    cout << "[INFO] deck shuffled\n";

    while (s != HALT) {
        switch (s) {
        case SETUP:
            cout << "[INPUT] cards per hand N = ";
            if (!(cin >> N)) return 1;
            if (N < 1 || N > 26) { cout << "[ERROR] need 0 < N < 27\n"; break; }
            for (int i = 0; i < N; i++) { D_c.push(deck.dealCard()); D_u.push(deck.dealCard()); }
            cout << "[INFO] dealt " << 2 * N << " cards\n";
            s = ASK;
            break;
        case ASK:
            cout << "[INPUT] step? (y/n) ";
            s = (cin >> key && key == 'y') ? BATTLE : REPORT;
            break;
        case BATTLE:
            D_u.top(u); D_u.pop(); D_c.top(c); D_c.pop();
            cout << "[t=" << ++t << "] user_card="; u.write_card();
            cout << "; computer_card="; c.write_card();
            cout << "; winner=";
            if (u.get_value() > c.get_value()) { cout << "user\n"; W_u.push(u); W_u.push(c); }
            else if (u.get_value() < c.get_value()) { cout << "computer\n"; W_c.push(c); W_c.push(u); }
            else { cout << "tie\n"; T.push(u); T.push(c); }
            s = REFILL;
            break;
        case REFILL:
            if (D_c.empty())
                for (; W_c.top(c) == success; W_c.pop()) { D_c.push(c); cout << "[MOVE] computer: "; c.write_card(); cout << "\n"; }
            if (D_u.empty())
                for (; W_u.top(u) == success; W_u.pop()) { D_u.push(u); cout << "[MOVE] user: "; u.write_card(); cout << "\n"; }
            s = (D_c.empty() || D_u.empty()) ? REPORT : ASK;
            break;
        default: {
            int n_u = D_u.size() + W_u.size(), n_c = D_c.size() + W_c.size();
            cout << "[END] rounds=" << t << " user_cards=" << n_u << " computer_cards=" << n_c << " tie_cards=" << T.size() << "\n";
            cout << "[END] winner=" << (n_u > n_c ? "user" : n_u < n_c ? "computer" : "tie") << "\n";
            s = HALT;
        }
        }
    }
}
