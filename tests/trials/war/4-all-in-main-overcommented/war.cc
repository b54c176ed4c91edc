//Name: Student
//Class: CSCI 132
//Purpose: war
#include <iostream> //for cout
#include "stack.h" //for stacks
#include "card.h" //for cards
using namespace std;
int main ()
{
  Deck deck; //the deck
  Stack playerdraw, playerwin, computerdraw, computerwin, tiepile; //the stacks
  Card playercard, computercard, temp; //the cards
  int number; //the number
  char answer; //the answer
  cout << "Shuffling cards." << endl;
  deck.shuffle (); //shuffle
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> number; //get the number
  while (number > 26 || number <= 0) //check the number
    {
      if (number > 26) cout << "That's too many cards. Please enter a number less than 27: ";
      if (number <= 0) cout << "Please enter a number greater than zero: ";
      cin >> number;
    }
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < number; i = i + 1) //deal
    {
      temp = deck.dealCard (); computerdraw.push (temp);
      temp = deck.dealCard (); playerdraw.push (temp);
    }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> answer;
  while (answer == 'y') //main loop
    {
      playerdraw.top (playercard); playerdraw.pop (); //get card
      computerdraw.top (computercard); computerdraw.pop (); //get card
      cout << endl << "Your card is a "; playercard.write_card ();
      cout << endl << "The computer's card is a "; computercard.write_card ();
      cout << endl;
      if (playercard.get_value () > computercard.get_value ()) //player wins
        { cout << "You win this round." << endl; playerwin.push (playercard); playerwin.push (computercard); }
      else if (playercard.get_value () < computercard.get_value ()) //computer wins
        { cout << "Computer wins this round" << endl; computerwin.push (computercard); computerwin.push (playercard); }
      else //tie
        { cout << "This round is a tie." << endl; tiepile.push (playercard); tiepile.push (computercard); }
      cout << endl;
      if (computerdraw.empty () && computerwin.empty ()) { cout << "Computer has no cards left." << endl; answer = 'n'; }
      else if (computerdraw.empty ()) //move the cards
        {
          cout << "Moving computer's win pile to draw pile." << endl;
          while (!computerwin.empty ())
            { computerwin.top (temp); computerwin.pop (); computerdraw.push (temp); cout << "Moving "; temp.write_card (); cout << endl; }
        }
      if (playerdraw.empty () && playerwin.empty ()) { cout << "You have no cards left." << endl; answer = 'n'; }
      else if (playerdraw.empty ()) //move the cards
        {
          cout << "Moving your win pile to draw pile." << endl;
          while (!playerwin.empty ())
            { playerwin.top (temp); playerwin.pop (); playerdraw.push (temp); cout << "Moving "; temp.write_card (); cout << endl; }
        }
      if (answer == 'y') { cout << "Do you want to continue (y/n)? "; cin >> answer; } //ask again
    }
  number = playerdraw.size () + playerwin.size (); //add
  int number2 = computerdraw.size () + computerwin.size (); //add
  cout << "You have " << number << " cards." << endl << "The computer has " << number2 << " cards." << endl;
  cout << "There are " << tiepile.size () << " cards in the tie pile." << endl;
  if (number > number2) cout << "You win!" << endl;
  else if (number < number2) cout << "Computer wins!" << endl;
  else cout << "It's a tie!" << endl;
  return 0; //end
}
