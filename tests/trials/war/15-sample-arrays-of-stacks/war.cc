#include "stack.h"
enum { COMP, USER };
int main() {
  Stack draw[2], win[2], tie;
  const char *owner[2] = {"computer's", "your"};
  const char *roundMsg[2] = {"Computer wins this round", "You win this round."};
  const char *outMsg[2] = {"Computer has no cards left.", "You have no cards left."};
  Deck deck;
  int n;
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  deck.shuffle();
  cin >> n;
  while (n < 1 || n > 26) { cout << "Please enter a number greater than zero and less than 27: "; cin >> n; }
  cout << "\nDealing cards.\n\n";
  for (int i = 0; i < n * 2; i++) draw[i % 2].push(deck.dealCard());
  bool end = false;
  for (int r = 0; !end; r++) {
    char ch;
    cout << "Do you want to " << (r ? "continue" : "begin playing") << " (y/n)? ";
    cin >> ch;
    if (ch != 'y') { end = true; continue; }
    Card up[2];
    for (int p = 0; p < 2; p++) { draw[p].top(up[p]); draw[p].pop(); }
    cout << "\nYour card is a "; up[USER].write_card();
    cout << "\nThe computer's card is a "; up[COMP].write_card();
    cout << endl;
    if (up[0].get_value() == up[1].get_value()) {
      tie.push(up[0]); tie.push(up[1]);
      cout << "This round is a tie.\n\n";
    } else {
      int w = up[USER].get_value() > up[COMP].get_value() ? USER : COMP;
      win[w].push(up[w]); win[w].push(up[1 - w]);
      cout << roundMsg[w] << "\n\n";
    }
    for (int p = 0; p < 2; p++) {
      if (!draw[p].empty()) continue;
      if (win[p].empty()) { cout << outMsg[p] << endl; end = true; }
      else cout << "Moving " << owner[p] << " win pile to draw pile.\n";
      Card c;
      while (win[p].top(c) == success) { win[p].pop(); draw[p].push(c); cout << "Moving "; c.write_card(); cout << endl; }
    }
  }
  int t[2] = {draw[0].size() + win[0].size(), draw[1].size() + win[1].size()};
  cout << "\nYou have " << t[USER] << " cards.\nThe computer has " << t[COMP] << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
  cout << (t[USER] > t[COMP] ? "You win!" : t[USER] < t[COMP] ? "Computer wins!" : "No winner: tie.") << endl;
}
