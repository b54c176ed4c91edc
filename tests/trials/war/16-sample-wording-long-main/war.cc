// war.cc  CSCI 132 assignment 2
// plays war against the computer
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

int main()
{
  Deck deck;
  Stack userDraw, userWin, compDraw, compWin, ties;
  Card u, c, temp;
  int num;
  char ans;
  bool over = false;

  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (num > 26 || num < 1) {
    if (num > 26)
      cout << "That's too many cards.  Please enter a number less than 27: ";
    else
      cout << "Please enter a number greater than zero: ";
    cin >> num;
  }
  cout << endl << "Dealing cards." << endl << endl;
  for (int i = 0; i < num; i++) {
    compDraw.push(deck.dealCard());
    userDraw.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ans;
  while (ans == 'y' && !over) {
    userDraw.top(u);
    userDraw.pop();
    compDraw.top(c);
    compDraw.pop();
    cout << endl << "Your card is a ";
    u.write_card();
    cout << endl << "The computer's card is a ";
    c.write_card();
    cout << endl;
    if (u.get_value() > c.get_value()) {
      cout << "You win this round." << endl << endl;
      userWin.push(u);
      userWin.push(c);
    } else if (u.get_value() < c.get_value()) {
      cout << "Computer wins this round" << endl << endl;
      compWin.push(c);
      compWin.push(u);
    } else {
      cout << "This round is a tie." << endl << endl;
      ties.push(u);
      ties.push(c);
    }
    if (compDraw.empty()) {
      if (compWin.empty()) {
        cout << "Computer has no cards left." << endl;
        over = true;
      } else {
        cout << "Moving computer's win pile to draw pile." << endl;
        while (!compWin.empty()) {
          compWin.top(temp);
          cout << "Moving "; temp.write_card(); cout << endl;
          compDraw.push(temp);
          compWin.pop();
        }
      }
    }
    if (userDraw.empty()) {
      if (userWin.empty()) {
        cout << "You have no cards left." << endl;
        over = true;
      } else {
        cout << "Moving your win pile to draw pile." << endl;
        while (!userWin.empty()) {
          userWin.top(temp);
          cout << "Moving "; temp.write_card(); cout << endl;
          userDraw.push(temp);
          userWin.pop();
        }
      }
    }
    if (!over) {
      cout << "Do you want to continue (y/n)? ";
      cin >> ans;
    }
  }
  int ut = userDraw.size() + userWin.size();
  int ct = compDraw.size() + compWin.size();
  cout << "\nYou have " << ut << " cards.\n";
  cout << "The computer has " << ct << " cards.\n";
  cout << "There are " << ties.size() << " cards in the tie pile.\n";
  if (ut > ct) cout << "You win!\n";
  else if (ct > ut) cout << "Computer wins!\n";
  else cout << "The game is a tie!\n";
  return 0;
}
