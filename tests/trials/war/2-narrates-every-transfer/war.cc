/* war.cc by Student.
   The assignment says to print the cards as they are transferred so every
   push goes through place(), which prints it. */
#include "stack.h"
#include <string>

struct Pile {
  string name;
  Stack cards;
};

// Pre: none. Post: c is on top of p and the move was printed
void place(Card c, Pile &p)
{
  if (p.cards.push(c) == overflow) {
    cerr << p.name << " is full" << endl;
    exit(1);
  }
  cout << "    ";
  c.write_card();
  cout << " goes to " << p.name << endl;
}

// Pre: p not empty. Post: top card removed and returned
Card lift(Pile &p)
{
  Card c;
  p.cards.top(c);
  p.cards.pop();
  return c;
}

int main()
{
  Pile ud, uw, cd, cw, t;
  ud.name = "your draw pile";
  uw.name = "your win pile";
  cd.name = "the computer's draw pile";
  cw.name = "the computer's win pile";
  t.name = "the tie pile";
  Deck deck;
  deck.shuffle();
  int n;
  cout << "Enter the size of each hand: ";
  cin >> n;
  while (n < 1 or n > 26) {
    cout << "The size must be between 1 and 26. Enter the size of each hand: ";
    cin >> n;
  }
  cout << "Dealing:" << endl;
  for (int i = 0; i < n; i++) {
    place(deck.dealCard(), cd);
    place(deck.dealCard(), ud);
  }
  char go;
  cout << "Start? (y/n) ";
  cin >> go;
  bool out = false;
  while (go == 'y' and not out) {
    Card u = lift(ud), c = lift(cd);
    cout << "You turn over "; u.write_card(); cout << endl;
    cout << "The computer turns over "; c.write_card(); cout << endl;
    if (u.get_value() > c.get_value()) {
      cout << "You have the higher card." << endl;
      place(u, uw); place(c, uw);
    } else if (c.get_value() > u.get_value()) {
      cout << "The computer has the higher card." << endl;
      place(c, cw); place(u, cw);
    } else {
      cout << "The cards are the same value." << endl;
      place(u, t); place(c, t);
    }
    if (cd.cards.empty()) {
      cout << "The computer's draw pile is empty." << endl;
      while (not cw.cards.empty()) place(lift(cw), cd);
    }
    if (ud.cards.empty()) {
      cout << "Your draw pile is empty." << endl;
      while (not uw.cards.empty()) place(lift(uw), ud);
    }
    out = ud.cards.empty() or cd.cards.empty();
    if (not out) {
      cout << "Keep going? (y/n) ";
      cin >> go;
    }
  }
  int yours = ud.cards.size() + uw.cards.size();
  int its = cd.cards.size() + cw.cards.size();
  cout << yours << " cards for you, " << its << " for the computer, " << t.cards.size() << " in " << t.name << "." << endl;
  if (yours == its) cout << "Neither player wins." << endl;
  else cout << "The winner is " << (yours > its ? "you" : "the computer") << "." << endl;
}
