/* ------------------------------
   war.cc / Student / section 01
   ------------------------------ */
#include "stack.h"
#include "card.h"
#define LINE cout << "------------------------------" << endl

/* Turns the win pile over onto the draw pile */
void turnOver(Stack & win, Stack & draw) {
    Card temp;
    for (int i = 0; i < win.size(); i++) {
        win.top(temp);
        win.pop();
        draw.push(temp);
        cout << "Transfer: "; temp.write_card(); cout << endl;
    }
}

int main() {
    Deck deck;
    Stack uD, uW, cD, cW, tP;
    int hand, round = 0, uN, cN;
    char cont;
    deck.shuffle();
    cout << "Number of cards to deal: ";
    cin >> hand;
    while (hand < 1 || hand > 26) { cout << "Only 1 - 26 accepted: "; cin >> hand; }
    for (int i = 0; i < hand; i++) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    uN = cN = hand;
    cout << "Begin? (y/n): ";
    cin >> cont;
    while (cont == 'y' && uN && cN) {
        Card u, c;
        uD.top(u); uD.pop();
        cD.top(c); cD.pop();
        LINE; cout << "ROUND " << ++round << endl; LINE;
        cout << "User: "; u.write_card(); cout << endl << "Comp: "; c.write_card(); cout << endl;
        if (u.get_value() > c.get_value()) { uW.push(u); uW.push(c); cout << "Round winner: User" << endl; }
        else if (u.get_value() < c.get_value()) { cW.push(c); cW.push(u); cout << "Round winner: Comp" << endl; }
        else { tP.push(u); tP.push(c); cout << "Round winner: None (tie)" << endl; }
        if (cD.empty() && !cW.empty()) { cout << "Comp win pile to draw pile" << endl; turnOver(cW, cD); }
        if (uD.empty() && !uW.empty()) { cout << "User win pile to draw pile" << endl; turnOver(uW, uD); }
        uN = uD.size() + uW.size();
        cN = cD.size() + cW.size();
        if (uN && cN) { cout << "Continue? (y/n): "; cin >> cont; }
    }
    LINE;
    cout << "User cards: " << uN << endl << "Comp cards: " << cN << endl << "Tie cards: " << tP.size() << endl;
    cout << "Game winner: " << (uN > cN ? "User" : uN < cN ? "Comp" : "None (tie)") << endl;
    LINE;
}
