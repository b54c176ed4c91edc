// Assignment 2: War
#include "stack.h"
Stack draws[2], wins[2], tiePile;   // 0 = computer, 1 = you

void shuffleCards(Deck deck) {
  cout << "Shuffling cards." << endl;
  deck.shuffle();
}
void dealCards(Deck &deck) {
  int n;
  cout << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  if (n < 1 || n > 26) { cout << "That is not allowed." << endl; if (cin) dealCards(deck); return; }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++)
    for (int who = 0; who < 2; who++) draws[who].push(deck.dealCard());
}
int cardsOf(int who) { return draws[who].size() + wins[who].size(); }
void oneRound() {
  Card c[2];
  for (int who = 1; who >= 0; who--) {
    draws[who].top(c[who]); draws[who].pop();
    cout << (who ? "Your" : "The computer's") << " card is a "; c[who].write_card(); cout << endl;
  }
  int w = c[1].get_value() > c[0].get_value() ? 1 : 0;
  if (c[0].get_value() == c[1].get_value()) { tiePile.push(c[0]); tiePile.push(c[1]); cout << "This round is a tie." << endl; }
  else { wins[w].push(c[w]); wins[w].push(c[1 - w]); cout << (w ? "You win" : "Computer wins") << " this round." << endl; }
  for (int who = 0; who < 2; who++) {
    if (!draws[who].empty() || wins[who].empty()) continue;
    cout << "Moving " << (who ? "your" : "computer's") << " win pile to draw pile." << endl;
    for (Card m; wins[who].top(m) == success; wins[who].pop()) { draws[who].push(m); cout << "Moving "; m.write_card(); cout << endl; }
  }
}
int main() {
  Deck deck;
  shuffleCards(deck);
  dealCards(deck);
  char r = 'y';
  while (r == 'y' && cardsOf(0) && cardsOf(1)) {
    cout << "Do you want to play this round (y/n)? ";
    cin >> r;
    if (r == 'y') oneRound();
  }
  cout << "You have " << cardsOf(1) << " cards.\nThe computer has " << cardsOf(0) << " cards.\nThere are " << tiePile.size() << " cards in the tie pile." << endl;
  cout << (cardsOf(1) > cardsOf(0) ? "You win!" : cardsOf(1) < cardsOf(0) ? "The computer wins!" : "Nobody wins!") << endl;
}
