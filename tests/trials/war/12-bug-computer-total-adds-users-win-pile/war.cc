/* war.cc
 * A. Student
 */
#include <string>
#include "card.h"
#include "stack.h"

struct Table {
  Stack draw1, win1;   // user
  Stack draw2, win2;   // computer
  Stack ties;
};

void restock(Stack &draw, Stack &win, string who)
{
  if (!draw.empty() || win.empty())
    return;
  cout << "Moving " << who << " win pile to draw pile" << endl;
  for (Card c; win.top(c) == success; win.pop()) {
    cout << "Moving ";
    c.write_card();
    cout << endl;
    draw.push(c);
  }
}

void play(Table &t)
{
  Card one, two;
  t.draw1.top(one);
  t.draw2.top(two);
  t.draw1.pop();
  t.draw2.pop();
  cout << "Your card is the "; one.write_card(); cout << endl;
  cout << "The computer's card is the "; two.write_card(); cout << endl;
  if (one.get_value() == two.get_value()) {
    t.ties.push(one); t.ties.push(two);
    cout << "This round is a tie" << endl;
  } else if (one.get_value() < two.get_value()) {
    t.win2.push(two); t.win2.push(one);
    cout << "Computer wins this round" << endl;
  } else {
    t.win1.push(one); t.win1.push(two);
    cout << "You win this round" << endl;
  }
  restock(t.draw2, t.win2, "computer's");
  restock(t.draw1, t.win1, "your");
}

void score(Table &t)
{
  int total1 = t.draw1.size() + t.win1.size();
  int total2 = t.draw2.size() + t.win1.size();
  cout << "You have " << total1 << " cards" << endl;
  cout << "The computer has " << total2 << " cards" << endl;
  cout << "There are " << t.ties.size() << " cards in the tie pile" << endl;
  cout << (total1 > total2 ? "You win!" : total2 > total1 ? "Computer wins!" : "Tie game") << endl;
}

int main()
{
  Table t;
  Deck d;
  int size;
  d.shuffle();
  cout << "Shuffling cards" << endl;
  do {
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> size;
  } while (size > 26 || size < 1);
  cout << "Dealing cards" << endl;
  while (size-- > 0) {
    t.draw2.push(d.dealCard());
    t.draw1.push(d.dealCard());
  }
  char c = 'y';
  while (c == 'y' && !t.draw1.empty() && !t.draw2.empty()) {
    cout << "Do you want to continue (y/n)? ";
    cin >> c;
    if (c == 'y') play(t);
  }
  score(t);
}
