// A. Student
// CSCI 132 war game
#include "stack.h"
#include "card.h"

void reverseInto(Stack &a, Stack &b) {
  Card c;
  while (a.top(c) != underflow) {
    cout << "Moving "; c.write_card(); cout << endl;
    b.push(c);
    a.pop();
  }
}

int main() {
  Deck deck;
  Stack ud, uw, cd, cw, tied;
  Card uc, cc;
  int n;
  char r;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n > 26 || n < 1) {
    if (n > 26) cout << "That's too many cards. Please enter a number less than 27: ";
    else cout << "Please enter a number greater than zero: ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> r;
  while (r == 'y') {
    ud.top(uc); ud.pop(); cd.top(cc); cd.pop();
    cout << "Your card is a "; uc.write_card(); cout << endl;
    cout << "The computer's card is a "; cc.write_card(); cout << endl;
    if (uc.get_value() > cc.get_value()) {
      cout << "You win this round." << endl;
      uw.push(uc); uw.push(cc);
    } else if (uc.get_value() < cc.get_value()) {
      cout << "Computer wins this round" << endl;
      cw.push(cc); cw.push(uc);
    } else {
      cout << "This round is a tie." << endl;
      tied.push((uc, cc));
    }
    if (cd.empty() && !cw.empty()) { cout << "Moving computer's win pile to draw pile." << endl; reverseInto(cw, cd); }
    if (ud.empty() && !uw.empty()) { cout << "Moving your win pile to draw pile." << endl; reverseInto(uw, ud); }
    if (ud.empty() || cd.empty()) r = 'n';
    else { cout << endl << "Do you want to continue (y/n)? "; cin >> r; }
  }
  cout << "You have " << ud.size() + uw.size() << " cards." << endl;
  cout << "The computer has " << cd.size() + cw.size() << " cards." << endl;
  cout << "There are " << tied.size() << " cards in the tie pile." << endl;
  if (ud.size() + uw.size() > cd.size() + cw.size()) cout << "You win!" << endl;
  else cout << "Computer wins!" << endl;
}
