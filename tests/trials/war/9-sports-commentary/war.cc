// Student - War, live from the arena
#include "card.h"
#include "stack.h"
struct Team { Stack deck, bench; };
int score(Team t) { return t.deck.size() + t.bench.size(); }
Card play(Team &t) { Card c; t.deck.top(c); t.deck.pop(); return c; }
void subs(Team &t, const char *n) {
  if (t.deck.empty() == false) return;
  while (t.bench.empty() == false) {
    Card c; t.bench.top(c); t.bench.pop(); t.deck.push(c);
    cout << "Off the bench for " << n << ": "; c.write_card(); cout << endl;
  }
}
int main() {
  Team you, cpu; Stack box; Deck d; int n; char go;
  d.shuffle();
  cout << "Good evening sports fans! How many cards a side tonight? ";
  cin >> n;
  while (!(n >= 1 && n <= 26)) { cout << "Flag on the play! League rules say 1 to 26: "; cin >> n; }
  for (int i = 0; i != n; i++) { cpu.deck.push(d.dealCard()); you.deck.push(d.dealCard()); }
  bool whistle = false;
  do {
    cout << "Run a play (y/n)? "; go = 'n'; cin >> go;
    if (go == 'y') {
      Card c = play(cpu), y = play(you);
      cout << "The computer opens with the "; c.write_card();
      cout << "... and the player comes back with the "; y.write_card(); cout << "!" << endl;
      if (y.get_value() > c.get_value()) { you.bench.push(y); you.bench.push(c); cout << "Player scores!" << endl; }
      else if (y.get_value() < c.get_value()) { cpu.bench.push(c); cpu.bench.push(y); cout << "Computer scores!" << endl; }
      else { box.push(c); box.push(y); cout << "Deadlocked! Both go to the penalty box." << endl; }
      subs(cpu, "the computer"); subs(you, "the player");
    }
    whistle = go != 'y' || score(you) == 0 || score(cpu) == 0;
  } while (!whistle);
  cout << "There's the final whistle! ";
  if (score(you) > score(cpu)) cout << "Player beats computer " << score(you) << "-" << score(cpu);
  else if (score(you) < score(cpu)) cout << "Computer beats player " << score(cpu) << "-" << score(you);
  else cout << "It ends in a draw, " << score(you) << "-" << score(cpu);
  cout << ", with " << box.size() << " tied cards in the box." << endl;
}
