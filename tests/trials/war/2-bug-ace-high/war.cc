// Assignment 2: War
// Author: Student
#include <string>
#include "stack.h"

namespace war {

// Face value of a card (the enum starts at 0 so it needs adjusting)
int points(const Card &c) { return c.get_value() == Ace ? 14 : c.get_value() + 1; }

Card remove(Stack &s) {
  Card c;
  if (s.top(c) == success) s.pop();
  return c;
}

void print(const string &before, const Card &c) {
  cout << before;
  c.write_card();
  cout << ".\n";
}

bool keepPlaying() {
  cout << "\nWould you like to turn over a card? (y/n): ";
  char c;
  return cin >> c && c == 'y';
}

}  // namespace war

int main() {
  Deck deck;
  deck.shuffle();
  int n;
  cout << "Please specify the number of cards per hand: ";
  while (cin >> n && (n < 1 || 26 < n)) cout << "A hand must contain between 1 and 26 cards: ";
  Stack draw, win, cdraw, cwin, ties;
  for (int i = 0; i < n; ++i) {
    cdraw.push(deck.dealCard());
    draw.push(deck.dealCard());
  }
  while (!draw.empty() && !cdraw.empty() && war::keepPlaying()) {
    Card u = war::remove(draw), c = war::remove(cdraw);
    war::print("You have drawn the ", u);
    war::print("The computer has drawn the ", c);
    if (war::points(u) > war::points(c)) {
      cout << "This round is awarded to you.\n";
      win.push(u); win.push(c);
    } else if (war::points(u) < war::points(c)) {
      cout << "This round is awarded to the computer.\n";
      cwin.push(c); cwin.push(u);
    } else {
      cout << "This round is tied.\n";
      ties.push(u); ties.push(c);
    }
    if (cdraw.empty())
      while (!cwin.empty()) { c = war::remove(cwin); cdraw.push(c); war::print("Returned to the computer's draw pile: ", c); }
    if (draw.empty())
      while (!win.empty()) { u = war::remove(win); draw.push(u); war::print("Returned to your draw pile: ", u); }
  }
  const int a = draw.size() + win.size(), b = cdraw.size() + cwin.size();
  cout << "\nYou possess " << a << " cards, whereas the computer possesses " << b << ". The tie pile contains " << ties.size() << ".\n";
  cout << (a > b ? "You have won the game.\n" : a < b ? "The computer has won the game.\n" : "The game is tied.\n");
}
