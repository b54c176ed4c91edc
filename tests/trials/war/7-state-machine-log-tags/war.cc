// Student -- War as a finite state machine
#include "stack.h"
#include "card.h"

enum State { SETUP, PROMPT, BATTLE, REFILL, REPORT, HALT };
enum { CPU, USER };

int main()
{
    const char *tag[2] = { "computer", "user" };
    Stack draw[2], win[2], discard;
    Deck deck;
    Card up[2];
    int n, turn = 0;
    char key;
    State state = SETUP;

    deck.shuffle();
    cout << "[INFO] deck shuffled\n";
    while (state != HALT) {
        switch (state) {
        case SETUP:
            cout << "[INPUT] hand size: ";
            if (!(cin >> n)) return 1;
            if (n < 1 || n > 26) { cout << "[ERROR] valid range is 1-26\n"; break; }
            while (n-- > 0) { draw[CPU].push(deck.dealCard()); draw[USER].push(deck.dealCard()); }
            state = PROMPT;
            break;
        case PROMPT:
            cout << "[INPUT] continue (y/n): ";
            if (!(cin >> key) || key == 'n') state = REPORT;
            else if (key == 'y') state = BATTLE;
            else cout << "[ERROR] unknown option\n";
            break;
        case BATTLE:
            turn++;
            for (int p = CPU; p <= USER; p++) {
                draw[p].top(up[p]);
                draw[p].pop();
                cout << "[TURN " << turn << "] " << tag[p] << "_card=";
                up[p].write_card();
                cout << "\n";
            }
            if (up[CPU].get_value() == up[USER].get_value()) {
                discard.push(up[CPU]); discard.push(up[USER]);
                cout << "[TURN " << turn << "] result=tie\n";
            } else {
                int best = up[USER].get_value() > up[CPU].get_value() ? USER : CPU;
                win[best].push(up[best]); win[best].push(up[1 - best]);
                cout << "[TURN " << turn << "] winner=" << tag[best] << "\n";
            }
            state = REFILL;
            break;
        case REFILL:
            state = PROMPT;
            for (int p = CPU; p <= USER; p++) {
                if (!draw[p].empty()) continue;
                if (win[p].empty()) { cout << "[INFO] " << tag[p] << " is out of cards\n"; state = REPORT; }
                for (Card c; win[p].top(c) == success; win[p].pop()) {
                    draw[p].push(c);
                    cout << "[MOVE] " << tag[p] << " "; c.write_card(); cout << "\n";
                }
            }
            break;
        default: {
            int u = draw[USER].size() + win[USER].size(), c = draw[CPU].size() + win[CPU].size();
            cout << "[END] user_total=" << u << " computer_total=" << c << " tie_total=" << discard.size() << "\n";
            cout << "[END] " << (u == c ? "result=tie" : u > c ? "winner=user" : "winner=computer") << "\n";
            state = HALT;
        }
        }
    }
}
