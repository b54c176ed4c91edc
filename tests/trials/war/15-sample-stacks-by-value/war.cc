#include "stack.h"
#include "card.h"

// returns the pile upside down, printing as it goes
Stack flipped(Stack pile)
{
  Stack result;
  Card c;
  while (!pile.empty())
    {
      pile.top(c);
      cout << "Moving ";
      c.write_card();
      cout << endl;
      result.push(c);
      pile.pop();
    }
  return result;
}
Stack addTwo(Stack pile, Card first, Card second)
{
  pile.push(first);
  pile.push(second);
  return pile;
}
int countCards(Stack a, Stack b) { return a.size() + b.size(); }

int main()
{
  Stack d1, w1, d2, w2, t, blank;
  Deck deck;
  int n;
  char yn;
  cout << "Shuffling cards." << endl;
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  for (cin >> n; n < 1 || n > 26; cin >> n)
    if (n < 1) cout << "Please enter a number greater than zero: ";
    else cout << "That's too many cards.  Please enter a number less than 27: ";
  cout << "\nDealing cards.\n";
  for (int i = 0; i < n; i++) { d2.push(deck.dealCard()); d1.push(deck.dealCard()); }
  cout << "\nDo you want to begin playing (y/n)? ";
  cin >> yn;
  bool done = (yn == 'n');
  while (!done)
    {
      Card c1, c2;
      d1.top(c1); d1.pop(); d2.top(c2); d2.pop();
      cout << "\nYour card is a "; c1.write_card();
      cout << "\nThe computer's card is a "; c2.write_card();
      if (c1.get_value() > c2.get_value()) { w1 = addTwo(w1, c1, c2); cout << "\nYou win this round.\n"; }
      else if (c2.get_value() > c1.get_value()) { w2 = addTwo(w2, c2, c1); cout << "\nComputer wins this round\n"; }
      else { t = addTwo(t, c1, c2); cout << "\nThis round is a tie.\n"; }
      if (d2.empty() && !w2.empty()) { cout << "Moving computer's win pile to draw pile.\n"; d2 = flipped(w2); w2 = blank; }
      if (d1.empty() && !w1.empty()) { cout << "Moving your win pile to draw pile.\n"; d1 = flipped(w1); w1 = blank; }
      if (d1.empty() || d2.empty()) done = true;
      else { cout << "Do you want to continue (y/n)? "; cin >> yn; done = (yn == 'n'); }
    }
  cout << "\nYou have " << countCards(d1, w1) << " cards.\nThe computer has " << countCards(d2, w2) << " cards.\n";
  cout << "There are " << t.size() << " cards in the tie pile.\n";
  if (countCards(d1, w1) > countCards(d2, w2)) cout << "You win!\n";
  else if (countCards(d1, w1) < countCards(d2, w2)) cout << "Computer wins.\n";
  else cout << "It's a draw.\n";
}
