/* war.cc
 * Student
 * Assignment 2 - the game of War */
#include <string>
#include "stack.h"

Card userCard, compCard;
Stack userDraw, userWin, compDraw, compWin, tiePile;

// pre: both cards are drawn; post: both are on the pile
void collect(Stack &pile, string message) {
  pile.push(userCard);
  pile.push(compCard);
  cout << message << "\n\n";
}

// pre: none; post: returns true if the player is out of cards
bool checkPiles(Stack &draw, Stack &win, string name) {
  if (!draw.empty()) return false;
  if (win.empty()) return true;
  cout << "Moving " << name << " win pile to draw pile.\n";
  for (Card c; !win.empty(); win.pop()) {
    win.top(c);
    draw.push(c);
    cout << "Moving "; c.write_card(); cout << "\n";
  }
  return false;
}

int main() {
  Deck deck;
  int size;
  char ans;
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  deck.shuffle();
  while (cin >> size && (size > 26 || size <= 0))
    cout << (size > 26 ? "That's too many cards.  Please enter a number less than 27: " : "Please enter a number greater than zero: ");
  cout << "\nDealing cards.\n\n";
  for (int i = 0; i < size; i++) { compDraw.push(deck.dealCard()); userDraw.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  bool end = false;
  while (!end && cin >> ans && ans == 'y') {
    userDraw.top(userCard); userDraw.pop();
    compDraw.top(compCard); compDraw.pop();
    cout << "\nYour card is a "; userCard.write_card();
    cout << "\nThe computer's card is a "; compCard.write_card(); cout << "\n";
    if (userCard.get_value() > compCard.get_value()) collect(userWin, "You win this round.");
    else if (userCard.get_value() < compCard.get_value()) collect(compWin, "Computer wins this round");
    else collect(tiePile, "This round is a tie.");
    if (checkPiles(compDraw, compWin, "computer's")) end = true;
    if (checkPiles(userDraw, userWin, "your")) end = true;
    if (!end) cout << "Do you want to continue (y/n)? ";
  }
  int u = userDraw.size() + userWin.size(), c = compDraw.size() + compWin.size();
  cout << "\nYou have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tiePile.size() << " cards in the tie pile.\n";
  if (u > c) cout << "You win!\n"; else if (c > u) cout << "Computer wins!\n"; else cout << "Tie game!\n";
}
