// hw2 Student
#include <string>
#include "stack.h"
#include "card.h"

struct Hand {
    Stack down, up;
    int cards() const { return down.size() + up.size(); }
};
void line(string pre, Card c) { cout << pre; c.write_card(); cout << "." << endl; }
void fix(Hand &h, string who) {
    if (h.down.empty()) {
        Card c;
        while (h.up.top(c) == success) { h.up.pop(); h.down.push(c); line("Returned to " + who + " draw pile: ", c); }
    }
}
int main() {
    Hand user, comp; Stack tie; Deck d;
    d.shuffle();
    int k;
    cout << "Cards to deal to each player? ";
    cin >> k;
    while (k < 1 || k > 26) { cout << "Invalid amount! Re-enter: "; cin >> k; }
    for (int j = 0; j < k; j++) { comp.down.push(d.dealCard()); user.down.push(d.dealCard()); }
    string in;
    while (user.cards() > 0 && comp.cards() > 0 && in != "n") {
        cout << "Go on? (y/n) ";
        if (!(cin >> in)) in = "n";
        if (in == "y") {
            Card u, c;
            user.down.top(u); user.down.pop(); comp.down.top(c); comp.down.pop();
            line("You show the ", u); line("Computer shows the ", c);
            if (u.get_value() == c.get_value()) { tie.push(u); tie.push(c); cout << "Drawn round." << endl; }
            else if (u.get_value() > c.get_value()) { user.up.push(u); user.up.push(c); cout << "Your round." << endl; }
            else { comp.up.push(c); comp.up.push(u); cout << "Computer's round." << endl; }
            fix(comp, "computer's"); fix(user, "your");
        }
    }
    cout << "Game over. You hold " << user.cards() << ", computer holds " << comp.cards() << ", tie pile holds " << tie.size() << "." << endl;
    if (user.cards() > comp.cards()) cout << "You are the winner." << endl;
    else cout << "The computer is the winner." << endl;
}
