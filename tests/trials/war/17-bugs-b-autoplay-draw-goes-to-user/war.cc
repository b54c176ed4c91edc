// Plays itself so you don't have to keep typing y
#include "card.h"
#include "stack.h"
void cycle(Stack &draw, Stack &win) {
    if (!draw.empty()) return;
    Card c;
    while (!win.empty()) { win.top(c); win.pop(); draw.push(c); cout << "  moving "; c.write_card(); cout << "\n"; }
}
int main() {
    Deck deck; Stack ud, uw, cd, cw, tp;
    deck.shuffle();
    int n = 0;
    cout << "TURBO WAR\nCards each: ";
    while (cin >> n && (n < 1 || n > 26)) cout << "Needs to be 1-26: ";
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
    char go = 'n';
    cout << "Start (y/n)? "; cin >> go;
    long r = 0;
    while (go == 'y' && !ud.empty() && !cd.empty() && r < 5000) {
        Card u, c;
        ud.top(u); ud.pop(); cd.top(c); cd.pop();
        cout << "Round " << ++r << ": you "; u.write_card(); cout << ", computer "; c.write_card();
        if (u.get_value() > c.get_value()) { uw.push(u); uw.push(c); cout << " - you win\n"; }
        else if (u.get_value() < c.get_value()) { cw.push(c); cw.push(u); cout << " - computer wins\n"; }
        else { tp.push(u); tp.push(c); cout << " - tie\n"; }
        cycle(cd, cw); cycle(ud, uw);
    }
    int a = ud.size() + uw.size(), b = cd.size() + cw.size();
    cout << "You have " << a << " cards.\nComputer has " << b << " cards.\nTie pile has " << tp.size() << " cards.\n";
    if (a >= b) cout << "You win the game!\n";
    else cout << "Computer wins the game!\n";
}
