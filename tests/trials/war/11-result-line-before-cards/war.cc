// war game, A. Student
#include "stack.h"
#include "card.h"

void showBoth(Card you, Card comp) {
  cout << "    Your card was a ";
  you.write_card();
  cout << endl << "    The computer's card was a ";
  comp.write_card();
  cout << endl;
}

void shift(Stack& from, Stack& to) {
  Card c;
  for (int i = 1; !from.empty(); i++) {
    from.top(c);
    from.pop();
    to.push(c);
    cout << i << ". Moving ";
    c.write_card();
    cout << endl;
  }
}

int main() {
  Deck deck; Stack yd, yw, cd, cw, tp;
  int n = -1;
  deck.shuffle();
  cout << "Shuffling cards." << endl << "How many cards in each hand (not more than 26)? ";
  cin >> n;
  while (n < 1 || 26 < n) {
    cout << "Not allowed. How many cards in each hand (not more than 26)? ";
    cin >> n;
  }
  cout << "Dealing cards." << endl;
  for (int i = 0; i < n; i++) { cd.push(deck.dealCard()); yd.push(deck.dealCard()); }

  char ans;
  cout << "Do you want to begin playing (y/n)? ";
  cin >> ans;
  bool stop = ans != 'y';
  while (!stop) {
    Card y, c;
    yd.top(y); cd.top(c); yd.pop(); cd.pop();
    cout << endl;
    if (y.get_value() > c.get_value()) {
      yw.push(y); yw.push(c);
      cout << "You win this round:" << endl;
    } else if (c.get_value() > y.get_value()) {
      cw.push(c); cw.push(y);
      cout << "Computer wins this round:" << endl;
    } else {
      tp.push(y); tp.push(c);
      cout << "This round is a tie:" << endl;
    }
    showBoth(y, c);
    if (cd.empty()) {
      if (cw.empty()) stop = true;
      else { cout << "Moving computer's win pile to draw pile." << endl; shift(cw, cd); }
    }
    if (yd.empty()) {
      if (yw.empty()) stop = true;
      else { cout << "Moving your win pile to draw pile." << endl; shift(yw, yd); }
    }
    if (!stop) {
      cout << "Do you want to continue (y/n)? ";
      cin >> ans;
      stop = ans != 'y';
    }
  }
  int a = yd.size() + yw.size(), b = cd.size() + cw.size();
  cout << "You have " << a << " cards, the computer has " << b << " cards, and there are " << tp.size() << " cards in the tie pile." << endl;
  if (a > b) cout << "That means you win!" << endl;
  else if (a < b) cout << "That means the computer wins." << endl;
  else cout << "That means it's a tie." << endl;
  return 0;
}
