/*  Student -- Data Structures -- War  */
#include "stack.h"
#include "card.h"

class War {
    Stack yourDraw, yourWin, compDraw, compWin, ties;
    void turn(Stack &w, Stack &d) {
        Card c;
        while (w.top(c) == success) { cout << "... "; c.write_card(); cout << endl; d.push(c); w.pop(); }
    }
public:
    int yours() { return yourDraw.size() + yourWin.size(); }
    int comps() { return compDraw.size() + compWin.size(); }
    War(int n) {
        Deck d;
        d.shuffle();
        while (n-- > 0) { compDraw.push(d.dealCard()); yourDraw.push(d.dealCard()); }
    }
    void battle() {
        Card y, c;
        yourDraw.top(y); yourDraw.pop();
        compDraw.top(c); compDraw.pop();
        cout << "You put down "; y.write_card(); cout << endl;
        cout << "Computer puts down "; c.write_card(); cout << endl;
        if (y.get_value() > c.get_value()) { yourWin.push(y); yourWin.push(c); cout << "Yay, you win the round!" << endl; }
        else if (y.get_value() < c.get_value()) { compWin.push(c); compWin.push(y); cout << "Aww, computer wins the round." << endl; }
        else { ties.push(y); ties.push(c); cout << "Whoa, a tie." << endl; }
        if (compDraw.empty()) {
            cout << "Computer flips its win pile" << endl;
            turn(compWin, compDraw);
        } else if (yourDraw.empty()) {
            cout << "You flip your win pile" << endl;
            turn(yourWin, yourDraw);
        }
    }
    void finish() {
        cout << "You ended with " << yours() << " cards and the computer ended with " << comps() << "." << endl;
        cout << ties.size() << " cards ended in the tie pile." << endl;
        cout << (yours() > comps() ? "YOU WIN!!" : yours() < comps() ? "YOU LOSE!!" : "TIE!!") << endl;
    }
};

int main() {
    int n;
    cout << "Pick a hand size, 1-26: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Oops! Pick a hand size, 1-26: ";
    War game(n);
    char c = 'y';
    while (c == 'y' && game.yours() > 0 && game.comps() > 0) {
        cout << "\nBattle? (y/n) ";
        c = 'n';
        cin >> c;
        if (c == 'y') game.battle();
    }
    game.finish();
}
