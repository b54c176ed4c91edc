// A. Student
// Assignment 2 (War)
#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

void shift(Stack& win, Stack& draw) {
  Card c;
  int n = win.size();
  for (int i = 0; i < n; i++) {
    win.top(c);
    draw.push(c);
    win.pop();
    cout << "Moving ";
    c.write_card();
    cout << endl;
  }
}

int main() {
  Stack uDraw, uWin, cDraw, cWin, tPile;
  Deck newDeck;
  Card uTop, cTop;
  int num;
  char play;
  bool gameOver = false;
  cout << "Shuffling cards." << endl;
  newDeck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (num > 26 || num < 1) {
    if (num > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
    else cout << "Please enter a number greater than zero: ";
    cin >> num;
  }
  cout << "\nDealing cards.\n\n";
  for (int i = 0; i < num; i++) {
    cDraw.push(newDeck.dealCard());
    uDraw.push(newDeck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> play;
  do {
    uDraw.top(uTop);
    uDraw.pop();
    cDraw.top(cTop);
    cDraw.pop();
    cout << "\nYour card is a ";
    uTop.write_card();
    cout << "\nThe computer's card is a ";
    cTop.write_card();
    if (uTop.get_value() > cTop.get_value()) {
      cout << "\nYou win this round.\n\n";
      uWin.push(uTop);
      uWin.push(cTop);
    } else if (uTop.get_value() < cTop.get_value()) {
      cout << "\nComputer wins this round\n\n";
      cWin.push(cTop);
      cWin.push(uTop);
    } else {
      cout << "\nThis round is a tie.\n\n";
      tPile.push(uTop);
      tPile.push(cTop);
    }
    if (cDraw.empty() && !cWin.empty()) {
      cout << "Moving computer's win pile to draw pile.\n";
      shift(cWin, cDraw);
    }
    if (uDraw.empty() && !uWin.empty()) {
      cout << "Moving your win pile to draw pile.\n";
      shift(uWin, uDraw);
    }
    if (uDraw.empty() || cDraw.empty()) gameOver = true;
    else {
      cout << "Do you want to continue (y/n)? ";
      cin >> play;
    }
  } while (play == 'y' && !gameOver);
  int uAll = uDraw.size() + uWin.size();
  int cAll = cDraw.size() + cWin.size();
  cout << "You have " << uAll << " cards.\n";
  cout << "The computer has " << cAll << " cards.\n";
  cout << "There are " << tPile.size() << " cards in the tie pile.\n";
  if (uAll > cAll) cout << "You win!\n";
  else if (uAll < cAll) cout << "You lose!\n";
  else cout << "You tied!\n";
  return 0;
}
