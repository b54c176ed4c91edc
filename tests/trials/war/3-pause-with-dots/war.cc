// Student, Assignment 2. Adds little pauses for suspense.
#include <unistd.h>
#include "stack.h"
#include "card.h"

void suspense(const char *msg)
{
  cout << msg << flush;
  for (int dot = 0; dot < 3; dot++)
    {
      usleep(15000);
      cout << "." << flush;
    }
  cout << " ";
}

void turnPile(Stack *w, Stack *d)
{
  Card c;
  cout << endl;
  while (w->top(c) == success)
    {
      w->pop();
      d->push(c);
      cout << "\t";
      c.write_card();
      cout << endl;
    }
}

int main()
{
  Deck deck;
  Stack myDraw, myWin, itsDraw, itsWin, tiePile;
  int howMany;
  suspense("Shuffling");
  deck.shuffle();
  do
    {
      cout << "\nHow many cards each? It must be 1 to 26. ";
      cin >> howMany;
    }
  while (howMany < 1 || howMany > 26);
  suspense("Dealing");
  for (int j = 0; j != howMany; j++)
    {
      itsDraw.push(deck.dealCard());
      myDraw.push(deck.dealCard());
    }
  bool done = false;
  do
    {
      char c = 'n';
      cout << "\nPress y then Enter to go on, or n to stop. ";
      cin >> c;
      if (c == 'n')
        done = true;
      else if (c == 'y')
        {
          Card mine, its;
          myDraw.top(mine); myDraw.pop();
          itsDraw.top(its); itsDraw.pop();
          suspense("You turn over"); mine.write_card();
          suspense("\nThe computer turns over"); its.write_card();
          suspense("\nAnd the round winner is");
          if (mine.get_value() > its.get_value())
            { cout << "you!\n"; myWin.push(mine); myWin.push(its); }
          else if (mine.get_value() < its.get_value())
            { cout << "the computer!\n"; itsWin.push(its); itsWin.push(mine); }
          else
            { cout << "no one, a tie!\n"; tiePile.push(mine); tiePile.push(its); }
          if (itsDraw.empty() && !itsWin.empty())
            { suspense("Turning the computer's pile"); turnPile(&itsWin, &itsDraw); }
          if (myDraw.empty() && !myWin.empty())
            { suspense("Turning your pile"); turnPile(&myWin, &myDraw); }
          done = myDraw.empty() || itsDraw.empty();
        }
    }
  while (!done);
  int me = myDraw.size() + myWin.size(), it = itsDraw.size() + itsWin.size();
  suspense("Counting");
  cout << "\nYour cards: " << me << "\nComputer's cards: " << it << "\nTied cards: " << tiePile.size() << endl;
  suspense("And the overall winner is");
  cout << (me > it ? "you!" : it > me ? "the computer!" : "no one, a tie!") << endl;
}
