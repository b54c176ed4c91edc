// war.cc, A. Student
#include "stack.h"
#include "card.h"

void printCard(const char *label, Card c) { cout << label; c.write_card(); cout << "\n"; }

void upsideDown(Stack &win, Stack &draw) {
  while (win.size()) {
    Card c;
    win.top(c);
    printCard("Moving ", c);
    win.pop();
    draw.push(c);
  }
}

int main() {
  Stack pDraw, pWins, cDraw, cWins, tied;
  Deck cards;
  cards.shuffle();
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  int count;
  cin >> count;
  while (count <= 0 || count > 26) {
    cout << "Must be from 1 to 26, try again: ";
    cin >> count;
  }
  cout << "Dealing cards.\n";
  for (int i = 0; i < count; i++) {
    cDraw.push(cards.dealCard());
    pDraw.push(cards.dealCard());
  }
  char ch;
  bool empty = false;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ch;
  while (ch != 'n' && !empty) {
    Card p, c;
    pDraw.top(p);
    cDraw.top(c);
    printCard("Your card is a ", p);
    printCard("The computer's card is a ", c);
    if (p.get_value() > c.get_value()) {
      pWins.push(p); pDraw.pop();
      pWins.push(c); cDraw.pop();
      cout << "You win this round.\n\n";
    } else if (p.get_value() < c.get_value()) {
      cWins.push(c); cDraw.pop();
      cWins.push(p); pDraw.pop();
      cout << "Computer wins this round.\n\n";
    } else {
      tied.push(p); pDraw.pop();
      tied.push(c);
      cout << "This round is a tie.\n\n";
    }
    if (cDraw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; upsideDown(cWins, cDraw); }
    if (pDraw.empty()) { cout << "Moving your win pile to draw pile.\n"; upsideDown(pWins, pDraw); }
    empty = pDraw.empty() || cDraw.empty();
    if (!empty) { cout << "Do you want to continue (y/n)? "; cin >> ch; }
  }
  int ps = pDraw.size() + pWins.size(), cs = cDraw.size() + cWins.size();
  if (ps > cs) cout << "You win!\n";
  else if (ps < cs) cout << "You lose.\n";
  else cout << "The game is tied.\n";
  cout << "You have " << ps << " cards.\nThe computer has " << cs << " cards.\nThere are " << tied.size() << " cards in the tie pile.\n";
}
