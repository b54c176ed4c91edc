// Takes the place of the starter's Deck. It deals the order that the grader chose, shuffled or
// not, and only records the shuffle, so that a missing one costs that rule and no other.

#include "card.h"
#include "grader.h"

// The starter's own Deck methods compile into this class, and are never called.
class Starter_deck {
public:
    Starter_deck();
    void shuffle();
    Card dealCard();
    int Randomize(int range);
    Card cards[52];
    int dealt;
};
#define Deck Starter_deck
#include "../starter/card.cc"
#undef Deck

// The order comes from the setup, so two of the stored cards are free to serve as marks.
enum { SHUFFLED, SHUFFLED_MID_DEAL };

Deck::Deck() : dealt(0) {}

void Deck::shuffle() { cards[dealt ? SHUFFLED_MID_DEAL : SHUFFLED].set_value(King); }

Card Deck::dealCard() {
    const void *caller = __builtin_return_address(0);
    bool shuffled = cards[SHUFFLED].get_value() == King;
    if (dealt == 0) grader_observe(shuffled ? "shuffled" : "unshuffled", caller);
    if (cards[SHUFFLED_MID_DEAL].get_value() == King) grader_observe("reshuffled", caller);
    cards[SHUFFLED_MID_DEAL] = Card();
    if (dealt < 0 || dealt >= 52) {
        cout << "Card deck empty" << endl;
        return Card();
    }
    int card = grader_setup()[dealt++] - '0';
    return Card(Card_value(card % 13), Card_suit(card / 13));
}

int Deck::Randomize(int range) { return Starter_deck().Randomize(range); }
