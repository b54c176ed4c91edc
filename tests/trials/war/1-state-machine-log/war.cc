// Student. War as a state machine (we did these in digital logic).
#include "stack.h"

enum State { SETUP, ASK, BATTLE, REFILL, REPORT, HALT };

static Stack uD, uW, cD, cW, tP;

static void logCard(const char *tag, const char *who, const Card &c) {
    cout << "[" << tag << "] " << who << ": ";
    c.write_card();
    cout << endl;
}

static void drain(Stack &a, Stack &b, const char *who) {
    Card c;
    for (; a.top(c) == success; a.pop()) { b.push(c); logCard("MOVE", who, c); }
}

int main() {
    Deck deck;
    deck.shuffle();
    cout << "[INFO] deck shuffled" << endl;
    State s = SETUP;
    while (s != HALT) {
        switch (s) {
        case SETUP: {
            int n;
            cout << "[INPUT] cards per hand: ";
            if (!(cin >> n)) s = HALT;
            else if (n < 1 || n > 26) cout << "[ERROR] expected 1..26, got " << n << endl;
            else {
                for (int i = 0; i < n; i++) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
                cout << "[INFO] dealt " << n << " cards each" << endl;
                s = ASK;
            }
            break;
        }
        case ASK: {
            char c = 'n';
            cout << "[INPUT] continue (y/n): ";
            cin >> c;
            if (c == 'y') s = BATTLE;
            else if (c == 'n') s = REPORT;
            else cout << "[ERROR] expected y or n" << endl;
            break;
        }
        case BATTLE: {
            Card u, c;
            cD.top(c); cD.pop(); logCard("PLAY", "computer", c);
            uD.top(u); uD.pop(); logCard("PLAY", "user", u);
            if (u.get_value() > c.get_value()) { uW.push(u); uW.push(c); cout << "[ROUND] winner=user" << endl; }
            else if (u.get_value() < c.get_value()) { cW.push(c); cW.push(u); cout << "[ROUND] winner=computer" << endl; }
            else { tP.push(c); tP.push(u); cout << "[ROUND] tie" << endl; }
            s = REFILL;
            break;
        }
        case REFILL:
            if (cD.empty()) drain(cW, cD, "computer");
            if (uD.empty()) drain(uW, uD, "user");
            s = (cD.empty() || uD.empty()) ? REPORT : ASK;
            break;
        default: {
            int u = uD.size() + uW.size(), c = cD.size() + cW.size();
            cout << "[END] user_cards=" << u << " computer_cards=" << c << " tie_cards=" << tP.size() << endl;
            cout << "[END] " << (u > c ? "winner=user" : c > u ? "winner=computer" : "tie") << endl;
            s = HALT;
        }
        }
    }
}
