#include "stack.h"
int main() {
    Deck deck; Stack yourDraw, yourWin, compDraw, compWin, tie; Card y, c; int cards; char play;
    cout << "Shuffling cards." << endl;
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> cards;
    while (cards > 26 || cards < 0) {
        cout << "That won't work.  Please enter a number from 1 to 26: ";
        cin >> cards;
    }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < cards; i++) { compDraw.push(deck.dealCard()); yourDraw.push(deck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? "; cin >> play;
    while (play == 'y' && yourDraw.top(y) == success && compDraw.top(c) == success) {
        yourDraw.pop(); compDraw.pop();
        cout << "Your card is a "; y.write_card(); cout << endl << "The computer's card is a "; c.write_card(); cout << endl;
        if (y.get_value() > c.get_value()) { yourWin.push(y); yourWin.push(c); cout << "You win this round." << endl; }
        else if (y.get_value() < c.get_value()) { compWin.push(c); compWin.push(y); cout << "Computer wins this round" << endl; }
        else { tie.push(y); tie.push(c); cout << "This round is a tie." << endl; }
        if (compDraw.empty() && !compWin.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            while (compWin.top(c) == success) { compWin.pop(); compDraw.push(c); cout << "Moving "; c.write_card(); cout << endl; }
        }
        if (yourDraw.empty() && !yourWin.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            while (yourWin.top(y) == success) { yourWin.pop(); yourDraw.push(y); cout << "Moving "; y.write_card(); cout << endl; }
        }
        if (!yourDraw.empty() && !compDraw.empty()) { cout << "Do you want to continue (y/n)? "; cin >> play; }
    }
    int a = yourDraw.size() + yourWin.size(), b = compDraw.size() + compWin.size();
    cout << "You have " << a << " cards." << endl << "The computer has " << b << " cards." << endl << "There are " << tie.size() << " cards in the tie pile." << endl;
    if (a > b) cout << "You win!" << endl; else if (a < b) cout << "Computer wins!" << endl; else cout << "Tie!" << endl;
}
