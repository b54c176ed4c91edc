// war.cc
// A. Student, CSCI 132, Assignment 2
// Plays the card game war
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
  bool done = false;

  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (num > 26 || num < 1) {
    if (num > 26)
      cout << "That's too many cards. Please enter a number less than 27: ";
    else
      cout << "Please enter a number greater than zero: ";
    cin >> num;
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < num; i++) {
    compDraw.push(deck.dealCard());
    userDraw.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ans;
  while (ans == 'y' && !done) {
    userDraw.top(u);
    userDraw.pop();
    compDraw.top(c);
    compDraw.pop();
    cout << "Your card is a ";
    u.write_card();
    cout << "The computer's card is a ";
    c.write_card();
    if (u.get_value() > c.get_value()) {
      cout << "You win this round.";
      userWin.push(u);
      userWin.push(c);
    } else if (u.get_value() < c.get_value()) {
      cout << "Computer wins this round";
      compWin.push(c);
      compWin.push(u);
    } else {
      cout << "This round is a tie.";
      ties.push(u);
      ties.push(c);
    }
    cout << endl;
    if (compDraw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (!compWin.empty()) {
        compWin.top(temp);
        cout << "Moving ";
        temp.write_card();
        compDraw.push(temp);
        compWin.pop();
      }
    }
    if (userDraw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      while (!userWin.empty()) {
        userWin.top(temp);
        cout << "Moving ";
        temp.write_card();
        userDraw.push(temp);
        userWin.pop();
      }
    }
    if (userDraw.empty() || compDraw.empty())
      done = true;
    else {
      cout << "Do you want to continue (y/n)? ";
      cin >> ans;
    }
  }
  int ut = userDraw.size() + userWin.size();
  int ct = compDraw.size() + compWin.size();
  cout << "You have " << ut << " cards." << endl;
  cout << "The computer has " << ct << " cards." << endl;
  cout << "There are " << ties.size() << " cards in the tie pile." << endl;
  if (ut > ct) cout << "You win!";
  else if (ct > ut) cout << "Computer wins!";
  else cout << "It's a tie!";
  return 0;
}
