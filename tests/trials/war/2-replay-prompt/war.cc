// Student / CSCI 132 / HW2
// War. I added a "play again" option and a running tally.
#include <string>
#include "stack.h"
#include "card.h"

bool yes(string question) {
    string word;
    cout << question << " [y/n] ";
    return (cin >> word) && (word == "y" || word == "Y" || word == "yes");
}

// post: returns false if this player has nothing left to draw
bool ready(Stack& draw, Stack& win, string whose) {
    if (draw.empty() && !win.empty()) {
        cout << "Flipping " << whose << " winnings: ";
        while (!win.empty()) {
            Card c;
            win.top(c);
            win.pop();
            draw.push(c);
            c.write_card();
            cout << (win.empty() ? ".\n" : ", ");
        }
    }
    return !draw.empty();
}

// post: positive if the user won, negative if they lost, 0 if even
int oneGame() {
    Deck deck;
    deck.shuffle();
    int cards = 0;
    cout << "Pick a hand size up to 26: ";
    while (cin >> cards && (cards > 26 || cards <= 0))
        cout << cards << " won't work, pick again: ";
    Stack draw, win, oppDraw, oppWin, dead;
    for (int i = 0; i != cards; i++) {
        oppDraw.push(deck.dealCard());
        draw.push(deck.dealCard());
    }
    bool alive = cards > 0;
    while (alive && yes("Draw?")) {
        Card mine, opp;
        draw.top(mine); draw.pop();
        oppDraw.top(opp); oppDraw.pop();
        cout << "You drew the "; mine.write_card();
        cout << " and your opponent drew the "; opp.write_card();
        if (mine.get_value() > opp.get_value()) {
            cout << ", so you keep both.\n"; win.push(mine); win.push(opp);
        } else if (mine.get_value() < opp.get_value()) {
            cout << ", so your opponent keeps both.\n"; oppWin.push(opp); oppWin.push(mine);
        } else {
            cout << ", so nobody keeps them.\n"; dead.push(mine); dead.push(opp);
        }
        bool oppOk = ready(oppDraw, oppWin, "your opponent's");
        alive = ready(draw, win, "your") && oppOk;
    }
    int a = draw.size() + win.size(), b = oppDraw.size() + oppWin.size();
    if (a > b) cout << "You beat the computer " << a << " to " << b;
    else if (b > a) cout << "The computer beat you " << b << " to " << a;
    else cout << "You tied at " << a << " cards each";
    cout << " (" << dead.size() << " set aside in ties).\n";
    return a - b;
}

int main() {
    int won = 0, lost = 0;
    do {
        int r = oneGame();
        if (r > 0) won++;
        if (r < 0) lost++;
    } while (yes("Would you like to play another game?"));
    cout << "\nGames won: " << won << "  Games lost: " << lost << "\nBye!\n";
}
