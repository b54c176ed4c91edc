// war.cc -- Student
#include <string>
#include "card.h"
#include "stack.h"

class Hand {
public:
    Stack draw, win;
    int count() { return draw.size() + win.size(); }
    Card flip() { Card c; draw.top(c); draw.pop(); return c; }
    void take(Card a, Card b) { win.push(a); win.push(b); }
    void refill(string label) {
        if (!draw.empty() || win.empty()) return;
        cout << "== " << label << " win pile -> draw pile ==\n";
        for (int i = 0; i < win.size(); i++) {
            Card c;
            win.top(c);
            win.pop();
            draw.push(c);
            cout << "   "; c.write_card(); cout << "\n";
        }
    }
};

int main() {
    Hand user, comp;
    Stack tie;
    Deck deck;
    deck.shuffle();
    cout << "======= WAR =======\nStarting cards: ";
    int start;
    cin >> start;
    while (start < 1 || start > 26) { cout << "1-26 only. Starting cards: "; cin >> start; }
    for (int i = 0; i < start; i++) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    string s;
    cout << "Begin? "; cin >> s;
    bool on = s == "y";
    while (on) {
        Card u = user.flip(), c = comp.flip();
        cout << "User -> "; u.write_card(); cout << "\nComp -> "; c.write_card(); cout << "\n";
        if (u.get_value() > c.get_value()) { user.take(u, c); cout << "User wins round\n"; }
        else if (u.get_value() < c.get_value()) { comp.take(c, u); cout << "Comp wins round\n"; }
        else { tie.push(u); tie.push(c); cout << "Tie round\n"; }
        comp.refill("Comp");
        user.refill("User");
        cout << "Score: " << user.count() << "-" << comp.count() << "\n";
        on = user.count() > 0 && comp.count() > 0;
        if (on) { cout << "Next? "; cin >> s; on = s == "y"; }
    }
    cout << "======= END =======\nUser: " << user.count() << "\nComp: " << comp.count() << "\nTie: " << tie.size() << "\n";
    if (user.count() == comp.count()) cout << "Tie game\n";
    else cout << (user.count() > comp.count() ? "User" : "Comp") << " wins game\n";
}
