/* war.cc
 * Name: Student     CSCI 132, section 1     February 14, 2014
 * Assignment 2: plays a simplified game of War using stacks.
 */
#include "stack.h"
#include "card.h"

const int MAX_HAND = 26;

// Pre: none.  Post: returns a hand size between 1 and MAX_HAND.
int get_hand_size() {
    int size;
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> size;
    while (size > MAX_HAND || size < 1) {
        if (size > MAX_HAND)
            cout << "That's too many cards.  Please enter a number less than 27: ";
        else
            cout << "Please enter a number greater than zero: ";
        cin >> size;
    }
    return size;
}

// Pre: pile is not empty.  Post: its top card is removed and returned.
Card take(Stack &pile) {
    Card card;
    if (pile.top(card) == underflow) cout << "Error: empty pile" << endl;
    pile.pop();
    return card;
}

// Pre: none.  Post: if draw was empty, win has been turned over onto it.
void refill(Stack &draw, Stack &win, const char *owner) {
    if (!draw.empty() || win.empty()) return;
    cout << "Moving " << owner << " win pile to draw pile." << endl;
    while (!win.empty()) {
        Card card = take(win);
        cout << "Moving ";
        card.write_card();
        cout << endl;
        draw.push(card);
    }
}

int main() {
    Deck deck;
    Stack user_draw, user_win, comp_draw, comp_win, ties;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int hand = get_hand_size();
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < hand; i++) {
        comp_draw.push(deck.dealCard());
        user_draw.push(deck.dealCard());
    }
    char answer;
    bool over = false;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    while (answer == 'y' && !over) {
        Card user = take(user_draw), comp = take(comp_draw);
        cout << "\nYour card is a ";
        user.write_card();
        cout << "\nThe computer's card is a ";
        comp.write_card();
        if (user.get_value() > comp.get_value()) {
            cout << "\nYou win this round.\n\n";
            user_win.push(user);
            user_win.push(comp);
        } else if (user.get_value() < comp.get_value()) {
            cout << "\nComputer wins this round\n\n";
            comp_win.push(comp);
            comp_win.push(user);
        } else {
            cout << "\nThis round is a tie. \n\n";
            ties.push(user);
            ties.push(comp);
        }
        refill(comp_draw, comp_win, "computer's");
        refill(user_draw, user_win, "your");
        over = comp_draw.empty() || user_draw.empty();
        if (!over) {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
        } else if (!user_draw.empty())
            cout << "Computer has no cards left.  You win!" << endl;
        else if (!comp_draw.empty())
            cout << "You have no cards left.  Computer wins!" << endl;
    }
    int u = user_draw.size() + user_win.size(), c = comp_draw.size() + comp_win.size();
    cout << "\nYou have " << u << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    cout << (u > c ? "You win!" : c > u ? "Computer wins!" : "The game is a tie.") << endl;
    return 0;
}
