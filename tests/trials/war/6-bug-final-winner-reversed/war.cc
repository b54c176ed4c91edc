// war.cc by Student
// The card game War for two player (human and PC)
#include "card.h"
#include "stack.h"

// Gives the winner out
void announce(int pc, int human) {
  if (human > pc) cout << "The winner are you. Hearty congratulation!\n";
  else if (pc > human) cout << "The winner is the PC. What a pity!\n";
  else cout << "The game ends undecided.\n";
}

// Turns the staple around
void umdrehen(Stack &ablage, Stack &stapel) {
  for (Card k; !ablage.empty(); ablage.pop()) {
    ablage.top(k);
    stapel.push(k);
    k.write_card();
    cout << " is laid over.\n";
  }
}

int main() {
  Deck deck;
  Stack hS, hA, pS, pA, remis;
  int anzahl = 0;
  deck.shuffle();
  cout << "The cards are mixed. How many cards should everybody become? ";
  cin >> anzahl;
  while (anzahl < 1 || 26 < anzahl) {
    cout << "That goes not. Please give a number from 1 until 26 in: ";
    cin >> anzahl;
  }
  for (int i = 0; i < anzahl; ++i) { pS.push(deck.dealCard()); hS.push(deck.dealCard()); }
  bool weiter = true;
  do {
    char e = 'n';
    cout << "Want you play further (y/n)? ";
    cin >> e;
    weiter = (e == 'y');
    if (weiter) {
      Card h, p;
      hS.top(h); hS.pop(); pS.top(p); pS.pop();
      cout << "You have pulled "; h.write_card();
      cout << ".\nThe PC has pulled "; p.write_card();
      if (h.get_value() > p.get_value()) { cout << ".\nThis round goes to you.\n"; hA.push(h); hA.push(p); }
      else if (h.get_value() < p.get_value()) { cout << ".\nThis round goes to the PC.\n"; pA.push(p); pA.push(h); }
      else { cout << ".\nThis round is undecided.\n"; remis.push(h); remis.push(p); }
      if (pS.empty()) umdrehen(pA, pS);
      if (hS.empty()) umdrehen(hA, hS);
      weiter = !hS.empty() && !pS.empty();
    }
  } while (weiter);
  int human = hS.size() + hA.size(), pc = pS.size() + pA.size();
  cout << "You have " << human << " cards, the PC has " << pc << " cards, on the tie staple lie " << remis.size() << ".\n";
  announce(human, pc);
}
