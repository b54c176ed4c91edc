// A. Student / CSCI 132 / Feb 14
// War. I seed rand so that every game is different.
#include <ctime>
#include "card.h"
#include "stack.h"

void rules() {
    cout << "Welcome to War!\n"
         << "If your card is higher, you win the round. If it is lower, the computer wins.\n"
         << "An Ace is lowest and a King is highest. Ties go in the tie pile.\n"
         << "Whoever runs out of cards first loses.\n\n";
}

void recycle(Stack& won, Stack& hand) {
    Card c;
    while (won.size() > 0) {
        won.top(c);
        hand.push(c);
        won.pop();
        cout << "Moving ";
        c.write_card();
        cout << "\n";
    }
}

int main() {
    srand(time(NULL));
    rules();
    Deck myDeck;
    myDeck.shuffle();
    cout << "Shuffling cards.\n";
    Stack playerHand, playerWon, cpuHand, cpuWon, discard;
    int amount;
    bool ok = false;
    cout << "How many cards in each hand (not more than 26)? ";
    while (!ok) {
        cin >> amount;
        if (amount > 26) cout << "Thats too many cards. Please enter a number less than 27: ";
        else if (amount < 1) cout << "Please enter a number greater than 0: ";
        else ok = true;
    }
    cout << "Dealing cards.\n";
    for (int i = amount; i >= 1; i--) {
        Card first = myDeck.dealCard();
        Card second = myDeck.dealCard();
        cpuHand.push(first);
        playerHand.push(second);
    }
    char input;
    cout << "Ready to begin (y/n)? ";
    cin >> input;
    while (input != 'n' && !playerHand.empty() && !cpuHand.empty()) {
        Card p, c;
        playerHand.top(p); playerHand.pop();
        cpuHand.top(c); cpuHand.pop();
        cout << "Your card is a "; p.write_card();
        cout << " The computer's card is a "; c.write_card();
        if (p.get_value() > c.get_value()) {
            playerWon.push(p); playerWon.push(c);
            cout << " You win this round.\n";
        } else if (p.get_value() == c.get_value()) {
            discard.push(p); discard.push(c);
            cout << " This round is a tie. The tie pile now has " << discard.size() << " cards.\n";
        } else {
            cpuWon.push(c); cpuWon.push(p);
            cout << " The computer wins this round.\n";
        }
        if (playerHand.empty()) {
            cout << "Your draw pile is empty. Moving your win pile to draw pile.\n";
            recycle(playerWon, playerHand);
        }
        if (cpuHand.empty()) {
            cout << "The computer's draw pile is empty. Moving computer's win pile to draw pile.\n";
            recycle(cpuWon, cpuHand);
        }
        if (!playerHand.empty() && !cpuHand.empty()) {
            cout << "Do you want to continue (y/n)? ";
            cin >> input;
        }
    }
    int a = playerHand.size() + playerWon.size();
    int b = cpuHand.size() + cpuWon.size();
    cout << "There are " << discard.size() << " cards in the tie pile.\n";
    cout << "The computer has " << b << " cards.\n";
    cout << "You have " << a << " cards.\n";
    if (a > b) cout << "Congratulations, you win!\n";
    else if (b > a) cout << "Sorry, the computer wins.\n";
    else cout << "It's a draw.\n";
    cout << "Thanks for playing!\n";
}
