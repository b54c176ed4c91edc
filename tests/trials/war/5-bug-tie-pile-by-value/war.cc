/* Student
   War -- CSCI 132 */
#include "card.h"
#include "stack.h"

// compares the cards and puts them where they belong
void settle(Card me, Card cpu, Stack &myWins, Stack &cpuWins, Stack ties)
{
  cout << "| You:  "; me.write_card(); cout << "\n| CPU:  "; cpu.write_card(); cout << "\n| ";
  if (me.get_value() > cpu.get_value())
    { myWins.push(me); myWins.push(cpu); cout << "Nice, you win the round!"; }
  else if (me.get_value() < cpu.get_value())
    { cpuWins.push(cpu); cpuWins.push(me); cout << "Too bad, CPU wins the round."; }
  else
    { ties.push(me); ties.push(cpu); cout << "Tie! Both cards are out."; }
  cout << "\n+----------------------\n";
}

// turns a win pile over
void turnOver(Stack &wins, Stack &draw)
{
  Card c;
  while (!wins.empty())
    { wins.top(c); wins.pop(); draw.push(c); cout << "  ...moving "; c.write_card(); cout << '\n'; }
}

int main()
{
  Stack myDraw, myWins, cpuDraw, cpuWins, ties;
  Deck deck;
  int n;
  char yn;
  deck.shuffle();
  cout << "*** Let's play WAR ***\nPick a hand size: ";
  cin >> n;
  while (n < 1 || n > 26)
    { cout << "Pick one from 1 to 26: "; cin >> n; }
  for (int i = 0; i < n; i++)
    { cpuDraw.push(deck.dealCard()); myDraw.push(deck.dealCard()); }
  bool going = true;
  while (going)
    {
      cout << "Draw? (y/n) ";
      cin >> yn;
      if (yn == 'y')
        {
          Card a, b;
          myDraw.top(a); myDraw.pop(); cpuDraw.top(b); cpuDraw.pop();
          cout << "\n+----------------------\n";
          settle(a, b, myWins, cpuWins, ties);
          if (cpuDraw.empty() && !cpuWins.empty()) { cout << "CPU needs its win pile\n"; turnOver(cpuWins, cpuDraw); }
          if (myDraw.empty() && !myWins.empty()) { cout << "You need your win pile\n"; turnOver(myWins, myDraw); }
        }
      going = yn == 'y' && !myDraw.empty() && !cpuDraw.empty();
    }
  int m = myDraw.size() + myWins.size(), c = cpuDraw.size() + cpuWins.size();
  cout << "\nYour cards = " << m << "\nCPU cards = " << c << "\nTie pile = " << ties.size() << '\n';
  cout << (m > c ? "*** You win ***" : m < c ? "*** CPU wins ***" : "*** Tie ***") << endl;
}
