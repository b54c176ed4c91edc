#include "stack.h"
#include "card.h"
class Player {
public:
    Stack draw, win;
    int total() { return draw.size() + win.size(); }
    void flip() {
        if (!draw.empty()) return;
        for (int i = 0; i < win.size(); i++) {
            Card c;
            win.top(c); win.pop(); draw.push(c);
            cout << "Returning "; c.write_card(); cout << " to draw pile\n";
        }
    }
};
int main() {
    Player user, comp;
    Stack ties;
    Deck d;
    d.shuffle();
    int n = 0;
    while (n < 1 || n > 26) { cout << "Choose 1-26 cards: "; cin >> n; }
    for (int i = 0; i < n; i++) { comp.draw.push(d.dealCard()); user.draw.push(d.dealCard()); }
    char c = 'y';
    while (c == 'y' && user.total() > 0 && comp.total() > 0) {
        cout << "Play on (y/n)? "; cin >> c;
        if (c != 'y') continue;
        Card a, b;
        user.draw.top(a); user.draw.pop(); comp.draw.top(b); comp.draw.pop();
        cout << "User played "; a.write_card(); cout << "\nComputer played "; b.write_card(); cout << "\n";
        if (a.get_value() > b.get_value()) { user.win.push(a); user.win.push(b); cout << "User wins round\n"; }
        else if (b.get_value() > a.get_value()) { comp.win.push(b); comp.win.push(a); cout << "Computer wins round\n"; }
        else { ties.push(a); ties.push(b); cout << "Tie round\n"; }
        comp.flip(); user.flip();
    }
    cout << "User total " << user.total() << "\nComputer total " << comp.total() << "\nTie total " << ties.size() << "\n";
    if (user.total() > comp.total()) cout << "User wins\n";
    else if (user.total() < comp.total()) cout << "Computer wins\n";
    else cout << "Tie\n";
}
