#include "stack.h"
#include "card.h"
#include <string>
// Post: quits the program if a stack call went wrong
void check(Error_code e) {
    if (e == overflow) { cerr << "Stack overflow!" << endl; exit(1); }
    if (e == underflow) { cerr << "Stack underflow!" << endl; exit(1); }
}
// Post: returns false if this player has nothing left
bool refill(Stack &draw, Stack &win, string whose) {
    if (!draw.empty()) return true;
    if (win.empty()) return false;
    cout << "Moving " << whose << " win pile to draw pile." << endl;
    while (!win.empty()) {
        Card item;
        check(win.top(item)); check(win.pop()); check(draw.push(item));
        cout << "Moving "; item.write_value(); cout << " of "; item.write_suit(); cout << endl;
    }
    return true;
}
char yesNo() {
    char c = 'n';
    while (cin >> c && c != 'y' && c != 'n') cout << "Please enter y or n: ";
    return c;
}
int main() {
    Stack playerDraw, playerWin, cpuDraw, cpuWin, tiePile;
    Deck deck;
    int hand = 0;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    bool ok = false;
    while (!ok) {
        if (!(cin >> hand)) {
            if (cin.eof()) return 1;
            cin.clear(); cin.ignore(1000, '\n');
            cout << "That is not a number. Try again: ";
        } else if (hand > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
        else if (hand < 1) cout << "Please enter a number greater than zero: ";
        else ok = true;
    }
    cout << "\nDealing cards.\n" << endl;
    for (int i = 0; i < hand; i++) { check(cpuDraw.push(deck.dealCard())); check(playerDraw.push(deck.dealCard())); }
    cout << "Do you want to begin playing (y/n)? ";
    bool flag = yesNo() == 'y';
    while (flag) {
        Card p, c;
        check(playerDraw.top(p)); check(playerDraw.pop());
        check(cpuDraw.top(c)); check(cpuDraw.pop());
        cout << "\nYour card is a "; p.write_card();
        cout << "\nThe computer's card is a "; c.write_card(); cout << endl;
        if (p.get_value() > c.get_value()) { check(playerWin.push(p)); check(playerWin.push(c)); cout << "You win this round.\n\n"; }
        else if (c.get_value() > p.get_value()) { check(cpuWin.push(c)); check(cpuWin.push(p)); cout << "Computer wins this round\n\n"; }
        else { check(tiePile.push(p)); check(tiePile.push(c)); cout << "This round is a tie. \n\n"; }
        bool cpuAlive = refill(cpuDraw, cpuWin, "computer's");
        bool playerAlive = refill(playerDraw, playerWin, "your");
        flag = false;
        if (!cpuAlive && !playerAlive) cout << "Nobody has any cards left." << endl;
        else if (!cpuAlive) cout << "Computer has no cards left.  You win!" << endl;
        else if (!playerAlive) cout << "You have no cards left.  Computer wins!" << endl;
        else { cout << "Do you want to continue (y/n)? "; flag = yesNo() == 'y'; }
    }
    int p = playerDraw.size() + playerWin.size(), c = cpuDraw.size() + cpuWin.size();
    cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
    cout << (p > c ? "You win!" : p < c ? "Computer wins!" : "Tie game!") << endl;
}
