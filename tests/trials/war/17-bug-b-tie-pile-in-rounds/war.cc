#include <iomanip>
#include "card.h"
#include "stack.h"
Card draw(Stack &s) { Card c; s.top(c); s.pop(); return c; }
void row(const char *name, int cards) { cout << setw(10) << name << setw(4) << cards << " cards" << endl; }
void swapIn(Stack &d, Stack &w, const char *who) {
    if (d.empty() && !w.empty()) {
        cout << who << " win pile goes back in:" << endl;
        while (!w.empty()) { Card c = draw(w); cout << "    "; c.write_card(); cout << endl; d.push(c); }
    }
}
int main() {
    Deck deck; Stack h, hw, m, mw, ties;
    int n = 0, numTies = 0;
    deck.shuffle();
    cout << "Please choose 1-26 cards: ";
    while (cin >> n && !(1 <= n && n <= 26)) cout << "I said 1-26: ";
    for (int i = 0; i < n; i++) { m.push(deck.dealCard()); h.push(deck.dealCard()); }
    for (bool running = true; running;) {
        char c = 'n';
        cout << "Deal the next pair (y/n)? "; cin >> c;
        if (c == 'y') {
            Card a = draw(h), b = draw(m);
            cout << setw(10) << "You: "; a.write_card(); cout << endl << "Computer: "; b.write_card(); cout << endl;
            if (a.get_value() == b.get_value()) { ties.push(a); ties.push(b); numTies++; cout << "A tie." << endl; }
            else if (a.get_value() > b.get_value()) { hw.push(a); hw.push(b); cout << "You win the pair." << endl; }
            else { mw.push(b); mw.push(a); cout << "Computer wins the pair." << endl; }
            swapIn(m, mw, "Computer's"); swapIn(h, hw, "Your");
        }
        running = c == 'y' && h.size() > 0 && m.size() > 0;
    }
    int you = h.size() + hw.size(), comp = m.size() + mw.size();
    cout << "      SCOREBOARD" << endl;
    row("You", you); row("Computer", comp); row("Tie pile", numTies);
    cout << (you > comp ? "You win." : you < comp ? "Computer wins." : "Tie game.") << endl;
}
