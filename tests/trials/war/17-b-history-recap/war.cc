// Keeps a history and prints a recap of the rounds before the result.
#include <string>
#include <vector>
#include "card.h"
#include "stack.h"
int main() {
    Deck deck;
    Stack ud, uw, cd, cw, tp;
    vector<string> history;
    auto next = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto reload = [&](Stack &d, Stack &w, string who) {
        if (d.empty() && !w.empty()) {
            cout << "Reloading " << who << " draw pile" << endl;
            while (!w.empty()) { Card c = next(w); d.push(c); cout << " + "; c.write_card(); cout << endl; }
        }
    };
    deck.shuffle();
    cout << "Deck shuffled. Cards each (1-26)? ";
    int n = 0;
    while (cin >> n && (n < 1 || n > 26)) cout << "Not allowed. Cards each (1-26)? ";
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    cout << "Dealt " << 2 * n << " cards, " << 52 - 2 * n << " stay in the deck." << endl;
    for (bool on = true; on;) {
        string s = "n";
        cout << "[" << history.size() + 1 << "] Draw? (y/n) ";
        cin >> s;
        on = s == "y" || s == "yes";
        if (on) {
            Card u = next(ud), c = next(cd);
            u.write_card(); cout << " (you)  vs  "; c.write_card(); cout << " (computer)" << endl;
            if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); history.push_back("computer wins"); }
            else if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); history.push_back("you win"); }
            else { tp.push(c); tp.push(u); history.push_back("tie"); }
            cout << "=> " << history.back() << endl;
            reload(ud, uw, "your");
            reload(cd, cw, "computer's");
            on = ud.size() > 0 && cd.size() > 0;
        }
    }
    cout << endl << "Recap" << endl;
    for (size_t i = 0; i < history.size(); i++) cout << "  round " << i + 1 << ": " << history[i] << endl;
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "Cards left" << endl << "  you: " << u << endl << "  computer: " << c << endl << "  tie pile: " << tp.size() << endl;
    cout << "Match result: " << (u > c ? "you win" : u < c ? "computer wins" : "tie") << endl;
}
