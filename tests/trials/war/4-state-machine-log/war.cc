// war.cc | Student | finite state machine version
#include "stack.h"
enum class State { Ask, Battle, Refill, Report, Halt };
enum { CPU, USER };

int main() {
    Deck deck;
    Stack draw[2], win[2], tie;
    const char *label[] = {"computer", "player"};
    deck.shuffle();
    cout << "[SETUP] deck shuffled\n[INPUT] hand size: ";
    int n = 0;
    while (cin >> n && (n < 1 || n > 26)) cout << "[ERROR] must be 1-26\n[INPUT] hand size: ";
    if (cin.fail()) return 1;
    for (int i = 0; i < n; i++)
        for (auto &pile : draw) pile.push(deck.dealCard());
    State s = State::Ask;
    while (s != State::Halt) {
        switch (s) {
        case State::Ask: {
            char c = 'n';
            cout << "[INPUT] continue (y/n): ";
            cin >> c;
            s = c == 'y' ? State::Battle : State::Report;
            break;
        }
        case State::Battle: {
            Card up[2];
            for (int p : {USER, CPU}) {
                draw[p].top(up[p]); draw[p].pop();
                cout << "[CARD] " << label[p] << " -> "; up[p].write_card(); cout << endl;
            }
            if (up[0].get_value() == up[1].get_value()) {
                tie.push(up[0]); tie.push(up[1]);
                cout << "[ROUND] tie" << endl;
            } else {
                int w = up[USER].get_value() > up[CPU].get_value() ? USER : CPU;
                win[w].push(up[w]); win[w].push(up[1 - w]);
                cout << "[ROUND] won by " << label[w] << endl;
            }
            s = State::Refill;
            break;
        }
        case State::Refill:
            s = State::Ask;
            for (int p : {CPU, USER}) {
                if (!draw[p].empty()) continue;
                for (Card c; win[p].top(c) == success; win[p].pop()) {
                    draw[p].push(c);
                    cout << "[MOVE] "; c.write_card(); cout << " (" << label[p] << ")" << endl;
                }
                if (draw[p].empty()) { cout << "[END] " << label[p] << " is out of cards" << endl; s = State::Report; }
            }
            break;
        default: {
            int t[2];
            for (int p : {USER, CPU}) cout << "[TOTAL] " << label[p] << ": " << (t[p] = draw[p].size() + win[p].size()) << endl;
            cout << "[TOTAL] tie pile: " << tie.size() << endl;
            if (t[0] == t[1]) cout << "[GAME] tied" << endl;
            else cout << "[GAME] won by " << label[t[1] > t[0]] << endl;
            s = State::Halt;
        }
        }
    }
}
