#include <string>
#include "stack.h"
int main() {
    Deck deck;
    Stack userDraw, userWin, houseDraw, houseWin, pushes;
    auto say = [](const string &before, const Card &c, const string &after) { cout << before; c.write_card(); cout << after; };
    auto pull = [](Stack &s) { Card c; s.top(c); s.pop(); return c; };
    auto restock = [&](Stack &w, Stack &d, const string &who) {
        if (d.empty() && !w.empty()) {
            cout << "~ restocking " << who << " ~\n";
            while (!w.empty()) { auto c = pull(w); d.push(c); say("~ ", c, "\n"); }
        }
    };
    cout << "Welcome to the War table. The computer is the dealer.\n";
    deck.shuffle();
    int n{};
    while (true) {
        cout << "How many cards would you like? ";
        if (!(cin >> n)) return 0;
        if (n >= 1 && n <= 26) break;
        cout << "House limit is 1 to 26.\n";
    }
    for (int i = 0; i < n; ++i) {
        Card h = deck.dealCard(), u = deck.dealCard();
        houseDraw.push(h); userDraw.push(u);
        say("Dealt ", h, " to the dealer\n"); say("Dealt ", u, " to you\n");
    }
    string word;
    while (userDraw.size() && houseDraw.size() && cout << "Another hand? (y/n) " && cin >> word && word[0] == 'y') {
        auto u = pull(userDraw), h = pull(houseDraw);
        say("You show ", u, ", "); say("dealer shows ", h, ". ");
        if (u.get_value() > h.get_value()) { userWin.push(u); userWin.push(h); cout << "You win.\n"; }
        else if (u.get_value() < h.get_value()) { houseWin.push(h); houseWin.push(u); cout << "Dealer wins.\n"; }
        else { pushes.push(u); pushes.push(h); cout << "Tie.\n"; }
        restock(houseWin, houseDraw, "the dealer"); restock(userWin, userDraw, "you");
    }
    const int u = userDraw.size() + userWin.size(), h = houseDraw.size() + houseWin.size();
    cout << "Table closed. Dealer holds " << h << ", you hold " << u << ", " << pushes.size() << " set aside.\n";
    cout << (u > h ? "You beat the dealer!" : u < h ? "The dealer beat you." : "You broke even, it's a tie.") << "\n";
}
