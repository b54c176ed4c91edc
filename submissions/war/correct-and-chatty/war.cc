// Author: Correct And Chatty
// CSCI 132, lecture section 1, assignment 2, Feb 10 2014
// A game of War in colour, in which the computer talks to you.
#include <ctime>
#include <string>
#include "stack.h"

class Hand {
  public:
    int count() const { return draw.size() + won.size(); }
    void receive(Card card) { draw.push(card); }

    // Pre: this hand has a card to draw. Post: it is removed and returned.
    Card play() {
        Card card;
        if (draw.top(card) == success) draw.pop();
        return card;
    }

    // Pre: none. Post: both cards are on the win pile, own first.
    void collect(Card own, Card other) {
        won.push(own);
        won.push(other);
    }

    // Pre: none. Post: the draw pile is empty only if the whole hand is.
    void recycle(const string &whose) {
        if (!draw.empty() || won.empty()) return;
        cout << "Time to flip " << whose << " win pile over!\n";
        for (Card card; won.top(card) == success; won.pop()) {
            cout << "  ...moving the ";
            card.write_card();
            cout << "\n";
            draw.push(card);
        }
    }

  private:
    Stack draw, won;
};

// Pre: none. Post: returns the next line typed, or "n" if there is none.
string ask(const string &question) {
    cout << "\033[1m" << question << "\033[0m ";
    string line;
    return getline(cin, line) ? line : "n";
}

// Pre: both hands have a card to draw. Post: one round has been played.
void battle(Hand &you, Hand &me, Stack &ties) {
    Card yours = you.play(), mine = me.play();
    cout << "You put down the ";
    yours.write_card();
    cout << ", and I put down the ";
    mine.write_card();
    cout << ".\n";
    if (yours.get_value() > mine.get_value()) {
        cout << "\033[32mNice one, you take this round!\033[0m\n";
        you.collect(yours, mine);
    } else if (yours.get_value() < mine.get_value()) {
        cout << "\033[31mHa! You lose this round.\033[0m\n";
        me.collect(mine, yours);
    } else {
        cout << "We tied, so those two are out of play.\n";
        ties.push(yours);
        ties.push(mine);
    }
}

int main() {
    cout << "*** WAR ***\nThe higher card wins each round. Win them all if you can!\n";
    srand(time(NULL));
    Deck deck;
    deck.shuffle();
    int handSize = atoi(ask("How many cards shall we each get?").c_str());
    while (cin && (handSize < 1 || handSize > 26))
        handSize = atoi(ask("Oops, I need a number from 1 to 26. How many?").c_str());

    Hand you, me;
    Stack ties;
    for (int i = 0; i < handSize; i++) {
        me.receive(deck.dealCard());
        you.receive(deck.dealCard());
    }
    while (you.count() && me.count() && tolower(ask("Shall we flip a card (y/n)?")[0]) == 'y') {
        you.recycle("your");
        me.recycle("my");
        battle(you, me, ties);
    }

    if (you.count() == me.count()) cout << "The game is a draw!\n";
    else cout << (you.count() > me.count() ? "You beat me. Well played!\n" : "I win the game!\n");
    cout << "You ended with " << you.count() << " cards, I ended with " << me.count() << ", and "
         << ties.size() << " are in the tie pile.\n";
}
