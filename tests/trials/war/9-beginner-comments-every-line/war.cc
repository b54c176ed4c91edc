//Student
//CSCI 132 assignment 2
#include "stack.h" //stack
#include "card.h" //card
int main()
{
  Deck deck1; //the deck
  Stack userdraw, userwin, compdraw, compwin, tiepile; //the piles
  Card card1, card2, card3; //cards
  int number; //number of cards
  char letter; //y or n
  cout << "Shuffling cards." << endl;
  deck1.shuffle(); //shuffle
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> number; //get number
  while (number >= 27 || number <= 0) { //check number
    cout << "Please enter a number greater than zero and less than 27: ";
    cin >> number;
  }
  cout << "Dealing cards." << endl;
  while (number > 0) { //deal
    card3 = deck1.dealCard(); compdraw.push(card3);
    card3 = deck1.dealCard(); userdraw.push(card3);
    number = number - 1;
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> letter;
  while (letter == 'y') { //game loop
    userdraw.top(card1); userdraw.pop(); //user card
    compdraw.top(card2); compdraw.pop(); //computer card
    cout << "Your card is a "; card1.write_value(); cout << " of "; card1.write_suit(); cout << endl;
    cout << "The computer's card is a "; card2.write_value(); cout << " of "; card2.write_suit(); cout << endl;
    if (card1.get_value() > card2.get_value()) { cout << "You win this round." << endl; userwin.push(card1); userwin.push(card2); }
    if (card1.get_value() < card2.get_value()) { cout << "Computer wins this round" << endl; compwin.push(card2); compwin.push(card1); }
    if (card1.get_value() == card2.get_value()) { cout << "This round is a tie." << endl; tiepile.push(card1); tiepile.push(card2); }
    if (compdraw.empty() == true && compwin.empty() == false) { //flip computer
      cout << "Moving computer's win pile to draw pile." << endl;
      while (compwin.empty() == false) { compwin.top(card3); compwin.pop(); compdraw.push(card3); cout << "Moving "; card3.write_card(); cout << endl; }
    }
    if (userdraw.empty() == true && userwin.empty() == false) { //flip user
      cout << "Moving your win pile to draw pile." << endl;
      while (userwin.empty() == false) { userwin.top(card3); userwin.pop(); userdraw.push(card3); cout << "Moving "; card3.write_card(); cout << endl; }
    }
    if (userdraw.empty() == true || compdraw.empty() == true) { letter = 'n'; } //game over
    else { cout << "Do you want to continue (y/n)? "; cin >> letter; }
  }
  int total1 = userdraw.size() + userwin.size(); //add
  int total2 = compdraw.size() + compwin.size(); //add
  cout << "You have " << total1 << " cards." << endl << "The computer has " << total2 << " cards." << endl;
  cout << "There are " << tiepile.size() << " cards in the tie pile." << endl;
  if (total1 > total2) { cout << "You win!" << endl; }
  if (total1 < total2) { cout << "Computer wins!" << endl; }
  if (total1 == total2) { cout << "Tie!" << endl; }
  return 0; //end
}
