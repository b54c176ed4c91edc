// File: war.cc   Author: Student   Purpose: War, checking every Error_code.
#include <limits>
#include "stack.h"
#include "card.h"
const int MAX_HAND = 26;
// Post: program stops if code is not success
void check(Error_code code) { if (code != success) { cerr << "Stack error " << code << endl; exit(2); } }
// Post: top card removed and returned
Card remove_top(Stack &s) { Card c; check(s.top(c)); check(s.pop()); return c; }
// Post: both cards are on s, second on top
void add_two(Stack &s, Card first, Card second) { check(s.push(first)); check(s.push(second)); }
// Post: true for y, false for n; asks again otherwise
bool confirm(const char *verb) {
  char c;
  cout << "Do you want to " << verb << " (y/n)? ";
  while (cin >> c) {
    if (c == 'y' || c == 'Y') return true;
    if (c == 'n' || c == 'N') return false;
    cout << "Please type y or n: ";
  }
  return false;
}
// Post: draw is refilled if needed; false if there was nothing to refill it with
bool restock(Stack &draw, Stack &win, const char *owner) {
  if (draw.empty() && !win.empty()) {
    cout << "Moving " << owner << " win pile to draw pile." << endl;
    while (!win.empty()) { Card c = remove_top(win); check(draw.push(c)); cout << "Moving "; c.write_card(); cout << endl; }
  }
  return !draw.empty();
}
int main() {
  Deck deck; Stack u_draw, u_win, c_draw, c_win, tie_pile; int hand;
  cout << "Shuffling cards." << endl; deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  while (!(cin >> hand) || hand < 1 || hand > MAX_HAND) {
    if (cin.eof()) return 1;
    cin.clear(); cin.ignore(numeric_limits<streamsize>::max(), '\n');
    cout << "Please enter a whole number from 1 to 26: ";
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < hand; i++) { check(c_draw.push(deck.dealCard())); check(u_draw.push(deck.dealCard())); }
  bool playing = confirm("begin playing");
  while (playing) {
    Card u = remove_top(u_draw), c = remove_top(c_draw);
    cout << "Your card is the "; u.write_card(); cout << "\nThe computer's card is the "; c.write_card(); cout << endl;
    if (u.get_value() == c.get_value()) { add_two(tie_pile, c, u); cout << "This round is a tie.\n"; }
    else if (u.get_value() > c.get_value()) { add_two(u_win, u, c); cout << "You win this round.\n"; }
    else { add_two(c_win, c, u); cout << "The computer wins this round.\n"; }
    bool c_ok = restock(c_draw, c_win, "computer's");
    bool u_ok = restock(u_draw, u_win, "your");
    if (!c_ok) cout << "The computer is out of cards.\n";
    if (!u_ok) cout << "You are out of cards.\n";
    playing = c_ok && u_ok && confirm("continue");
  }
  int u = u_draw.size() + u_win.size(), c = c_draw.size() + c_win.size();
  cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tie_pile.size() << " cards in the tie pile.\n";
  cout << (u > c ? "You win!\n" : c > u ? "The computer wins!\n" : "It's a tie!\n");
}
