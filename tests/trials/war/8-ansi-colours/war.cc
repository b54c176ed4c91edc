// coloured output, looks best in a dark terminal
#include "stack.h"
#include "card.h"
#define RED "\033[31m"
#define GRN "\033[32m"
#define YEL "\033[33m"
#define OFF "\033[0m"
ostream &operator<<(ostream &o, const Card &c) {
    o << (c.get_suit() == Hearts || c.get_suit() == Diamonds ? RED : "\033[1m");
    c.write_card();
    return o << OFF;
}
Stack &operator<<(Stack &s, const Card &c) { s.push(c); return s; }
Stack &operator>>(Stack &s, Card &c) { s.top(c); s.pop(); return s; }

int main() {
    Stack you, youPot, pc, pcPot, dead; Deck deck; Card a, b; int n; char r;
    deck.shuffle();
    cout << YEL "Hand size? " OFF;
    while (cin >> n && (n < 1 || 26 < n)) cout << RED "Needs to be 1-26. " OFF "Hand size? ";
    while (n-- > 0) { pc << deck.dealCard(); you << deck.dealCard(); }
    while (!(you.empty() || pc.empty()) && cout << YEL "Draw (y/n)? " OFF && cin >> r && r != 'n') {
        you >> a; pc >> b;
        cout << "You: " << a << "\tPC: " << b << endl;
        if (a.get_value() > b.get_value()) { youPot << a << b; cout << GRN "Round won" OFF "\n"; }
        else if (a.get_value() < b.get_value()) { pcPot << b << a; cout << RED "Round lost" OFF "\n"; }
        else { dead << a << b; cout << YEL "Round drawn" OFF "\n"; }
        if (pc.empty()) while (!pcPot.empty()) { pcPot >> b; pc << b; cout << "  PC picks up " << b << endl; }
        if (you.empty()) while (!youPot.empty()) { youPot >> a; you << a; cout << "  You pick up " << a << endl; }
    }
    int y = you.size() + youPot.size(), p = pc.size() + pcPot.size();
    cout << "You " GRN << y << OFF " : " RED << p << OFF " PC   (" << dead.size() << " tied)\n";
    cout << (y > p ? GRN "YOU WIN" : y < p ? RED "YOU LOSE" : YEL "DRAW") << OFF << endl;
}
