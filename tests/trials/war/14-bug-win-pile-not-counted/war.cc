#include "stack.h"
void transfer(Stack &a, Stack &b) { Card c; while (a.top(c) == success) { a.pop(); b.push(c); cout << "Moving "; c.write_card(); cout << "\n"; } }
int main() {
  Deck deck; Stack draw, win, cdraw, cwin, tie; int n; char yn; bool done = false;
  deck.shuffle();
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? "; cin >> n;
  while (n < 1 || n > 26) { cout << "Please enter a number between 1 and 26: "; cin >> n; }
  cout << "Dealing cards.\n";
  for (; n > 0; n--) { cdraw.push(deck.dealCard()); draw.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? "; cin >> yn;
  while (yn == 'y' && !done) {
    Card mine, its; draw.top(mine); cdraw.top(its); draw.pop(); cdraw.pop();
    cout << "Your card is "; mine.write_card(); cout << "\nComputer's card is "; its.write_card();
    if (mine.get_value() > its.get_value()) { cout << "\nYou win this round.\n"; win.push(mine); win.push(its); }
    else if (mine.get_value() < its.get_value()) { cout << "\nComputer wins this round.\n"; cwin.push(its); cwin.push(mine); }
    else { cout << "\nThis round is a tie.\n"; tie.push(mine); tie.push(its); }
    if (cdraw.empty()) { cout << "Moving computer's win pile to draw pile.\n"; transfer(cwin, cdraw); }
    if (draw.empty()) { cout << "Moving your win pile to draw pile.\n"; transfer(win, draw); }
    done = draw.empty() || cdraw.empty();
    if (!done) { cout << "Do you want to continue (y/n)? "; cin >> yn; }
  }
  int you = draw.size(), comp = cdraw.size();
  cout << "You have " << you << " cards.\nThe computer has " << comp << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
  if (you > comp) cout << "You win!\n"; else if (comp > you) cout << "Computer wins!\n"; else cout << "Tie game.\n";
}
