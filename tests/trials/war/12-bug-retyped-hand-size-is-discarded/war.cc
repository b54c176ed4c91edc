/*
 * A. Student
 * Homework 2
 */
#include "stack.h"
#include "card.h"

// Post: returns the hand size
int readSize() {
    int size;
    cin >> size;
    if (size > 26) {
        cout << "That's too many cards.  Please enter a number less than 27: ";
        readSize();
    } else if (size < 1) {
        cout << "Please enter a number greater than zero: ";
        readSize();
    }
    return size;
}

class Hand {
public:
    Stack draw, win;
    int all() { return draw.size() + win.size(); }
    Card next() { Card c; draw.top(c); draw.pop(); return c; }
    void collect(Card own, Card other) { win.push(own); win.push(other); }
    void fix(const char *whose) {
        if (draw.size() > 0 || win.size() == 0) return;
        cout << "Moving " << whose << " win pile to draw pile." << endl;
        Card c;
        while (win.top(c) != underflow) {
            cout << "Moving "; c.write_card(); cout << endl;
            draw.push(c);
            win.pop();
        }
    }
};

int main() {
    Hand user, computer;
    Stack tie;
    Deck deck;
    deck.shuffle();
    cout << "Shuffling cards." << endl;
    cout << "How many cards in each hand (not more than 26)? ";
    int size = readSize();
    cout << "Dealing cards." << endl;
    for (int i = 0; i < size; i++) {
        computer.draw.push(deck.dealCard());
        user.draw.push(deck.dealCard());
    }
    bool quit = false;
    while (!quit && user.all() > 0 && computer.all() > 0) {
        char c;
        cout << "Do you want to continue (y/n)? ";
        cin >> c;
        if (c != 'y') {
            quit = true;
        } else {
            Card u = user.next(), k = computer.next();
            cout << "Your card is a "; u.write_card(); cout << endl;
            cout << "The computer's card is a "; k.write_card(); cout << endl;
            if (u.get_value() > k.get_value()) { user.collect(u, k); cout << "You win this round." << endl; }
            else if (u.get_value() < k.get_value()) { computer.collect(k, u); cout << "Computer wins this round" << endl; }
            else { tie.push(u); tie.push(k); cout << "This round is a tie." << endl; }
            computer.fix("computer's");
            user.fix("your");
        }
    }
    cout << "You have " << user.all() << " cards." << endl;
    cout << "The computer has " << computer.all() << " cards." << endl;
    cout << "There are " << tie.size() << " cards in the tie pile." << endl;
    if (user.all() > computer.all()) cout << "You win!" << endl;
    else if (user.all() < computer.all()) cout << "Computer wins!" << endl;
    else cout << "Nobody wins, it's a tie." << endl;
}
