#include "card.h"
#include "stack.h"
Stack hand1, won1, hand2, won2, tiePile;
bool beats(Card a, Card b) { return a.get_value() * 4 + a.get_suit() > b.get_value() * 4 + b.get_suit(); }
void restore(Stack &w, Stack &h, const char *who) {
    if (h.empty() && !w.empty()) {
        cout << "Restoring " << who << " pile" << endl;
        for (Card c; w.top(c) == success; w.pop()) { h.push(c); cout << " > "; c.write_card(); cout << endl; }
    }
}
void loop() {
    if (hand1.empty() && hand2.empty()) return;
    char a = 'n';
    cout << "Attack (y/n)? "; cin >> a;
    if (a != 'y') return;
    Card x, y;
    hand1.top(x); hand1.pop(); hand2.top(y); hand2.pop();
    cout << "You attack with "; x.write_card(); cout << endl << "Computer defends with "; y.write_card(); cout << endl;
    if (beats(x, y)) { won1.push(x); won1.push(y); cout << "You win the clash." << endl; }
    else if (beats(y, x)) { won2.push(y); won2.push(x); cout << "Computer wins the clash." << endl; }
    else { tiePile.push(x); tiePile.push(y); cout << "Tie." << endl; }
    restore(won2, hand2, "computer's"); restore(won1, hand1, "your");
    loop();
}
int main() {
    Deck d; d.shuffle();
    int n = 0;
    cout << "Army size (1-26): ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Impossible. Army size (1-26): ";
    for (int i = 0; i < n; i++) { hand2.push(d.dealCard()); hand1.push(d.dealCard()); }
    loop();
    int a = hand1.size() + won1.size(), b = hand2.size() + won2.size();
    cout << "You have " << a << " cards" << endl << "Computer has " << b << " cards" << endl << "Tie pile has " << tiePile.size() << " cards" << endl;
    cout << (a > b ? "You win" : a < b ? "Computer wins" : "Draw") << endl;
}
