#include <string>
#include "stack.h"
void collect(Stack &pile, Card user, Card comp) { pile.push(user); pile.push(comp); }
void flipPile(string owner, Stack &win, Stack &draw) {
  cout << "Moving " + owner + " win pile to draw pile.\n";
  Card top;
  while (win.top(top) == success) { cout << "Moving "; top.write_card(); cout << "\n"; draw.push(top); win.pop(); }
}
int main() {
  Stack playerDraw, playerWin, cpuDraw, cpuWin, tiePile; Deck deck; int hand; string word;
  cout << "Shuffling cards.\n"; deck.shuffle();
  cout << "How many cards in each hand (not more than 26)? "; cin >> hand;
  while (hand < 1 || hand > 26) { cout << "Please enter a valid number of cards: "; cin >> hand; }
  for (int i = 0; i < hand; i++) { cpuDraw.push(deck.dealCard()); playerDraw.push(deck.dealCard()); }
  cout << "\nDealing cards.\n\nDo you want to begin playing (y/n)? "; cin >> word;
  bool gameOver = word != "y";
  while (!gameOver) {
    Card p, c; playerDraw.top(p); cpuDraw.top(c); playerDraw.pop(); cpuDraw.pop();
    cout << "\nYour card is a "; p.write_card(); cout << "\nThe computer's card is a "; c.write_card();
    if (p.get_value() > c.get_value()) { cout << "\nYou win this round :)\n"; collect(playerWin, p, c); }
    else if (p.get_value() < c.get_value()) { cout << "\nComputer wins this round :(\n"; collect(cpuWin, p, c); }
    else { cout << "\nThis round is a tie.\n"; collect(tiePile, p, c); }
    if (cpuDraw.empty() && !cpuWin.empty()) flipPile("computer's", cpuWin, cpuDraw);
    if (playerDraw.empty() && !playerWin.empty()) flipPile("your", playerWin, playerDraw);
    gameOver = cpuDraw.empty() || playerDraw.empty();
    if (!gameOver) { cout << "Do you want to continue (y/n)? "; cin >> word; gameOver = word != "y"; }
  }
  int p = playerDraw.size() + playerWin.size(), c = cpuDraw.size() + cpuWin.size();
  cout << "You have " << p << " cards.\nThe computer has " << c << " cards.\nThere are " << tiePile.size() << " cards in the tie pile.\n";
  cout << (p > c ? "You win!" : p < c ? "The computer wins!" : "It's a tie!") << endl;
}
