// war.cc by Student. Draws the cards!
#include <string>
#include "stack.h"
#include "card.h"

string face(Card c) {
    string r[13] = {"A ","2 ","3 ","4 ","5 ","6 ","7 ","8 ","9 ","10","J ","Q ","K "};
    return "| " + r[c.get_value()] + "CDHS"[c.get_suit()] + " |";
}
void picture(Card a, Card b) {
    cout << "\n  YOU      COMPUTER\n.-----.    .-----.\n" << face(a) << " vs " << face(b) << "\n'-----'    '-----'\n";
    cout << "("; a.write_card(); cout << " against "; b.write_card(); cout << ")\n";
}
void flipPile(Stack *w, Stack *d, string owner) {
    if (d->size() > 0 || w->size() == 0) return;
    cout << "<< flipping " << owner << " win pile >>\n";
    while (w->size() > 0) {
        Card c; w->top(c); w->pop(); d->push(c);
        cout << "   ["; c.write_card(); cout << "]\n";
    }
}
int main() {
    cout << "#   #   #   ###\n# # #  # #  #  #\n# # #  ###  ###\n # #   # #  #  #\n\n";
    Deck deck; deck.shuffle();
    Stack d1, w1, d2, w2, t;
    int n;
    cout << "Size of each hand? "; cin >> n;
    while (!(0 < n && n < 27)) { cout << "!! 1 through 26 only !! "; cin >> n; }
    for (int i = n; i; i--) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
    bool over = false;
    do {
        char k; cout << "Turn over a card? (y/n) "; cin >> k;
        if (k == 'n' || k == 'N') over = true;
        else {
            Card a, b; d1.top(a); d2.top(b); d1.pop(); d2.pop();
            picture(a, b);
            if (a.get_value() > b.get_value()) { w1.push(a); w1.push(b); cout << ":) You win the hand\n"; }
            else if (a.get_value() < b.get_value()) { w2.push(b); w2.push(a); cout << ":( Computer wins the hand\n"; }
            else { t.push(a); t.push(b); cout << ":| Tie\n"; }
            flipPile(&w2, &d2, "the computer's"); flipPile(&w1, &d1, "your");
            over = d1.empty() || d2.empty();
        }
    } while (!over);
    int x = d1.size() + w1.size(), y = d2.size() + w2.size();
    cout << "\nYOU      " << string(x, '#') << " " << x << "\nCOMPUTER " << string(y, '#') << " " << y
         << "\nTIES     " << string(t.size(), '#') << " " << t.size() << "\n";
    cout << (x > y ? "\\o/ YOU WIN \\o/" : x < y ? "x_x COMPUTER WINS x_x" : "-_- TIE GAME -_-") << endl;
}
