/**
 * @file war.cc
 * @author Student
 * War with a Player class and a scoreboard after every round.
 */
#include <string>
#include "card.h"
#include "stack.h"

class Player {
public:
    explicit Player(string n) : name_(n) {}
    void receive(Card c) { draw_.push(c); }
    void capture(Card own, Card other) {
        win_.push(own);
        win_.push(other);
        cout << "Round goes to " << name_ << "." << endl;
    }
    int total() const { return draw_.size() + win_.size(); }
    /** Removes, shows and returns the top card. */
    Card play() {
        Card c;
        draw_.top(c);
        draw_.pop();
        cout << name_ << " plays ";
        c.write_card();
        cout << endl;
        return c;
    }
    /** Turns the win pile over when the draw pile is used up. */
    void restock() {
        if (!draw_.empty()) return;
        Card c;
        while (win_.top(c) == success) {
            win_.pop();
            draw_.push(c);
            cout << name_ << " restocks with ";
            c.write_card();
            cout << endl;
        }
    }
private:
    string name_;
    Stack draw_, win_;
};

int main() {
    Player human("Player"), computer("Computer");
    Stack ties;
    Deck deck;
    deck.shuffle();
    cout << "==============================\n            W A R\n==============================\n";
    int size = 0;
    cout << "Enter hand size: ";
    while (!(cin >> size) || size < 1 || size > 26) {
        if (cin.eof()) return 1;
        cin.clear();
        cin.ignore(1000, '\n');
        cout << "ERROR: hand size must be between 1 and 26.\nEnter hand size: ";
    }
    for (int i = 0; i < size; ++i) {
        computer.receive(deck.dealCard());
        human.receive(deck.dealCard());
    }
    int round = 0;
    bool quit = false;
    while (!quit && human.total() > 0 && computer.total() > 0) {
        string answer;
        cout << "Next round (y/n)? ";
        cin >> answer;
        quit = answer != "y" && answer != "Y";
        if (!quit) {
            cout << "\n---------- ROUND " << ++round << " ----------\n";
            Card h = human.play();
            Card c = computer.play();
            if (h.get_value() > c.get_value()) human.capture(h, c);
            else if (c.get_value() > h.get_value()) computer.capture(c, h);
            else { ties.push(h); ties.push(c); cout << "Round is tied." << endl; }
            computer.restock();
            human.restock();
            cout << "[ SCORE  Player " << human.total() << " | Computer " << computer.total() << " | Ties " << ties.size() << " ]\n";
        }
    }
    cout << "\n========= GAME OVER =========\nPlayer ...... " << human.total() << "\nComputer .... " << computer.total()
         << "\nTie pile .... " << ties.size() << "\n";
    if (human.total() == computer.total()) cout << "*** DRAW ***\n";
    else cout << "*** " << (human.total() > computer.total() ? "PLAYER" : "COMPUTER") << " WINS ***\n";
}
