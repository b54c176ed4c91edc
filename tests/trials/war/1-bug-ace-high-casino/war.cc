// Casino War - Student
#include "stack.h"

// how strong a card is
int power(const Card &c) { return c.get_value() == Ace ? 14 : c.get_value() + 1; }

void rerack(Stack &chips, Stack &shoe, const char *seat) {
  if (shoe.empty() && !chips.empty()) {
    cout << "$ Re-racking " << seat << " winnings $" << endl;
    Card c;
    while (success == chips.top(c)) {
      cout << "    sliding over the "; c.write_card(); cout << endl;
      shoe.push(c);
      chips.pop();
    }
  }
}

int main() {
  cout << "$$$$$$$$$$$$$$$$$$$$$$$$\n$  WELCOME TO CASINO WAR\n$$$$$$$$$$$$$$$$$$$$$$$$\n";
  Deck deck;
  deck.shuffle();
  Stack guest, guestChips, house, houseChips, muck;
  int buyIn;
  cout << "How many cards would you like to buy in for? ";
  while (cin >> buyIn && (buyIn > 26 || buyIn < 1)) cout << "Table limits are 1 to 26. How many? ";
  for (int c = 0; c < buyIn; c++) {
    house.push(deck.dealCard());
    guest.push(deck.dealCard());
  }
  for (bool seated = true; seated;) {
    char bet = 'n';
    cout << "\nFeeling lucky (y/n)? ";
    cin >> bet;
    seated = (bet == 'y');
    if (seated) {
      Card g, h;
      guest.top(g), guest.pop();
      house.top(h), house.pop();
      cout << "You show "; g.write_card();
      cout << "\nDealer shows "; h.write_card();
      if (power(g) > power(h)) { cout << "\nYou win the pot!\n"; guestChips.push(g); guestChips.push(h); }
      else if (power(g) < power(h)) { cout << "\nDealer wins the pot.\n"; houseChips.push(h); houseChips.push(g); }
      else { cout << "\nPush.\n"; muck.push(g); muck.push(h); }
      rerack(houseChips, house, "the dealer's");
      rerack(guestChips, guest, "your");
      seated = !(guest.empty() || house.empty());
    }
  }
  int g = guest.size() + guestChips.size(), h = house.size() + houseChips.size();
  cout << "\nYou cash out with " << g << " cards. The dealer keeps " << h << ". Pushed cards: " << muck.size() << endl;
  cout << (g > h ? "Jackpot, you win!" : g < h ? "The dealer wins." : "You broke even.") << endl;
}
