#include "card.h"
#include "stack.h"
// returns 1 if the user won the round, -1 for the computer, 0 for a tie
int fight(Stack &ud, Stack &uw, Stack &cd, Stack &cw, Stack &t) {
    Card u, c;
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "User plays "; u.write_card(); cout << ", computer plays "; c.write_card(); cout << "\n";
    if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); return 1; }
    if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); return -1; }
    t.push(u); t.push(c);
    return 0;
}
void replenish(Stack &d, Stack &w) {
    Card c;
    if (d.empty()) while (w.top(c) == success) { w.pop(); d.push(c); cout << "~ moved "; c.write_card(); cout << "\n"; }
}
int main() {
    Stack ud, uw, cd, cw, t; Deck deck;
    deck.shuffle();
    int n = 0, result = 0, streak = 0;
    do cout << "Hand size [1..26]? "; while (cin >> n && (n < 1 || n > 26));
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    const char *text[] = {"Computer wins the round", "Round is a tie", "User wins the round"};
    char ok;
    while (!ud.empty() && !cd.empty() && cout << "Proceed (y/n)? " && cin >> ok && ok == 'y') {
        int before = result;
        result = fight(ud, uw, cd, cw, t);
        streak = result == before ? streak + 1 : 1;
        cout << text[result + 1] << (streak > 1 ? " again!" : "!") << "\n";
        replenish(cd, cw); replenish(ud, uw);
    }
    cout << "User cards: " << ud.size() + uw.size() << "\nComputer cards: " << cd.size() + cw.size() << "\nTied cards: " << t.size() << "\n";
    if (result > 0) cout << "User wins the game!\n";
    else if (result < 0) cout << "Computer wins the game!\n";
    else cout << "The game is a tie!\n";
}
