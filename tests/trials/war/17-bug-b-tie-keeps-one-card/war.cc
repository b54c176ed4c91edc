#include "card.h"
#include "stack.h"
class War {
public:
    void setup() {
        deck.shuffle();
        int n = 0;
        cout << "Howdy! How many cards each, partner? ";
        while (cin >> n && (n < 1 || n > 26)) cout << "Whoa there. 1 to 26: ";
        for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
    }
    bool duel() {
        char a = 'n';
        cout << "Ready to duel (y/n)? "; cin >> a;
        if (a == 'n') return false;
        Card p, c;
        pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
        cout << "You pull the "; p.write_card(); cout << "\nThe computer pulls the "; c.write_card(); cout << "\n";
        if (p.get_value() == c.get_value()) { cout << "Standoff! It's a tie.\n"; tie.push(p); }
        else if (p.get_value() > c.get_value()) { cout << "You win the duel.\n"; pWin.push(p); pWin.push(c); }
        else { cout << "The computer wins the duel.\n"; cWin.push(c); cWin.push(p); }
        if (cDraw.empty()) reload(cWin, cDraw);
        if (pDraw.empty()) reload(pWin, pDraw);
        return !(pDraw.empty() || cDraw.empty());
    }
    void sunset() {
        int p = pDraw.size() + pWin.size(), c = cDraw.size() + cWin.size();
        cout << "You got " << p << " cards.\nThe computer's got " << c << " cards.\nThe tie pile's got " << tie.size() << " cards.\n";
        cout << (p > c ? "You win, yeehaw!" : p < c ? "The computer wins, partner." : "It's a draw.") << "\n";
    }
private:
    void reload(Stack &w, Stack &d) {
        Card x;
        while (w.top(x) == success) { cout << "Reloading "; x.write_card(); cout << "\n"; d.push(x); w.pop(); }
    }
    Deck deck;
    Stack pDraw, pWin, cDraw, cWin, tie;
};
int main() { War w; w.setup(); while (w.duel()); w.sunset(); }
