// War
// A. Student, section 1
#include "stack.h"
#include "card.h"

class Hand {
public:
    Stack draw, win;
    Card play() { Card c; draw.top(c); draw.pop(); return c; }
    void take(Card a, Card b) { win.push(a); win.push(b); }
    int total() { return draw.size() + win.size(); }
    void refresh(const char *who) {
        if (draw.size() > 0 || win.size() == 0) return;
        cout << "Moving " << who << " win pile to draw pile." << endl;
        Card c;
        while (win.top(c) == success) {
            win.pop();
            draw.push(c);
            cout << "Moving "; c.write_card(); cout << endl;
        }
    }
};

int main() {
    Hand user, computer;
    Stack tie;
    Deck deck;
    deck.shuffle();
    cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
    int wanted;
    cin >> wanted;
    while (wanted < 1 || wanted > 26) {
        cout << "You must have 1 to 26 cards. Please try again: ";
        cin >> wanted;
    }
    cout << "Dealing cards." << endl;
    for (int card = 1; card < wanted; card++) {
        computer.draw.push(deck.dealCard());
        user.draw.push(deck.dealCard());
    }
    char k;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> k;
    while (k == 'y' && user.total() > 0 && computer.total() > 0) {
        Card u = user.play();
        Card c = computer.play();
        cout << "Your card is a "; u.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { user.take(u, c); cout << "You win this round." << endl; }
        else if (u.get_value() < c.get_value()) { computer.take(c, u); cout << "Computer wins this round." << endl; }
        else { tie.push(u); tie.push(c); cout << "This round is a tie." << endl; }
        computer.refresh("computer's");
        user.refresh("your");
        if (user.total() > 0 && computer.total() > 0) {
            cout << "Do you want to continue (y/n)? ";
            cin >> k;
        }
    }
    cout << "You have " << user.total() << " cards." << endl;
    cout << "The computer has " << computer.total() << " cards." << endl;
    cout << "There are " << tie.size() << " cards in the tie pile." << endl;
    if (user.win.size() > computer.win.size()) cout << "You win!" << endl;
    else if (user.win.size() < computer.win.size()) cout << "Computer wins!" << endl;
    else cout << "It's a tie!" << endl;
    return 0;
}
