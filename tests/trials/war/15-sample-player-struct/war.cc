// War, with a struct for each side
#include <string>
#include "stack.h"

struct Player {
    Stack draw, win;
    string owner;
};

int total(const Player &p) { return p.draw.size() + p.win.size(); }

Card show(Player &p, string intro) {
    Card c;
    if (p.draw.top(c) != success) cout << "Error, empty pile" << endl;
    p.draw.pop();
    cout << intro << " card is a ";
    c.write_card();
    cout << endl;
    return c;
}

void turnOver(Player &p) {
    if (p.draw.size() == 0 && p.win.size() != 0) {
        cout << "Moving " << p.owner << " win pile to draw pile." << endl;
        for (int left = p.win.size(); left > 0; left--) {
            Card c;
            p.win.top(c); p.win.pop(); p.draw.push(c);
            cout << "Moving "; c.write_value(); cout << " of "; c.write_suit(); cout << endl;
        }
    }
}

int main() {
    Player user, comp;
    user.owner = "your";
    comp.owner = "computer's";
    Stack tied;
    Deck deck;
    deck.shuffle();
    cout << "Shuffling cards." << endl << "How many cards in each hand (not more than 26)? ";
    int size;
    cin >> size;
    while (!(size >= 1 && size <= 26)) {
        cout << "Please enter a number between 1 and 26: ";
        cin >> size;
    }
    cout << endl << "Dealing cards." << endl;
    while (total(user) < size) { comp.draw.push(deck.dealCard()); user.draw.push(deck.dealCard()); }
    string reply, question = "begin playing";
    bool quit = false;
    while (!quit && total(user) > 0 && total(comp) > 0) {
        cout << endl << "Do you want to " << question << " (y/n)? ";
        question = "continue";
        cin >> reply;
        cout << endl;
        if (reply != "y") quit = true;
        else {
            Card u = show(user, "Your");
            Card c = show(comp, "The computer's");
            int diff = u.get_value() - c.get_value();
            if (diff > 0) { user.win.push(u); user.win.push(c); cout << "You win this round." << endl; }
            else if (diff < 0) { comp.win.push(c); comp.win.push(u); cout << "Computer wins this round" << endl; }
            else { tied.push(u); tied.push(c); cout << "This round is a tie." << endl; }
            turnOver(comp);
            turnOver(user);
        }
    }
    cout << "You have " << total(user) << " cards." << endl
         << "The computer has " << total(comp) << " cards." << endl
         << "There are " << tied.size() << " cards in the tie pile." << endl;
    if (total(user) == total(comp)) cout << "Nobody wins, it is a tie." << endl;
    else if (total(user) > total(comp)) cout << "You win!" << endl;
    else cout << "Computer wins!" << endl;
}
