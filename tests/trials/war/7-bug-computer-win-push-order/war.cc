/* Student
   CSCI 132 - Assignment 2 - War */
#include "stack.h"
#include "card.h"

// puts the two played cards on a pile
void collect(Stack &pile, Card user, Card comp) {
  pile.push(user);
  pile.push(comp);
}

// turns the win pile upside down
void turn_over(Stack &win, Stack &draw) {
  Card item;
  while (!win.empty()) {
    win.top(item);
    cout << "Moving "; item.write_card(); cout << endl;
    draw.push(item);
    win.pop();
  }
}

int main() {
  Stack u_draw, u_win, c_draw, c_win, tie;
  Deck deck;
  int cards;
  char reply;
  bool done = false;
  cout << "Shuffling cards.\nHow many cards in each hand (not more than 26)? ";
  deck.shuffle();
  cin >> cards;
  while (cards > 26 || cards < 1) { cout << "Please enter a number from 1 to 26: "; cin >> cards; }
  cout << "\nDealing cards.\n\n";
  for (int i = 0; i < cards; i++) { c_draw.push(deck.dealCard()); u_draw.push(deck.dealCard()); }
  cout << "Do you want to begin playing (y/n)? ";
  cin >> reply;
  while (!done && reply == 'y') {
    Card user, comp;
    u_draw.top(user); c_draw.top(comp); u_draw.pop(); c_draw.pop();
    cout << "\nYour card is a "; user.write_card();
    cout << "\nThe computer's card is a "; comp.write_card();
    if (user.get_value() > comp.get_value()) { cout << "\nYou win this round.\n\n"; collect(u_win, user, comp); }
    else if (user.get_value() < comp.get_value()) { cout << "\nComputer wins this round\n\n"; collect(c_win, user, comp); }
    else { cout << "\nThis round is a tie.\n\n"; collect(tie, user, comp); }
    if (c_draw.empty() && !c_win.empty()) { cout << "Moving computer's win pile to draw pile.\n"; turn_over(c_win, c_draw); }
    if (u_draw.empty() && !u_win.empty()) { cout << "Moving your win pile to draw pile.\n"; turn_over(u_win, u_draw); }
    done = u_draw.empty() || c_draw.empty();
    if (!done) { cout << "Do you want to continue (y/n)? "; cin >> reply; }
  }
  int u = u_draw.size() + u_win.size(), c = c_draw.size() + c_win.size();
  cout << "You have " << u << " cards.\nThe computer has " << c << " cards.\nThere are " << tie.size() << " cards in the tie pile.\n";
  if (u > c) cout << "You win!\n";
  else if (c > u) cout << "Computer wins!\n";
  else cout << "Tie game.\n";
}
