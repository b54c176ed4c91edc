#include <string>
#include "card.h"
#include "stack.h"
Stack userD, userW, compD, compW, tieP;
void prompt(); void fight(); void tidy(); void results();

int main() {
    Deck d;
    d.shuffle();
    string line;
    int n = 0;
    while (n < 1 || n > 26) {
        cout << "Type the amount of cards (at least 1, at most 26)\n";
        if (!getline(cin, line)) return 1;
        n = atoi(line.c_str());
    }
    while (compD.size() != n) { compD.push(d.dealCard()); userD.push(d.dealCard()); }
    prompt();
}
void prompt() {
    string line;
    cout << "Type y for a round, n to end\n";
    getline(cin, line);
    line == "y" || line == "Y" ? fight() : results();
}
void fight() {
    Card u, c;
    userD.top(u); userD.pop(); compD.top(c); compD.pop();
    u.write_card(); cout << " (you)\n";
    c.write_card(); cout << " (computer)\n";
    int gap = c.get_value() - u.get_value();
    if (!gap) { tieP.push(u); tieP.push(c); cout << "No one wins\n"; return tidy(); }
    if (gap < 0) { userW.push(u); userW.push(c); cout << "Computer loses the round\n"; return tidy(); }
    compW.push(c); compW.push(u); cout << "You lose the round\n";
    tidy();
}
void tidy() {
    Stack *d = &compD, *w = &compW;
    if (!d->empty() || w->empty()) d = &userD, w = &userW;
    if (d->empty() && !w->empty()) {
        for (Card c; !w->empty(); w->pop()) { w->top(c); d->push(c); c.write_card(); cout << " goes to the draw pile\n"; }
        tidy();
    }
    else if (userD.empty() || compD.empty()) results();
    else prompt();
}
void results() {
    int u = userD.size() + userW.size(), c = compD.size() + compW.size();
    cout << "Tie pile size is " << tieP.size() << "\nComputer's total is " << c << "\nYour total is " << u << "\n";
    if (u == c) cout << "Same amount, no one wins\n";
    else cout << (u > c ? "You have" : "Computer has") << " more cards and " << (u > c ? "win" : "wins") << "\n";
}
