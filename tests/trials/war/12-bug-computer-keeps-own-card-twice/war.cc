// A. Student - Assignment 2 - War
#include "stack.h"
#include "card.h"

void shift(Stack &w, Stack &d) {
    Card t;
    while (!w.empty()) {
        w.top(t); d.push(t); w.pop();
        cout << "Moving "; t.write_card(); cout << endl;
    }
}

int main() {
    Stack uDraw, uWin, cDraw, cWin, tie;
    Deck deck;
    Card uCard, cCard;
    int n;
    char a;
    cout << "Shuffling cards.\n";
    deck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
    while (n < 1 || n > 26) {
        cout << "Please enter a number between 1 and 26: ";
        cin >> n;
    }
    cout << "Dealing cards.\n";
    for (int i = 0; i < n; i++) { cDraw.push(deck.dealCard()); uDraw.push(deck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> a;
    while (a == 'y') {
        uDraw.top(uCard); uDraw.pop();
        cDraw.top(cCard); cDraw.pop();
        cout << "Your card is a "; uCard.write_card();
        cout << "\nThe computer's card is a "; cCard.write_card();
        if (uCard.get_value() > cCard.get_value()) {
            cout << "\nYou win this round.\n";
            uWin.push(uCard);
            uWin.push(cCard);
        } else if (uCard.get_value() < cCard.get_value()) {
            cout << "\nComputer wins this round\n";
            cWin.push(cCard);
            cWin.push(cCard);
        } else {
            cout << "\nThis round is a tie.\n";
            tie.push(uCard);
            tie.push(cCard);
        }
        if (cDraw.empty() && !cWin.empty()) { cout << "Moving computer's win pile to draw pile.\n"; shift(cWin, cDraw); }
        if (uDraw.empty() && !uWin.empty()) { cout << "Moving your win pile to draw pile.\n"; shift(uWin, uDraw); }
        if (uDraw.empty() || cDraw.empty()) a = 'n';
        else { cout << "Do you want to continue (y/n)? "; cin >> a; }
    }
    int u = uDraw.size() + uWin.size(), c = cDraw.size() + cWin.size();
    cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << tie.size() << " cards in the tie pile.\n";
    if (u > c) cout << "You win!\n";
    else if (u < c) cout << "Computer wins!\n";
    else cout << "It is a tie!\n";
}
