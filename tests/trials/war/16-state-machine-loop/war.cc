#include "stack.h"
#include "card.h"
enum State { ASK, FIGHT, REFILL, END };
int main() {
  Stack p1d, p1w, p2d, p2w, out;
  Deck d;
  Card a, b;
  int n = 0;
  char ch;
  d.shuffle();
  cout << "Player 1 is you. Player 2 is the computer.\nDeal how many? ";
  cin >> n;
  while (n > 26 || n < 1) { cout << "Bad input. Deal how many? "; cin >> n; }
  for (int i = 0; i < n; i++) { p2d.push(d.dealCard()); p1d.push(d.dealCard()); }
  State s = ASK;
  while (s != END) {
    switch (s) {
    case ASK:
      cout << "Go on? y/n ";
      cin >> ch;
      s = (ch == 'y') ? FIGHT : END;
      break;
    case FIGHT:
      p1d.top(a); p2d.top(b); p1d.pop(); p2d.pop();
      cout << "Player 1: "; a.write_card(); cout << "\nPlayer 2: "; b.write_card(); cout << endl;
      if (a.get_value() > b.get_value()) { p1w.push(a); p1w.push(b); cout << "Player 1 wins the battle\n"; }
      else if (a.get_value() < b.get_value()) { p2w.push(b); p2w.push(a); cout << "Player 2 wins the battle\n"; }
      else { out.push(a); out.push(b); cout << "The battle is tied\n"; }
      s = REFILL;
      break;
    case REFILL:
      if (p2d.empty())
        for (; !p2w.empty(); p2w.pop()) { p2w.top(b); p2d.push(b); cout << "Player 2 refills with "; b.write_card(); cout << endl; }
      if (p1d.empty())
        for (; !p1w.empty(); p1w.pop()) { p1w.top(a); p1d.push(a); cout << "Player 1 refills with "; a.write_card(); cout << endl; }
      s = (p1d.empty() || p2d.empty()) ? END : ASK;
      break;
    default:
      break;
    }
  }
  int t1 = p1d.size() + p1w.size(), t2 = p2d.size() + p2w.size();
  cout << "Player 1 has " << t1 << " cards\nPlayer 2 has " << t2 << " cards\nTie pile has " << out.size() << " cards\n";
  if (t1 == t2) cout << "The war is tied\n";
  else cout << "Player " << (t1 > t2 ? 1 : 2) << " wins the war\n";
}
