// Assignment 2: War
// Author: A. Student
#include <string>
#include "card.h"
#include "stack.h"

struct Player {
  Stack draw;
  Stack win;
  string owner;
};

int total(const Player &p) { return p.draw.size() + p.win.size(); }

Card flip(Player &p) {
  Card c;
  if (p.draw.top(c) != success) cout << "Error: nothing to draw" << endl;
  p.draw.pop();
  return c;
}

// refills the draw pile if it needs it
void refill(Player &p) {
  if (!p.draw.empty() || p.win.empty()) return;
  cout << "Moving " << p.owner << " win pile to draw pile." << endl;
  do {
    Card c;
    p.win.top(c);
    p.win.pop();
    p.draw.push(c);
    cout << "  Moving ";
    c.write_card();
    cout << endl;
  } while (!p.win.empty());
}

bool ask(string what) {
  char c = 'n';
  cout << "Do you want to " << what << " (y/n)? ";
  cin >> c;
  return c == 'y' || c == 'Y';
}

int main() {
  Player me, cpu;
  me.owner = "your";
  cpu.owner = "computer's";
  Stack ties;
  Deck deck;
  cout << "Shuffling cards." << endl;
  deck.shuffle();

  int size;
  do {
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> size;
    if (size > 26) cout << "That's too many cards." << endl;
    if (size < 1) cout << "That's not enough cards." << endl;
  } while (size > 26 || size < 1);

  cout << "Dealing " << size << " cards each." << endl;
  while (me.draw.size() < size) {
    cpu.draw.push(deck.dealCard());
    me.draw.push(deck.dealCard());
  }

  int round = 0;
  while (total(me) > 0 && total(cpu) > 0 && ask(round == 0 ? "begin playing" : "continue")) {
    cout << "\n----- Round " << ++round << " -----\n";
    Card mine = flip(me), theirs = flip(cpu);
    cout << "Your card is a "; mine.write_card(); cout << endl;
    cout << "The computer's card is a "; theirs.write_card(); cout << endl;
    if (mine.get_value() == theirs.get_value()) {
      cout << "This round is a tie." << endl;
      ties.push(mine); ties.push(theirs);
    } else if (mine.get_value() > theirs.get_value()) {
      cout << "You win round " << round << "." << endl;
      me.win.push(mine); me.win.push(theirs);
    } else {
      cout << "Computer wins round " << round << "." << endl;
      cpu.win.push(theirs); cpu.win.push(mine);
    }
    refill(cpu);
    refill(me);
  }

  cout << "\nGame over after " << round << " rounds." << endl;
  cout << "You have " << total(me) << " cards." << endl;
  cout << "The computer has " << total(cpu) << " cards." << endl;
  cout << "There are " << ties.size() << " cards in the tie pile." << endl;
  if (total(me) == total(cpu)) cout << "Nobody wins, it's a draw." << endl;
  else cout << (total(me) > total(cpu) ? "You win!" : "The computer wins!") << endl;
  return 0;
}
