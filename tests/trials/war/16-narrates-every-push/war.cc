#include "stack.h"
#include "card.h"
#include <string>
// the handout says print the cards as they are transferred so I print all of them
void place(Card c, Stack &s, string name) {
    if (s.push(c) == overflow) { cout << name << " is full!" << endl; return; }
    cout << "    Putting "; c.write_card(); cout << " on " << name << endl;
}
int main() {
    Stack drawA, winA, drawB, winB, tie;
    Deck deck;
    int cards;
    char choice;
    deck.shuffle();
    cout << "Cards shuffled. Number of cards for each player: ";
    cin >> cards;
    while (cards > 26 || cards < 1) { cout << "ERROR: number must be 1-26: "; cin >> cards; }
    for (int c = 0; c < cards; c++) { drawB.push(deck.dealCard()); drawA.push(deck.dealCard()); }
    cout << "Dealt " << cards << " cards to each player." << endl;
    bool gameOn = true;
    do {
        cout << "Continue? Enter y for yes or n for no: ";
        cin >> choice;
        if (choice == 'y') {
            Card A, B;
            drawA.top(A); drawA.pop();
            drawB.top(B); drawB.pop();
            cout << "The computer turns over the "; B.write_card(); cout << endl;
            cout << "You turn over the "; A.write_card(); cout << endl;
            if (B.get_value() > A.get_value()) {
                cout << "The computer has the higher card." << endl;
                place(B, winB, "the computer's win pile"); place(A, winB, "the computer's win pile");
            } else if (B.get_value() < A.get_value()) {
                cout << "You have the higher card." << endl;
                place(A, winA, "your win pile"); place(B, winA, "your win pile");
            } else {
                cout << "It's a tie." << endl;
                place(B, tie, "the tie pile"); place(A, tie, "the tie pile");
            }
            if (drawB.empty()) while (winB.top(B) == success) { winB.pop(); place(B, drawB, "the computer's draw pile"); }
            if (drawA.empty()) while (winA.top(A) == success) { winA.pop(); place(A, drawA, "your draw pile"); }
            if (drawA.empty() || drawB.empty()) gameOn = false;
        } else gameOn = false;
    } while (gameOn);
    int a = drawA.size() + winA.size(), b = drawB.size() + winB.size();
    cout << "The computer finished with " << b << " card(s)." << endl << "You finished with " << a << " card(s)." << endl;
    cout << tie.size() << " card(s) were tied." << endl;
    if (a < b) cout << "The computer has more cards, so you lose." << endl;
    else if (a > b) cout << "You have more cards, so the computer loses." << endl;
    else cout << "Same number of cards, so it's a tie." << endl;
}
