//Name: Student
//Assignment 2
#include "stack.h" //stacks
#include "card.h" //cards
int main() //main
{
    Deck theDeck; //the deck
    Stack playerDrawPile, playerWinPile, computerDrawPile, computerWinPile, tiePile; //the piles
    Card playerCard, computerCard, movingCard; //the cards
    int numberOfCards; //number of cards
    char userAnswer; //the answer
    cout << "Shuffling the cards." << endl; //tell user
    theDeck.shuffle(); //shuffle
    cout << "How many cards would you like in each hand? "; //ask
    cin >> numberOfCards; //read
    while (numberOfCards > 26 || numberOfCards < 1) { //check it
        cout << "Sorry that is not a valid number. Please try again: "; //ask again
        cin >> numberOfCards; //read again
    }
    for (int i = 0; i < numberOfCards; i = i + 1) { //deal
        computerDrawPile.push(theDeck.dealCard()); //computer first
        playerDrawPile.push(theDeck.dealCard()); //then player
    }
    cout << "Would you like to play? (y/n) "; //ask
    cin >> userAnswer; //read
    while (userAnswer == 'y') { //game loop
        playerDrawPile.top(playerCard); playerDrawPile.pop(); //get card
        computerDrawPile.top(computerCard); computerDrawPile.pop(); //get card
        cout << "Your card is: " << endl; playerCard.write_card(); cout << endl; //print
        cout << "The computers card is: " << endl; computerCard.write_card(); cout << endl; //print
        if (playerCard.get_value() > computerCard.get_value()) { //player higher
            cout << "Your card is higher so you get both cards." << endl;
            playerWinPile.push(playerCard); playerWinPile.push(computerCard);
        } else if (playerCard.get_value() < computerCard.get_value()) { //player lower
            cout << "Your card is lower so the computer gets both cards." << endl;
            computerWinPile.push(computerCard); computerWinPile.push(playerCard);
        } else { //same
            cout << "The cards are the same so they go in the tie pile." << endl;
            tiePile.push(playerCard); tiePile.push(computerCard);
        }
        if (computerDrawPile.empty() == true) //computer needs cards
            while (computerWinPile.top(movingCard) == success) {
                computerWinPile.pop(); computerDrawPile.push(movingCard); //move it
                cout << "Moving the "; movingCard.write_card(); cout << " to the computers draw pile." << endl;
            }
        if (playerDrawPile.empty() == true) //player needs cards
            while (playerWinPile.top(movingCard) == success) {
                playerWinPile.pop(); playerDrawPile.push(movingCard); //move it
                cout << "Moving the "; movingCard.write_card(); cout << " to your draw pile." << endl;
            }
        if (playerDrawPile.empty() || computerDrawPile.empty()) userAnswer = 'n'; //stop
        else { cout << "Would you like to keep playing? (y/n) "; cin >> userAnswer; } //ask
    }
    int playerTotal = playerDrawPile.size() + playerWinPile.size(); //add
    int computerTotal = computerDrawPile.size() + computerWinPile.size(); //add
    cout << "The number of cards you have is " << playerTotal << endl;
    cout << "The number of cards the computer has is " << computerTotal << endl;
    cout << "The number of cards in the tie pile is " << tiePile.size() << endl;
    if (playerTotal > computerTotal) cout << "You have more cards so you win!" << endl;
    if (playerTotal < computerTotal) cout << "You have less cards so you lose!" << endl;
    if (playerTotal == computerTotal) cout << "You both have the same so it is a tie!" << endl;
    return 0; //end
}
