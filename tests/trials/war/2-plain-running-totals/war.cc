// CSCI 132 assignment 2 (Student)
// Plays War against the computer.
#include "card.h"
#include "stack.h"

// Pre:  none
// Post: if draw was empty, win has been turned over onto it
void turn_over(Stack &draw, Stack &win, bool is_user)
{
    Card card;
    if (draw.empty() && !win.empty()) {
        if (is_user)
            cout << "Your draw pile ran out, turning over your win pile." << endl;
        else
            cout << "Computer's draw pile ran out, turning over its win pile." << endl;
        while (win.size() != 0) {
            win.top(card);
            cout << "Transferring ";
            card.write_card();
            cout << endl;
            win.pop();
            draw.push(card);
        }
    }
}

int main()
{
    Deck deck;
    deck.shuffle();
    cout << "The deck has been shuffled." << endl << "How many cards should each player get? ";
    int user_total;
    cin >> user_total;
    while (user_total < 1 || user_total > 26) {
        cout << "Please choose from 1 to 26: ";
        cin >> user_total;
    }
    int comp_total = user_total;
    Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
    for (int i = 0; i < user_total; i++) {
        comp_draw.push(deck.dealCard());
        user_draw.push(deck.dealCard());
    }
    bool quit = false;
    while (!quit && user_total > 0 && comp_total > 0) {
        char response;
        cout << endl << "Play a card (y/n)? ";
        cin >> response;
        if (response == 'n' || response == 'N')
            quit = true;
        else {
            Card comp, user;
            comp_draw.top(comp);
            comp_draw.pop();
            user_draw.top(user);
            user_draw.pop();
            cout << "You played the ";
            user.write_card();
            cout << "." << endl << "The computer played the ";
            comp.write_card();
            cout << "." << endl;
            if (user.get_value() > comp.get_value()) {
                user_win.push(user);
                user_win.push(comp);
                cout << "You won this hand." << endl;
            } else if (user.get_value() < comp.get_value()) {
                comp_win.push(comp);
                comp_win.push(user);
                cout << "You lost this hand." << endl;
            } else {
                tie_pile.push(user);
                tie_pile.push(comp);
                cout << "This hand was a tie." << endl;
            }
            turn_over(comp_draw, comp_win, false);
            turn_over(user_draw, user_win, true);
            user_total = user_draw.size() + user_win.size();
            comp_total = comp_draw.size() + comp_win.size();
        }
    }
    cout << "Final count: you " << user_total << ", computer " << comp_total << ", tie pile " << tie_pile.size() << "." << endl;
    if (user_total > comp_total) cout << "Congratulations, you won the game." << endl;
    else if (user_total < comp_total) cout << "Sorry, you lost the game." << endl;
    else cout << "The game ended in a tie." << endl;
    return 0;
}
