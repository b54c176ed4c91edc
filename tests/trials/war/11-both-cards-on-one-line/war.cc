// war.cc by A. Student
#include <iomanip>
#include "stack.h"
#include "card.h"

enum Result { PLAYER, COMPUTER, TIE };

Result compare(Card p, Card c)
{
  if (p.get_value() == c.get_value()) return TIE;
  return p.get_value() > c.get_value() ? PLAYER : COMPUTER;
}

void push2(Stack &s, Card first, Card second)
{
  if (s.push(first) == overflow || s.push(second) == overflow)
    cerr << "Stack overflow!" << endl;
}

void recycle(Stack &won, Stack &hand)
{
  Card c;
  while (!won.empty())
    {
      won.top(c);
      c.write_card();
      hand.push(c);
      won.pop();
      if (!won.empty()) cout << ", ";
    }
  cout << endl;
}

int main()
{
  Deck deck;
  Stack ph, pw, ch, cw, ties;
  int n;
  char again;
  deck.shuffle();
  cout << "Cards per player (1-26): ";
  cin >> n;
  while (n < 1 || n > 26)
    {
      cout << "Out of range. Cards per player (1-26): ";
      cin >> n;
    }
  for (int i = 0; i < n; i++)
    {
      ch.push(deck.dealCard());
      ph.push(deck.dealCard());
    }
  do
    {
      again = 'n';
      cout << "Play a round? [y/n] ";
      cin >> again;
      if (again == 'y')
        {
          Card p, c;
          ph.top(p); ph.pop();
          ch.top(c); ch.pop();
          cout << "Player: "; p.write_card();
          cout << "  vs.  Computer: "; c.write_card();
          cout << endl;
          switch (compare(p, c))
            {
            case PLAYER: cout << "Player wins the round" << endl; push2(pw, p, c); break;
            case COMPUTER: cout << "Computer wins the round" << endl; push2(cw, c, p); break;
            case TIE: cout << "Tie" << endl; push2(ties, p, c); break;
            }
          if (ch.empty() && !cw.empty()) { cout << "Computer win pile -> draw pile: "; recycle(cw, ch); }
          if (ph.empty() && !pw.empty()) { cout << "Player win pile -> draw pile: "; recycle(pw, ph); }
        }
    }
  while (again == 'y' && !ph.empty() && !ch.empty());

  int pt = ph.size() + pw.size(), ct = ch.size() + cw.size();
  cout << "\nFinal count\n";
  cout << "Player:   " << setw(3) << pt << "\nComputer: " << setw(3) << ct << "\nTie pile: " << setw(3) << ties.size() << endl;
  cout << "Winner: " << (pt > ct ? "Player" : ct > pt ? "Computer" : "none (tie)") << endl;
  return 0;
}
