// Student. Draws little cards on the screen!
#include <string>
#include "card.h"
#include "stack.h"

string face(Card c) {
    string ranks[13] = {" A"," 2"," 3"," 4"," 5"," 6"," 7"," 8"," 9","10"," J"," Q"," K"};
    return ranks[c.get_value()] + "CDHS"[c.get_suit()];
}

void drawTable(Card l, Card r) {
    cout << "\n   YOU        COMPUTER\n";
    cout << " +-----+      +-----+\n";
    cout << " | " << face(l) << " |  vs  | " << face(r) << " |\n";
    cout << " +-----+      +-----+\n";
}

void flipPile(string whose, Stack &win, Stack &draw) {
    if (win.empty()) return;
    cout << whose << " win pile flips over:";
    do {
        Card c;
        win.top(c);
        draw.push(c);
        cout << " [" << face(c) << "]";
        win.pop();
    } while (!win.empty());
    cout << "\n";
}

int main() {
    Deck deck;
    deck.shuffle();
    Stack hd, hw, cd, cw, ties;
    int n = 0;
    cout << "How many cards each? ";
    cin >> n;
    while (n < 1 || n > 26) { cout << "Pick 1-26 please: "; cin >> n; }
    for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); hd.push(deck.dealCard()); }

    bool stop = false;
    do {
        char k = 'n';
        cout << "Flip? y/n ";
        cin >> k;
        if (k == 'y') {
            Card h, c;
            hd.top(h); cd.top(c);
            hd.pop(); cd.pop();
            drawTable(h, c);
            if (h.get_value() > c.get_value()) { cout << " You win the hand\n"; hw.push(h); hw.push(c); }
            else if (c.get_value() > h.get_value()) { cout << " Computer wins the hand\n"; cw.push(c); cw.push(h); }
            else { cout << " Tie hand\n"; ties.push(h); ties.push(c); }
            if (cd.empty()) flipPile("Computer's", cw, cd);
            if (hd.empty()) flipPile("Your", hw, hd);
        }
        stop = k != 'y' || hd.empty() || cd.empty();
    } while (!stop);

    int h = hd.size() + hw.size(), c = cd.size() + cw.size();
    cout << "\nYou      " << string(h, '#') << " " << h;
    cout << "\nComputer " << string(c, '#') << " " << c;
    cout << "\nTies     " << string(ties.size(), '#') << " " << ties.size() << "\n";
    cout << (h > c ? "You win :D" : h < c ? "Computer wins :(" : "Tie game :|") << endl;
}
