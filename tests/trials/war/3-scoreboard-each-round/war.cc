// war.cc -- Student
// War, with a running scoreboard so you can see who is ahead.
#include "card.h"
#include "stack.h"

struct Side {
  Stack draw, won;
  int total() const { return draw.size() + won.size(); }
};

void board(const Side &me, const Side &cpu, const Stack &ties) {
  cout << "+-------- SCORE --------+\n"
       << "  You:      " << me.total() << " (" << me.draw.size() << " draw, " << me.won.size() << " won)\n"
       << "  Computer: " << cpu.total() << " (" << cpu.draw.size() << " draw, " << cpu.won.size() << " won)\n"
       << "  Tie pile: " << ties.size() << "\n"
       << "+-----------------------+\n";
}

void restock(Side &s, const char *title) {
  if (s.draw.size() > 0 || s.won.size() == 0) return;
  cout << title << " draw pile is empty, turning over the win pile\n";
  Card c;
  do {
    s.won.top(c);
    s.won.pop();
    s.draw.push(c);
    cout << " -> "; c.write_card(); cout << '\n';
  } while (!s.won.empty());
}

int main() {
  Side me, cpu;
  Stack ties;
  Deck deck;
  deck.shuffle();
  int count = 0;
  cout << "Cards per player (1-26): ";
  while (!(cin >> count) || count < 1 || count > 26) {
    if (cin.eof()) return 1;
    cin.clear();
    cin.ignore(1000, '\n');
    cout << "Invalid, try again: ";
  }
  while (me.total() < count) {
    cpu.draw.push(deck.dealCard());
    me.draw.push(deck.dealCard());
  }
  bool quit = false;
  for (int r = 1; !quit && me.total() && cpu.total(); r++) {
    board(me, cpu, ties);
    cout << "Play round " << r << "? (y/n) ";
    char a = 'n';
    cin >> a;
    quit = a != 'y';
    if (!quit) {
      Card mine, its;
      me.draw.top(mine); me.draw.pop();
      cpu.draw.top(its); cpu.draw.pop();
      cout << "\nYou drew:      "; mine.write_card();
      cout << "\nComputer drew: "; its.write_card();
      cout << "\nRound " << r << " goes to ";
      if (mine.get_value() > its.get_value()) { cout << "you\n"; me.won.push(mine); me.won.push(its); }
      else if (its.get_value() > mine.get_value()) { cout << "the computer\n"; cpu.won.push(its); cpu.won.push(mine); }
      else { cout << "nobody\n"; ties.push(mine); ties.push(its); }
      restock(cpu, "Computer's");
      restock(me, "Your");
    }
  }
  cout << "\nFINAL\n";
  board(me, cpu, ties);
  if (me.total() == cpu.total()) cout << "Game drawn.\n";
  else cout << "Winner: " << (me.total() > cpu.total() ? "YOU" : "COMPUTER") << '\n';
}
