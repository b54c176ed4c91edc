// Student. War, with a little suspense (usleep).
#include <unistd.h>
#include "stack.h"
#include "card.h"

void dots(const char *text) {
  cout << text << flush;
  for (int i = 0; i < 3; i++) { usleep(10000); cout << '.' << flush; }
  cout << ' ';
}
Card reveal(Stack &s, const char *text) {
  Card c;
  s.top(c); s.pop();
  dots(text);
  c.write_card();
  cout << "!\n";
  return c;
}
void gather(Stack &won, Stack &draw, const char *text) {
  dots(text);
  cout << endl;
  Card c;
  while (!won.empty()) { won.top(c); draw.push(c); won.pop(); cout << "  moved "; c.write_card(); cout << endl; }
}
int main() {
  Deck deck;
  Stack mine, mineWon, theirs, theirsWon, ties;
  dots("Shuffling"); deck.shuffle(); cout << "done\n";
  int amount;
  cout << "How many cards do you want (26 at most)? ";
  for (cin >> amount; amount < 1 || amount > 26; cin >> amount) cout << "Can't deal " << amount << ". How many? ";
  dots("Dealing");
  for (int i = 0; i < amount; i++) { theirs.push(deck.dealCard()); mine.push(deck.dealCard()); }
  cout << "done\nAre you ready (y/n)? ";
  char ok; cin >> ok;
  bool alive = true;
  while (alive && ok == 'y') {
    Card m = reveal(mine, "Your card is");
    Card t = reveal(theirs, "Your opponent's card is");
    dots("And the round goes to");
    if (m.get_value() > t.get_value()) { cout << "YOU\n"; mineWon.push(m); mineWon.push(t); }
    else if (m.get_value() < t.get_value()) { cout << "YOUR OPPONENT\n"; theirsWon.push(t); theirsWon.push(m); }
    else { cout << "NOBODY (tie)\n"; ties.push(m); ties.push(t); }
    if (theirs.empty() && !theirsWon.empty()) gather(theirsWon, theirs, "Your opponent gathers the win pile");
    if (mine.empty() && !mineWon.empty()) gather(mineWon, mine, "You gather your win pile");
    alive = !mine.empty() && !theirs.empty();
    if (alive) { cout << "\nAnother (y/n)? "; cin >> ok; }
  }
  int a = mine.size() + mineWon.size(), b = theirs.size() + theirsWon.size();
  dots("Counting");
  cout << "\n" << a << " cards for you\n" << b << " cards for your opponent\n" << ties.size() << " cards in the tie pile\n";
  dots("The winner is");
  cout << (a > b ? "YOU!" : a < b ? "YOUR OPPONENT!" : "nobody, it's a tie.") << "\nPress Enter to exit.";
  cin.ignore(100, '\n');
  cin.get();
}
