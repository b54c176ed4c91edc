// A. Student
// CSCI 132, Assignment 2
// war.cc - card game. I use getline so letters don't break the input.
#include <iostream>
#include <string>
#include <cstdlib>
#include "stack.h"
using namespace std;

bool yes(string question);
void movePile(Stack &from, Stack &to);

int main(void) {
  Deck cards;
  Stack uDraw, uWin, cDraw, cWin, tiePile;
  string line;
  cout << "Shuffling cards.\n";
  cards.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  getline(cin, line);
  int hand = atoi(line.c_str());
  while (cin && (hand < 1 || hand > 26)) {
    if (hand < 1) cout << "Please enter a number greater than zero: ";
    else cout << "Thats too many cards.  Please enter a number less than 27: ";
    getline(cin, line);
    hand = atoi(line.c_str());
  }
  cout << "\nDealing cards.\n\n";
  for (int k = 0; k < hand; k++) {
    cDraw.push(cards.dealCard());
    uDraw.push(cards.dealCard());
  }
  bool keepGoing = yes("Do you want to begin playing");
  while (keepGoing) {
    Card uCard, cCard;
    uDraw.top(uCard);
    cDraw.top(cCard);
    cout << "\nYour card is the ";
    uCard.write_card();
    cout << "\nThe computer's card is the ";
    cCard.write_card();
    int diff = uCard.get_value() - cCard.get_value();
    if (diff > 0) {
      uWin.push(uCard);
      uWin.push(cCard);
      cout << "\nYou won this round.\n\n";
    } else if (diff < 0) {
      cWin.push(cCard);
      cWin.push(uCard);
      cout << "\nComputer won this round.\n\n";
    } else {
      tiePile.push(uCard);
      tiePile.push(cCard);
      cout << "\nThis round was a tie.\n\n";
    }
    uDraw.pop();
    cDraw.pop();
    if (cDraw.empty()) {
      if (cWin.empty()) {
        cout << "Computer has no cards left.\n";
        keepGoing = false;
      } else {
        cout << "Moving computer's win pile to draw pile.\n";
        movePile(cWin, cDraw);
      }
    }
    if (uDraw.empty()) {
      if (uWin.empty()) {
        cout << "You have no cards left.\n";
        keepGoing = false;
      } else {
        cout << "Moving your win pile to draw pile.\n";
        movePile(uWin, uDraw);
      }
    }
    if (keepGoing) keepGoing = yes("Do you want to continue");
  }
  int u = uDraw.size() + uWin.size(), c = cDraw.size() + cWin.size();
  cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\n";
  cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
  cout << (u > c ? "You win!" : u < c ? "Computer wins!" : "The game is a tie!") << endl;
  return 0;
}

// Post: true if the user typed y, false if n
bool yes(string question) {
  string line;
  cout << question << " (y/n)? ";
  while (getline(cin, line)) {
    if (line[0] == 'y' || line[0] == 'Y') return true;
    if (line[0] == 'n' || line[0] == 'N') return false;
    cout << "Please type y or n: ";
  }
  return false;
}

// Post: every card in from is now in to
void movePile(Stack &from, Stack &to) {
  for (int left = from.size(); left > 0; left--) {
    Card c;
    from.top(c);
    from.pop();
    to.push(c);
    cout << "Moving ";
    c.write_card();
    cout << "\n";
  }
}
