// War card game
// Student, Feb 13 2014
#include "stack.h"
#include "card.h"

// gives the number a card is worth
int points(Card c) {
  switch (c.get_value()) {
    case Ace: return 14;
    case King: return 13;
    case Queen: return 12;
    case Jack: return 11;
    default: return c.get_value() + 1;
  }
}

void refill(Stack &d, Stack &w, const char *msg) {
  if (d.empty() && !w.empty()) {
    cout << msg << endl;
    int k = w.size();
    for (int j = 0; j < k; j++) {
      Card c; w.top(c); w.pop(); d.push(c);
      cout << "Transferring "; c.write_card(); cout << endl;
    }
  }
}

int main() {
  Stack pDraw, pWin, cDraw, cWin, tie;
  Deck deck;
  deck.shuffle();
  int num;
  cout << "Welcome to War!\nHow many cards each? ";
  cin >> num;
  while (num < 1 || num > 26) { cout << "It has to be from 1 to 26: "; cin >> num; }
  for (int i = 0; i < num; i++) { cDraw.push(deck.dealCard()); pDraw.push(deck.dealCard()); }
  char go;
  cout << "Start? (y/n) "; cin >> go;
  while (go == 'y') {
    Card p, c;
    pDraw.top(p); pDraw.pop(); cDraw.top(c); cDraw.pop();
    cout << "\nYou drew: "; p.write_card();
    cout << "\nComputer drew: "; c.write_card();
    if (points(p) > points(c)) { cout << "\nYou won the round!\n"; pWin.push(p); pWin.push(c); }
    else if (points(p) < points(c)) { cout << "\nThe computer won the round!\n"; cWin.push(c); cWin.push(p); }
    else { cout << "\nTie round!\n"; tie.push(p); tie.push(c); }
    refill(cDraw, cWin, "Refilling the computer's draw pile");
    refill(pDraw, pWin, "Refilling your draw pile");
    go = 'n';
    if (!pDraw.empty() && !cDraw.empty()) { cout << "Keep playing? (y/n) "; cin >> go; }
  }
  int you = pDraw.size() + pWin.size(), comp = cDraw.size() + cWin.size();
  cout << "\nYour cards: " << you << "\nComputer's cards: " << comp << "\nTied cards: " << tie.size() << endl;
  if (you > comp) cout << "You won the game!\n";
  else if (comp > you) cout << "The computer won the game!\n";
  else cout << "Nobody won the game.\n";
}
