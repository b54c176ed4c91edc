#include "card.h"
#include "stack.h"

enum { COMP_DRAW, COMP_WIN, USER_DRAW, USER_WIN, TIES };

void shift(Stack *piles, int to) {
  Card x;
  if (piles[to].size() != 0) return;
  while (piles[to + 1].size() != 0) {
    piles[to + 1].top(x);
    piles[to + 1].pop();
    piles[to].push(x);
    cout << "Moving "; x.write_card(); cout << endl;
  }
}

int main() {
  Stack piles[5];
  Deck d;
  int n;
  cout << "Shuffling cards." << endl;
  d.shuffle();
  do {
    cout << "How many cards in each hand (not more than 26)? ";
    cin >> n;
  } while (n > 26 || n < 1);
  cout << "Dealing cards." << endl;
  Card *dealt = new Card[n];
  for (int i = 0; i < n * 2; i++)
    dealt[i] = d.dealCard();
  for (int i = 0; i < n * 2; i++)
    piles[i % 2 == 0 ? COMP_DRAW : USER_DRAW].push(dealt[i]);
  delete[] dealt;
  int done = 0;
  while (!done) {
    char r = 'n';
    cout << "Do you want to continue (y/n)? ";
    cin >> r;
    if (r == 'y') {
      Card a, b;
      piles[USER_DRAW].top(a); piles[USER_DRAW].pop();
      piles[COMP_DRAW].top(b); piles[COMP_DRAW].pop();
      cout << "Your card is a "; a.write_card(); cout << endl;
      cout << "The computer's card is a "; b.write_card(); cout << endl;
      if (a.get_value() == b.get_value()) { cout << "This round is a tie.\n"; piles[TIES].push(a); piles[TIES].push(b); }
      else if (a.get_value() < b.get_value()) { cout << "Computer wins this round\n"; piles[COMP_WIN].push(b); piles[COMP_WIN].push(a); }
      else { cout << "You win this round.\n"; piles[USER_WIN].push(a); piles[USER_WIN].push(b); }
      shift(piles, COMP_DRAW);
      shift(piles, USER_DRAW);
    }
    done = r != 'y' || piles[COMP_DRAW].empty() || piles[USER_DRAW].empty();
  }
  int user = piles[USER_DRAW].size() + piles[USER_WIN].size();
  int comp = 2 * n - user - piles[TIES].size();
  cout << "You have " << user << " cards.\nThe computer has " << comp << " cards.\n";
  cout << "There are " << piles[TIES].size() << " cards in the tie pile.\n";
  cout << (user > comp ? "You win!\n" : user == comp ? "Tie.\n" : "Computer wins!\n");
}
