// war.cc
//
// Name:       Model Solution
// Class:      CSCI 132, Data Structures
// Section:    01
// Date:       February 14, 2014
// Assignment: 2
//
// Purpose:    Plays the card game War, the user against the computer. Each round both sides
//             show their top card, and the higher one takes both. The game ends when a side
//             has no cards left or the user stops; whoever holds more cards wins.

#include <cctype>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

#include "card.h"
#include "stack.h"

using namespace std;

const int MAX_HAND = 26;

// The cards that one side holds.
struct Side {
    Stack draw;  // still to be played
    Stack win;   // won since this pile was last turned over
};

// Pre:  None.
// Post: If outcome is not success, the problem has been reported and the program has ended.
void require_success(Error_code outcome, const string &problem) {
    if (outcome != success) {
        cerr << "Error: " << problem << endl;
        exit(EXIT_FAILURE);
    }
}

// Pre:  pile is not full.
// Post: card is on top of pile.
void put_card(Stack &pile, const Card &card) {
    require_success(pile.push(card), "a pile is full.");
}

// Pre:  pile is not empty.
// Post: The top card has been removed from pile, and is returned.
Card take_card(Stack &pile) {
    Card card;
    require_success(pile.top(card), "there is no card to look at.");
    require_success(pile.pop(), "there is no card to remove.");
    return card;
}

// Pre:  None.
// Post: Returns the number of cards in side's two piles together.
int count_cards(const Side &side) {
    return side.draw.size() + side.win.size();
}

// Pre:  None.
// Post: Returns a hand size from 1 to MAX_HAND chosen by the user, or 0 if the input ended.
int ask_hand_size() {
    cout << "How many cards in each hand (not more than " << MAX_HAND << ")? ";
    string answer;
    while (cin >> answer) {
        istringstream digits(answer);
        int hand_size = 0;
        if (!(digits >> hand_size) || !digits.eof()) {
            cout << "Please enter a whole number from 1 to " << MAX_HAND << ": ";
        } else if (hand_size > MAX_HAND) {
            cout << "That's too many cards.  ";
            cout << "Please enter a number less than " << MAX_HAND + 1 << ": ";
        } else if (hand_size < 1) {
            cout << "Please enter a number greater than zero: ";
        } else {
            return hand_size;
        }
    }
    return 0;
}

// Pre:  None.
// Post: question has been asked until the answer began with y or n, in either case.
//       Returns true for y; false for n, or if the input ended.
bool ask_yes_no(const string &question) {
    cout << question << " (y/n)? ";
    string answer;
    while (cin >> answer) {
        int letter = tolower(static_cast<unsigned char>(answer[0]));
        if (letter == 'y' || letter == 'n') {
            cout << endl;
            return letter == 'y';
        }
        cout << "Please answer y or n: ";
    }
    cout << endl;
    return false;
}

// Pre:  deck holds at least twice hand_size cards.
// Post: Each side's draw pile has hand_size more cards, dealt in turn, computer first.
void deal(Deck &deck, int hand_size, Side &user, Side &computer) {
    cout << endl << "Dealing cards." << endl << endl;
    for (int dealt = 0; dealt < hand_size; dealt++) {
        put_card(computer.draw, deck.dealCard());
        put_card(user.draw, deck.dealCard());
    }
}

// Pre:  None.
// Post: label and card have been printed on one line.
void show_card(const string &label, Card card) {
    cout << label;
    card.write_card();
    cout << endl;
}

// Pre:  Neither side's draw pile is empty.
// Post: Both top cards have been shown. They are on the win pile of the side with the higher
//       value, its own card first, or on ties if the values are equal.
void play_round(Side &user, Side &computer, Stack &ties) {
    Card user_card = take_card(user.draw);
    Card computer_card = take_card(computer.draw);
    show_card("Your card is a ", user_card);
    show_card("The computer's card is a ", computer_card);

    int user_value = user_card.get_value();
    int computer_value = computer_card.get_value();
    if (user_value > computer_value) {
        cout << "You win this round." << endl;
        put_card(user.win, user_card);
        put_card(user.win, computer_card);
    } else if (computer_value > user_value) {
        cout << "Computer wins this round" << endl;
        put_card(computer.win, computer_card);
        put_card(computer.win, user_card);
    } else {
        cout << "This round is a tie. " << endl;
        put_card(ties, user_card);
        put_card(ties, computer_card);
    }
    cout << endl;
}

// Pre:  owner says whose piles these are, as in "your".
// Post: If side's draw pile was empty, its win pile has been turned over onto it, and each
//       card has been printed as it moved.
void refill_draw_pile(Side &side, const string &owner) {
    if (side.draw.empty() && !side.win.empty()) {
        cout << "Moving " << owner << " win pile to draw pile." << endl;
        while (!side.win.empty()) {
            Card moved = take_card(side.win);
            show_card("Moving ", moved);
            put_card(side.draw, moved);
        }
    }
}

// Pre:  None.
// Post: Returns true, having said so, if either side has no cards left.
bool report_if_out(const Side &user, const Side &computer) {
    bool user_out = count_cards(user) == 0;
    bool computer_out = count_cards(computer) == 0;
    if (user_out && computer_out) {
        cout << "Both sides have run out of cards." << endl;
    } else if (computer_out) {
        cout << "Computer has no cards left.  You win!" << endl;
    } else if (user_out) {
        cout << "You have no cards left.  Computer wins!" << endl;
    }
    return user_out || computer_out;
}

// Pre:  Both sides have been dealt at least one card.
// Post: Rounds have been played until a side ran out of cards or the user chose to stop.
void play_game(Side &user, Side &computer, Stack &ties) {
    bool playing = ask_yes_no("Do you want to begin playing");
    while (playing) {
        play_round(user, computer, ties);
        bool game_over = report_if_out(user, computer);
        refill_draw_pile(computer, "computer's");
        refill_draw_pile(user, "your");
        playing = !game_over && ask_yes_no("Do you want to continue");
    }
}

// Pre:  The game has ended.
// Post: Both sides' totals, the size of the tie pile and the winner have been printed.
void report_result(const Side &user, const Side &computer, const Stack &ties) {
    int user_total = count_cards(user);
    int computer_total = count_cards(computer);
    cout << "You have " << user_total << " cards." << endl;
    cout << "The computer has " << computer_total << " cards." << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;

    if (user_total > computer_total) {
        cout << "You win!" << endl;
    } else if (computer_total > user_total) {
        cout << "The computer wins!" << endl;
    } else {
        cout << "The game is a tie." << endl;
    }
}

// Pre:  None.
// Post: One game of War has been played, unless the input ended before the deal.
int main() {
    Deck deck;
    Side user;
    Side computer;
    Stack ties;

    cout << "Shuffling cards." << endl;
    deck.shuffle();

    int hand_size = ask_hand_size();
    if (hand_size == 0) {
        cout << endl << "The input ended before a hand size was given." << endl;
        return 0;
    }

    deal(deck, hand_size, user, computer);
    play_game(user, computer, ties);
    report_result(user, computer, ties);
    return 0;
}
