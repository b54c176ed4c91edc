// Ace High
// CSCI 132 homework 2
// Plays a game of war against the computer.
#include "stack.h"

// how strong a card is
int strength(Card card) {
  if (card.get_value() == Ace) return 14;
  return card.get_value() + 1;
}

// takes the top card and prints it
Card flip(Stack &pile, const char *intro) {
  Card card;
  if (pile.top(card) == success) pile.pop();
  cout << intro;
  card.write_card();
  cout << "\n";
  return card;
}

// refills an empty draw pile
void refill(Stack &draw, Stack &won, const char *whose) {
  if (!draw.empty() || won.empty()) return;
  cout << "Moving " << whose << " win pile to the draw pile\n";
  while (!won.empty()) draw.push(flip(won, "Moving "));
}

int main() {
  Deck deck;
  Stack myDraw, myWon, compDraw, compWon, tied;
  deck.shuffle();

  int count = 0;
  cout << "How many cards each (1-26)? ";
  while (cin >> count && (count < 1 || count > 26)) cout << "It has to be 1 to 26. Try again: ";
  for (int i = 0; i < count; i++) {
    compDraw.push(deck.dealCard());
    myDraw.push(deck.dealCard());
  }

  char reply = 'y';
  while (reply == 'y' && !myDraw.empty() && !compDraw.empty()) {
    cout << "Play a round (y/n)? ";
    if (!(cin >> reply)) reply = 'n';
    if (reply == 'y') {
      Card mine = flip(myDraw, "You drew the ");
      Card theirs = flip(compDraw, "The computer drew the ");
      if (strength(mine) > strength(theirs)) {
        cout << "You won the round!\n";
        myWon.push(mine);
        myWon.push(theirs);
      } else if (strength(mine) < strength(theirs)) {
        cout << "The computer won the round.\n";
        compWon.push(theirs);
        compWon.push(mine);
      } else {
        cout << "It's a tie.\n";
        tied.push(mine);
        tied.push(theirs);
      }
      refill(compDraw, compWon, "the computer's");
      refill(myDraw, myWon, "your");
    }
  }

  int myTotal = myDraw.size() + myWon.size(), compTotal = compDraw.size() + compWon.size();
  cout << "You have " << myTotal << " cards.\nThe computer has " << compTotal << " cards.\n";
  cout << "The tie pile has " << tied.size() << " cards.\n";
  if (myTotal == compTotal) cout << "The game is a draw.\n";
  else cout << (myTotal > compTotal ? "You won the game!\n" : "The computer won the game.\n");
}
