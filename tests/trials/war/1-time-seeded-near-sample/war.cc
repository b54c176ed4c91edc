// File: war.cc   Name: Student   Section: 02   Date: 2/13/14
// Plays War. I added srand because I kept getting the same cards every time.
#include <ctime>
#include "stack.h"
#include "card.h"

//pre: none  post: win pile is moved onto draw pile
void movePile(Stack &winPile, Stack &drawPile) {
    Card moving;
    while (winPile.size() != 0) {
        winPile.top(moving);
        drawPile.push(moving);
        winPile.pop();
        cout << "Moving ";
        moving.write_card();
        cout << "\n";
    }
}

//pre: both draw piles have a card  post: one round is played
void playRound(Stack &pd, Stack &pw, Stack &cd, Stack &cw, Stack &tp) {
    Card pc, cc;
    if (pd.top(pc) != success || cd.top(cc) != success) {
        cout << "Error, no card to play\n";
        return;
    }
    pd.pop();
    cd.pop();
    cout << "\nYour card is a ";
    pc.write_card();
    cout << "\nThe computer's card is a ";
    cc.write_card();
    if (pc.get_value() == cc.get_value()) {
        cout << "\nThis round is a tie.\n\n";
        tp.push(pc);
        tp.push(cc);
    } else if (pc.get_value() > cc.get_value()) {
        cout << "\nYou win this round.\n\n";
        pw.push(pc);
        pw.push(cc);
    } else {
        cout << "\nComputer wins this round\n\n";
        cw.push(cc);
        cw.push(pc);
    }
}

int main() {
    srand(time(NULL));
    Deck cards;
    Stack pd, pw, cd, cw, tp;
    int hand = 0;
    char choice = 'n';
    cout << "Shuffling cards.\n";
    cards.shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    while (cin >> hand && (hand > 26 || hand < 1))
        cout << (hand > 26 ? "That's too many cards.  Please enter a number less than 27: " : "Please enter a number greater than zero: ");
    cout << "\nDealing cards.\n\n";
    while (pd.size() < hand) {
        cd.push(cards.dealCard());
        pd.push(cards.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    bool over = false;
    while (!over && cin >> choice && choice == 'y') {
        playRound(pd, pw, cd, cw, tp);
        if (cd.empty() && !cw.empty()) {
            cout << "Moving computer's win pile to draw pile.\n";
            movePile(cw, cd);
        }
        if (pd.empty() && !pw.empty()) {
            cout << "Moving your win pile to draw pile.\n";
            movePile(pw, pd);
        }
        over = cd.empty() || pd.empty();
        if (!over) cout << "Do you want to continue (y/n)? ";
    }
    if (cd.empty()) cout << "Computer has no cards left.";
    if (pd.empty()) cout << "You have no cards left.";
    int p = pd.size() + pw.size(), c = cd.size() + cw.size();
    cout << "\nYou have " << p << " cards.\nThe computer has " << c << " cards.\n";
    cout << "There are " << tp.size() << " cards in the tie pile.\n";
    if (p > c) cout << "You win!\n";
    else if (c > p) cout << "Computer wins!\n";
    else cout << "It's a tie!\n";
}
