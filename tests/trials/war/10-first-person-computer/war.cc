// The computer talks to you like an opponent would.  -- Student
#include "stack.h"
struct Side {
    Stack draw, win;
    int count() { return draw.size() + win.size(); }
    Card play() { Card c; draw.top(c); draw.pop(); return c; }
    void keep(Card own, Card other) { win.push(own); win.push(other); }
    void tidy(const char *say) {
        if (!draw.empty() || win.empty()) return;
        cout << say;
        for (Card c; !win.empty(); win.pop()) {
            win.top(c); draw.push(c); c.write_card();
            cout << (win.size() > 1 ? ", " : ".\n");
        }
    }
};
bool willing() { char c = 'n'; cout << "\nShall we turn one over? "; cin >> c; return c == 'y' || c == 'Y'; }
int main() {
    Side me, you; Stack aside; Deck deck; int n;
    cout << "Hi there! Give me a second to shuffle.\nHow many cards should I deal each of us? ";
    deck.shuffle();
    for (cin >> n; n < 1 || n > 26; cin >> n) cout << "Sorry, I can't deal " << n << ". Pick between 1 and 26: ";
    for (; n; n--) { me.draw.push(deck.dealCard()); you.draw.push(deck.dealCard()); }
    while (me.count() && you.count() && willing()) {
        Card mine = me.play(), yours = you.play();
        cout << "I've got the "; mine.write_card(); cout << " and you've got the "; yours.write_card(); cout << ". ";
        if (mine.get_value() > yours.get_value()) { cout << "I'll take those, thanks.\n"; me.keep(mine, yours); }
        else if (mine.get_value() < yours.get_value()) { cout << "Ugh, you got me.\n"; you.keep(yours, mine); }
        else { cout << "Jinx! Neither of us gets them.\n"; aside.push(mine); aside.push(yours); }
        me.tidy("Let me flip my winnings: ");
        you.tidy("Time to flip your winnings: ");
    }
    cout << "I ended up with " << me.count() << " and you ended up with " << you.count() << " (we set " << aside.size() << " aside).\n";
    if (me.count() == you.count()) cout << "Let's call it even.\n";
    else cout << (me.count() > you.count() ? "I win! Good game.\n" : "You beat me! Good game.\n");
}
