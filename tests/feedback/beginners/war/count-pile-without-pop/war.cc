#include <iostream>
#include "stack.h"
#include "card.h"
using namespace std;

// Post: returns how many cards are in the pile
int countCards(Stack pile)
{
  unsigned total = 0;
  Card c;
  while (pile.top(c) == success)
    total++;
  return total;
}

// Post: the top card is removed and shown
Card flip(Stack &pile, string intro)
{
  Card c;
  pile.top(c);
  pile.pop();
  cout << intro;
  c.write_card();
  cout << endl;
  return c;
}

int main()
{
  Stack draw[2], win[2], tie;
  Deck d;
  d.shuffle();
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  int hand;
  while (cin >> hand && (hand > 26 || hand <= 0))
    cout << "Please enter a number from 1 to 26: ";
  cout << "Dealing cards.\n";
  for (int i = 0; i < 2 * hand; i++)
    draw[i % 2].push(d.dealCard());
  string reply;
  cout << "Do you want to begin playing (y/n)? ";
  while (!draw[0].empty() && !draw[1].empty() && cin >> reply && reply == "y") {
    Card c[2];
    c[1] = flip(draw[1], "Your card is a ");
    c[0] = flip(draw[0], "The computer's card is a ");
    if (c[0].get_value() == c[1].get_value()) {
      cout << "This round is a tie.\n";
      tie.push(c[0]);
      tie.push(c[1]);
    } else {
      int w = c[1].get_value() > c[0].get_value();
      cout << (w ? "You win this round.\n" : "Computer wins this round\n");
      win[w].push(c[w]);
      win[w].push(c[1 - w]);
    }
    for (int p = 0; p < 2; p++)
      if (draw[p].empty() && !win[p].empty()) {
        cout << "Moving " << (p ? "your" : "computer's") << " win pile to draw pile.\n";
        while (!win[p].empty())
          draw[p].push(flip(win[p], "Moving "));
      }
    if (!draw[0].empty() && !draw[1].empty())
      cout << "Do you want to continue (y/n)? ";
  }
  int you = countCards(draw[1]) + countCards(win[1]);
  int comp = countCards(draw[0]) + countCards(win[0]);
  cout << "You have " << you << " cards.\nThe computer has " << comp << " cards.\n";
  cout << "There are " << countCards(tie) << " cards in the tie pile.\n";
  if (you > comp) cout << "You win!\n";
  else if (comp > you) cout << "Computer wins!\n";
  else cout << "Tie game!\n";
  return 0;
}
