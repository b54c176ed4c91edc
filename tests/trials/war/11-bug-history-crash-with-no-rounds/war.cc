// A. Student - War with a round history at the end
#include <string>
#include "stack.h"
#include "card.h"

struct Side { Stack draw, win; };

int count(Side &s) { return s.draw.size() + s.win.size(); }

void flipIfNeeded(Side &s, string label) {
    if (s.draw.empty() && count(s) > 0) {
        cout << "Moving " << label << " win pile to draw pile." << endl;
        for (Card c; s.win.top(c) == success; s.win.pop()) {
            cout << "Moving "; c.write_card(); cout << endl;
            s.draw.push(c);
        }
    }
}

int main() {
    Side user, comp;
    Stack ties;
    Deck deck;
    int n, rounds = 0;
    string history;
    char go;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    for (cin >> n; n > 26 || n < 1; cin >> n)
        cout << "Please enter a number between 1 and 26: ";
    cout << "Dealing cards." << endl;
    for (int i = 0; i < n; i++) {
        comp.draw.push(deck.dealCard());
        user.draw.push(deck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> go;
    while (go == 'y') {
        rounds++;
        Card a, b;
        user.draw.top(a); user.draw.pop();
        comp.draw.top(b); comp.draw.pop();
        cout << "\nRound " << rounds << "\nYour card is a "; a.write_card();
        cout << "\nThe computer's card is a "; b.write_card(); cout << endl;
        if (a.get_value() > b.get_value()) {
            history += "W,";
            user.win.push(a); user.win.push(b);
            cout << "You win this round." << endl;
        } else if (a.get_value() < b.get_value()) {
            history += "L,";
            comp.win.push(b); comp.win.push(a);
            cout << "Computer wins this round." << endl;
        } else {
            history += "T,";
            ties.push(a); ties.push(b);
            cout << "This round is a tie." << endl;
        }
        flipIfNeeded(comp, "computer's");
        flipIfNeeded(user, "your");
        go = 'n';
        if (count(user) && count(comp)) {
            cout << "Do you want to continue (y/n)? ";
            cin >> go;
        }
    }
    history.erase(history.length() - 1);  // take off the last comma
    cout << "\nHistory: " << history << endl;
    cout << "You have " << count(user) << " cards." << endl;
    cout << "The computer has " << count(comp) << " cards." << endl;
    cout << "There are " << ties.size() << " cards in the tie pile." << endl;
    if (count(user) > count(comp)) cout << "You win!" << endl;
    else if (count(user) < count(comp)) cout << "Computer wins!" << endl;
    else cout << "It's a tie!" << endl;
}
