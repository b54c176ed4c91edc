//Student
//CSCI 132 Assignment 2
//I matched the sample runs line by line
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main ( ) {
  Deck myDeck;      //the deck
  Stack userDraw;   //user draw pile
  Stack userWin;    //user win pile
  Stack compDraw;   //computer draw pile
  Stack compWin;    //computer win pile
  Stack tiePile;    //tie pile
  Card userCard, compCard, moving;
  int numCards;
  char response;

  cout << "Shuffling cards." << endl;
  myDeck.shuffle( );
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> numCards;
  while ((numCards > 26) || (numCards <= 0)) {
    if (numCards <= 0) cout << "Please enter a number greater than zero: ";
    else cout << "That's too many cards.  Please enter a number less than 27: ";
    cin >> numCards;
  } //end while
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < numCards; i++) {
    compDraw.push(myDeck.dealCard( ));
    userDraw.push(myDeck.dealCard( ));
  } //end for
  cout << "Do you want to begin playing (y/n)? ";
  cin >> response;
  cout << endl;
  while (response == 'y') {
    userDraw.top(userCard); userDraw.pop( );
    compDraw.top(compCard); compDraw.pop( );
    cout << "Your card is a "; userCard.write_card( ); cout << endl;
    cout << "The computer's card is a "; compCard.write_card( ); cout << endl;
    if (userCard.get_value( ) > compCard.get_value( )) {
      cout << "You win this round." << endl << endl;
      userWin.push(userCard); userWin.push(compCard);
    } else if (compCard.get_value( ) > userCard.get_value( )) {
      cout << "Computer wins this round" << endl << endl;
      compWin.push(compCard); compWin.push(userCard);
    } else {
      cout << "This round is a tie. " << endl << endl;
      tiePile.push(userCard); tiePile.push(compCard);
    } //end if
    if (compDraw.empty( )) {
      if (compWin.empty( )) {
        if (userDraw.size( ) + userWin.size( ) > 0) cout << "Computer has no cards left.  You win!" << endl;
        response = 'n';
      } else cout << "Moving computer's win pile to draw pile." << endl;
      while (compWin.top(moving) == success) {
        cout << "Moving "; moving.write_card( ); cout << endl;
        compDraw.push(moving); compWin.pop( );
      }
    } //end if
    if (userDraw.empty( )) {
      if (userWin.empty( )) {
        if (!compDraw.empty( )) cout << "You have no cards left.  Computer wins!" << endl;
        response = 'n';
      } else cout << "Moving your win pile to draw pile." << endl;
      while (userWin.top(moving) == success) {
        cout << "Moving "; moving.write_card( ); cout << endl;
        userDraw.push(moving); userWin.pop( );
      }
    } //end if
    if (response == 'y') {
      cout << "Do you want to continue (y/n)? ";
      cin >> response;
      cout << endl;
    }
  } //end while
  int userTotal = userDraw.size( ) + userWin.size( );
  int compTotal = compDraw.size( ) + compWin.size( );
  cout << "You have " << userTotal << " cards." << endl;
  cout << "The computer has " << compTotal << " cards." << endl;
  cout << "There are " << tiePile.size( ) << " cards in the tie pile." << endl;
  if (userTotal > compTotal) cout << "You win!" << endl;
  else if (userTotal < compTotal) cout << "Computer wins!" << endl;
  else cout << "It's a tie!" << endl;
  return 0;
} //end main
