//war.cc
//Student, CSCI132, Feb 14
#include "card.h"
#include "stack.h"

Deck deck;
Stack userDraw, userWin, cpuDraw, cpuWin, tieStack;
bool gameOver = false;

int userCount() {return userDraw.size() + userWin.size();}
int cpuCount() {return cpuDraw.size() + cpuWin.size();}

//shuffles and deals
void setup() {
  int x;
  cout << "Shuffling cards..." << endl;
  deck.shuffle();
  cout << "How many cards in each hand? (max 26) ";
  cin >> x;
  while (x > 26 || x < 1) {
    if (x > 26) cout << "Too many cards! Enter a number less than 27: ";
    if (x < 1) cout << "Too few cards! Enter a number greater than 0: ";
    cin >> x;
  }
  cout << "Dealing cards..." << endl;
  do {
    cpuDraw.push(deck.dealCard());
    userDraw.push(deck.dealCard());
  } while (--x);
}

//asks to keep going
void ask() {
  char c;
  cout << endl << "Do you want to continue? (y/n) ";
  cin >> c;
  if (c != 'y') gameOver = true;
}

//one round
void fight() {
  Card u, c;
  userDraw.top(u); userDraw.pop();
  cpuDraw.top(c); cpuDraw.pop();
  cout << "Your card: "; u.write_card(); cout << endl;
  cout << "Computer's card: "; c.write_card(); cout << endl;
  if (u.get_value() > c.get_value()) {userWin.push(u); userWin.push(c); cout << "You win the round." << endl;}
  else if (c.get_value() > u.get_value()) {cpuWin.push(c); cpuWin.push(u); cout << "Computer wins the round." << endl;}
  else {tieStack.push(u); tieStack.push(c); cout << "Tie round." << endl;}
}

//moves win to draw
void flip(Stack &w, Stack &d) {
  Card c;
  while (w.top(c) != underflow) {
    cout << "Moving "; c.write_card(); cout << endl;
    d.push(c); w.pop();
  }
}

//ends the game or flips piles
void check() {
  if (userCount() == 0 || cpuCount() == 0) gameOver = true;
  if (cpuDraw.empty() && !cpuWin.empty()) {cout << "Moving computer's win pile to draw pile..." << endl; flip(cpuWin, cpuDraw);}
  if (userDraw.empty() && !userWin.empty()) {cout << "Moving your win pile to draw pile..." << endl; flip(userWin, userDraw);}
}

//prints who won
void results() {
  cout << "You have " << userCount() << " cards" << endl << "Computer has " << cpuCount() << " cards" << endl;
  cout << tieStack.size() << " cards are in the tie pile" << endl;
  if (userCount() > cpuCount()) cout << "You win the game!" << endl;
  else if (userCount() < cpuCount()) cout << "Computer wins the game!" << endl;
  else cout << "Tie game!" << endl;
}

int main() {
  setup();
  ask();
  while (!gameOver) {
    fight();
    check();
    if (!gameOver) ask();
  }
  results();
}
