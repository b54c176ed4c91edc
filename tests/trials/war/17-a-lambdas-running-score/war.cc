#include <string>
#include <ctime>
#include "stack.h"
int main() {
    srand((unsigned)time(nullptr));
    Deck deck; deck.shuffle();
    Stack pDraw, pWin, aiDraw, aiWin, tied;
    auto pull = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto say = [](string pre, Card c) { cout << pre; c.write_card(); cout << "\n"; };
    auto P = [&] { return pDraw.size() + pWin.size(); };
    auto A = [&] { return aiDraw.size() + aiWin.size(); };
    auto refill = [&](Stack &d, Stack &w, string who) {
        if (d.empty()) while (w.size()) { Card c = pull(w); d.push(c); say("  " + who + " picks back up ", c); }
    };
    int n;
    while (true) {
        cout << "starting hand (1-26): ";
        cin >> n;
        if (n >= 1) if (n <= 26) break;
    }
    while (P() < n) { aiDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    string in = "y";
    while (min(P(), A()) > 0 && in[0] == 'y') {
        cout << "(player " << P() << ", AI " << A() << ") draw? y/n: ";
        cin >> in;
        if (in[0] == 'y') {
            Card p = pull(pDraw), a = pull(aiDraw);
            say("player draws ", p);
            say("AI draws ", a);
            if (p.get_value() < a.get_value()) { cout << "AI wins it\n"; aiWin.push(a); aiWin.push(p); }
            else if (a.get_value() < p.get_value()) { cout << "player wins it\n"; pWin.push(p); pWin.push(a); }
            else { cout << "tie, cards discarded\n"; tied.push(a); tied.push(p); }
            refill(aiDraw, aiWin, "AI");
            refill(pDraw, pWin, "player");
        }
    }
    cout << "\nplayer ends with " << P() << "\nAI ends with " << A() << "\ndiscarded in ties: " << tied.size() << "\n";
    cout << "result: " << (P() > A() ? "player victory" : A() > P() ? "AI victory" : "tie") << "\n";
}
