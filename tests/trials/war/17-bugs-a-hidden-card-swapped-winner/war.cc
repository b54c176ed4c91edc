#include "card.h"
#include "stack.h"
const char *champ(int comp, int user) {
    if (comp == user) return "It's a draw.";
    return comp > user ? "The computer is the champion." : "You are the champion.";
}
void bringBack(Stack &w, Stack &d) {
    if (w.empty()) return;
    Card c; w.top(c); w.pop(); d.push(c);
    cout << "Bringing back "; c.write_card(); cout << endl;
    bringBack(w, d);
}
int main() {
    Stack yourDraw, yourWin, compDraw, compWin, tieCards;
    Deck d;
    d.shuffle();
    int n;
    do { cout << "Starting cards (1-26): "; cin >> n; } while (n < 1 || 26 < n);
    for (int i = 0; i < n; i++) { compDraw.push(d.dealCard()); yourDraw.push(d.dealCard()); }
    char ch;
    while (!(yourDraw.empty() || compDraw.empty())) {
        cout << "Attack? (y/n) "; cin >> ch;
        if (ch == 'n') break;
        Card y, c;
        yourDraw.top(y); yourDraw.pop(); compDraw.top(c); compDraw.pop();
        cout << "You attack with "; y.write_card(); cout << endl;
        if (y.get_value() > c.get_value()) { cout << "You win the fight." << endl; yourWin.push(y); yourWin.push(c); }
        else if (y.get_value() < c.get_value()) { cout << "The computer wins the fight." << endl; compWin.push(c); compWin.push(y); }
        else { cout << "Tie." << endl; tieCards.push(y); tieCards.push(c); }
        if (compDraw.empty()) bringBack(compWin, compDraw);
        if (yourDraw.empty()) bringBack(yourWin, yourDraw);
    }
    int user = yourDraw.size() + yourWin.size(), comp = compDraw.size() + compWin.size();
    cout << "You own " << user << " cards.\nThe computer owns " << comp << " cards.\nTie pile: " << tieCards.size() << endl;
    cout << champ(user, comp) << endl;
}
