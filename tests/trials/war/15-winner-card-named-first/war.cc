#include "stack.h"
void beats(const char *a, Card x, const char *verb, const char *b, Card y) {
  cout << a; x.write_card(); cout << verb << b; y.write_card(); cout << ".\n";
}
bool ready(Stack &draw, Stack &win, const char *name) {
  if (draw.empty()) {
    Stack_entry e;
    while (win.top(e) == success) {
      cout << "Returning "; e.write_card(); cout << " to " << name << " draw pile.\n";
      draw.push(e); win.pop();
    }
  }
  return !draw.empty();
}
int main() {
  Stack ud, uw, cd, cw, out;
  Deck deck;
  deck.shuffle();
  int n;
  cout << "How big should the hands be? ";
  cin >> n;
  while (n < 1 || n > 26) { cout << "A hand has at least 1 and at most 26 cards. How big? "; cin >> n; }
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); ud.push(deck.dealCard()); }
  bool cOk = true, uOk = true, wants = true;
  while (cOk && uOk && wants) {
    char r;
    cout << "Continue (y/n)? "; cin >> r;
    wants = r == 'y';
    if (wants) {
      Card u, c;
      ud.top(u); cd.top(c); ud.pop(); cd.pop();
      if (u.get_value() > c.get_value()) { beats("Your ", u, " beats ", "the computer's ", c); uw.push(u); uw.push(c); }
      else if (c.get_value() > u.get_value()) { beats("The computer's ", c, " beats ", "your ", u); cw.push(c); cw.push(u); }
      else { beats("Your ", u, " ties with ", "the computer's ", c); out.push(u); out.push(c); }
      cOk = ready(cd, cw, "the computer's");
      uOk = ready(ud, uw, "your");
    }
  }
  int u = ud.size() + uw.size(), c = cd.size() + cw.size();
  if (u > c) cout << "You win, " << u << " cards to " << c << ".\n";
  else if (c > u) cout << "The computer wins, " << c << " cards to " << u << ".\n";
  else cout << "It's a tie at " << u << " cards each.\n";
  cout << "(" << out.size() << " in the tie pile)\n";
}
