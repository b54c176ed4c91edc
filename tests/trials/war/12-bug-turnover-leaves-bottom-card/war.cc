/* war.cc    A. Student    CSCI 132 */
#include "stack.h"
#include "card.h"

/* Pre: draw is empty and win is not.  Post: win is turned over onto draw */
void turnOver(Stack &draw, Stack &win) {
    Card c;
    do {
        win.top(c);
        win.pop();
        draw.push(c);
        cout << "Moving ";
        c.write_card();
        cout << endl;
    } while (win.size() > 1);
}

bool yes(const char *prompt) {
    char c = 'n';
    cout << prompt << " (y/n)? ";
    cin >> c;
    return c == 'y';
}

int main() {
    Stack draw_u, win_u, draw_c, win_c, tie;
    Deck deck;
    int k;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> k;
    while (k < 1 || k > 26) {
        if (k > 0) cout << "That's too many cards.  Please enter a number less than 27: ";
        else cout << "Please enter a number greater than zero: ";
        cin >> k;
    }
    cout << "Dealing cards." << endl;
    int left_u = 0, left_c = 0;
    while (left_u < k) {
        draw_c.push(deck.dealCard()); left_c++;
        draw_u.push(deck.dealCard()); left_u++;
    }
    bool run = yes("Do you want to begin playing");
    while (run) {
        Card u, c;
        draw_u.top(u); draw_u.pop();
        draw_c.top(c); draw_c.pop();
        cout << "Your card is a "; u.write_card(); cout << endl;
        cout << "The computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) {
            win_u.push(u); win_u.push(c); left_u++; left_c--;
            cout << "You win this round." << endl;
        } else if (u.get_value() < c.get_value()) {
            win_c.push(c); win_c.push(u); left_c++; left_u--;
            cout << "Computer wins this round" << endl;
        } else {
            tie.push(u); tie.push(c); left_u--; left_c--;
            cout << "This round is a tie." << endl;
        }
        if (draw_c.empty() && left_c > 0) {
            cout << "Moving computer's win pile to draw pile." << endl;
            turnOver(draw_c, win_c);
        }
        if (draw_u.empty() && left_u > 0) {
            cout << "Moving your win pile to draw pile." << endl;
            turnOver(draw_u, win_u);
        }
        run = left_u > 0 && left_c > 0 && yes("Do you want to continue");
    }
    cout << "You have " << left_u << " cards." << endl;
    cout << "The computer has " << left_c << " cards." << endl;
    cout << "There are " << tie.size() << " cards in the tie pile." << endl;
    if (left_u > left_c) cout << "You win!" << endl;
    else if (left_c > left_u) cout << "You lose!" << endl;
    else cout << "It's a draw!" << endl;
}
