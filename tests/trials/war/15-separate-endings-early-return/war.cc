#include "stack.h"
#include "card.h"
// Post: win pile is upside down on the draw pile
void MoveAll(Stack &Win, Stack &Draw) {
    int Size = Win.size();
    Card Temp[52];
    for (int i = 0; i < Size; i++) { Win.top(Temp[i]); Win.pop(); }
    cout << "Cards being transferred: ";
    for (int i = 0; i < Size; i++) { Draw.push(Temp[i]); Temp[i].write_card(); cout << "; "; }
    cout << endl;
}
int main() {
    Deck D; Stack PD, PW, CD, CW, Tie; int N; char Ans;
    D.shuffle();
    cout << "Let's play War! Enter how many cards (26 max): "; cin >> N;
    while (N > 26 || N < 1) { cout << "Oops! Try a different number: "; cin >> N; }
    for (int i = 0; i < N; i++) { CD.push(D.dealCard()); PD.push(D.dealCard()); }
    cout << "Want to play a card? y or n: "; cin >> Ans;
    while (Ans == 'y') {
        Card P, C;
        PD.top(P); CD.top(C); PD.pop(); CD.pop();
        cout << "You have the "; P.write_card(); cout << endl << "The computer has the "; C.write_card(); cout << endl;
        if (P.get_value() > C.get_value()) { PW.push(P); PW.push(C); cout << "Your card is higher!" << endl; }
        else if (P.get_value() < C.get_value()) { CW.push(C); CW.push(P); cout << "The computer's card is higher!" << endl; }
        else { Tie.push(P); Tie.push(C); cout << "The cards are equal!" << endl; }
        bool POut = PD.empty() && PW.empty(), COut = CD.empty() && CW.empty();
        if (POut && COut) { cout << "Everybody ran out of cards at once. The game is a tie." << endl; return 0; }
        if (POut) { cout << "You ran out of cards, so the computer is the winner." << endl; return 0; }
        if (COut) { cout << "The computer ran out of cards, so you are the winner." << endl; return 0; }
        if (CD.empty()) { cout << "The computer needs its win pile. "; MoveAll(CW, CD); }
        if (PD.empty()) { cout << "You need your win pile. "; MoveAll(PW, PD); }
        cout << "Want to play a card? y or n: "; cin >> Ans;
    }
    int P = PD.size() + PW.size(), C = CD.size() + CW.size();
    cout << "You stopped with " << P << " cards against the computer's " << C << "." << endl;
    if (P > C) cout << "That makes you the winner." << endl;
    else if (P < C) cout << "That makes the computer the winner." << endl;
    else cout << "That makes it a tie." << endl;
}
