//Student  assign2
#include "stack.h"
#include "card.h"
#define DEBUG 1 // TODO set to 0 before submit

int main()
{
  Deck d;
  Stack ud, uw, cd, cw, tp;
  Card c1, c2, tmp;
  int n;
  char ans;
  cout << "Shuffling cards." << endl;
  d.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || n > 26) {
    cout << "Bad number, enter 1-26: ";
    cin >> n;
  }
  if (DEBUG) cout << "DEBUG n=" << n << endl;
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) {
    cd.push(d.dealCard());
    ud.push(d.dealCard());
    //cout << "dealt " << i << endl;
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ans;
  int over = 0;
  while (ans == 'y' && !over) {
    ud.top(c1); cd.top(c2);
    ud.pop(); cd.pop();
    cout << "Your card is a "; c1.write_card(); cout << endl;
    cout << "The computer's card is a "; c2.write_card(); cout << endl;
    if (DEBUG) cout << "DEBUG comparing " << c1.get_value() << " and " << c2.get_value() << endl;
    if (c1.get_value() > c2.get_value()) {
      uw.push(c1); uw.push(c2);
      cout << "You win this round." << endl;
    } else if (c1.get_value() < c2.get_value()) {
      cw.push(c2); cw.push(c1);
      cout << "Computer wins this round" << endl;
    } else {
      tp.push(c1); tp.push(c2);
      cout << "This round is a tie." << endl;
    }
    if (DEBUG) cout << "DEBUG ud=" << ud.size() << " uw=" << uw.size() << " cd=" << cd.size() << " cw=" << cw.size() << " tie=" << tp.size() << endl;
    if (cd.empty() && !cw.empty()) {
      cout << "Moving computer's win pile to draw pile." << endl;
      while (cw.top(tmp) != underflow) { cout << "Moving "; tmp.write_card(); cout << endl; cd.push(tmp); cw.pop(); }
    }
    if (ud.empty() && !uw.empty()) {
      cout << "Moving your win pile to draw pile." << endl;
      while (uw.top(tmp) != underflow) { cout << "Moving "; tmp.write_card(); cout << endl; ud.push(tmp); uw.pop(); }
    }
    if (ud.empty() || cd.empty()) over = 1;
    else { cout << "Do you want to continue (y/n)? "; cin >> ans; }
  }
  cout << "got here" << endl;
  cout << "You have " << ud.size() + uw.size() << " cards." << endl;
  cout << "The computer has " << cd.size() + cw.size() << " cards." << endl;
  cout << "There are " << tp.size() << " cards in the tie pile." << endl;
  if (ud.size() + uw.size() > cd.size() + cw.size()) cout << "You win!" << endl;
  else if (ud.size() + uw.size() < cd.size() + cw.size()) cout << "You lose!" << endl;
  else cout << "Tie game!" << endl;
}
