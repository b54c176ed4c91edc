/* war.cc   Student   CSCI 132, section 1   Assignment 2   Feb 14, 2014
 * Plays a simplified game of War against the computer. */
#include "stack.h"
#include "card.h"

// Pre: none. Post: returns a hand size from 1 to 26.
int getHandSize() {
    int n;
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> n && (n > 26 || n < 1)) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
    }
    return n;
}

// Pre: none. Post: if draw was empty, win has been turned over onto it.
void turnOver(Stack &win, Stack &draw, const char *whose) {
    if (!draw.empty() || win.empty()) return;
    cout << "Moving " << whose << " win pile to draw pile." << endl;
    Card c;
    while (win.top(c) == success) {
        cout << "Moving "; c.write_card(); cout << endl;
        draw.push(c);
        win.pop();
    }
}

int main() {
    Deck deck;
    Stack userDraw, userWin, compDraw, compWin, ties;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    int n = getHandSize();
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < n; i++) {
        compDraw.push(deck.dealCard());
        userDraw.push(deck.dealCard());
    }
    char answer;
    bool done = false;
    cout << "Do you want to begin playing (y/n)? ";
    while (!done && cin >> answer && answer == 'y') {
        Card u, c;
        userDraw.top(u); userDraw.pop();
        compDraw.top(c); compDraw.pop();
        cout << "\nYour card is a "; u.write_card();
        cout << "\nThe computer's card is a "; c.write_card();
        if (u.get_value() > c.get_value()) {
            cout << "\nYou win this round.\n\n";
            userWin.push(u); userWin.push(c);
        } else if (u.get_value() < c.get_value()) {
            cout << "\nComputer wins this round\n\n";
            compWin.push(c); compWin.push(u);
        } else {
            cout << "\nThis round is a tie. \n\n";
            ties.push(u); ties.push(c);
        }
        turnOver(compWin, compDraw, "computer's");
        turnOver(userWin, userDraw, "your");
        done = compDraw.empty() || userDraw.empty();
        if (!done) cout << "Do you want to continue (y/n)? ";
        else if (!userDraw.empty()) cout << "Computer has no cards left.  You win!\n";
        else if (!compDraw.empty()) cout << "You have no cards left.  Computer wins!\n";
    }
    int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
    cout << "\nYou have " << u << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    cout << (u > c ? "You win!" : c > u ? "Computer wins!" : "The game is a tie.") << endl;
}
