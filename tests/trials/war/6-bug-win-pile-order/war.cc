// Student, Assignment 2: War
#include "stack.h"
#include "card.h"

// puts the two cards from the table on a pile
void collect(Stack &pile, Card player, Card computer)
{
  pile.push(player);
  pile.push(computer);
}

// turns the win pile over
void flipPile(Stack &win, Stack &draw)
{
  Card next;
  while (win.top(next) != underflow)
    {
      cout << "Moving ";
      next.write_card();
      cout << endl;
      draw.push(next);
      win.pop();
    }
}

int main()
{
  Stack playerDraw, playerWin, computerDraw, computerWin, tie;
  Deck cards;
  Card player, computer;
  int handSize;
  char response;
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  cards.shuffle();
  for (cin >> handSize; handSize < 1 || handSize > 26; cin >> handSize)
    cout << "Please enter a number from 1 to 26: ";
  cout << "\nDealing cards.\n";
  for (int i = 0; i < handSize; i++)
    {
      computerDraw.push(cards.dealCard());
      playerDraw.push(cards.dealCard());
    }
  cout << "\nDo you want to begin playing (y/n)? ";
  cin >> response;
  while (response == 'y')
    {
      playerDraw.top(player); playerDraw.pop();
      computerDraw.top(computer); computerDraw.pop();
      cout << "\nYour card is a "; player.write_card();
      cout << "\nThe computer's card is a "; computer.write_card();
      if (player.get_value() > computer.get_value())
        { cout << "\nYou win this round.\n"; collect(playerWin, player, computer); }
      else if (player.get_value() < computer.get_value())
        { cout << "\nComputer wins this round\n"; collect(computerWin, player, computer); }
      else
        { cout << "\nThis round is a tie.\n"; collect(tie, player, computer); }
      if (computerDraw.empty() && !computerWin.empty())
        { cout << "Moving computer's win pile to draw pile.\n"; flipPile(computerWin, computerDraw); }
      if (playerDraw.empty() && !playerWin.empty())
        { cout << "Moving your win pile to draw pile.\n"; flipPile(playerWin, playerDraw); }
      response = 'n';
      if (!playerDraw.empty() && !computerDraw.empty())
        { cout << "\nDo you want to continue (y/n)? "; cin >> response; }
    }
  int p = playerDraw.size() + playerWin.size(), c = computerDraw.size() + computerWin.size();
  cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
  cout << (p > c ? "You win!" : p < c ? "The computer wins!" : "It's a tie!") << endl;
}
