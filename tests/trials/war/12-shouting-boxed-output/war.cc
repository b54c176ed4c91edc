// A. Student  ***  WAR  ***
#include <string>
#include "stack.h"
#include "card.h"

void line() { cout << string(40, '*') << endl; }
void banner(string s) { line(); cout << "*  " << s << endl; line(); }

void dump(Stack &a, Stack &b, string whose) {
    if (b.size() == 0 && a.size() > 0) {
        cout << "MOVING " << whose << " WIN PILE TO DRAW PILE" << endl;
        int k = 0;
        Card c;
        while (a.top(c), a.pop() == success) {
            b.push(c);
            cout << "\t" << ++k << ") ";
            c.write_card();
            cout << endl;
        }
    }
}

int main() {
    Deck deck;
    Stack you, youWon, com, comWon, tied;
    banner("WELCOME TO WAR!!!");
    cout << "SHUFFLING..." << endl;
    deck.shuffle();
    int qty;
    cout << "HOW MANY CARDS EACH (MAX 26)? ";
    cin >> qty;
    while (qty < 1 || qty > 26) {
        cout << "ERROR!! ENTER 1 - 26: ";
        cin >> qty;
    }
    cout << "DEALING..." << endl;
    for (int z = 0; z < qty; z++) {
        com.push(deck.dealCard());
        you.push(deck.dealCard());
    }
    for (bool live = true; live;) {
        char key;
        cout << "CONTINUE (Y/N)? ";
        cin >> key;
        switch (key) {
        case 'y':
        case 'Y': {
            Card y, c;
            you.top(y); com.top(c);
            you.pop(); com.pop();
            cout << endl << "YOUR CARD:\t"; y.write_card();
            cout << endl << "COMPUTER CARD:\t"; c.write_card();
            cout << endl;
            if (y.get_value() > c.get_value()) { banner("YOU WIN THE ROUND"); youWon.push(y); youWon.push(c); }
            else if (y.get_value() < c.get_value()) { banner("COMPUTER WINS THE ROUND"); comWon.push(c); comWon.push(y); }
            else { banner("TIE ROUND"); tied.push(y); tied.push(c); }
            dump(comWon, com, "COMPUTER'S");
            dump(youWon, you, "YOUR");
            live = !(you.empty() || com.empty());
            break;
        }
        default:
            live = false;
        }
    }
    int y = you.size() + youWon.size(), c = com.size() + comWon.size();
    banner("FINAL SCORE");
    cout << "YOU ........ " << y << endl << "COMPUTER ... " << c << endl << "TIE PILE ... " << tied.size() << endl;
    banner(y > c ? "YOU WIN THE WAR!!!" : y < c ? "COMPUTER WINS THE WAR!!!" : "THE WAR IS A TIE!!!");
}
