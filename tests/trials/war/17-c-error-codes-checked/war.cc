// File: war.cc   Purpose: simplified War, checking every stack operation
#include "stack.h"
#include "card.h"

// Pre: none. Post: program is stopped if code is not success
void check(Error_code code) {
  if (code != success) { cerr << "Stack error!" << endl; exit(1); }
}
// Pre: pile not empty. Post: top card removed and returned
Card remove_top(Stack &pile) {
  Card card;
  check(pile.top(card));
  check(pile.pop());
  return card;
}
// Post: win is turned upside down on to draw
void transfer(Stack &win, Stack &draw) {
  while (!win.empty()) {
    Card card = remove_top(win);
    cout << "Moving "; card.write_value(); cout << " of "; card.write_suit(); cout << "." << endl;
    check(draw.push(card));
  }
}
const char *noun(int n) { return n == 1 ? " card" : " cards"; }

int main() {
  Stack user_draw, user_win, comp_draw, comp_win, tie_pile;
  Deck deck;
  int hand = 0, user_total, comp_total;
  char response = 'n';
  cout << "Shuffling deck." << endl << "How many cards in each hand (no more than 26)? ";
  deck.shuffle();
  while (!(cin >> hand) || hand < 1 || hand > 26) {
    if (cin.eof()) return 1;
    cin.clear(); cin.ignore(1000, '\n');
    cout << "Please enter a number greater than zero and less than 27: ";
  }
  for (int i = 0; i < hand; i++) { check(comp_draw.push(deck.dealCard())); check(user_draw.push(deck.dealCard())); }
  user_total = comp_total = hand;
  cout << "Dealing deck." << endl << "Do you want to begin (y/n)? ";
  cin >> response;
  bool playing = response == 'y';
  while (playing) {
    Card user = remove_top(user_draw), comp = remove_top(comp_draw);
    cout << "Your card is an "; user.write_card(); cout << endl;
    cout << "Computer's card is an "; comp.write_card(); cout << endl;
    if (user.get_value() > comp.get_value()) {
      check(user_win.push(user)); check(user_win.push(comp));
      user_total++; comp_total--; cout << "You win this hand." << endl;
    } else if (user.get_value() < comp.get_value()) {
      check(comp_win.push(comp)); check(comp_win.push(user));
      user_total--; comp_total++; cout << "Computer wins this hand." << endl;
    } else {
      check(tie_pile.push(user)); check(tie_pile.push(comp));
      user_total--; comp_total--; cout << "This hand is a tie." << endl;
    }
    playing = user_total > 0 && comp_total > 0;
    if (playing) {
      if (comp_draw.empty()) { cout << "Moving computer's win pile to draw pile." << endl; transfer(comp_win, comp_draw); }
      if (user_draw.empty()) { cout << "Moving your win pile to draw pile." << endl; transfer(user_win, user_draw); }
      cout << "Do you want to continue (y/n)? ";
      playing = cin >> response && response == 'y';
    }
  }
  cout << "You have " << user_total << noun(user_total) << " left." << endl;
  cout << "The computer has " << comp_total << noun(comp_total) << " left." << endl;
  cout << "There are " << tie_pile.size() << " cards in the tie pile." << endl;
  if (user_total != comp_total) cout << (user_total > comp_total ? "You win." : "Computer wins.") << endl;
  else cout << "The game ends in a tie." << endl;
}
