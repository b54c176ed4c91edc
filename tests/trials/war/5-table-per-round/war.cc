// CSCI 132 A2, Student. Shows each round as a row of a table.
#include <iomanip>
#include <string>
#include "stack.h"
#include "card.h"

const string VALUES[] = {"Ace","Two","Three","Four","Five","Six","Seven","Eight","Nine","Ten","Jack","Queen","King"};
const string SUITS[] = {"Clubs","Diamonds","Hearts","Spades"};
const string RULE = "+-------+-------------------+-------------------+----------+\n";

string label(Card c) { return VALUES[c.get_value()] + " of " + SUITS[c.get_suit()]; }

Card lift(Stack &s)
{
  Card c;
  if (s.top(c) == underflow) cerr << "empty pile\n";
  s.pop();
  return c;
}

void recycle(Stack &won, Stack &draw, string who)
{
  if (draw.empty())
    while (!won.empty()) {
      Card c = lift(won);
      draw.push(c);
      cout << "  " << left << setw(9) << who << "| win -> draw | " << label(c) << '\n';
    }
}

int main()
{
  Deck d;
  Stack pd, pw, cd, cw, tie;
  d.shuffle();
  int n;
  do {
    cout << "Hand size [1-26]: ";
    if (!(cin >> n)) return 1;
  } while (n < 1 || n > 26);
  while (pd.size() < n) { cd.push(d.dealCard()); pd.push(d.dealCard()); }

  char key = 'y';
  for (int round = 1; key == 'y' && !pd.empty() && !cd.empty(); round++) {
    cout << "Play round " << round << "? [y/n]: ";
    if (!(cin >> key)) key = 'n';
    if (key != 'y') continue;
    Card p = lift(pd), c = lift(cd);
    string result = "Tie";
    if (p.get_value() > c.get_value()) { result = "Player"; pw.push(p); pw.push(c); }
    else if (c.get_value() > p.get_value()) { result = "Computer"; cw.push(c); cw.push(p); }
    else { tie.push(c); tie.push(p); }
    cout << '\n' << RULE << "| Round | Player            | Computer          | Winner   |\n" << left
         << "| " << setw(6) << round << "| " << setw(18) << label(p) << "| " << setw(18) << label(c)
         << "| " << setw(9) << result << "|\n" << RULE;
    recycle(cw, cd, "Computer");
    recycle(pw, pd, "Player");
  }
  int pt = pd.size() + pw.size(), ct = cd.size() + cw.size();
  cout << "\n  Player  Computer  Tie pile\n" << right << setw(8) << pt << setw(10) << ct << setw(10) << tie.size() << '\n';
  cout << "Overall winner: " << (pt == ct ? "none (draw)" : pt > ct ? "Player" : "Computer") << endl;
}
