// Student, Feb 2014
// plays war against the computer
#include "stack.h"
#include "card.h"

// asks for the hand size and makes sure it is ok
int handSize() {
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  if (n > 26) {
    cout << "That's too many cards. Please enter a number less than 27: ";
    cin >> n;
  } else if (n < 1) {
    cout << "Please enter a number greater than zero: ";
    cin >> n;
  }
  return n;
}

// shows the top card and removes it
Card reveal(Stack &s, const char *text) {
  Card c;
  s.top(c);
  s.pop();
  cout << text;
  c.write_card();
  cout << "\n";
  return c;
}

int main() {
  Deck d;
  Stack pd, pw, cd, cw, tp;
  cout << "Shuffling cards.\n";
  d.shuffle();
  int n = handSize();
  cout << "Dealing cards.\n";
  for (int i = 0; i < n; i++) { cd.push(d.dealCard()); pd.push(d.dealCard()); }
  char a;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> a;
  while (a == 'y' && pd.size() > 0 && cd.size() > 0) {
    Card p = reveal(pd, "Your card is a ");
    Card c = reveal(cd, "The computer's card is a ");
    if (p.get_value() > c.get_value()) { cout << "You win this round.\n"; pw.push(p); pw.push(c); }
    else if (p.get_value() < c.get_value()) { cout << "The computer wins this round.\n"; cw.push(c); cw.push(p); }
    else { cout << "This round is a tie.\n"; tp.push(p); tp.push(c); }
    if (cd.empty() && !cw.empty()) {
      cout << "Moving computer's win pile to draw pile.\n";
      while (!cw.empty()) cd.push(reveal(cw, "Moving "));
    }
    if (pd.empty() && !pw.empty()) {
      cout << "Moving your win pile to draw pile.\n";
      while (!pw.empty()) pd.push(reveal(pw, "Moving "));
    }
    if (pd.size() > 0 && cd.size() > 0) { cout << "Do you want to continue (y/n)? "; cin >> a; }
  }
  int lead = pd.size() + pw.size() - cd.size() - cw.size();
  cout << "You have " << pd.size() + pw.size() << " cards.\nThe computer has " << cd.size() + cw.size()
       << " cards.\nThere are " << tp.size() << " cards in the tie pile.\n";
  cout << (lead > 0 ? "You win!\n" : lead < 0 ? "The computer wins!\n" : "Tie game.\n");
}
