/* war.cc
   A. Student
   Feb 2014 */
#include "stack.h"
#include "card.h"

void printMove(Stack &win, Stack &draw)
{
  Card top;
  while (win.empty() != true)
  {
    win.top(top);
    cout << "Moving ";
    top.write_card();
    cout << endl;
    draw.push(top);
    win.pop();
  }
}

int main()
{
  Stack hDraw, hWin, cDraw, cWin, tiePile;
  Deck deck;
  Card h, c;
  int cards;
  char more;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> cards;
  while (cards >= 27 || cards <= 0)
  {
    if (cards >= 27) cout << "That's too many cards.  Please enter a number less than 27: ";
    if (cards <= 0) cout << "Please enter a number greater than zero: ";
    cin >> cards;
  }
  cout << "\nDealing cards.\n\n";
  for (int x = 0; x < cards; x++)
  {
    cDraw.push(deck.dealCard());
    hDraw.push(deck.dealCard());
  }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> more;
  while (more == 'y')
  {
    hDraw.top(h); cDraw.top(c);
    hDraw.pop(); cDraw.pop();
    cout << "\nYour card is a "; h.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if (h.get_value() > c.get_value())
    { cout << "\nYou win this round.\n\n"; hWin.push(h); hWin.push(c); }
    else if (h.get_value() < c.get_value())
    { cout << "\nComputer wins this round\n\n"; cWin.push(c); cWin.push(h); }
    else
    { cout << "\nThis round is a tie.\n\n"; tiePile.push(h); tiePile.push(c); }
    if (cDraw.empty() && !cWin.empty())
    { cout << "Moving computer's win pile to draw pile.\n"; printMove(cWin, cDraw); }
    if (hDraw.empty() && !hWin.empty())
    { cout << "Moving your win pile to draw pile.\n"; printMove(hWin, hDraw); }
    more = 'n';
    if (cDraw.empty() && hDraw.empty())
      cout << "Nobody has any cards left.\n";
    else if (cDraw.empty())
      cout << "Computer has no cards left.  You win!\n";
    else if (hDraw.empty())
      cout << "You have no cards left.  You win!\n";
    else
    { cout << "Do you want to continue (y/n)? "; cin >> more; }
  }
  int hT = hDraw.size() + hWin.size(), cT = cDraw.size() + cWin.size();
  cout << "You have " << hT << " cards.\nThe computer has " << cT << " cards.\n";
  cout << "There are " << tiePile.size() << " cards in the tie pile.\n";
  if (hT > cT) cout << "You win!\n";
  else if (hT < cT) cout << "Computer wins!\n";
  else cout << "It's a tie!\n";
  return 0;
}
