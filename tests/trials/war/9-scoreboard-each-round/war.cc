// war.cc | Student | CSCI 132
#include "card.h"
#include "stack.h"

class Game {
    Stack myDraw, myWin, pcDraw, pcWin, tied;
    void recycle(Stack &d, Stack &w, const char *who) {
        if (!d.empty() || w.empty()) return;
        cout << "Recycling " << who << " win pile (" << w.size() << " cards)\n";
        Card c;
        while (w.top(c) != underflow) { w.pop(); d.push(c); cout << "  * "; c.write_card(); cout << '\n'; }
    }
public:
    int mine() const { return myDraw.size() + myWin.size(); }
    int theirs() const { return pcDraw.size() + pcWin.size(); }
    Game(int n) {
        Deck d; d.shuffle();
        while (n-- > 0) { pcDraw.push(d.dealCard()); myDraw.push(d.dealCard()); }
    }
    void board() const {
        cout << "+------ SCOREBOARD ------+\n| You:      " << mine() << "\n| Computer: " << theirs()
             << "\n| Tie pile: " << tied.size() << "\n+------------------------+\n";
    }
    void round() {
        Card m, p;
        myDraw.top(m); myDraw.pop(); pcDraw.top(p); pcDraw.pop();
        cout << "You drew "; m.write_card(); cout << ", computer drew "; p.write_card(); cout << ".\n";
        if (m.get_value() > p.get_value()) { myWin.push(m); myWin.push(p); cout << "Point to you.\n"; }
        else if (p.get_value() > m.get_value()) { pcWin.push(p); pcWin.push(m); cout << "Point to the computer.\n"; }
        else { tied.push(m); tied.push(p); cout << "Tied, no point.\n"; }
        recycle(pcDraw, pcWin, "the computer's");
        recycle(myDraw, myWin, "your");
    }
};

int main() {
    int n;
    cout << "Cards per player: ";
    while (cin >> n && !(1 <= n && n <= 26)) cout << "Must be between 1 and 26. Cards per player: ";
    Game g(n);
    bool go = true;
    while (go && g.mine() > 0 && g.theirs() > 0) {
        g.board();
        char a = 0;
        cout << "Play a round? (y/n) ";
        cin >> a;
        go = (a == 'y' || a == 'Y');
        if (go) g.round();
    }
    cout << "\nFINAL\n";
    g.board();
    if (g.mine() == g.theirs()) cout << "Dead heat.\n";
    else cout << (g.mine() > g.theirs() ? "You are" : "The computer is") << " the champion!\n";
}
