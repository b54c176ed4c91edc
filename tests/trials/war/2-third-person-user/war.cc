// war.cc
// Student, 2/14/14
#include "stack.h"
#include "card.h"

void deal(Stack &computer, Stack &user) {
  Deck d;
  int cards;
  d.shuffle();
  cout << "How many cards would you like (max 26)? ";
  cin >> cards;
  while (cards > 26 || cards < 1) {
    cout << "Invalid amount, re-enter: ";
    cin >> cards;
  }
  for (int j = 0; j < cards; j++) {
    computer.push(d.dealCard());
    user.push(d.dealCard());
  }
}

void battle(Stack &uDraw, Stack &uWin, Stack &cDraw, Stack &cWin, Stack &tie) {
  Card u, c;
  uDraw.top(u);
  cDraw.top(c);
  cout << "Computer has ";
  c.write_value(); cout << " of "; c.write_suit();
  cout << "\nUser has ";
  u.write_value(); cout << " of "; u.write_suit();
  if (c.get_value() > u.get_value()) {
    cWin.push(c); cWin.push(u);
    cout << "\nComputer gets the cards\n";
  } else if (c.get_value() < u.get_value()) {
    uWin.push(u); uWin.push(c);
    cout << "\nUser gets the cards\n";
  } else {
    tie.push(c); tie.push(u);
    cout << "\nCards go in the tie pile\n";
  }
  uDraw.pop();
  cDraw.pop();
}

void transfer(Stack &win, Stack &draw) {
  Card c;
  if (!win.empty()) cout << "Turning over a win pile\n";
  while (!win.empty()) {
    win.top(c);
    c.write_card();
    cout << "\n";
    draw.push(c);
    win.pop();
  }
}

int main() {
  Stack uDraw, uWin, cDraw, cWin, tie;
  char again;
  deal(cDraw, uDraw);
  do {
    cout << "Flip a card? y or n: ";
    cin >> again;
    if (again == 'y') battle(uDraw, uWin, cDraw, cWin, tie);
    if (cDraw.empty()) transfer(cWin, cDraw);
    if (uDraw.empty()) transfer(uWin, uDraw);
  } while (again == 'y' && !uDraw.empty() && !cDraw.empty());

  int u = uDraw.size() + uWin.size(), c = cDraw.size() + cWin.size();
  cout << "User: " << u << " cards, Computer: " << c << " cards, Tie pile: " << tie.size() << " cards\n";
  if (u == 0 && c == 0) cout << "Both players ran out of cards. Tie game.\n";
  else if (u == 0) cout << "User ran out of cards. Computer is the winner.\n";
  else if (c == 0) cout << "Computer ran out of cards. User is the winner.\n";
  else if (u > c) cout << "User is the winner with " << u << " cards against " << c << ".\n";
  else if (c > u) cout << "Computer is the winner with " << c << " cards against " << u << ".\n";
  else cout << "Tie game, " << u << " cards each.\n";
}
