// Student
// War with suspense (little delays), waits for Enter so the window doesn't close
#include <unistd.h>
#include <string>
#include "stack.h"
#include "card.h"

void suspense(string text) {
  cout << text;
  for (int i = 0; i < 3; i++) { cout << '.' << flush; usleep(15000); }
  cout << ' ';
}

string readLine() {
  string s;
  if (!getline(cin, s)) exit(0);
  return s;
}

void upsideDown(Stack& w, Stack& d, string whose) {
  if (!d.empty() || w.empty()) return;
  suspense("Turning over " + whose + " winnings");
  cout << endl;
  do {
    Card c;
    w.top(c); w.pop(); d.push(c);
    cout << "  ~ "; c.write_card(); cout << endl;
  } while (!w.empty());
}

int main() {
  Deck deck;
  Stack draw1, win1, draw2, win2, ties;
  suspense("Shuffling"); deck.shuffle(); cout << "done!\n";
  cout << "How big should the hands be? ";
  int n = atoi(readLine().c_str());
  while (n < 1 || n > 26) {
    cout << "Hmm, try something between 1 and 26: ";
    n = atoi(readLine().c_str());
  }
  suspense("Dealing");
  for (int i = 0; i < n; i++) { draw2.push(deck.dealCard()); draw1.push(deck.dealCard()); }
  cout << "done!\n";
  bool on = true;
  while (on) {
    cout << "\nDraw? (y/n) ";
    on = readLine()[0] == 'y';
    if (on) {
      Card one, two;
      draw1.top(one); draw1.pop(); draw2.top(two); draw2.pop();
      suspense("You draw"); one.write_card(); cout << "!\n";
      suspense("Your opponent draws"); two.write_card(); cout << "!\n";
      suspense("And the round goes to");
      if (one.get_value() > two.get_value()) { cout << "you!\n"; win1.push(one); win1.push(two); }
      else if (one.get_value() < two.get_value()) { cout << "your opponent!\n"; win2.push(two); win2.push(one); }
      else { cout << "no one!\n"; ties.push(one); ties.push(two); }
      upsideDown(win2, draw2, "your opponent's");
      upsideDown(win1, draw1, "your");
      on = !(draw1.empty() || draw2.empty());
    }
  }
  int a = draw1.size() + win1.size(), b = draw2.size() + win2.size();
  suspense("Counting");
  cout << "\n" << a << " cards for you, " << b << " for your opponent, " << ties.size() << " in the tie pile.\n";
  suspense("The winner is");
  cout << (a > b ? "you!" : b > a ? "your opponent!" : "no one!") << "\n\nPress Enter to exit.";
  cin.get();
}
