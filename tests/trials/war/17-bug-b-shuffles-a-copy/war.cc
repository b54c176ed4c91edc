#include "card.h"
#include "stack.h"
// mixes the deck with a little animation
void mix(Deck d) {
    cout << "Shuffling";
    for (int i = 0; i < 5; i++) { d.shuffle(); cout << "."; }
    cout << " done!\n";
}
void flipPile(Stack &w, Stack &d) {
    Card c;
    while (!w.empty()) { w.top(c); w.pop(); d.push(c); cout << "Flipping "; c.write_card(); cout << "\n"; }
}
int main() {
    Deck deck; Stack pd, pw, cd, cw, tie;
    mix(deck);
    int n = 0;
    do { cout << "Cards for each player (1-26): "; cin >> n; } while (cin && (n < 1 || n > 26));
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); pd.push(deck.dealCard()); }
    char a = 'y';
    while (a == 'y' && !pd.empty() && !cd.empty()) {
        a = 'n';
        cout << "Play a card (y/n)? "; cin >> a;
        if (a == 'y') {
            Card p, c;
            pd.top(p); pd.pop(); cd.top(c); cd.pop();
            cout << "You got "; p.write_card(); cout << "\nComputer got "; c.write_card(); cout << "\n";
            if (p.get_value() > c.get_value()) { cout << "You win the round :)\n"; pw.push(p); pw.push(c); }
            else if (p.get_value() < c.get_value()) { cout << "Computer wins the round :(\n"; cw.push(c); cw.push(p); }
            else { cout << "Tie :|\n"; tie.push(p); tie.push(c); }
            if (cd.empty()) flipPile(cw, cd);
            if (pd.empty()) flipPile(pw, pd);
        }
    }
    int p = pd.size() + pw.size(), c = cd.size() + cw.size();
    cout << "You: " << p << " cards\nComputer: " << c << " cards\nTie pile: " << tie.size() << " cards\n";
    cout << (p > c ? "You win :D" : p < c ? "Computer wins D:" : "Tie game") << "\n";
}
