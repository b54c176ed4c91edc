// Student. Written as a state machine.
#include "stack.h"
enum State { ASK, PLAY, REFILL, END };
int main() {
    Stack draw[2], win[2], tie; Deck deck; Card c[2];
    const char *id[2] = {"computer", "player"};
    int n = 0; char a;
    deck.shuffle();
    cout << "[init] deck shuffled\n[input] hand size: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "[warn] need 1..26\n[input] hand size: ";
    for (int i = 0; i < n + n; i++) draw[i % 2].push(deck.dealCard());
    for (State s = ASK; s != END;) switch (s) {
        case ASK:
            cout << "[input] continue y/n: ";
            s = cin >> a && a == 'y' ? PLAY : END;
            break;
        case PLAY:
            for (int i = 0; i < 2; i++) { draw[i].top(c[i]); draw[i].pop(); cout << "[card] " << id[i] << " -> "; c[i].write_card(); cout << endl; }
            if (c[0].get_value() == c[1].get_value()) { tie.push(c[0]); tie.push(c[1]); cout << "[round] winner=none\n"; }
            else { int w = c[1].get_value() > c[0].get_value(); win[w].push(c[w]); win[w].push(c[1 - w]); cout << "[round] winner=" << id[w] << endl; }
            s = REFILL;
            break;
        default:
            for (int i = 0; i < 2; i++)
                if (draw[i].empty())
                    while (win[i].top(c[i]) == success) { win[i].pop(); draw[i].push(c[i]); cout << "[move] " << id[i] << " "; c[i].write_card(); cout << endl; }
            s = draw[0].empty() || draw[1].empty() ? END : ASK;
    }
    int t[2];
    for (int i = 0; i < 2; i++) cout << "[end] " << id[i] << "_cards=" << (t[i] = draw[i].size() + win[i].size()) << endl;
    cout << "[end] tie_cards=" << tie.size() << "\n[end] winner=" << (t[0] == t[1] ? "none" : id[t[1] > t[0]]) << endl;
}
