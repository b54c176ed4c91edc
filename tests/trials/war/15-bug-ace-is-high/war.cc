#include "stack.h"
// Post: returns how strong the card is
int strength(Card c) { if (c.get_value() == Ace) return 14; return c.get_value() + 1; }
Card draw(Stack &s) { Card c; if (s.top(c) == success) s.pop(); return c; }
int main() {
  Stack mine, mineWon, theirs, theirsWon, tied;
  Deck deck; deck.shuffle();
  cout << "~~~ War ~~~\nHow many cards for each of us? ";
  int n; cin >> n;
  while (n < 1 || n > 26) { cout << "Keep it between 1 and 26: "; cin >> n; }
  for (int i = 0; i < n; i++) { theirs.push(deck.dealCard()); mine.push(deck.dealCard()); }
  bool done = false;
  while (!done) {
    char a; cout << "Ready for the next card (y/n)? "; cin >> a;
    if (a == 'y') {
      Card m = draw(mine), t = draw(theirs);
      cout << "You drew the "; m.write_card(); cout << " and the computer drew the "; t.write_card(); cout << ".\n";
      if (strength(m) > strength(t)) { cout << "You won the battle.\n"; mineWon.push(m); mineWon.push(t); }
      else if (strength(m) < strength(t)) { cout << "The computer won the battle.\n"; theirsWon.push(t); theirsWon.push(m); }
      else { cout << "The battle was a tie.\n"; tied.push(m); tied.push(t); }
      if (theirs.empty()) while (!theirsWon.empty()) { t = draw(theirsWon); theirs.push(t); cout << "Computer moves "; t.write_card(); cout << "\n"; }
      if (mine.empty()) while (!mineWon.empty()) { m = draw(mineWon); mine.push(m); cout << "You move "; m.write_card(); cout << "\n"; }
    }
    done = a != 'y' || mine.empty() || theirs.empty();
  }
  int x = mine.size() + mineWon.size(), y = theirs.size() + theirsWon.size();
  cout << "Your cards: " << x << ", computer's cards: " << y << ", tie pile: " << tied.size() << "\n";
  if (x > y) cout << "You won the war!\n"; else if (y > x) cout << "The computer won the war!\n"; else cout << "The war was a tie.\n";
}
