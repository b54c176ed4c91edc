// Draws a small picture of each card under its name
#include <string>
#include "card.h"
#include "stack.h"
void picture(const Card &c) {
    const string v[] = {"A ", "2 ", "3 ", "4 ", "5 ", "6 ", "7 ", "8 ", "9 ", "10", "J ", "Q ", "K "};
    const string s[] = {"♣", "♦", "♥", "♠"};
    c.write_card();
    cout << "\n  .-----.\n  |" << v[c.get_value()] << "   |\n  |  " << s[c.get_suit()] << "  |\n  '-----'\n";
}
void stackTwo(Stack &s, Card first, Card second) { s.push(first); s.push(second); }
bool ready(Stack &draw, Stack &win, string owner) {
    if (draw.empty() && !win.empty()) {
        cout << owner << " win pile is flipped: ";
        do {
            Card c;
            win.top(c); win.pop(); draw.push(c);
            c.write_card();
            cout << (win.empty() ? ".\n" : ", ");
        } while (!win.empty());
    }
    return !draw.empty();
}
int main() {
    cout << "#   #   #   ####\n# # #  ###  ###\n## ## #   # #  #\n\n";
    Deck pack;
    pack.shuffle();
    Stack a, aWon, b, bWon, even;
    int count = 0;
    cout << "Cards in a hand (max 26) > ";
    while (cin >> count && (count > 26 || count <= 0)) cout << "Can't deal that. Cards in a hand > ";
    for (int k = 0; k < count; k++) { b.push(pack.dealCard()); a.push(pack.dealCard()); }
    bool alive = true;
    char key;
    while (alive && cout << "Turn the cards over? y/n > " && cin >> key && key == 'y') {
        Card x, y;
        a.top(x); a.pop(); b.top(y); b.pop();
        cout << "You have the "; picture(x);
        cout << "The computer has the "; picture(y);
        if (x.get_value() > y.get_value()) { stackTwo(aWon, x, y); cout << ">> You won that one\n"; }
        else if (y.get_value() > x.get_value()) { stackTwo(bWon, y, x); cout << ">> You lost that one\n"; }
        else { stackTwo(even, x, y); cout << ">> Tie\n"; }
        bool okB = ready(b, bWon, "The computer's"), okA = ready(a, aWon, "Your");
        alive = okA && okB;
    }
    int ta = a.size() + aWon.size(), tb = b.size() + bWon.size();
    cout << "\nYou finish with " << ta << " cards\nThe computer finishes with " << tb << " cards\nCards lost to ties: " << even.size() << "\n";
    cout << (ta > tb ? "*** YOU WIN ***" : ta < tb ? "*** YOU LOSE ***" : "*** DRAW ***") << "\n";
}
