// war.cc  A. Student
#include "stack.h"
#include "card.h"
int main()
{
  Deck deck;
  Stack pdraw, pwin, cdraw, cwin, tiepile;
  Card p, c, m;
  int num;
  char ans;
  bool out = false;
  cout << "Shuffling cards.\n";
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> num;
  while (num < 1 || num > 26) {
    if (num < 1) cout << "Please enter a number greater than zero: ";
    else cout << "That's too many cards.  Please enter a number less than 27: ";
    cin >> num;
  }
  cout << "\nDealing cards.\n";
  for (int i = 0; i < num; i++) {
    cdraw.push(deck.dealCard());
    pdraw.push(deck.dealCard());
  }
  cout << "\nDo you want to begin playing (y/n)? ";
  cin >> ans;
  while (ans == 'y' && !out) {
    pdraw.top(p);
    cdraw.top(c);
    cout << "\nYour card is a "; p.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if (p.get_value() > c.get_value()) {
      cout << "\nYou win this round.\n";
      pwin.push(p); pwin.push(c);
      pdraw.pop(); cdraw.pop();
    }
    else if (p.get_value() < c.get_value()) {
      cout << "\nComputer wins this round\n";
      cwin.push(c); cwin.push(p);
      pdraw.pop(); cdraw.pop();
    }
    else {
      cout << "\nThis round is a tie.\n";
      tiepile.push(p); tiepile.push(c);
      pdraw.pop();
    }
    // computer's pile
    if (cdraw.empty() && !cwin.empty()) {
      cout << "Moving computer's win pile to draw pile.\n";
      while (!cwin.empty()) {
        cwin.top(m); cwin.pop(); cdraw.push(m);
        cout << "Moving "; m.write_card(); cout << "\n";
      }
    }
    // player's pile
    if (pdraw.empty() && !pwin.empty()) {
      cout << "Moving computer's win pile to draw pile.\n";
      while (!pwin.empty()) {
        pwin.top(m); pwin.pop(); pdraw.push(m);
        cout << "Moving "; m.write_card(); cout << "\n";
      }
    }
    out = pdraw.empty() || cdraw.empty();
    if (!out) {
      cout << "Do you want to continue (y/n)? ";
      cin >> ans;
    }
  }
  int ptot = pdraw.size() + pwin.size();
  int ctot = cdraw.size() + cwin.size();
  cout << "You have " << ptot << " cards.\n" << "The computer has " << ctot << " cards.\n";
  cout << "There are " << tiepile.size() << " cards in the tie pile.\n";
  if (ptot > ctot) cout << "You win!\n";
  else if (ctot > ptot) cout << "Computer wins!\n";
  else cout << "Nobody wins.\n";
}
