// war.cc by Student. Extra: you can play more than one game.
#include <cctype>
#include "stack.h"
bool ask(const char *q) {
    char c;
    do {
        cout << q << " (y/n): ";
        if (!(cin >> c)) return false;
        c = tolower(c);
    } while (c != 'y' && c != 'n');
    return c == 'y';
}
void recycle(Stack *from, Stack *to) {
    Card c;
    if (from->top(c) != success) return;
    from->pop(); to->push(c);
    cout << "  Recycled "; c.write_card(); cout << endl;
    recycle(from, to);
}
void game() {
    Deck deck; Stack hd, hw, cd, cw, tie; int n = 0;
    deck.shuffle();
    cout << "Cards per player: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Must be 1-26. Cards per player: ";
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); hd.push(deck.dealCard()); }
    while (!hd.empty() && !cd.empty() && ask("Flip a card?")) {
        Card h, c;
        hd.top(h); hd.pop(); cd.top(c); cd.pop();
        cout << "You drew "; h.write_card(); cout << ".\nComputer drew "; c.write_card(); cout << ".\n";
        int gap = h.get_value() - c.get_value();
        if (gap > 0) { hw.push(h); hw.push(c); cout << "You won that one.\n"; }
        else if (gap < 0) { cw.push(c); cw.push(h); cout << "You lost that one.\n"; }
        else { tie.push(h); tie.push(c); cout << "That one was a draw.\n"; }
        if (cd.empty()) recycle(&cw, &cd);
        if (hd.empty()) recycle(&hw, &hd);
    }
    int a = hd.size() + hw.size(), b = cd.size() + cw.size();
    cout << (a > b ? "You won the game " : a < b ? "You lost the game " : "The game is drawn ") << a << " to " << b << "! (" << tie.size() << " cards tied)\n";
}
int main() {
    do game(); while (ask("Play another game?"));
    cout << "Thanks for playing!\n";
}
