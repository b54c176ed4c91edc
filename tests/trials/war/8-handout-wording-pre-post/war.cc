/* war.cc
 * Name: Student   CSCI 132, section 01   February 14, 2014   Assignment 2
 * Plays a simplified game of War against the computer. */
#include "stack.h"
#include "card.h"

// Pre: none. Post: returns a hand size between 1 and 26.
int getHandSize() {
    int n = 0;
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> n && (n < 1 || n > 26)) {
        if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
    }
    if (!cin) exit(1);
    return n;
}

// Pre: draw is empty. Post: win has been turned over onto draw.
void turnOver(Stack &win, Stack &draw, const char *whose) {
    Card c;
    cout << "Moving " << whose << " win pile to draw pile." << endl;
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
    bool over = false;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    while (!over && answer == 'y') {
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
            cout << "\nThis round is a tie.\n\n";
            ties.push(u); ties.push(c);
        }
        if (compDraw.empty()) {
            if (compWin.empty()) {
                over = true;
                if (userDraw.size() + userWin.size() > 0) cout << "Computer has no cards left.  You win!\n";
            } else turnOver(compWin, compDraw, "computer's");
        }
        if (userDraw.empty()) {
            if (userWin.empty()) {
                over = true;
                if (!compDraw.empty()) cout << "You have no cards left.  Computer wins!\n";
            } else turnOver(userWin, userDraw, "your");
        }
        if (!over) {
            cout << "Do you want to continue (y/n)? ";
            if (!(cin >> answer)) answer = 'n';
        }
    }
    int mine = userDraw.size() + userWin.size(), its = compDraw.size() + compWin.size();
    cout << "\nYou have " << mine << " cards.\nThe computer has " << its << " cards.\n";
    cout << "There are " << ties.size() << " cards in the tie pile.\n";
    cout << (mine > its ? "You win!" : mine < its ? "Computer wins!" : "The game is a tie.") << endl;
}
