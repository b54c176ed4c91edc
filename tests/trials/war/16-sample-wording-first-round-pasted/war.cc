#include "stack.h"
#include "card.h"
Stack Udraw, Uwin, Cdraw, Cwin, Tie;
void checkPiles() {
    Card m;
    if (Cdraw.size() == 0 && Cwin.size() != 0) {
        cout << "Moving computer's win pile to draw pile." << endl;
        while (Cwin.size() != 0) { Cwin.top(m); cout << "Moving "; m.write_card(); cout << endl; Cwin.pop(); Cdraw.push(m); }
    }
    if (Udraw.size() == 0 && Uwin.size() != 0) {
        cout << "Moving your win pile to draw pile." << endl;
        while (Uwin.size() != 0) { Uwin.top(m); cout << "Moving "; m.write_card(); cout << endl; Uwin.pop(); Udraw.push(m); }
    }
}
int main() {
    Deck D; int x; char y; Card U, C;
    cout << "Shuffling cards." << endl;
    D.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> x;
    while (x >= 27 || x <= 0) { cout << "Please enter a number greater than zero and less than 27: "; cin >> x; }
    cout << "Dealing cards." << endl;
    for (int i = 0; i < x; i++) { C = D.dealCard(); Cdraw.push(C); U = D.dealCard(); Udraw.push(U); }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> y;
    // first round
    if (y == 'y') {
        Udraw.top(U); Cdraw.top(C); Udraw.pop(); Cdraw.pop();
        cout << "Your card is a "; U.write_card(); cout << endl;
        cout << "The computer's card is a "; C.write_card(); cout << endl;
        if (U.get_value() > C.get_value()) { cout << "You win this round." << endl; Uwin.push(U); Uwin.push(C); }
        else if (U.get_value() < C.get_value()) { cout << "Computer wins this round" << endl; Cwin.push(C); Cwin.push(U); }
        else { cout << "This round is a tie." << endl; Tie.push(U); Tie.push(C); }
        checkPiles();
    }
    // other rounds
    while (y == 'y' && Udraw.size() > 0 && Cdraw.size() > 0) {
        cout << "Do you want to continue (y/n)? ";
        cin >> y;
        if (y == 'y') {
            Udraw.top(U); Cdraw.top(C); Udraw.pop(); Cdraw.pop();
            cout << "Your card is a "; U.write_card(); cout << endl;
            cout << "The computers card is a "; C.write_card(); cout << endl;
            if (U.get_value() > C.get_value()) { cout << "You win this round!" << endl; Uwin.push(U); Uwin.push(C); }
            else if (U.get_value() < C.get_value()) { cout << "The computer wins this round." << endl; Cwin.push(C); Cwin.push(U); }
            else { cout << "This round is a tie." << endl; Tie.push(U); Tie.push(C); }
            checkPiles();
        }
    }
    int a = Udraw.size() + Uwin.size();
    int b = Cdraw.size() + Cwin.size();
    cout << "You have " << a << " cards." << endl << "The computer has " << b << " cards." << endl << "There are " << Tie.size() << " cards in the tie pile." << endl;
    if (a > b) cout << "You win!" << endl;
    if (a < b) cout << "Computer wins!" << endl;
    if (a == b) cout << "You tied!" << endl;
}
