// A. Student
// war.cc: plays a game of war with the user
#include "stack.h"
#include "card.h"

void transferCards(Stack &from, Stack &to)
{
    Card held;
    while (from.top(held) == success) {
        to.push(held);
        from.pop();
        cout << "Moving ";
        held.write_card();
        cout << endl;
    }
}

int main()
{
    Deck theDeck;
    Stack myDraw, myWin, compDraw, compWin, tiePile;
    Card myCard, compCard;
    int handSize;
    char answer;
    bool gameOver = false;

    cout << "Shuffling cards." << endl;
    theDeck.shuffle();
    do {
        cout << "How many cards in each hand (1 to 26)? ";
        cin >> handSize;
        if (handSize < 1 || handSize > 26) cout << "Invalid number." << endl;
    } while (handSize < 1 || handSize > 26);
    cout << "Dealing cards." << endl;
    for (int i = 0; i < handSize; i++) {
        compDraw.push(theDeck.dealCard());
        myDraw.push(theDeck.dealCard());
    }
    cout << "Do you want to begin playing (y/n)? ";
    cin >> answer;
    while (answer == 'y' && !gameOver) {
        myDraw.top(myCard);
        myDraw.pop();
        compDraw.top(compCard);
        compDraw.pop();
        cout << "\nYour card is a ";
        myCard.write_card();
        cout << "\nThe computer's card is a ";
        compCard.write_card();
        if (myCard.get_value() > compCard.get_value()) {
            cout << "\nYou win this round.\n";
            myWin.push(myCard);
            myWin.push(compCard);
        } else if (myCard.get_value() < compCard.get_value()) {
            cout << "\nComputer wins this round.\n";
            compWin.push(compCard);
            compWin.push(myCard);
        } else {
            cout << "\nThis round is a tie.\n";
            tiePile.push(myCard);
            tiePile.push(compCard);
        }
        if ((myDraw.empty() && myWin.empty()) || (compDraw.empty() && compWin.empty())) {
            gameOver = true;
        } else if (compDraw.empty()) {
            cout << "Moving computer's win pile to draw pile." << endl;
            transferCards(compWin, compDraw);
        } else if (myDraw.empty()) {
            cout << "Moving your win pile to draw pile." << endl;
            transferCards(myWin, myDraw);
        }
        if (!gameOver) {
            cout << "Do you want to continue (y/n)? ";
            cin >> answer;
        }
    }
    int me = myDraw.size() + myWin.size();
    int comp = compDraw.size() + compWin.size();
    cout << "You have " << me << " cards.\n";
    cout << "The computer has " << comp << " cards.\n";
    cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
    if (me > comp) cout << "You win!\n";
    else if (me < comp) cout << "Computer wins!\n";
    else cout << "The game is tied.\n";
    return 0;
}
