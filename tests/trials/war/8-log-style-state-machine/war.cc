#include "stack.h"
#include "card.h"
enum State { ASK, BATTLE, REFILL, END };
enum { CD, CW, PD, PW, TIE };
int main() {
    Stack pile[5]; Deck deck; Card p, c; int n = 0, turn = 0; char in;
    deck.shuffle();
    cout << "[init] deck shuffled\n[input] hand_size: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "[warn] rejected, allowed 1-26\n[input] hand_size: ";
    for (int i = 0; i < n; i++) { pile[CD].push(deck.dealCard()); pile[PD].push(deck.dealCard()); }
    State s = ASK;
    while (s != END) switch (s) {
        case ASK:
            cout << "[input] continue (y/n): ";
            s = (cin >> in && in == 'y') ? BATTLE : END;
            break;
        case BATTLE:
            pile[PD].top(p); pile[PD].pop(); pile[CD].top(c); pile[CD].pop();
            cout << "[turn " << ++turn << "] player_card=\""; p.write_card();
            cout << "\" computer_card=\""; c.write_card(); cout << "\" winner=";
            if (p.get_value() > c.get_value()) { cout << "player\n"; pile[PW].push(p); pile[PW].push(c); }
            else if (p.get_value() < c.get_value()) { cout << "computer\n"; pile[CW].push(c); pile[CW].push(p); }
            else { cout << "none\n"; pile[TIE].push(p); pile[TIE].push(c); }
            s = REFILL;
            break;
        default:
            s = ASK;
            for (int d = CD; d <= PD; d += 2) {
                if (!pile[d].empty()) continue;
                while (pile[d + 1].top(c) == success) {
                    pile[d + 1].pop(); pile[d].push(c);
                    cout << "[move] " << (d == CD ? "computer " : "player "); c.write_card(); cout << "\n";
                }
                if (pile[d].empty()) s = END;
            }
    }
    int a = pile[PD].size() + pile[PW].size(), b = pile[CD].size() + pile[CW].size();
    cout << "[end] player_total=" << a << " computer_total=" << b << " tie_total=" << pile[TIE].size() << "\n";
    cout << "[end] winner=" << (a > b ? "player" : a < b ? "computer" : "none") << "\n";
}
