// card.h: playing cards, and a deck of 52 of them. Do not change this file.

#ifndef CARD_H
#define CARD_H

#include <cstdlib>
#include <iostream>

using namespace std;

enum Card_suit { Clubs, Diamonds, Hearts, Spades };

// In order of strength: Ace is 0 and King is 12.
enum Card_value { Ace, Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King };

class Card {
public:
    Card();  // the Ace of Clubs
    Card(Card_value value, Card_suit suit);

    Card_value get_value() const;
    Card_suit get_suit() const;
    void set_value(Card_value new_value);
    void set_suit(Card_suit new_suit);

    // These print "Queen", "Diamonds" and "Queen of Diamonds", with no newline.
    void write_value() const;
    void write_suit() const;
    void write_card() const;

private:
    Card_value value;
    Card_suit suit;
};

class Deck {
public:
    Deck();  // all 52 cards, in order

    // Puts the cards in random order.
    void shuffle();

    // Takes the top card. Past the last one it prints "Card deck empty" and gives the Ace of Clubs.
    Card dealCard();

    // A random whole number from 0 to range, both included.
    int Randomize(int range);

private:
    Card cards[52];
    int dealt;
};

#endif
