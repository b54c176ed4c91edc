/* war.cc
 * CSCI 132, Assignment 2
 * Every stack operation is checked. */
#include "card.h"
#include "stack.h"

// Pre: none. Post: the program stops if code is not success.
void check(Error_code code) {
  if (code == underflow) { cout << "Error: stack underflow\n"; exit(1); }
  if (code == overflow) { cout << "Error: stack overflow\n"; exit(1); }
}

// Pre: s is not empty. Post: top card is removed and returned.
Card take(Stack &s) {
  Card c;
  check(s.top(c));
  check(s.pop());
  return c;
}

// Post: returns a number from 1 to 26.
int handSize() {
  int n = 0;
  cout << "How many cards in each hand (not more than 26)? ";
  while (cin >> n && (n <= 0 || n >= 27))
    cout << (n <= 0 ? "Please enter a number greater than zero: "
                    : "That's too many cards.  Please enter a number less than 27: ");
  return n;
}

// Post: if draw was empty, win has been turned over onto it.
void refill(Stack &draw, Stack &win, const char *whose) {
  if (!draw.empty() || win.empty()) return;
  cout << "Moving " << whose << " win pile to draw pile.\n";
  while (!win.empty()) {
    Card c = take(win);
    cout << "Moving "; c.write_card(); cout << "\n";
    check(draw.push(c));
  }
}

bool ask(const char *what) {
  char ch = 'n';
  cout << "Do you want to " << what << " (y/n)? ";
  cin >> ch;
  cout << "\n";
  return ch == 'y' || ch == 'Y';
}

int main() {
  Stack pd, pw, cd, cw, tp;
  Deck d;
  cout << "Shuffling cards.\n";
  d.shuffle();
  int n = handSize();
  cout << "\nDealing cards.\n\n";
  while (n-- > 0) { check(cd.push(d.dealCard())); check(pd.push(d.dealCard())); }
  bool playing = ask("begin playing");
  while (playing) {
    Card p = take(pd), c = take(cd);
    cout << "Your card is a "; p.write_card();
    cout << "\nThe computer's card is a "; c.write_card();
    if (p.get_value() == c.get_value()) {
      cout << "\nThis round is a tie.\n\n"; check(tp.push(c)); check(tp.push(p));
    } else if (p.get_value() > c.get_value()) {
      cout << "\nYou win this round.\n\n"; check(pw.push(p)); check(pw.push(c));
    } else {
      cout << "\nComputer wins this round\n\n"; check(cw.push(c)); check(cw.push(p));
    }
    refill(cd, cw, "computer's");
    refill(pd, pw, "your");
    if (cd.empty() && pd.empty()) cout << "Both players have no cards left.\n";
    else if (cd.empty()) cout << "Computer has no cards left.  You win!\n";
    else if (pd.empty()) cout << "You have no cards left.  Computer wins!\n";
    playing = !cd.empty() && !pd.empty() && ask("continue");
  }
  int a = pd.size() + pw.size(), b = cd.size() + cw.size();
  cout << "You have " << a << " cards.\nThe computer has " << b << " cards.\n";
  cout << "There are " << tp.size() << " cards in the tie pile.\n";
  cout << (a > b ? "You win!" : a < b ? "The computer wins!" : "It's a tie!") << endl;
}
