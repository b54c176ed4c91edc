// Student - Assignment 2. Keeps a history and prints a recap at the end.
#include <algorithm>
#include <vector>
#include "stack.h"
#include "card.h"

enum Outcome { WON = 'W', LOST = 'L', TIED = 'T' };

Outcome judge(Card u, Card c) {
    if (u.get_value() == c.get_value()) return TIED;
    return u.get_value() > c.get_value() ? WON : LOST;
}
template <class S> Card popTop(S &s) { Card c; s.top(c); s.pop(); return c; }

void upend(Stack &w, Stack &d, const char *heading) {
    vector<Card> moved;
    if (d.empty()) while (!w.empty()) moved.push_back(popTop(w));
    if (!moved.empty()) cout << heading << " (" << moved.size() << " cards)\n";
    for (size_t i = 0; i < moved.size(); i++) {
        d.push(moved[i]);
        cout << "   " << i + 1 << "/" << moved.size() << " "; moved[i].write_card(); cout << "\n";
    }
}
int main() {
    Stack ud, uw, cd, cw, tp;
    Deck deck;
    vector<Outcome> history;
    deck.shuffle();
    int n = 0;
    cout << "Starting hand size: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Valid sizes are 1-26.\nStarting hand size: ";
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    bool active = true;
    while (active && !ud.empty() && !cd.empty()) {
        cout << "\n********************\n* y) play a round  *\n* n) end the game  *\n********************\nChoice: ";
        char pick = 'n';
        cin >> pick;
        if (pick == 'n') active = false;
        else if (pick != 'y') cout << "Not on the menu.\n";
        else {
            Card u = popTop(ud), c = popTop(cd);
            cout << "Your card:     "; u.write_card(); cout << "\nComputer card: "; c.write_card();
            history.push_back(judge(u, c));
            switch (history.back()) {
                case WON: cout << "\nRound winner:  You\n"; uw.push(u); uw.push(c); break;
                case LOST: cout << "\nRound winner:  Computer\n"; cw.push(c); cw.push(u); break;
                case TIED: cout << "\nRound winner:  -- (tie)\n"; tp.push(u); tp.push(c); break;
            }
            upend(cw, cd, "Turning over computer win pile");
            upend(uw, ud, "Turning over your win pile");
        }
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "\nGame winner: " << (u > c ? "You" : c > u ? "Computer" : "-- (tie)") << "\nCards held: You " << u << ", Computer " << c
         << ", Tie pile " << tp.size() << "\nRecap:";
    for (Outcome o : history) cout << ' ' << char(o);
    cout << "\nYou won " << count(history.begin(), history.end(), WON) << " of " << history.size() << " rounds.\n";
}
