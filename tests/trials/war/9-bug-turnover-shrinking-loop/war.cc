// war.cc by Student
#include "card.h"
#include "stack.h"
class War {
public:
    Stack draw1, win1, draw2, win2, tie;
    void moveAll(Stack &w, Stack &d, const char *s) {
        if (!d.empty() || w.empty()) return;
        cout << "Moving " << s << " win pile to draw pile." << endl;
        for (int i = 0; i < w.size(); i++) { Card c; w.top(c); w.pop(); d.push(c); cout << "Moving "; c.write_card(); cout << endl; }
    }
    bool step() {
        Card a, b; draw1.top(a); draw1.pop(); draw2.top(b); draw2.pop();
        cout << "\nYour card: "; a.write_card(); cout << "\nComputer's card: "; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) { win1.push(a); win1.push(b); cout << "You win this round!" << endl; }
        else if (b.get_value() > a.get_value()) { win2.push(b); win2.push(a); cout << "Computer wins this round!" << endl; }
        else { tie.push(a); tie.push(b); cout << "Tie!" << endl; }
        moveAll(win2, draw2, "computer's"); moveAll(win1, draw1, "your");
        return !draw1.empty() && !draw2.empty();
    }
};
int main() {
    War w; Deck d; int n; char c;
    d.shuffle();
    cout << "How many cards in each hand? "; cin >> n;
    while (n < 1 || n > 26) { cout << "Enter 1-26: "; cin >> n; }
    for (int i = 0; i < n; i++) { w.draw2.push(d.dealCard()); w.draw1.push(d.dealCard()); }
    do { c = 'n'; cout << "Continue (y/n)? "; cin >> c; } while (c == 'y' && w.step());
    int a = w.draw1.size() + w.win1.size(), b = w.draw2.size() + w.win2.size();
    cout << "You have " << a << " cards, the computer has " << b << " cards, and the tie pile has " << w.tie.size() << ".\n";
    if (a > b) cout << "You win!\n"; else if (a < b) cout << "Computer wins!\n"; else cout << "Draw!\n";
}
