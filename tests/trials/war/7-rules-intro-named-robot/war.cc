// Assignment 2 - Student
// You play against a robot called WarBot.
#include <string>
#include "stack.h"
#include "card.h"

const string BOT = "WarBot 3000";
const string LINE = "~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~";

void instructions() {
  cout << LINE << "\nHOW TO PLAY\n"
       << " 1. You and " << BOT << " each flip a card.\n"
       << " 2. If your card is higher, you win the round.\n"
       << " 3. If it is lower, " << BOT << " wins the round.\n"
       << " 4. A tie sends both cards to the tie pile.\n"
       << " 5. King is highest and Ace is lowest.\n" << LINE << "\n";
}

Error_code shift(Stack &from, Stack &to, Card &moved) {
  Error_code e = from.top(moved);
  if (e == success) e = to.push(moved);
  if (e == success) e = from.pop();
  return e;
}

int main() {
  Stack youDraw, youWin, botDraw, botWin, ties;
  Deck deck;
  Card y, b;
  int hand;
  instructions();
  deck.shuffle();
  bool valid = false;
  while (!valid) {
    cout << "Cards in each hand: ";
    cin >> hand;
    valid = hand >= 1 && hand <= 26;
    if (!valid) cout << "DOES NOT COMPUTE. I need 1 to 26.\n";
  }
  for (int j = 0; j < hand; j++) { botDraw.push(deck.dealCard()); youDraw.push(deck.dealCard()); }
  bool gameOver = false;
  while (!gameOver) {
    char choice;
    cout << "(y) flip a card\n(n) end the game\nYour choice: ";
    cin >> choice;
    if (choice == 'y') {
      youDraw.top(y);
      botDraw.top(b);
      cout << LINE << "\nYou put down "; y.write_card();
      cout << "\n" << BOT << " puts down "; b.write_card(); cout << "\n";
      if (y.get_value() > b.get_value()) { shift(youDraw, youWin, y); shift(botDraw, youWin, b); cout << "Both cards go to your win pile.\n"; }
      else if (y.get_value() < b.get_value()) { shift(botDraw, botWin, b); shift(youDraw, botWin, y); cout << "Both cards go to " << BOT << "'s win pile. Beep boop!\n"; }
      else { shift(youDraw, ties, y); shift(botDraw, ties, b); cout << "Both cards go to the tie pile.\n"; }
      if (botDraw.empty()) while (shift(botWin, botDraw, b) == success) { cout << BOT << " reuses "; b.write_card(); cout << "\n"; }
      if (youDraw.empty()) while (shift(youWin, youDraw, y) == success) { cout << "You reuse "; y.write_card(); cout << "\n"; }
    }
    gameOver = choice != 'y' || youDraw.empty() || botDraw.empty();
  }
  int you = youDraw.size() + youWin.size(), bot = botDraw.size() + botWin.size();
  cout << LINE << "\nYou ended with " << you << " cards\n" << BOT << " ended with " << bot << " cards\nThe tie pile ended with " << ties.size() << " cards\n";
  if (you > bot) cout << BOT << " has been defeated!\n";
  else if (bot > you) cout << "You have been defeated!\n";
  else cout << "Neither side was defeated. It's a tie.\n";
}
