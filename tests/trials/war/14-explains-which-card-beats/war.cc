#include <string>
#include "card.h"
#include "stack.h"
Card take(Stack &s) { Card c; if (s.top(c) == underflow) cerr << "Stack was empty!\n"; s.pop(); return c; }
void put(Stack &s, Card c) { if (s.push(c) == overflow) cerr << "Stack was full!\n"; }
void beats(Card a, Card b) { a.write_value(); cout << " beats "; b.write_value(); }
void turnOver(Stack &w, Stack &d, string s) {
  while (!w.empty()) { Card c = take(w); put(d, c); cout << "The "; c.write_card(); cout << " goes back in " << s << " hand.\n"; }
}
int main() {
  cout << "Let's play War. High card wins the round, and aces are low.\n";
  Deck d; d.shuffle();
  Stack a, aw, b, bw, t;
  int n; bool good = false;
  while (!good) {
    cout << "How many cards do we each get? "; if (!(cin >> n)) return 0;
    if (n > 26) cout << "The deck isn't that big.\n";
    else if (n < 1) cout << "We need at least one.\n";
    else good = true;
  }
  for (; n > 0; n--) { put(b, d.dealCard()); put(a, d.dealCard()); }
  string yn;
  cout << "Shall we start? (y/n) "; cin >> yn;
  bool on = yn[0] == 'y';
  while (on) {
    Card x = take(a), y = take(b);
    cout << "You have the "; x.write_card(); cout << ".\nThe computer has the "; y.write_card(); cout << ".\n";
    if (x.get_value() > y.get_value()) { beats(x, y); cout << ", so you get the cards.\n"; put(aw, x); put(aw, y); }
    else if (x.get_value() < y.get_value()) { beats(y, x); cout << ", so the computer gets the cards.\n"; put(bw, y); put(bw, x); }
    else { cout << "It's a tie, so no one gets the cards.\n"; put(t, x); put(t, y); }
    if (b.empty()) turnOver(bw, b, "the computer's");
    if (a.empty()) turnOver(aw, a, "your");
    if (a.empty() || b.empty()) on = false;
    else { cout << "Another? (y/n) "; yn = "n"; cin >> yn; on = yn[0] == 'y'; }
  }
  int u = a.size() + aw.size(), c = b.size() + bw.size();
  cout << "That leaves " << c << " for the computer, " << u << " for you, and " << t.size() << " in the tie pile.\n";
  if (u > c) cout << "So you win by " << u - c << "!\n";
  else if (c > u) cout << "So the computer wins by " << c - u << "!\n";
  else cout << "So it's a tie!\n";
}
