// CSCI 132 Assignment 2
// A. Student
// Also prints each card's number so it is easier to see who should win.
#include "stack.h"
#include "card.h"

int points(Card c) { return int(c.get_value()) + 1; }

void display(Card c)
{
    c.write_card();
    cout << " (" << points(c) << ")" << endl;
}

bool outOfCards(Stack d, Stack w) { return d.empty() && w.empty(); }

void turnPile(Stack &d, Stack &w)
{
    while (w.size() >= 1) {
        Card c;
        w.top(c);
        d.push(c);
        w.pop();
        cout << "Moving ";
        display(c);
    }
    cout << "Done moving." << endl;
}

int main()
{
    Stack playerD, playerW, compD, compW, tieS;
    Deck *deck = new Deck();
    int size;
    char letter;

    cout << "Shuffling cards." << endl;
    deck->shuffle();
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> size;
    while (size > 26 || size < 1) {
        if (size < 1) cout << "Please enter a positive number: ";
        else cout << "There are only 52 cards in the deck. Please enter a number less than 27: ";
        cin >> size;
    }
    cout << "\nDealing cards.\n\n";
    for (int i = 0; i < size; i++) {
        compD.push(deck->dealCard());
        playerD.push(deck->dealCard());
    }
    delete deck;
    cout << "You have " << size << " cards and the computer has " << size << " cards." << endl;
    cout << "Do you want to begin playing (y/n)? ";
    cin >> letter;

    while (letter == 'y' || letter == 'Y') {
        Card p, c;
        playerD.top(p); playerD.pop();
        compD.top(c); compD.pop();
        cout << "\nYour card is a ";
        display(p);
        cout << "The computer's card is a ";
        display(c);
        if (points(p) > points(c)) {
            cout << "Your card is higher. You win this round.\n\n";
            playerW.push(p); playerW.push(c);
        } else if (points(p) < points(c)) {
            cout << "Your card is lower. Computer wins this round.\n\n";
            compW.push(c); compW.push(p);
        } else {
            cout << "The cards are equal. This round is a tie.\n\n";
            tieS.push(p); tieS.push(c);
        }
        if (outOfCards(playerD, playerW) || outOfCards(compD, compW)) {
            letter = 'n';
        } else {
            if (compD.empty()) { cout << "Moving computer's win pile to draw pile.\n"; turnPile(compD, compW); }
            if (playerD.empty()) { cout << "Moving your win pile to draw pile.\n"; turnPile(playerD, playerW); }
            cout << "Do you want to continue (y/n)? ";
            cin >> letter;
        }
    }
    int pc = playerD.size() + playerW.size();
    int cc = compD.size() + compW.size();
    cout << "You have " << pc << " cards.\nThe computer has " << cc << " cards.\nThere are " << tieS.size() << " cards in the tie pile.\n";
    if (pc > cc) cout << "You have more cards. You win!\n";
    else if (pc < cc) cout << "The computer has more cards. You lose!\n";
    else cout << "You have the same number of cards. It's a tie!\n";
    return 0;
}
