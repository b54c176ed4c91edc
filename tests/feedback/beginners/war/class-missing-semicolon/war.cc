#include "card.h"
#include "stack.h"

class Side {
public:
    Stack draw, win;
    int cards() const { return draw.size() + win.size(); }
    Card play() { Card c; draw.top(c); draw.pop(); return c; }
    void keep(Card own, Card other) { win.push(own); win.push(other); }
    void reload() {
        if (!draw.empty()) return;
        for (Card c; win.top(c) == success; win.pop()) {
            cout << "Moving "; c.write_card(); cout << endl;
            draw.push(c);
        }
    }
}

int main() {
    Side you, computer;
    Stack ties;
    Deck deck;
    deck.shuffle();
    cout << "Shuffling cards.\n";
    int each = 27;
    while (each > 26 || each < 1) {
        cout << "How many cards in each hand (not more than 26)? ";
        cin >> each;
    }
    cout << "Dealing cards.\n";
    while (you.cards() < each) {
        computer.draw.push(deck.dealCard());
        you.draw.push(deck.dealCard());
    }
    char c;
    while (you.cards() && computer.cards() && cout << "Do you want to continue (y/n)? " && cin >> c && c == 'y') {
        Card y = you.play(), z = computer.play();
        cout << "Your card is a "; y.write_card();
        cout << "\nThe computer's card is a "; z.write_card();
        if (y.get_value() > z.get_value()) { you.keep(y, z); cout << "\nYou win this round.\n"; }
        else if (y.get_value() < z.get_value()) { computer.keep(z, y); cout << "\nComputer wins this round\n"; }
        else { ties.push(y); ties.push(z); cout << "\nThis round is a tie.\n"; }
        computer.reload();
        you.reload();
    }
    cout << "You have " << you.cards() << " cards.\nThe computer has " << computer.cards() << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    if (you.cards() == computer.cards()) cout << "A tie!\n";
    else cout << (you.cards() > computer.cards() ? "You win!\n" : "Computer wins!\n");
}
