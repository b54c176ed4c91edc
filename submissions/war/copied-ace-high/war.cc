// Copied Ace High
// CSCI 132 homework 2
// Plays a game of war against the computer.
#include "stack.h"

// turns a card into a number
int rankOf(Card card) {
  if (card.get_value() == Ace) return 14;
  return card.get_value() + 1;
}

// takes the top card and prints it
Card reveal(Stack &pile, const char *intro) {
  Card card;
  if (pile.top(card) == success) pile.pop();
  cout << intro;
  card.write_card();
  cout << "\n";
  return card;
}

// refills an empty draw pile
void reload(Stack &draw, Stack &won, const char *whose) {
  if (!draw.empty() || won.empty()) return;
  cout << "Moving " << whose << " win pile to the draw pile\n";
  while (!won.empty()) draw.push(reveal(won, "Moving "));
}

int main() {
  Deck deck;
  Stack hand, winnings, botHand, botWinnings, tied;
  deck.shuffle();

  int count = 0;
  cout << "How many cards each (1-26)? ";
  while (cin >> count && (count < 1 || count > 26)) cout << "It has to be 1 to 26. Try again: ";
  for (int i = 0; i < count; i++) {
    botHand.push(deck.dealCard());
    hand.push(deck.dealCard());
  }

  char reply = 'y';
  while (reply == 'y' && !hand.empty() && !botHand.empty()) {
    cout << "Another round (y/n)? ";
    if (!(cin >> reply)) reply = 'n';
    if (reply == 'y') {
      Card mine = reveal(hand, "Your card: ");
      Card theirs = reveal(botHand, "Computer card: ");
      if (rankOf(mine) > rankOf(theirs)) {
        cout << "You won the round!\n";
        winnings.push(mine);
        winnings.push(theirs);
      } else if (rankOf(mine) < rankOf(theirs)) {
        cout << "The computer won the round.\n";
        botWinnings.push(theirs);
        botWinnings.push(mine);
      } else {
        cout << "It's a tie.\n";
        tied.push(mine);
        tied.push(theirs);
      }
      reload(botHand, botWinnings, "the computer's");
      reload(hand, winnings, "your");
    }
  }

  int myTotal = hand.size() + winnings.size(), compTotal = botHand.size() + botWinnings.size();
  cout << "You have " << myTotal << " cards.\nThe computer has " << compTotal << " cards.\n";
  cout << "The tie pile has " << tied.size() << " cards.\n";
  if (myTotal == compTotal) cout << "The game is a draw.\n";
  else cout << (myTotal > compTotal ? "You won the game!\n" : "The computer won the game.\n");
}
