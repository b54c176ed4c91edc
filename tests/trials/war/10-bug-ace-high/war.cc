// Student, War card game
#include "stack.h"
// how strong a card is
int strength(Card c) { return c.get_value() == Ace ? 14 : c.get_value() + 1; }
void flipPile(Stack &w, Stack &d) {
    Card c;
    while (!w.empty()) { w.top(c); w.pop(); d.push(c); cout << "Transferring "; c.write_card(); cout << endl; }
}
int main() {
    Deck deck; Stack pD, pW, cD, cW, t; int num; char go = 'y';
    deck.shuffle();
    do { cout << "Enter cards per hand (1 to 26): "; cin >> num; } while (num < 1 || num > 26);
    for (int k = 0; k < num; k++) { cD.push(deck.dealCard()); pD.push(deck.dealCard()); }
    cout << "Ready? "; cin >> go;
    while (go == 'y') {
        Card p, c;
        pD.top(p); pD.pop(); cD.top(c); cD.pop();
        cout << "Player plays "; p.write_card(); cout << "\nComputer plays "; c.write_card(); cout << endl;
        if (strength(p) > strength(c)) { cout << "Player takes the round\n"; pW.push(p); pW.push(c); }
        else if (strength(c) > strength(p)) { cout << "Computer takes the round\n"; cW.push(c); cW.push(p); }
        else { cout << "Tie round\n"; t.push(p); t.push(c); }
        if (cD.empty()) flipPile(cW, cD);
        if (pD.empty()) flipPile(pW, pD);
        if (cD.empty() || pD.empty()) go = 'n';
        else { cout << "Keep going? "; cin >> go; }
    }
    int a = pD.size() + pW.size(), b = cD.size() + cW.size();
    cout << "Player total: " << a << "\nComputer total: " << b << "\nTie pile: " << t.size() << endl;
    cout << (a > b ? "Player wins the war" : b > a ? "Computer wins the war" : "The war is a tie") << endl;
}
