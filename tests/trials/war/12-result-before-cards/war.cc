// A. Student, assignment 2
#include "stack.h"
#include "card.h"

enum Outcome { USER, COMPUTER, NEITHER };

Outcome bigger(int u, int c) {
  if (u > c) return USER;
  if (c > u) return COMPUTER;
  return NEITHER;
}

void give(Stack &s, Card first, Card second) {
  s.push(first);
  s.push(second);
}

// prints all the moved cards on one line
void flipPile(Stack &w, Stack &d) {
  Card c;
  while (!w.empty()) {
    w.top(c);
    w.pop();
    d.push(c);
    c.write_card();
    if (!w.empty()) cout << ", ";
  }
  cout << endl;
}

int main() {
  Deck d;
  Stack ud, uw, cd, cw, t;
  int n;
  char yn;
  d.shuffle();
  cout << "Shuffling cards." << endl << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || 26 < n) {
    cout << n << " won't work. How many cards in each hand? ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (int j = 0; j < n; j++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
  bool end = false;
  while (!end) {
    cout << "Do you want to play a round (y/n)? ";
    cin >> yn;
    if (yn == 'y') {
      Card u, c;
      ud.top(u); ud.pop();
      cd.top(c); cd.pop();
      switch (bigger(u.get_value(), c.get_value())) {
        case USER: give(uw, u, c); cout << "You win this round." << endl; break;
        case COMPUTER: give(cw, c, u); cout << "Computer wins this round." << endl; break;
        default: give(t, u, c); cout << "This round is a tie." << endl;
      }
      cout << "Your card was a "; u.write_card();
      cout << endl << "The computer's card was a "; c.write_card();
      cout << endl;
      if (cd.empty() && !cw.empty()) { cout << "Moving computer's win pile to draw pile: "; flipPile(cw, cd); }
      if (ud.empty() && !uw.empty()) { cout << "Moving your win pile to draw pile: "; flipPile(uw, ud); }
    }
    end = yn != 'y' || ud.empty() || cd.empty();
  }
  cout << "You have " << ud.size() + uw.size() << " cards. ";
  cout << "The computer has " << cd.size() + cw.size() << " cards. ";
  cout << "There are " << t.size() << " cards in the tie pile. ";
  switch (bigger(ud.size() + uw.size(), cd.size() + cw.size())) {
    case USER: cout << "You win!"; break;
    case COMPUTER: cout << "Computer wins!"; break;
    default: cout << "Tie!";
  }
  cout << endl;
}
