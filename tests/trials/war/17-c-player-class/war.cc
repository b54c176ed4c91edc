// CSCI 132, Assignment 2: War, using a small Player class.
#include <string>
#include "stack.h"

class Player {
public:
    Player(string s) : label(s) {}
    void receive(Card c) { draw.push(c); }
    int count() const { return draw.size() + win.size(); }
    void collect(Card own, Card other) { win.push(own); win.push(other); }
    Card play() {
        Card c;
        draw.top(c); draw.pop();
        cout << label << " card is a(n) "; c.write_card(); cout << endl;
        return c;
    }
    void turnOver() {
        if (!draw.empty() || win.empty()) return;
        cout << label << " win pile is being moved to the draw pile." << endl;
        Card c;
        while (win.top(c) != underflow) {
            cout << "   Moving "; c.write_card(); cout << endl;
            receive(c); win.pop();
        }
    }
private:
    string label;
    Stack draw, win;
};

int main() {
    Player user("Your"), computer("The computer's");
    Stack ties;
    Deck deck;
    deck.shuffle();
    cout << "Cards have been shuffled.\nHow many cards per hand (26 at most)? ";
    int size;
    for (cin >> size; size < 1 || size > 26; cin >> size)
        cout << (size < 1 ? "That's too few cards." : "That's too many cards.") << " Enter another number: ";
    while (user.count() < size) { computer.receive(deck.dealCard()); user.receive(deck.dealCard()); }
    cout << "Cards have been dealt.\n\nWould you like to begin (y/n)? ";
    string reply;
    while (user.count() && computer.count() && cin >> reply && reply[0] != 'n') {
        Card u = user.play();
        Card c = computer.play();
        if (u.get_value() > c.get_value()) { user.collect(u, c); cout << "You take this round.\n"; }
        else if (c.get_value() > u.get_value()) { computer.collect(c, u); cout << "The computer takes this round.\n"; }
        else { ties.push(u); ties.push(c); cout << "This round is tied.\n"; }
        computer.turnOver();
        user.turnOver();
        if (user.count() && computer.count()) cout << "\nWould you like to continue (y/n)? ";
    }
    cout << "\nYou have a total of " << user.count() << " cards.\n";
    cout << "The computer has a total of " << computer.count() << " cards.\n";
    cout << "The tie pile has a total of " << ties.size() << " cards.\n";
    if (user.count() > computer.count()) cout << "Congratulations, you win!\n";
    else if (user.count() < computer.count()) cout << "Sorry, the computer wins.\n";
    else cout << "You and the computer tied.\n";
}
