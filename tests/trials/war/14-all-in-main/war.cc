// war.cc - assignment 2
#include "stack.h"
#include "card.h"
int main() {
  Deck d; Stack ud, uw, cd, cw, t; Card u, c; int n; char a;
  cout << "Shuffling cards." << endl;
  d.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n > 26 || n < 1) {
    if (n > 26) cout << "Thats too many cards. Please enter a number less than 27: ";
    else cout << "Please enter a number greater than zero: ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) { cd.push(d.dealCard()); ud.push(d.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> a;
  while (a == 'y') {
    ud.top(u); ud.pop(); cd.top(c); cd.pop();
    cout << "Your card is a "; u.write_card();
    cout << "\nThe computers card is a "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) { cout << "You win this round\n"; uw.push(u); uw.push(c); }
    else if (u.get_value() < c.get_value()) { cout << "Computer wins this round\n"; cw.push(c); cw.push(u); }
    else { cout << "This round is a tie\n"; t.push(u); t.push(c); }
    if (cd.empty() && !cw.empty()) {
      cout << "Moving computers win pile to draw pile\n";
      while (!cw.empty()) { cw.top(c); cw.pop(); cd.push(c); cout << "Moving "; c.write_card(); cout << endl; }
    }
    if (ud.empty() && !uw.empty()) {
      cout << "Moving your win pile to draw pile\n";
      while (!uw.empty()) { uw.top(u); uw.pop(); ud.push(u); cout << "Moving "; u.write_card(); cout << endl; }
    }
    if (ud.empty() || cd.empty()) a = 'n';
    else { cout << "Do you want to continue (y/n)? "; cin >> a; }
  }
  int x = ud.size() + uw.size(), y = cd.size() + cw.size();
  cout << "You have " << x << " cards\nThe computer has " << y << " cards\nThere are " << t.size() << " cards in the tie pile\n";
  if (x > y) cout << "You win!\n"; else if (y > x) cout << "You lose!\n"; else cout << "Its a tie!\n";
}
