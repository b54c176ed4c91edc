/* A. Student
   CSCI 132 - war.cc
   The piles get turned over right before a card is needed. */
#include "stack.h"
#include "card.h"
#include <string>

void checkPile(Stack &draw, Stack &win, string who){
  Card moving;
  if(draw.empty()){
    cout << "Moving " + who + " win pile to draw pile." << endl;
    while(win.top(moving) != underflow){
      win.pop();
      draw.push(moving);
      cout << "Moving "; moving.write_card(); cout << endl;
    }
  }
}

int main(){
  Deck myDeck;
  Stack playerDraw, playerWin, computerDraw, computerWin, tieStack;
  Card playerCard, computerCard;
  int numCards;
  string response;

  cout << "Shuffling cards." << endl;
  myDeck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> numCards;
  while(numCards > 26 or numCards < 1){
    if(numCards < 1){ cout << "Please enter a number greater than zero: "; }
    else{ cout << "That's too many cards.  Please enter a number less than 27: "; }
    cin >> numCards;
  }
  cout << endl << "Dealing cards." << endl << endl;
  for(int i = 0; i < numCards; i++){
    computerDraw.push(myDeck.dealCard());
    playerDraw.push(myDeck.dealCard());
  }
  int playerCount = numCards;
  int computerCount = numCards;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> response;
  bool keepGoing = (response == "y");
  while(keepGoing){
    checkPile(computerDraw, computerWin, "computer's");
    checkPile(playerDraw, playerWin, "your");
    playerDraw.top(playerCard);     playerDraw.pop();
    computerDraw.top(computerCard); computerDraw.pop();
    cout << endl << "Your card is a "; playerCard.write_card();
    cout << endl << "The computer's card is a "; computerCard.write_card();
    cout << endl;
    if(playerCard.get_value() > computerCard.get_value()){
      cout << "You win this round." << endl;
      playerWin.push(playerCard); playerWin.push(computerCard);
      playerCount++; computerCount--;
    }else if(playerCard.get_value() < computerCard.get_value()){
      cout << "Computer wins this round" << endl;
      computerWin.push(computerCard); computerWin.push(playerCard);
      playerCount--; computerCount++;
    }else{
      cout << "This round is a tie." << endl;
      tieStack.push(playerCard); tieStack.push(computerCard);
      playerCount--; computerCount--;
    }
    if(playerCount == 0 or computerCount == 0){
      keepGoing = false;
    }else{
      cout << endl << "Do you want to continue (y/n)? ";
      cin >> response;
      keepGoing = (response == "y");
    }
  }
  cout << endl << "You have " << playerCount << " cards." << endl;
  cout << "The computer has " << computerCount << " cards." << endl;
  cout << "There are " << tieStack.size() << " cards in the tie pile." << endl;
  if(playerCount > computerCount){ cout << "You win!" << endl; }
  else if(playerCount < computerCount){ cout << "Sorry, the computer wins." << endl; }
  else{ cout << "It's a tie!" << endl; }
  return 0;
}
