// Name: Student
// Class: CSCI 132, Section 2
// Date: 2/14/14
// Assignment 2: the game of war
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main() {
  // declare variables
  Deck deck;
  Stack draw, win, cdraw, cwin, tie;
  Card card, ccard, temp;
  int cards;
  char play;
  // shuffle
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  // get the number
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> cards;
  while (cards > 26 || cards <= 0) {
    if (cards > 26)
      cout << "That's too many cards.  Please enter a number less than 27: ";
    else
      cout << "Please enter a number greater than zero: ";
    cin >> cards;
  }
  // deal
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < cards; i++) {
    cdraw.push(deck.dealCard());
    draw.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> play;
  cout << endl;
  // loop
  while (play == 'y') {
    draw.top(card); draw.pop();
    cdraw.top(ccard); cdraw.pop();
    cout << "Your card is a "; card.write_card(); cout << endl;
    cout << "The computer's card is a "; ccard.write_card(); cout << endl;
    if (card.get_value() > ccard.get_value()) {
      cout << "You win this round." << endl << endl;
      win.push(card); win.push(ccard);
    } else if (card.get_value() < ccard.get_value()) {
      cout << "Computer wins this round" << endl << endl;
      cwin.push(ccard); cwin.push(card);
    } else {
      cout << "This round is a tie. " << endl << endl;
      tie.push(card); tie.push(ccard);
    }
    // check the computer
    if (cdraw.empty() && cwin.empty()) {
      cout << "Computer has no cards left.";
      if (draw.size() + win.size() > 0) cout << "  You win!";
      cout << endl;
      play = 'n';
    } else if (cdraw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (!cwin.empty()) {
        cwin.top(temp); cwin.pop(); cdraw.push(temp);
        cout << "Moving "; temp.write_card(); cout << endl;
      }
    }
    // check the user
    if (draw.empty() && win.empty()) {
      cout << "You have no cards left.";
      if (!cdraw.empty()) cout << "  Computer wins!";
      cout << endl;
      play = 'n';
    } else if (draw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      while (!win.empty()) {
        win.top(temp); win.pop(); draw.push(temp);
        cout << "Moving "; temp.write_card(); cout << endl;
      }
    }
    if (play == 'y') {
      cout << "Do you want to continue (y/n)? ";
      cin >> play;
      cout << endl;
    }
  }
  // print the end
  cout << "You have " << draw.size() + win.size() << " cards." << endl;
  cout << "The computer has " << cdraw.size() + cwin.size() << " cards." << endl;
  cout << "There are " << tie.size() << " cards in the tie pile." << endl;
  if (draw.size() + win.size() > cdraw.size() + cwin.size()) cout << "You win!" << endl;
  else if (draw.size() + win.size() < cdraw.size() + cwin.size()) cout << "Computer wins!" << endl;
  else cout << "It is a tie!" << endl;
  return 0;
}
