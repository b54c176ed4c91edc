// card.cc: the Card and Deck classes. Do not change this file.

#include "card.h"

Card::Card() : value(Ace), suit(Clubs) {}

Card::Card(Card_value value, Card_suit suit) : value(value), suit(suit) {}

Card_value Card::get_value() const { return value; }

Card_suit Card::get_suit() const { return suit; }

void Card::set_value(Card_value new_value) { value = new_value; }

void Card::set_suit(Card_suit new_suit) { suit = new_suit; }

void Card::write_value() const {
    static const char *const names[] = {"Ace",   "Two",  "Three", "Four", "Five",  "Six", "Seven",
                                        "Eight", "Nine", "Ten",   "Jack", "Queen", "King"};
    cout << (value >= Ace && value <= King ? names[value] : "?");
}

void Card::write_suit() const {
    static const char *const names[] = {"Clubs", "Diamonds", "Hearts", "Spades"};
    cout << (suit >= Clubs && suit <= Spades ? names[suit] : "?");
}

void Card::write_card() const {
    write_value();
    cout << " of ";
    write_suit();
}

Deck::Deck() : dealt(0) {
    for (int i = 0; i < 52; i++) {
        cards[i] = Card(Card_value(i % 13), Card_suit(i / 13));
    }
}

void Deck::shuffle() {
    for (int i = 51; i > 0; i--) {
        int other = Randomize(i);
        Card held = cards[i];
        cards[i] = cards[other];
        cards[other] = held;
    }
}

Card Deck::dealCard() {
    if (dealt >= 52) {
        cout << "Card deck empty" << endl;
        return Card();
    }
    return cards[dealt++];
}

int Deck::Randomize(int range) { return int(rand() / (RAND_MAX + 1.0) * (range + 1)); }
