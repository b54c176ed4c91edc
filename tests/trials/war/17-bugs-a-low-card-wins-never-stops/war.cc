#include "card.h"
#include "stack.h"
bool beats(Card a, Card b) { return a.get_value() < b.get_value(); }
bool keepGoing() {
    char c;
    cout << "Continue y/n? ";
    cin >> c;
    return c == 'y' || 'Y';
}
void reuse(Stack &draw, Stack &win) {
    Card c;
    if (draw.size()) return;
    while (win.size()) { win.top(c); win.pop(); draw.push(c); cout << "- "; c.write_card(); cout << " moved" << endl; }
}
int main() {
    Deck deck; Stack hD, hW, cD, cW, tP;
    int n = 27;
    deck.shuffle();
    while (n > 26 || n < 1) { cout << "Amount of cards? "; cin >> n; }
    for (int i = 0; i < n; i++) { cD.push(deck.dealCard()); hD.push(deck.dealCard()); }
    while (!hD.empty() && !cD.empty() && keepGoing() && cin) {
        Card h, c;
        hD.top(h); hD.pop(); cD.top(c); cD.pop();
        cout << "Human: "; h.write_card(); cout << endl;
        cout << "Computer: "; c.write_card(); cout << endl;
        if (beats(h, c)) { hW.push(h); hW.push(c); cout << "Human wins the round" << endl; }
        else if (beats(c, h)) { cW.push(c); cW.push(h); cout << "Computer wins the round" << endl; }
        else { tP.push(h); tP.push(c); cout << "Tie" << endl; }
        reuse(cD, cW); reuse(hD, hW);
    }
    int h = hD.size() + hW.size(), c = cD.size() + cW.size();
    cout << "Human: " << h << " cards, Computer: " << c << " cards, Ties: " << tP.size() << " cards" << endl;
    cout << (h > c ? "Human wins" : c > h ? "Computer wins" : "No winner") << endl;
}
