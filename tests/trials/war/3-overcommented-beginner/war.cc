// Name: Student
// Class: CSCI 132
// Purpose: to play war
#include "stack.h" // the stack
#include "card.h"  // the cards

int main()
{
    Deck myDeck;            // the deck
    Stack playerDrawPile;   // player draw
    Stack playerWinPile;    // player win
    Stack computerDrawPile; // computer draw
    Stack computerWinPile;  // computer win
    Stack tiePile;          // ties
    Card playerCard, computerCard, movingCard;
    int numberOfCards;
    char answer;

    cout << "Shuffling the cards." << endl;
    myDeck.shuffle(); // shuffle
    cout << "How many cards should be in each hand (no more than 26)? ";
    cin >> numberOfCards; // read it
    while (numberOfCards > 26 || numberOfCards < 1) // check it
    {
        cout << "Please enter a number from 1 to 26: ";
        cin >> numberOfCards; // read it again
    }
    cout << "Dealing the cards." << endl;
    int counter = 0;
    while (counter < numberOfCards)
    {
        computerDrawPile.push(myDeck.dealCard()); // computer first
        playerDrawPile.push(myDeck.dealCard());   // then player
        counter = counter + 1;                    // add one
    }
    int playerTotal = numberOfCards, computerTotal = numberOfCards;
    cout << "Would you like to begin (y/n)? ";
    cin >> answer;
    while (answer == 'y' && playerTotal > 0 && computerTotal > 0)
    {
        playerDrawPile.top(playerCard); // look
        playerDrawPile.pop();           // remove
        computerDrawPile.top(computerCard);
        computerDrawPile.pop();
        cout << "Your card is the "; playerCard.write_value(); cout << " of "; playerCard.write_suit(); cout << "." << endl;
        cout << "The computer's card is the "; computerCard.write_card(); cout << "." << endl;
        if (playerCard.get_value() > computerCard.get_value()) // player is bigger
        {
            cout << "You won this round!" << endl;
            playerWinPile.push(playerCard); playerWinPile.push(computerCard);
        }
        else if (playerCard.get_value() < computerCard.get_value()) // computer is bigger
        {
            cout << "The computer won this round!" << endl;
            computerWinPile.push(computerCard); computerWinPile.push(playerCard);
        }
        else // the same
        {
            cout << "You and the computer tied this round!" << endl;
            tiePile.push(playerCard); tiePile.push(computerCard);
        }
        if (computerDrawPile.empty() == true) // needs more cards
        {
            cout << "Moving the computer's win pile to its draw pile." << endl;
            while (computerWinPile.empty() == false)
            {
                computerWinPile.top(movingCard); computerWinPile.pop(); computerDrawPile.push(movingCard);
                cout << "Moving the "; movingCard.write_card(); cout << "." << endl;
            }
        }
        if (playerDrawPile.empty() == true) // needs more cards
        {
            cout << "Moving your win pile to your draw pile." << endl;
            while (playerWinPile.empty() == false)
            {
                playerWinPile.top(movingCard); playerWinPile.pop(); playerDrawPile.push(movingCard);
                cout << "Moving the "; movingCard.write_card(); cout << "." << endl;
            }
        }
        playerTotal = playerDrawPile.size() + playerWinPile.size(); // add up
        computerTotal = computerDrawPile.size() + computerWinPile.size();
        if (playerTotal != 0 && computerTotal != 0)
        {
            cout << "Would you like to continue (y/n)? ";
            cin >> answer;
        }
    }
    cout << "The number of cards you have is " << playerTotal << "." << endl;
    cout << "The number of cards the computer has is " << computerTotal << "." << endl;
    cout << "The number of cards in the tie pile is " << tiePile.size() << "." << endl;
    if (playerTotal > computerTotal) cout << "You won the game!" << endl;
    else if (playerTotal < computerTotal) cout << "The computer won the game!" << endl;
    else cout << "Nobody won the game!" << endl;
    return 0; // the end
}
