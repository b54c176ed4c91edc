// war.cc - also keeps some statistics for fun
#include <vector>
#include <algorithm>
#include "stack.h"
#include "card.h"
typedef Stack Pile;
static void upend(Pile &win, Pile &draw, const char *who) {
    if (draw.size() != 0 || win.size() == 0) return;
    cout << who << " draw pile is empty, turning over " << win.size() << " cards (";
    Card c;
    while (win.top(c) == success) { win.pop(); draw.push(c); c.write_card(); cout << (win.empty() ? ")\n" : ", "); }
}
int main() {
    Pile ud, uw, cd, cw, tp; Deck dk; vector<char> history; int n;
    dk.shuffle();
    cout << "Deal how many each? ";
    for (cin >> n; cin && (n < 1 || n > 26); cin >> n) cout << "A deck only allows 1 to 26 each. Deal how many? ";
    for (int i = 0; i < n; i++) { cd.push(dk.dealCard()); ud.push(dk.dealCard()); }
    bool quit = false;
    while (!quit && !ud.empty() && !cd.empty()) {
        char a = 'n';
        cout << "Play round " << history.size() + 1 << "? "; cin >> a;
        quit = a != 'y';
        if (quit) continue;
        Card u, c; ud.top(u); ud.pop(); cd.top(c); cd.pop();
        u.write_card(); cout << " (you) against "; c.write_card(); cout << " (computer)\n";
        if (u.get_value() > c.get_value()) { history.push_back('W'); uw.push(u); uw.push(c); cout << "That one goes to you.\n"; }
        else if (u.get_value() < c.get_value()) { history.push_back('L'); cw.push(c); cw.push(u); cout << "That one goes to the computer.\n"; }
        else { history.push_back('T'); tp.push(u); tp.push(c); cout << "That one is a tie.\n"; }
        upend(cw, cd, "Computer's"); upend(uw, ud, "Your");
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "\n" << (u > c ? "You win the game!" : u < c ? "The computer wins the game!" : "The game is tied!") << "\n\n--- Statistics ---\n";
    cout << "Your cards      " << u << "\nComputer cards  " << c << "\nTie pile        " << tp.size() << "\nRounds played   " << history.size();
    cout << "\nRounds you won  " << count(history.begin(), history.end(), 'W') << "\nRounds you lost " << count(history.begin(), history.end(), 'L') << "\n";
}
