// war.cc (Student)
// says which card beats which
#include "card.h"
#include "stack.h"

void award(Stack &pile, Card high, Card low, const char *highOwner, const char *lowOwner) {
  cout << highOwner << " ";
  high.write_card();
  cout << " beats " << lowOwner << " ";
  low.write_card();
  cout << "." << endl;
  pile.push(high);
  pile.push(low);
}

void check(Stack &draw, Stack &win, const char *owner) {
  if (draw.size() != 0) return;
  Card c;
  while (win.size() != 0) {
    win.top(c);
    c.write_card();
    cout << " goes back to " << owner << " draw pile." << endl;
    draw.push(c);
    win.pop();
  }
}

int main() {
  Deck cards;
  cards.shuffle();
  Stack draw1, win1, draw2, win2, even;
  int amount;
  cout << "Deal how many? ";
  cin >> amount;
  while (!(amount >= 1 && amount <= 26)) {
    cout << amount << " is not allowed. Deal how many? ";
    cin >> amount;
  }
  for (int i = 0; i < amount; i++) {
    draw2.push(cards.dealCard());
    draw1.push(cards.dealCard());
  }
  char more = 'y';
  while (more == 'y' && draw1.size() * draw2.size() > 0) {
    cout << "Play a hand? ";
    cin >> more;
    if (more == 'y') {
      Card one, two;
      draw1.top(one);
      draw2.top(two);
      draw1.pop();
      draw2.pop();
      if (one.get_value() > two.get_value()) award(win1, one, two, "Your", "the computer's");
      else if (two.get_value() > one.get_value()) award(win2, two, one, "The computer's", "your");
      else {
        cout << "Your "; one.write_card(); cout << " ties the computer's "; two.write_card(); cout << "." << endl;
        even.push(one);
        even.push(two);
      }
      check(draw2, win2, "the computer's");
      check(draw1, win1, "your");
    }
  }
  int t1 = draw1.size() + win1.size(), t2 = draw2.size() + win2.size();
  if (t1 > t2) cout << "You win, " << t1 << " cards to " << t2 << "." << endl;
  else if (t2 > t1) cout << "The computer wins, " << t2 << " cards to " << t1 << "." << endl;
  else cout << "Tie game, " << t1 << " cards each." << endl;
  cout << even.size() << " cards were lost to ties." << endl;
}
