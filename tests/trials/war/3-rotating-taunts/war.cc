// Student
// war, but the messages change so it doesn't get boring
#include <string>
#include <vector>
#include "stack.h"
#include "card.h"

const vector<string> GOOD = {"Nice, that one's yours.", "Boom! You take it.", "The computer didn't stand a chance."};
const vector<string> BAD = {"Too bad, the computer takes it.", "Not your round, sorry.", "You didn't win that one."};
const vector<string> ASK = {"Wanna play?", "One more?", "Still in?", "Go again?"};

void dump(Stack &from, Stack &onto, const string &header) {
  vector<Card> moved;
  Card c;
  if (!onto.empty()) return;
  while (from.top(c) == success) { from.pop(); onto.push(c); moved.push_back(c); }
  if (moved.empty()) return;
  cout << header;
  for (size_t i = 0; i < moved.size(); i++) {
    if (i) cout << (i + 1 == moved.size() ? " and " : ", ");
    moved[i].write_card();
  }
  cout << ".\n";
}

int main() {
  Deck deck;
  deck.shuffle();
  Stack a, aWin, b, bWin, limbo;
  cout << "Think you can win against a computer? Tell me how many cards each: ";
  int n;
  while (cin >> n && (n < 1 || n > 26)) cout << (n < 1 ? "Very funny. At least 1: " : "There's only 52 in a deck, genius. 26 tops: ");
  for (int i = 0; i < n; i++) { b.push(deck.dealCard()); a.push(deck.dealCard()); }
  unsigned turn = 0;
  bool bail = false;
  while (!bail && !a.empty() && !b.empty()) {
    string s;
    cout << ASK[turn % ASK.size()] << " (y/n) ";
    cin >> s;
    if (s != "y") bail = true;
    else {
      Card x, y;
      a.top(x); a.pop(); b.top(y); b.pop();
      cout << "You slap down "; x.write_card(); cout << ". Computer shows "; y.write_card(); cout << ".\n";
      if (x.get_value() > y.get_value()) { cout << GOOD[turn % 3]; aWin.push(x); aWin.push(y); }
      else if (x.get_value() < y.get_value()) { cout << BAD[turn % 3]; bWin.push(y); bWin.push(x); }
      else { cout << "A tie. How dull."; limbo.push(x); limbo.push(y); }
      cout << "\n";
      dump(bWin, b, "Computer scoops its win pile back up: ");
      dump(aWin, a, "You scoop your win pile back up: ");
      turn++;
    }
  }
  if (bail) cout << "Quitting already? Fine.\n";
  int mine = a.size() + aWin.size(), theirs = b.size() + bWin.size();
  cout << "That's " << mine << " for you, " << theirs << " for the computer and " << limbo.size() << " in the tie pile.\n";
  cout << (mine > theirs ? "Okay okay, you win. Beginner's luck." : mine < theirs ? "Computer wins. Told you." : "A tie, so nobody gets to brag.") << endl;
}
