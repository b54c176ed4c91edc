// Author: Student
// The computer talks to you like it is sitting across the table.
#include "card.h"
#include "stack.h"
#include <string>

void give(Stack &pile, Card first, Card second) {
  pile.push(first);
  pile.push(second);
}

// recursive, since we just did recursion in lecture
void flip_pile(Stack &src, Stack &dst) {
  Card c;
  if (src.top(c) != success) {
    cout << "." << endl;
    return;
  }
  src.pop();
  dst.push(c);
  c.write_card();
  if (!src.empty()) cout << ", ";
  flip_pile(src, dst);
}

int ask_count() {
  int k;
  if (!(cin >> k)) exit(1);
  if (k >= 1 && k <= 26) return k;
  cout << "Sorry, I can't deal " << k << " cards each. Pick from 1 to 26: ";
  return ask_count();
}

int main() {
  Stack my_draw, my_win, your_draw, your_win, aside;
  Deck deck;
  deck.shuffle();
  cout << "Hi! I'm the computer and I've shuffled the deck. How many cards shall we each get? ";
  for (int k = ask_count(); k > 0; k--) {
    my_draw.push(deck.dealCard());
    your_draw.push(deck.dealCard());
  }
  string reply;
  cout << "Shall we start? (y/n) ";
  cin >> reply;
  bool someone_out = false;
  while (!someone_out && reply[0] == 'y') {
    Card mine, yours;
    my_draw.top(mine);
    my_draw.pop();
    your_draw.top(yours);
    your_draw.pop();
    cout << "I drew the ";
    mine.write_card();
    cout << " and you drew the ";
    yours.write_card();
    if (mine.get_value() > yours.get_value()) {
      cout << ", so I win this one." << endl;
      give(my_win, mine, yours);
    } else if (mine.get_value() < yours.get_value()) {
      cout << ", so you beat me." << endl;
      give(your_win, yours, mine);
    } else {
      cout << ", so we tied." << endl;
      give(aside, mine, yours);
    }
    if (my_draw.empty() && !my_win.empty()) {
      cout << "Let me turn my win pile over: ";
      flip_pile(my_win, my_draw);
    }
    if (your_draw.empty() && !your_win.empty()) {
      cout << "I'll turn yours over for you: ";
      flip_pile(your_win, your_draw);
    }
    someone_out = my_draw.empty() || your_draw.empty();
    if (!someone_out) {
      cout << "Another? (y/n) ";
      cin >> reply;
    }
  }
  int me = my_draw.size() + my_win.size(), you = your_draw.size() + your_win.size();
  cout << "I have " << me << " cards and you have " << you << ". We set " << aside.size() << " aside." << endl;
  if (me > you) cout << "I win! Better luck next time." << endl;
  else if (me < you) cout << "I lost. Well played!" << endl;
  else cout << "Let's call it a draw." << endl;
}
