/* A. Student - War */
#include <string>
#include "stack.h"

void collect(Stack &pile, Card mine, Card theirs, string message)
{
  cout << message << endl;
  pile.push(mine);
  pile.push(theirs);
}

void reload(Stack &draw, Stack &win, string who)
{
  if (draw.size() > 0 || win.size() == 0)
    return;
  cout << "Turning over " << who << " win pile." << endl;
  Card c;
  while (win.top(c) == success)
    {
      c.write_card();
      cout << " moved to draw pile" << endl;
      draw.push(c);
      win.pop();
    }
}

int main()
{
  Stack myDraw, myWin, cDraw, cWin, tied;
  Deck deck;
  deck.shuffle();
  int size = 0;
  while (size < 1 || size > 26)
    {
      cout << "How many cards each (1-26)? ";
      cin >> size;
    }
  for (int i = 0; i < size; i++)
    {
      cDraw.push(deck.dealCard());
      myDraw.push(deck.dealCard());
    }
  char go = 'y';
  while (go == 'y' && !myDraw.empty() && !cDraw.empty())
    {
      cout << "Play a hand (y/n)? ";
      cin >> go;
      if (go == 'y')
        {
          Card m, t;
          myDraw.top(m); myDraw.pop();
          cDraw.top(t); cDraw.pop();
          cout << "You drew "; m.write_card(); cout << endl;
          cout << "The computer drew "; t.write_card(); cout << endl;
          if (m.get_value() > t.get_value()) collect(myWin, m, t, "You win the hand.");
          else if (m.get_value() < t.get_value()) collect(cWin, m, t, "The computer wins the hand.");
          else collect(tied, m, t, "The hand is a tie.");
          reload(cDraw, cWin, "the computer's");
          reload(myDraw, myWin, "your");
        }
    }
  int me = myDraw.size() + myWin.size(), it = cDraw.size() + cWin.size();
  cout << "Your cards: " << me << endl << "Computer cards: " << it << endl << "Tie cards: " << tied.size() << endl;
  if (me > it) cout << "You won the game!" << endl;
  else if (me < it) cout << "You lost the game." << endl;
  else cout << "Tie game." << endl;
  return 0;
}
