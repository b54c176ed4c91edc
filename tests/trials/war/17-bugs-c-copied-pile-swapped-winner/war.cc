// war
#include "card.h"
#include "stack.h"
void printPile(Stack s) {
    Card c;
    while (!s.empty()) { s.top(c); s.pop(); cout << "Moving "; c.write_card(); cout << endl; }
}
void finalScore(int comp, int user, int ties) {
    cout << "You have " << user << " cards." << endl;
    cout << "The computer has " << comp << " cards." << endl;
    cout << "There are " << ties << " cards in the tie pile." << endl;
    if (comp == user) cout << "Tie game" << endl;
    else if (comp > user) cout << "You win!" << endl;
    else cout << "Computer wins!" << endl;
}
int main() {
    Stack uD, uW, cD, cW, tie, blank;
    Deck deck; deck.shuffle();
    int size = 100;
    while (size > 26 || size < 1) { cout << "How many cards in each hand (not more than 26)? "; cin >> size; }
    for (int i = 1; i <= size; i++) { cD.push(deck.dealCard()); uD.push(deck.dealCard()); }
    char play;
    cout << "Do you want to begin playing (y/n)? "; cin >> play;
    while (play == 'y') {
        Card u, c;
        uD.top(u); cD.top(c); uD.pop(); cD.pop();
        cout << "Your card is a "; u.write_card(); cout << endl << "The computer's card is a "; c.write_card(); cout << endl;
        if (u.get_value() < c.get_value()) { cout << "Computer wins this round" << endl; cW.push(c); cW.push(u); }
        else if (u.get_value() > c.get_value()) { cout << "You win this round" << endl; uW.push(u); uW.push(c); }
        else { cout << "Tie" << endl; tie.push(u); tie.push(c); }
        if (cD.empty()) { cout << "Moving computer's win pile to draw pile." << endl; printPile(cW); cD = cW; cW = blank; }
        if (uD.empty()) { cout << "Moving your win pile to draw pile." << endl; printPile(uW); uD = uW; uW = blank; }
        if (uD.empty() || cD.empty()) break;
        cout << "Do you want to continue (y/n)? "; cin >> play;
    }
    finalScore(cD.size() + cW.size(), uD.size() + uW.size(), tie.size());
}
