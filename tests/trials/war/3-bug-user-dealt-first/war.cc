/* Student, CSCI 132, Assignment 2: the card game War */
#include "card.h"
#include "stack.h"

void deal(Deck &deck, Stack &first, Stack &second, int n)
{ // alternates the cards
  for (int i = 0; i < n; i++) { first.push(deck.dealCard()); second.push(deck.dealCard()); }
}

void transfer(Stack &a, Stack &b)
{ // a upside down onto b
  Card x;
  while (a.top(x) == success) { cout << "Moving "; x.write_card(); cout << "\n"; b.push(x); a.pop(); }
}

int main()
{
  Deck deck;
  Stack player, playerWins, computer, computerWins, ties;
  int n;
  char go;
  cout << "Shuffling cards.\n";
  deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n > 26 || n < 1) {
    if (n > 26) cout << "That's too many cards.  Please enter a number less than 27: ";
    if (n < 1) cout << "Please enter a number greater than zero: ";
    cin >> n;
  }
  cout << "\nDealing cards.\n\n";
  deal(deck, player, computer, n);
  cout << "Do you want to begin playing (y/n)? ";
  cin >> go;
  bool out = false;
  while (go == 'y' && !out) {
    Card p, c;
    player.top(p); computer.top(c); player.pop(); computer.pop();
    cout << "\nYour card is a "; p.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if (p.get_value() == c.get_value()) { cout << "\nThis round is a tie.\n\n"; ties.push(p); ties.push(c); }
    else if (p.get_value() > c.get_value()) { cout << "\nYou win this round.\n\n"; playerWins.push(p); playerWins.push(c); }
    else { cout << "\nComputer wins this round\n\n"; computerWins.push(c); computerWins.push(p); }
    if (computer.empty() && !computerWins.empty()) { cout << "Moving computer's win pile to draw pile.\n"; transfer(computerWins, computer); }
    if (player.empty() && !playerWins.empty()) { cout << "Moving your win pile to draw pile.\n"; transfer(playerWins, player); }
    out = player.empty() || computer.empty();
    if (!out) { cout << "Do you want to continue (y/n)? "; cin >> go; }
  }
  int p = player.size() + playerWins.size(), c = computer.size() + computerWins.size();
  cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << ties.size() << " cards in the tie pile.\n";
  cout << (p > c ? "You win!\n" : c > p ? "Computer wins!\n" : "Tie game.\n");
}
