/* Assignment 2 - Student
 * war.cc: simplified War using five stacks */
#include "stack.h"

typedef struct { Stack draw; Stack win; } hand_t;

static int count_of(const hand_t &h) { return h.draw.size() + h.win.size(); }

static void show(const char *before, const Card &c) { cout << before; c.write_card(); cout << '\n'; }

static void turn_over(hand_t &h, const char *msg)
{
    if (h.draw.empty() && count_of(h) > 0) {
        cout << msg << '\n';
        for (Card c; h.win.top(c) == success; h.win.pop()) {
            show("Moving ", c);
            h.draw.push(c);
        }
    }
}

int main()
{
    hand_t usr, cmp;
    Stack tie_pile;
    Deck deck;
    int sz;
    char yn = 'n';

    cout << "Shuffling cards.\n";
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
retry:
    if (!(cin >> sz)) return 1;
    if (sz > 26) { cout << "That's too many cards.  Please enter a number less than 27: "; goto retry; }
    if (sz < 1) { cout << "Please enter a number greater than zero: "; goto retry; }
    cout << "\nDealing cards.\n\n";
    while (count_of(usr) != sz) {
        cmp.draw.push(deck.dealCard());
        usr.draw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> yn;
    while (yn == 'y') {
        Card uc, cc;
        usr.draw.top(uc); usr.draw.pop();
        cmp.draw.top(cc); cmp.draw.pop();
        show("\nYour card is a ", uc);
        show("The computer's card is a ", cc);
        switch ((uc.get_value() > cc.get_value()) - (uc.get_value() < cc.get_value())) {
        case 1:  cout << "You win this round.\n\n"; usr.win.push(uc); usr.win.push(cc); break;
        case -1: cout << "Computer wins this round\n\n"; cmp.win.push(cc); cmp.win.push(uc); break;
        default: cout << "This round is a tie.\n\n"; tie_pile.push(uc); tie_pile.push(cc);
        }
        if (!count_of(cmp)) cout << "Computer has no cards left.\n";
        if (!count_of(usr)) cout << "You have no cards left.\n";
        turn_over(cmp, "Moving computer's win pile to draw pile.");
        turn_over(usr, "Moving your win pile to draw pile.");
        yn = 'n';
        if (count_of(usr) && count_of(cmp)) { cout << "Do you want to continue (y/n)? "; cin >> yn; }
    }
    cout << "You have " << count_of(usr) << " cards.\nThe computer has " << count_of(cmp) << " cards.\n";
    cout << "There are " << tie_pile.size() << " cards in the tie pile.\n";
    cout << (count_of(usr) > count_of(cmp) ? "You win!\n" : "Computer wins!\n");
    return 0;
}
