// The game War. User against computer.
#include "card.h"
#include "stack.h"
class Hand {
public:
    Stack draw, win;
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
    int sum() { return draw.size() + win.size(); }
    void renew(const char *whose) {
        if (!draw.empty() || win.empty()) return;
        cout << "Passing " << whose << " win pile to the draw pile\n";
        while (win.size() > 0) { Card c; win.top(c); win.pop(); draw.push(c); cout << "Passing "; c.write_card(); cout << "\n"; }
    }
};
int main() {
    Hand user, comp;
    Stack ties;
    Deck deck;
    int quantity; char option;
    deck.shuffle();
    cout << "Shuffling the cards\nIntroduce the number of cards (maximum 26): ";
    cin >> quantity;
    while (quantity < 1 || quantity > 26) { cout << "Is not valid, introduce other number: "; cin >> quantity; }
    for (int i = 0; i < quantity; i++) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    do {
        cout << "Do you want to play a round (y/n)? ";
        cin >> option;
        if (option != 'y') break;
        Card u = user.next(), c = comp.next();
        cout << "Your card is the "; u.write_card();
        cout << "\nThe computer's card is the "; c.write_card();
        if (u.get_value() > c.get_value()) { cout << "\nYou win this round\n"; user.win.push(u); user.win.push(c); }
        else if (u.get_value() < c.get_value()) { cout << "\nThe computer wins this round\n"; comp.win.push(c); comp.win.push(u); }
        else { cout << "\nIs a tie\n"; ties.push(u); ties.push(c); }
        comp.renew("the computer's");
        user.renew("your");
    } while (user.sum() > 0 && comp.sum() > 0);
    cout << "You have " << user.sum() << " cards\nThe computer has " << comp.sum() << " cards\nThere are " << ties.size() << " cards in the tie pile\n";
    if (user.sum() == 0 && comp.sum() > 0) cout << "The computer wins!\n";
    else if (comp.sum() == 0 && user.sum() > 0) cout << "You win!\n";
    else if (user.win.size() > comp.win.size()) cout << "You win!\n";
    else if (user.win.size() < comp.win.size()) cout << "The computer wins!\n";
    else cout << "The game is a tie!\n";
}
