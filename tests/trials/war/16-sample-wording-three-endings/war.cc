#include <iostream>
#include "card.h"
#include "stack.h"
using namespace std;

void transfer(Stack &a, Stack &b) {
    Card hold;
    while (a.empty() == false) {
        a.top(hold);
        b.push(hold);
        a.pop();
        cout << "Moving ";
        hold.write_card();
        cout << endl;
    }
}
int main() {
    Stack playerdraw; Stack playerwin; Stack computerdraw; Stack computerwin; Stack tiestack;
    Deck gamedeck;
    int handsize, ending = 0; // 1 quit, 2 computer out, 3 player out, 4 both
    char letter;
    cout << "Shuffling cards..." << endl;
    gamedeck.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> handsize;
    while (handsize > 26 || handsize < 1) { cout << "That's not allowed. Please enter a number between 1 and 26: "; cin >> handsize; }
    cout << "Dealing cards..." << endl;
    for (int i = 1; i < handsize + 1; i++) { computerdraw.push(gamedeck.dealCard()); playerdraw.push(gamedeck.dealCard()); }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> letter;
    if (letter == 'n') ending = 1;
    while (ending == 0) {
        Card pc, cc;
        playerdraw.top(pc);
        cout << "Your card is a "; pc.write_card(); cout << endl;
        playerdraw.pop();
        computerdraw.top(cc);
        cout << "The computer's card is a "; cc.write_card(); cout << endl;
        computerdraw.pop();
        if (pc.get_value() > cc.get_value()) { playerwin.push(pc); playerwin.push(cc); cout << "You win this round." << endl; }
        if (cc.get_value() > pc.get_value()) { computerwin.push(cc); computerwin.push(pc); cout << "Computer wins this round." << endl; }
        if (cc.get_value() == pc.get_value()) { tiestack.push(cc); tiestack.push(pc); cout << "This round is a tie." << endl; }
        if (computerdraw.empty() && !computerwin.empty()) { cout << "Moving computer's win pile to draw pile." << endl; transfer(computerwin, computerdraw); }
        if (playerdraw.empty() && !playerwin.empty()) { cout << "Moving your win pile to draw pile." << endl; transfer(playerwin, playerdraw); }
        if (computerdraw.empty() && playerdraw.empty()) ending = 4;
        else if (computerdraw.empty()) ending = 2;
        else if (playerdraw.empty()) ending = 3;
        else { cout << "Do you want to continue (y/n)? "; cin >> letter; if (letter == 'n') ending = 1; }
    }
    int P = playerdraw.size() + playerwin.size();
    int C = computerdraw.size() + computerwin.size();
    if (ending == 2) cout << "Computer has no cards left.  You win!" << endl;
    if (ending == 3) cout << "You have no cards left.  Computer wins!" << endl;
    if (ending == 4) cout << "You both ran out of cards. It's a tie!" << endl;
    cout << "You have " << P << " cards." << endl;
    cout << "The computer has " << C << " cards." << endl;
    cout << "There are " << tiestack.size() << " cards in the tie pile." << endl;
    if (ending == 1) {
        if (P > C) cout << "You win!" << endl;
        else if (C > P) cout << "Computer wins!" << endl;
        else cout << "It's a tie!" << endl;
    }
}
