// CSCI 132 Assignment 2 - Student
#include "stack.h"
void rules() {
    cout << "************ WAR ************\n* If your card is higher, you win the round.\n* If it is lower, the computer wins.\n"
            "* Ties go in the tie pile.\n* Ace is low, so even the Two of Clubs beats it.\n*****************************\n";
}
void turnPile(Stack &w, Stack &d, const char *m) {
    if (d.empty() && w.size() > 0) cout << m << endl; else return;
    for (int left = w.size(); left > 0; left--) { Card c; w.top(c); w.pop(); d.push(c); cout << " - "; c.write_card(); cout << endl; }
}
int main() {
    rules();
    Deck deck; deck.shuffle();
    Stack myDraw, myWins, pcDraw, pcWins, tiePile;
    int howMany; char yesNo;
    cout << "How many cards would you like in each hand? "; cin >> howMany;
    while (howMany < 1 || howMany > 26) { cout << "Hands must have between 1 and 26 cards: "; cin >> howMany; }
    for (int i = 0; i < howMany; i++) { pcDraw.push(deck.dealCard()); myDraw.push(deck.dealCard()); }
    cout << "Each player has " << howMany << " cards. Start (y/n)? "; cin >> yesNo;
    while (yesNo != 'n') {
        Card my, pc; myDraw.top(my); myDraw.pop(); pcDraw.top(pc); pcDraw.pop();
        cout << "You turned over the "; my.write_card(); cout << ".\nThe computer turned over the "; pc.write_card(); cout << ".\n";
        if (my.get_value() > pc.get_value()) { myWins.push(my); myWins.push(pc); cout << "Both cards go to your win pile.\n"; }
        else if (my.get_value() < pc.get_value()) { pcWins.push(pc); pcWins.push(my); cout << "Both cards go to the computer's win pile.\n"; }
        else { tiePile.push(my); tiePile.push(pc); cout << "Both cards go to the tie pile.\n"; }
        turnPile(pcWins, pcDraw, "The computer is out of draw cards, so its win pile is turned over:");
        turnPile(myWins, myDraw, "You are out of draw cards, so your win pile is turned over:");
        yesNo = 'n';
        if (!myDraw.empty() && !pcDraw.empty()) { cout << "Continue (y/n)? "; cin >> yesNo; }
    }
    int m = myDraw.size() + myWins.size(), p = pcDraw.size() + pcWins.size();
    cout << "Cards you own: " << m << "\nCards the computer owns: " << p << "\nCards lost to ties: " << tiePile.size() << endl;
    cout << (m > p ? "You have more cards than the computer, so you win!" : m < p ? "The computer has more cards than you, so it wins." : "Same number of cards, so it is a tie.") << endl;
}
