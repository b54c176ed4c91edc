// Name: Student
// Class: CSCI 132
// Assignment: 2
// This program lets the user play the card game war against the computer.

#include <iostream> // for cout
#include "stack.h"  // for stacks
#include "card.h"   // for cards

int main ( ) {
	Deck myDeck;              // the deck
	Stack playerDrawPile;     // player draw pile
	Stack playerWinPile;      // player win pile
	Stack computerDrawPile;   // computer draw pile
	Stack computerWinPile;    // computer win pile
	Stack tieCardPile;        // tie pile
	Card playerCard, computerCard, movedCard;
	int numberOfCards;        // cards in a hand
	char response;            // y or n

	// shuffle the deck
	cout << "Shuffling the cards." << endl;
	myDeck.shuffle ( );
	// ask how many cards
	cout << "How many cards in each hand (no more than 26)? ";
	cin >> numberOfCards;
	// keep asking until it is valid
	while ( ( numberOfCards > 26 ) || ( numberOfCards < 1 ) ) {
		cout << "Please enter a number greater than zero and less than 27: ";
		cin >> numberOfCards;
	} // end while
	// deal, computer first
	cout << endl << "Dealing the cards." << endl << endl;
	for ( int counter = 0; counter < numberOfCards; counter = counter + 1 ) {
		computerDrawPile.push ( myDeck.dealCard ( ) );
		playerDrawPile.push ( myDeck.dealCard ( ) );
	} // end for
	cout << "Would you like to begin playing (y/n)? ";
	cin >> response;
	// main loop
	while ( response == 'y' ) {
		// get the cards
		playerDrawPile.top ( playerCard );
		playerDrawPile.pop ( );
		computerDrawPile.top ( computerCard );
		computerDrawPile.pop ( );
		// show the cards
		cout << endl << "Your card is the ";
		playerCard.write_card ( );
		cout << "." << endl << "The computer's card is the ";
		computerCard.write_card ( );
		cout << "." << endl;
		// compare the cards
		if ( playerCard.get_value ( ) > computerCard.get_value ( ) ) {
			cout << "You win this round!" << endl;
			playerWinPile.push ( playerCard );
			playerWinPile.push ( computerCard );
		} else if ( playerCard.get_value ( ) < computerCard.get_value ( ) ) {
			cout << "The computer wins this round!" << endl;
			computerWinPile.push ( computerCard );
			computerWinPile.push ( playerCard );
		} else {
			cout << "This round is a tie!" << endl;
			tieCardPile.push ( playerCard );
			tieCardPile.push ( computerCard );
		} // end if
		// turn over the player's pile
		if ( playerDrawPile.empty ( ) && !playerWinPile.empty ( ) ) {
			cout << "Moving your win pile to your draw pile." << endl;
			while ( playerWinPile.top ( movedCard ) == success ) {
				playerWinPile.pop ( );
				playerDrawPile.push ( movedCard );
				cout << "Moving the "; movedCard.write_card ( ); cout << "." << endl;
			} // end while
		} // end if
		// turn over the computer's pile
		if ( computerDrawPile.empty ( ) && !computerWinPile.empty ( ) ) {
			cout << "Moving the computer's win pile to its draw pile." << endl;
			while ( computerWinPile.top ( movedCard ) == success ) {
				computerWinPile.pop ( );
				computerDrawPile.push ( movedCard );
				cout << "Moving the "; movedCard.write_card ( ); cout << "." << endl;
			} // end while
		} // end if
		// see if somebody ran out
		if ( playerDrawPile.empty ( ) || computerDrawPile.empty ( ) ) {
			cout << "A player has run out of cards." << endl;
			response = 'n';
		} else {
			cout << endl << "Would you like to continue (y/n)? ";
			cin >> response;
		} // end if
	} // end while
	// add up the cards
	int playerTotal = playerDrawPile.size ( ) + playerWinPile.size ( );
	int computerTotal = computerDrawPile.size ( ) + computerWinPile.size ( );
	cout << endl << "You have " << playerTotal << " card(s)." << endl;
	cout << "The computer has " << computerTotal << " card(s)." << endl;
	cout << "The tie pile has " << tieCardPile.size ( ) << " card(s)." << endl;
	// say who won
	if ( playerTotal > computerTotal ) cout << "Congratulations, you win!" << endl;
	else if ( playerTotal < computerTotal ) cout << "Sorry, the computer wins." << endl;
	else cout << "You and the computer tied." << endl;
	return 0; // done
} // end main
