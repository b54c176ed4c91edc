#include <string>
#include <vector>
#include "stack.h"
// keeps a history and prints a recap at the end
struct Entry { Card user, comp; string result; };

void flip(Stack &w, Stack &d, string name) {
    vector<Card> moved;
    Card c;
    while (w.top(c) == success) { moved.push_back(c); d.push(c); w.pop(); }
    if (moved.empty()) return;
    cout << "Transferring " << moved.size() << " cards for " << name << ":" << endl;
    for (unsigned i = 0; i < moved.size(); i++) { cout << "\t"; moved[i].write_card(); cout << endl; }
}
int main() {
    vector<Entry> history;
    Stack ud, uw, cd, cw, ties;
    Deck deck; deck.shuffle();
    int n; char go;
    cout << "Enter the number of cards to deal to each player: "; cin >> n;
    while (n < 1 || n > 26) { cout << "Error: enter a value from 1 to 26: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    cout << "Would you like to start? (y/n) "; cin >> go;
    while (go == 'y') {
        Entry e;
        ud.top(e.user); ud.pop(); cd.top(e.comp); cd.pop();
        if (e.user.get_value() > e.comp.get_value()) { e.result = "User wins"; uw.push(e.user); uw.push(e.comp); }
        else if (e.user.get_value() < e.comp.get_value()) { e.result = "Computer wins"; cw.push(e.comp); cw.push(e.user); }
        else { e.result = "Tie"; ties.push(e.user); ties.push(e.comp); }
        history.push_back(e);
        cout << "User has "; e.user.write_card(); cout << endl << "Computer has "; e.comp.write_card(); cout << endl << e.result << endl;
        if (cd.empty()) flip(cw, cd, "the computer");
        if (ud.empty()) flip(uw, ud, "the user");
        if (cd.empty() || ud.empty()) go = 'n';
        else { cout << "Would you like another round? (y/n) "; cin >> go; }
    }
    cout << endl << "Recap:" << endl;
    for (unsigned i = 0; i < history.size(); i++) {
        cout << i + 1 << ") "; history[i].user.write_value(); cout << " v "; history[i].comp.write_value(); cout << " - " << history[i].result << endl;
    }
    int u = ud.size() + uw.size(), c = cd.size() + cw.size();
    cout << "User cards = " << u << endl << "Computer cards = " << c << endl << "Tie cards = " << ties.size() << endl;
    cout << "Overall: " << (u > c ? "the user is the winner" : c > u ? "the computer is the winner" : "a tie") << endl;
}
