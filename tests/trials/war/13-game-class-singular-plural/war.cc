// war.cc
// Author: A. Student
// A War class that runs the whole game.
#include <string>
#include "card.h"
#include "stack.h"

class War {
public:
    void setup();
    void round();
    void report();
    bool finished() { return mine() == 0 || theirs() == 0; }
private:
    int mine() { return myDraw.size() + myWin.size(); }
    int theirs() { return cpuDraw.size() + cpuWin.size(); }
    void refill(Stack &d, Stack &w, string owner);
    void show(string start, Card c);
    Deck deck;
    Stack myDraw, myWin, cpuDraw, cpuWin, ties;
};

void War::show(string start, Card c) {
    bool vowel = c.get_value() == Ace || c.get_value() == Eight;
    cout << start << (vowel ? " an " : " a ");
    c.write_card();
    cout << endl;
}

void War::setup() {
    int n;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    for (cin >> n; n < 1 || n > 26; cin >> n)
        cout << (n < 1 ? "That's too few cards." : "That's too many cards.") << " Try again: ";
    cout << "\nDealing " << n << " cards each.\n" << endl;
    for (; n > 0; n--) {
        cpuDraw.push(deck.dealCard());
        myDraw.push(deck.dealCard());
    }
}

void War::refill(Stack &d, Stack &w, string owner) {
    if (d.empty() && !w.empty()) {
        cout << "Moving " << owner << " win pile (" << w.size() << " cards) to draw pile." << endl;
        do {
            Card c;
            w.top(c);
            d.push(c);
            w.pop();
            cout << "Moving the ";
            c.write_card();
            cout << endl;
        } while (!w.empty());
    }
}

void War::round() {
    Card a, b;
    myDraw.top(a); myDraw.pop();
    cpuDraw.top(b); cpuDraw.pop();
    show("Your card is", a);
    show("The computer's card is", b);
    if (a.get_value() > b.get_value()) {
        myWin.push(a); myWin.push(b);
        cout << "You win this round.\n\n";
    } else if (a.get_value() < b.get_value()) {
        cpuWin.push(b); cpuWin.push(a);
        cout << "You lose this round.\n\n";
    } else {
        ties.push(a); ties.push(b);
        cout << "This round is a tie. No one wins.\n\n";
    }
    refill(cpuDraw, cpuWin, "computer's");
    refill(myDraw, myWin, "your");
}

void War::report() {
    cout << "You have " << mine() << (mine() == 1 ? " card." : " cards.") << endl;
    cout << "The computer has " << theirs() << (theirs() == 1 ? " card." : " cards.") << endl;
    if (ties.empty()) cout << "There are no cards in the tie pile." << endl;
    else cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    if (mine() > theirs()) cout << "You win!" << endl;
    else if (mine() < theirs()) cout << "You lose." << endl;
    else cout << "It's a draw." << endl;
}

int main() {
    War game;
    game.setup();
    string response;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> response;
    while (response[0] == 'y' && !game.finished()) {
        game.round();
        if (!game.finished()) {
            cout << "Do you want to continue (y/n)? ";
            cin >> response;
        }
    }
    game.report();
}
