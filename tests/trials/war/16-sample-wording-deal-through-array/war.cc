#include "stack.h"
#include "card.h"

int readCount()
{
  int c;
  cout << "How many cards in each hand (no more than 26)? ";
  cin >> c;
  while (c > 26 || c < 1)
    {
      if (c < 1) cout << "Please enter a number greater than 0: ";
      else cout << "Too many cards. Please enter a number less than 27: ";
      cin >> c;
    }
  return c;
}
void winToDraw(Stack &win, Stack &draw)
{
  Stack temp = win;
  Card c;
  win = Stack();
  while (temp.top(c) == success)
    {
      cout << "Moving the "; c.write_card(); cout << "." << endl;
      draw.push(c);
      temp.pop();
    }
}
int main()
{
  Deck d;
  Card dealt[52], p, c;
  Stack pdraw, pwin, cdraw, cwin, tie;
  cout << "Shuffling the cards." << endl;
  d.shuffle();
  int n = readCount();
  cout << "Dealing the cards." << endl;
  for (int i = 0; i < 2 * n; i++) dealt[i] = d.dealCard();
  for (int i = 0; i < 2 * n; i += 2) cdraw.push(dealt[i]);
  for (int i = 1; i < 2 * n; i += 2) pdraw.push(dealt[i]);
  char a;
  cout << "Do you want to start playing (y/n)? ";
  cin >> a;
  bool out = false;
  while (!out && (a == 'y' || a == 'Y'))
    {
      pdraw.top(p); cdraw.top(c);
      cout << "Your card is the "; p.write_card(); cout << "." << endl;
      cout << "The computer's card is the "; c.write_card(); cout << "." << endl;
      pdraw.pop(); cdraw.pop();
      if (p.get_value() > c.get_value()) { pwin.push(p); pwin.push(c); cout << "You win this round." << endl; }
      else if (p.get_value() < c.get_value()) { cwin.push(c); cwin.push(p); cout << "The computer wins this round." << endl; }
      else { tie.push(p); tie.push(c); cout << "This round is a tie." << endl; }
      if (pdraw.empty() && !pwin.empty()) { cout << "Moving your win pile to your draw pile." << endl; winToDraw(pwin, pdraw); }
      if (cdraw.empty() && !cwin.empty()) { cout << "Moving the computer's win pile to its draw pile." << endl; winToDraw(cwin, cdraw); }
      out = pdraw.empty() || cdraw.empty();
      if (!out) { cout << "Do you want to keep playing (y/n)? "; cin >> a; }
    }
  int pt = pdraw.size() + pwin.size(), ct = cdraw.size() + cwin.size();
  cout << "You have " << pt << " cards and the computer has " << ct << " cards." << endl;
  cout << "There are " << tie.size() << " cards in the tie pile." << endl;
  cout << (pt > ct ? "You win!" : ct > pt ? "The computer wins!" : "The game is tied.") << endl;
}
