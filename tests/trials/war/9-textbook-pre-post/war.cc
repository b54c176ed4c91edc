/* war.cc
 * Name: Student    CSCI 132, section 01    Assignment 2    Feb 13, 2014
 * Purpose: plays a simplified game of War against the computer.
 */
#include "stack.h"
#include "card.h"

// Pre: none.  Post: returns a number from 1 to 26.
int getHandSize() {
    int n = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> n && (n > 26 || n < 1)) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
    }
    return n;
}

// Pre: draw is empty.  Post: win has been turned over onto draw.
void turnOver(Stack &win, Stack &draw) {
    Card c;
    while (win.top(c) == success) {
        cout << "Moving ";
        c.write_card();
        cout << endl;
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
    char answer = 'n';
    bool done = false;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    cout << endl;
    while (answer == 'y' && !done) {
        Card u, c;
        userDraw.top(u); userDraw.pop();
        compDraw.top(c); compDraw.pop();
        cout << "Your card is a "; u.write_card();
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
        if (compDraw.empty() && compWin.empty()) {
            done = true;
            if (userDraw.size() + userWin.size() > 0) cout << "Computer has no cards left.  You win!\n";
        } else if (compDraw.empty()) {
            cout << "Moving computer's win pile to draw pile.\n";
            turnOver(compWin, compDraw);
        }
        if (userDraw.empty() && userWin.empty()) {
            done = true;
            if (!compDraw.empty()) cout << "You have no cards left.  Computer wins!\n";
        } else if (userDraw.empty()) {
            cout << "Moving your win pile to draw pile.\n";
            turnOver(userWin, userDraw);
        }
        if (!done) {
            cout << "Do you want to continue (y/n)? ";
            if (!(cin >> answer)) done = true;
            cout << endl;
        }
    }
    int ut = userDraw.size() + userWin.size(), ct = compDraw.size() + compWin.size();
    cout << "You have " << ut << " cards.\nThe computer has " << ct << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    cout << (ut > ct ? "You win!" : ct > ut ? "The computer wins!" : "The game is a tie.") << endl;
}
